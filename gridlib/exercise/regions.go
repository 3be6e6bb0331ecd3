package exercise

import (
	"math/rand/v2"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

// FarFlags asks for the number of flags of value k, when a flag counts the clouds
// within radius rows and columns. Only prefix sums, or the like, pass its last inputs in time.
var FarFlags = check.Task[func(board [][]int, radius, k int) int]{
	Params: []string{"board", "radius", "k"}, Pictures: onClouds,
	Inputs:    inTurn(smallFarBoards(), hugeFarBoards),
	Reference: func(board [][]int, radius, k int) int { return count(farFlags(board, radius), k) },
}

// farFlags returns the value of every flag, and 0 for a cloud.
func farFlags(board [][]int, radius int) gridlib.Grid[int] {
	n, m := len(board), len(board[0])
	sum, values := gridlib.New[int](n+1, m+1), gridlib.New[int](n, m)
	for row, cells := range board {
		above, here := sum.Row(row), sum.Row(row+1)
		for col, cell := range cells {
			here[col+1] = above[col+1] + here[col] - above[col] + cell
		}
	}
	for row, cells := range board {
		top, end := sum.Row(max(row-radius, 0)), sum.Row(min(row+radius+1, n))
		for col, cell := range cells {
			if left, right := max(col-radius, 0), min(col+radius+1, m); cell == 0 {
				values.Row(row)[col] = end[right] - end[left] - top[right] + top[left]
			}
		}
	}
	return values
}

// smallFarBoards asks for the largest flag of each board, so that few answers are 0.
func smallFarBoards() inputs {
	return forBoards(func(board gridlib.Grid[int], emit func(...any)) {
		for _, radius := range []int{1, 2, 4} {
			rows := board.ToRows()
			largest := slices.Max(slices.Concat(farFlags(rows, radius).ToRows()...))
			emit(rows, radius, max(largest, 1))
			if radius == 2 && largest > 1 {
				emit(rows, radius, largest-1)
			}
		}
	})
}

// hugeFarBoards costs a loop over each window 6·10^11 additions, which is minutes
// on any machine. One board is tall and one wide, so that sums along the rows
// alone, or the columns alone, are far too slow for one of them.
func hugeFarBoards(yield func([]any) bool) {
	const long, short, radius = 40_000, 25, 20_000
	random := rand.New(rand.NewPCG(long, short))
	for _, shape := range [][2]int{{short, long}, {long, short}} {
		board := build(shape[0], shape[1], func(gridlib.Pos) int { return random.IntN(10) / 9 })
		flag := gridlib.Pos{Row: shape[0] / 3, Col: shape[1] / 3}
		board[flag.Row][flag.Col] = 0
		if !yield([]any{board, radius, farFlags(board, radius).At(flag)}) {
			return
		}
	}
}

// CloudGroups asks for the number of groups of clouds that are joined by their sides.
var CloudGroups = check.Task[func(board [][]int) int]{
	Params: []string{"board"}, Pictures: onClouds,
	Inputs: boards(),
	Reference: func(board [][]int) (groups int) {
		g := gridlib.FromRows(board)
		var erase func(p gridlib.Pos)
		erase = func(p gridlib.Pos) {
			g.Set(p, 0)
			for q := range g.Neighbors(p) {
				if g.At(q) == 1 && (q.Row == p.Row || q.Col == p.Col) {
					erase(q)
				}
			}
		}
		for p := range g.All() {
			if g.At(p) == 1 {
				groups++
				erase(p)
			}
		}
		return groups
	},
}

// Minesweeper asks for a board after a click on a closed cell, in the letters of
// LeetCode 529: M and E are closed, with and without a mine; B, 1 to 8 and X are open.
var Minesweeper = check.Task[func(board [][]byte, click []int) [][]byte]{
	Params: []string{"board", "click"},
	Inputs: forShapes(1, func(n, m int, emit func(...any)) {
		random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
		for _, percent := range []int{0, 10, 20, 70} {
			board := gridlib.New[byte](n, m)
			for p := range board.All() {
				board.Set(p, 'E')
				if random.IntN(100) < percent {
					board.Set(p, 'M')
				}
			}
			// A game of a few clicks, in which the later ones meet open cells.
			for range 4 {
				p := gridlib.Pos{Row: random.IntN(n), Col: random.IntN(m)}
				if board.At(p) == 'E' || board.At(p) == 'M' {
					emit(board.ToRows(), []int{p.Row, p.Col})
				}
				if board.At(p) == 'E' {
					reveal(board, p)
				}
			}
		}
	}),
	Reference: func(board [][]byte, click []int) [][]byte {
		g := gridlib.FromRows(board)
		reveal(g, gridlib.Pos{Row: click[0], Col: click[1]})
		return g.ToRows()
	},
}

// reveal opens a closed cell of a Minesweeper board, and all that opens with it.
func reveal(board gridlib.Grid[byte], p gridlib.Pos) {
	var mines byte
	for q := range board.Neighbors(p) {
		if board.At(q) == 'M' {
			mines++
		}
	}
	switch {
	case board.At(p) == 'M':
		board.Set(p, 'X')
	case mines > 0:
		board.Set(p, '0'+mines)
	default:
		board.Set(p, 'B')
		for q := range board.Neighbors(p) {
			if board.At(q) == 'E' {
				reveal(board, q)
			}
		}
	}
}
