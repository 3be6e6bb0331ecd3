// Package exercise holds the checkers of the course's exercises, so that a
// chapter can judge an answer without printing one. Pass a task and your
// function to show.Exercise.
//
// The reference functions here are built on gridlib. The chapters' folded
// solutions are written on plain slices, as for a judge.
package exercise

import (
	"iter"
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

// inputs is a source of argument lists, smallest first.
type inputs = iter.Seq[[]any]

var onClouds = map[string]check.Picture{"board": check.Clouds}

// forShapes calls each for every shape from least×least to 7×7, fewest cells
// first, and yields what it emits.
func forShapes(least int, each func(n, m int, emit func(...any))) inputs {
	const most = 7
	return func(yield func([]any) bool) {
		more := true
		emit := func(args ...any) { more = more && yield(args) }
		for cells := least * least; cells <= most*most && more; cells++ {
			for n := least; n <= most; n++ {
				if m := cells / n; n*m == cells && least <= m && m <= most {
					each(n, m, emit)
				}
			}
		}
	}
}

func sequence(n, m int) [][]int { return gridlib.Sequence(n, m).ToRows() }

// matrices yields one matrix of each shape.
func matrices(least int) inputs {
	return forShapes(least, func(n, m int, emit func(...any)) { emit(sequence(n, m)) })
}

// forBoards calls each for boards of every shape, from empty to full of clouds.
func forBoards(each func(board gridlib.Grid[int], emit func(...any))) inputs {
	return forShapes(1, func(n, m int, emit func(...any)) {
		random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
		for tenths := 0; tenths <= 10; tenths += 2 {
			board := gridlib.New[int](n, m)
			for p := range board.All() {
				if random.IntN(10) < tenths {
					board.Set(p, 1)
				}
			}
			each(board, emit)
		}
	})
}

func boards() inputs {
	return forBoards(func(board gridlib.Grid[int], emit func(...any)) { emit(board.ToRows()) })
}

// count returns the number of cells of g that hold value.
func count(g gridlib.Grid[int], value int) (n int) {
	for _, v := range g.All() {
		if v == value {
			n++
		}
	}
	return n
}

// build returns the n×m matrix whose cells are given by value.
func build(n, m int, value func(gridlib.Pos) int) [][]int {
	g := gridlib.New[int](n, m)
	for p := range g.All() {
		g.Set(p, value(p))
	}
	return g.ToRows()
}
