package squares

import (
	"cmp"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func working(in problem.Input) problem.Sketch {
	n, step := steps(in)
	return step(n - 1)
}

// steps makes the turns in their best order, and then marks the smallest row.
func steps(in problem.Input) (int, func(int) problem.Sketch) {
	_, order := bestOrder(in.Grid, in.Lines)
	var sketches []problem.Sketch
	var names []string
	a := in.Grid
	for i, turn := range order {
		name := `"` + problem.Line(turn...).String() + `"`
		s := problem.Sketch{
			Title: words.Of("before turn %d", "%d번째 회전 전", i+1), Grid: a,
			Marked: []gridlib.Pos{{Row: turn[0] - 1, Col: turn[1] - 1}},
			Caption: words.Of(
				"The turn %s moves each ring round the marked centre one step clockwise. The figure counts from 0, "+
					"and the input from 1.",
				"회전 %s: 표시한 칸을 둘러싼 테두리가 모두 시계 방향으로 한 칸씩 움직입니다. 그림은 0부터, 입력은 1부터 셉니다.", name),
		}
		for distance := 1; distance <= turn[2]; distance++ {
			cells := ring(turn, distance)
			s.Paths = append(s.Paths, append(cells, cells[0]))
		}
		sketches, names, a = append(sketches, s), append(names, name), turned(a, turn)
	}
	sum, row := smallestRow(a)
	last := problem.Sketch{
		Title: words.Of("after the best order", "가장 좋은 순서로 돌린 뒤"), Grid: a,
		Caption: words.Of("A best order is %s. The marked row then has the smallest sum, so the answer is %d.",
			"%s 순서로 돌리면 표시한 행의 합이 가장 작습니다. 정답은 %d입니다.", cmp.Or(strings.Join(names, " → "), "–"), sum),
	}
	for col := range a.Cols() {
		last.Marked = append(last.Marked, gridlib.Pos{Row: row, Col: col})
	}
	sketches = append(sketches, last)
	return len(sketches), func(i int) problem.Sketch { return sketches[i] }
}
