// Package dust is the problem of dust in a room with an air cleaner: Baekjoon
// 17144, "미세먼지 안녕!", whose printed samples it holds. It joins the course's two
// skills: dust spreads to its neighbours, and the wind turns two rings.
package dust

import (
	"fmt"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

const (
	minSide, maxSide = 6, 50
	maxT, maxAmount  = 1000, 1000
	cleaner          = -1
)

type grid = gridlib.Grid[int]

// Problem returns the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "dust", Title: words.Of("Dust and the air cleaner", "미세먼지 안녕!"),
		Statement: words.Of(
			"A room of R×C cells holds dust. A cleaner, marked -1, fills two cells of the first column. "+
				"Each second, dust first spreads from all cells at once: a cell that holds A gives A/5, rounded down, to each "+
				"of its four neighbours that is in the room and is not the cleaner. Then the wind blows: the border of the "+
				"rectangle from the top row to the cleaner's upper row moves one step anticlockwise, and the border from its "+
				"lower row to the bottom row one step clockwise. Dust that enters the cleaner is gone, and clean air leaves it. "+
				"Print the total dust after T seconds.",
			"R×C 크기의 방에 미세먼지가 있고, 첫 열의 두 칸은 -1로 표시한 공기청정기입니다. "+
				"매초 먼저 모든 칸에서 동시에 확산이 일어납니다. 먼지가 A만큼 있는 칸은 방 안에 있고 공기청정기가 아닌 "+
				"상하좌우 칸마다 A/5(소수점 버림)씩 나누어 줍니다. 그다음 바람이 붑니다. 맨 윗행부터 공기청정기 위쪽 칸이 "+
				"있는 행까지의 테두리는 반시계 방향으로, 아래쪽 칸이 있는 행부터 맨 아랫행까지의 테두리는 시계 방향으로 "+
				"한 칸씩 움직입니다. 공기청정기로 들어간 먼지는 사라지고, 공기청정기에서는 깨끗한 바람이 나옵니다. "+
				"T초 뒤 방에 남은 먼지의 양을 출력하세요."),
		Judge: problem.Baekjoon(17144),
		Format: problem.Format{
			Rows: problem.Number{Name: "R", Min: 4, Max: 200}, Cols: problem.Number{Name: "C", Min: 2, Max: 200},
			Param: problem.Number{Name: "T", Max: 10_000}, Cells: problem.Number{Min: cleaner, Max: 1_000_000},
			CheckGrid: checkCleaner,
		},
		Samples: samples(),
		Solve: func(in problem.Input) grid {
			r := newRoom(in.Grid)
			for range in.Param {
				r.spread()
				r.blow()
			}
			return problem.Line(total(r.grid()))
		},
		Allows: allows, Limits: words.Of("50×50 and T = 1,000", "50×50 크기의 방과 T = 1,000"),
		Inputs: inputs, Smaller: smaller, Plain: swept, Tick: words.Of("second", "초"),
		Load: func(in problem.Input) float64 {
			return float64(in.Cells()*in.Param) / (maxSide * maxSide * maxT)
		},
		Picture: problem.Amounts, Stages: stages, Steps: steps, Working: working, Mistakes: mistakes(),
	}
}

func samples() (all []problem.Sample) {
	const room = `0 0 0 0 0 0 0 9
0 0 0 0 3 0 0 8
-1 0 5 0 0 0 22 0
-1 8 0 0 0 0 0 0
0 0 0 0 0 10 43 0
0 0 5 0 15 0 0 0
0 0 40 0 0 0 20 0
`
	for _, s := range [][2]int{{1, 188}, {2, 188}, {3, 186}, {4, 178}, {5, 172}, {20, 71}, {30, 52}, {50, 46}} {
		all = append(all, problem.Sample{Input: fmt.Sprintf("7 8 %d\n%s", s[0], room), Output: fmt.Sprintln(s[1])})
	}
	return all
}

// upperRow returns the row of the cleaner's upper cell, or -1 if the first column has no cleaner.
func upperRow(g grid) int {
	for row := range g.Rows() {
		if g.Row(row)[0] == cleaner {
			return row
		}
	}
	return -1
}

// checkCleaner refuses a room whose cleaner is not where the wind needs it.
func checkCleaner(g grid) (row int, why words.Text) {
	upper := upperRow(g)
	for p, v := range g.All() {
		belongs := upper >= 0 && p.Col == 0 && (p.Row == upper || p.Row == upper+1)
		if belongs != (v == cleaner) {
			return p.Row, words.Of(
				"expected -1 in just two cells of the first column, one above the other, found %d in row %d, column %d",
				"-1은 첫 열에서 위아래로 붙은 두 칸에만 있어야 하는데 %[2]d행 %[3]d열에 %[1]d이(가) 있습니다", v, p.Row+1, p.Col+1)
		}
	}
	switch {
	case upper < 0:
		why = words.Of("expected a cleaner, marked -1 in two cells of the first column, found none",
			"첫 열의 두 칸에 공기청정기(-1)가 있어야 하는데 없습니다")
	case upper == 0 || upper+2 >= g.Rows():
		why = words.Of("expected at least one row above the cleaner and one below it, for the wind to go round",
			"바람이 돌 수 있도록 공기청정기의 위와 아래에 한 행 이상이 있어야 합니다")
	}
	return max(upper, 0), why
}

func total(g grid) (sum int) {
	for _, amount := range g.All() {
		sum += max(amount, 0)
	}
	return sum
}

// stages returns the room after the spreading and after the wind of each second.
func stages(in problem.Input) (all []problem.Stage) {
	r := newRoom(in.Grid)
	free := []gridlib.Pos{{Row: r.upper}, {Row: r.upper + 1}}
	add := func(name words.Text) {
		all = append(all, problem.Stage{Name: name, Grid: r.grid(), From: len(all) - 1, Free: free})
	}
	for t := 1; t <= in.Param; t++ {
		r.spread()
		add(words.Of("the room after the spreading of second %d", "%d초의 확산이 끝난 방", t))
		r.blow()
		add(words.Of("the room after the wind of second %d", "%d초의 바람이 분 뒤의 방", t))
	}
	return all
}
