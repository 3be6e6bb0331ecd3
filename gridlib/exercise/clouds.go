package exercise

import (
	"fmt"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
)

// CountClouds asks for the number of clouds on a board.
var CountClouds = check.Task[func(board [][]int) int]{
	Params: []string{"board"}, Pictures: onClouds,
	Inputs:    boards(),
	Reference: func(board [][]int) int { return count(gridlib.FromRows(board), 1) },
}

// NeighborCount asks how many neighbours a cell of an n×m board has.
var NeighborCount = check.Task[func(n, m, row, col int) int]{
	Params: []string{"n", "m", "row", "col"},
	Inputs: forShapes(1, func(n, m int, emit func(...any)) {
		for p := range gridlib.Sequence(n, m).All() {
			emit(n, m, p.Row, p.Col)
		}
	}),
	Reference: func(n, m, row, col int) int {
		return len(slices.Collect(gridlib.Sequence(n, m).Neighbors(gridlib.Pos{Row: row, Col: col})))
	},
}

// SideClouds asks for the number of clouds that share a side with a cell.
var SideClouds = check.Task[func(board [][]int, row, col int) int]{
	Params: []string{"board", "row", "col"}, Pictures: onClouds,
	Inputs: forBoards(func(board gridlib.Grid[int], emit func(...any)) {
		for p := range board.All() {
			if board.Rows()*board.Cols() <= 20 {
				emit(board.ToRows(), p.Row, p.Col)
			}
		}
	}),
	Reference: func(board [][]int, row, col int) (clouds int) {
		for q := range gridlib.FromRows(board).Neighbors(gridlib.Pos{Row: row, Col: col}) {
			if q.Row == row || q.Col == col {
				clouds += board[q.Row][q.Col]
			}
		}
		return clouds
	},
}

// Histogram asks for nine counts, in which element k is the number of flags of value k.
var Histogram = check.Task[func(board [][]int) [9]int]{
	Params: []string{"board"}, Pictures: onClouds,
	Inputs:    boards(),
	Reference: func(board [][]int) [9]int { return gridlib.Histogram(gridlib.FromRows(board)) },
}

// WindowSums asks, for each cell of a row, for the sum of the cells within radius of it.
var WindowSums = check.Task[func(row []int, radius int) []int]{
	Params: []string{"line", "radius"},
	Inputs: forRows(func(row []int, emit func(...any)) {
		for _, radius := range []int{1, 2, 0, 3, len(row), 50} {
			emit(row, radius)
		}
	}),
	Reference: func(row []int, radius int) []int {
		sums := make([]int, len(row))
		for i := range row {
			for _, v := range row[max(i-radius, 0):min(i+radius+1, len(row))] {
				sums[i] += v
			}
		}
		return sums
	},
}

// Bits is a row of eight cells, one to a bit.
type Bits uint8

// String returns the row in binary, so that a verdict shows its cells.
func (b Bits) String() string { return fmt.Sprintf("0b%08b", uint8(b)) }

// Between asks for the cells of a row that have no
// cloud themselves and a cloud on both sides.
var Between = check.Task[func(row Bits) Bits]{
	Params: []string{"row"},
	Inputs: emitted(func(emit func(...any)) {
		for row := range 256 {
			emit(Bits(row))
		}
	}),
	Reference: func(row Bits) (between Bits) {
		for col := 1; col < 7; col++ {
			if row>>(col-1)&0b111 == 0b101 {
				between |= 1 << col
			}
		}
		return between
	},
}

// LifeOnTorus asks for the next generation of Life on a board whose opposite edges are joined.
var LifeOnTorus = check.Task[func(board [][]int) [][]int]{
	Params: []string{"board"},
	Inputs: forBoards(func(board gridlib.Grid[int], emit func(...any)) {
		if min(board.Rows(), board.Cols()) >= 3 {
			emit(board.ToRows())
		}
	}),
	Reference: func(board [][]int) [][]int {
		// In the middle of nine copies, a cell meets the far edge as an ordinary neighbour.
		n, m := len(board), len(board[0])
		counts := gridlib.NeighborCounts(problem.Fill(3*n, 3*m, func(p gridlib.Pos) int { return board[p.Row%n][p.Col%m] }))
		return build(n, m, func(p gridlib.Pos) int {
			c := counts.At(p.Add(gridlib.Pos{Row: n, Col: m}))
			return problem.Bit(c == 3 || c == 2 && board[p.Row][p.Col] == 1)
		})
	},
}
