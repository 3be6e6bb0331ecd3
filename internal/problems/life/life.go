// Package life is Conway's Game of Life on a bounded board. It practises
// counting neighbours, and writing into a copy.
package life

import (
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

const maxSide, maxT = 100, 100

type board = gridlib.Grid[int]

// Problem returns the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "life", Title: words.Of("Game of Life", "생명 게임"),
		Statement: words.Of(
			"On an N×M board, 1 is a live cell, and everything outside is dead. All cells change at once: a cell is alive "+
				"in the next generation if three of its eight neighbours are, or if it is alive and two are. "+
				"Print the board after T generations.",
			"N×M 게임판에서 1은 살아 있는 칸이고, 게임판 밖은 모두 죽은 칸입니다. 모든 칸은 동시에 바뀝니다. "+
				"주변 여덟 칸 중 세 칸이 살아 있거나, 자신이 살아 있고 주변의 두 칸이 살아 있으면 다음 세대에 살아 있습니다. "+
				"T세대 뒤의 게임판을 출력하세요."),
		Format: problem.Format{
			Rows: problem.Number{Name: "N", Max: 500}, Cols: problem.Number{Name: "M", Max: 500},
			Param: problem.Number{Name: "T", Max: 1000}, Cells: problem.Number{Max: 1},
		},
		Samples: []problem.Sample{
			{Input: "3 4 1\n0 0 0 0\n1 1 1 0\n0 0 0 0\n", Output: "0 1 0 0\n0 1 0 0\n0 1 0 0\n"},
			{Input: "4 5 4\n0 1 0 0 0\n0 0 1 0 0\n1 1 1 0 0\n0 0 0 0 0\n",
				Output: "0 0 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n0 1 1 1 0\n"},
		},
		Solve: func(in problem.Input) board { return after(in.Grid.Clone(), in.Param) },
		Allows: func(in problem.Input) bool {
			return max(in.Grid.Rows(), in.Grid.Cols()) <= maxSide && 0 <= in.Param && in.Param <= maxT && in.Holds(0, 1)
		},
		Limits: words.Of("100×100 and T = 100", "100×100 게임판과 T = 100"), Inputs: inputs,
		Load: func(in problem.Input) float64 {
			return float64(in.Cells()*(in.Param+1)) / (maxSide * maxSide * (maxT + 1))
		},
		Smaller: func(in problem.Input) (later []problem.Input) {
			// The fault is in one of the generations, so start from just before each.
			for t, g := 0, in.Grid; t < in.Param && in.Param > 1; t, g = t+1, after(g, 1) {
				later = append(later, problem.Input{Grid: g, Param: 1})
			}
			return later
		},
		Picture: problem.Filled, Steps: steps, Stages: stages, Mistakes: mistakes(),
		Working: func(in problem.Input) problem.Sketch { return sketch(after(in.Grid, in.Param), in.Param) },
	}
}

func stages(in problem.Input) (all []problem.Stage) {
	g := in.Grid
	for t := range in.Param {
		g = after(g, 1)
		name := words.Of("the board after generation %d", "%d세대의 게임판", t+1)
		all = append(all, problem.Stage{Name: name, Grid: g, From: t - 1})
	}
	return all
}

// after returns the board after t generations. A cell lives if it has three
// live neighbours, or if it has two and was alive.
func after(g board, t int) board {
	rows, cols := g.Rows(), g.Cols()
	for range t {
		next := gridlib.New[int](rows, cols)
		for row := range rows {
			column := make([]int, cols+2) // the live cells of three rows, with a dead column at each end
			for near := max(row-1, 0); near < min(row+2, rows); near++ {
				for col, alive := range g.Row(near) {
					column[col+1] += alive
				}
			}
			cells := next.Row(row)
			for col, alive := range g.Row(row) {
				neighbors := column[col] + column[col+1] + column[col+2] - alive
				cells[col] = problem.Bit(neighbors == 3 || neighbors == 2 && alive == 1)
			}
		}
		g = next
	}
	return g
}

func inputs(random *rand.Rand) (all []problem.Input) {
	add := func(rows, cols, percent, t int) {
		g := problem.Fill(rows, cols, func(gridlib.Pos) int { return problem.Bit(random.IntN(100) < percent) })
		all = append(all, problem.Input{Grid: g, Param: t})
	}
	for _, s := range [][2]int{{1, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 3}, {3, 5}, {5, 3}, {4, 4}, {6, 7}, {7, 6},
		{12, 12}} {
		add(s[0], s[1], 100, 1)
		add(s[0], s[1], 50, 1)
		add(s[0], s[1], 35, 1)
		add(s[0], s[1], 45, 2+random.IntN(4))
	}
	for _, s := range [][3]int{
		{2, 3, 0}, {5, 5, 0}, {8, 8, maxT}, {15, 22, 31}, {22, 15, 50}, {1, maxSide, 2}, {maxSide, 1, 2},
		{maxSide - 1, maxSide, 1}, {maxSide, maxSide - 1, 2}, {maxSide, maxSide, 4}, {maxSide, maxSide, maxT},
	} {
		add(s[0], s[1], 40, s[2])
	}
	add(3, 3, 0, 1)
	add(maxSide, maxSide, 100, 0) // the most cells that an answer can have alive
	return all
}
