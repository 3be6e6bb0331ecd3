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
	"example.com/gridlab/gridlib/problem"
)

// inputs is a source of argument lists, smallest first.
type inputs = iter.Seq[[]any]

var onClouds = map[string]check.Picture{"board": check.Clouds}

// forShapes calls each for every shape from least×least to 7×7, fewest cells
// first, then for a few larger ones, and yields what it emits.
func forShapes(least int, each func(n, m int, emit func(...any))) inputs {
	const most = 7
	return emitted(func(emit func(...any)) {
		for cells := least * least; cells <= most*most; cells++ {
			for n := least; n <= most; n++ {
				if m := cells / n; n*m == cells && least <= m && m <= most {
					each(n, m, emit)
				}
			}
		}
		for _, shape := range [][2]int{{2, 13}, {13, 2}, {8, 11}, {12, 9}, {10, 10}} {
			each(shape[0], shape[1], emit)
		}
	})
}

// shaped yields the fillings of each shape that is wanted.
func shaped(wanted func(n, m int) bool) inputs {
	return forShapes(1, func(n, m int, emit func(...any)) {
		for _, a := range fillings(n, m) {
			if wanted(n, m) {
				emit(a)
			}
		}
	})
}

// inTurn yields the inputs of one source after those of the other.
func inTurn(first, second inputs) inputs {
	return func(yield func([]any) bool) {
		for _, source := range []inputs{first, second} {
			for args := range source {
				if !yield(args) {
					return
				}
			}
		}
	}
}

// fillings returns n×m matrices. The first holds 1, 2, 3…, in which a mistake
// is easiest to see. But there a value follows from its place, so the others
// are shuffled, full of repeats and zeros, negative, and large.
func fillings(n, m int) [][][]int {
	random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
	order := random.Perm(n * m)
	return [][][]int{
		gridlib.Sequence(n, m).ToRows(),
		build(n, m, func(p gridlib.Pos) int { return 1 + order[p.Row*m+p.Col] }),
		build(n, m, func(gridlib.Pos) int { return random.IntN(4) - 1 }),
		build(n, m, func(gridlib.Pos) int { return -1 - random.IntN(99) }),
		build(n, m, func(gridlib.Pos) int { return random.IntN(200_001) - 100_000 }),
	}
}

// matrices yields the fillings of each shape from 2×2.
func matrices() inputs { return shaped(func(n, m int) bool { return min(n, m) > 1 }) }

// anyMatrices adds single rows and columns. They come last, because they make poor examples.
func anyMatrices() inputs {
	return inTurn(matrices(), shaped(func(n, m int) bool { return min(n, m) == 1 }))
}

// forRows calls each for the fillings of single rows. The shortest come last,
// because they make poor examples.
func forRows(each func(row []int, emit func(...any))) inputs {
	return emitted(func(emit func(...any)) {
		for _, length := range []int{3, 4, 5, 6, 7, 8, 9, 20, 2, 1} {
			for _, a := range fillings(1, length) {
				each(a[0], emit)
			}
		}
	})
}

// forBoards calls each for boards of every shape, from empty to full of clouds.
func forBoards(each func(board gridlib.Grid[int], emit func(...any))) inputs {
	return forShapes(1, func(n, m int, emit func(...any)) {
		random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
		for tenths := 0; tenths <= 10; tenths += 2 {
			each(problem.Fill(n, m, func(gridlib.Pos) int { return problem.Bit(random.IntN(10) < tenths) }), emit)
		}
		// Chance seldom leaves a cell with clouds all round it.
		each(problem.Fill(n, m, func(p gridlib.Pos) int { return problem.Bit(p != gridlib.Pos{Row: n / 2, Col: m / 2}) }),
			emit)
	})
}

func boards() inputs {
	return forBoards(func(board gridlib.Grid[int], emit func(...any)) { emit(board.ToRows()) })
}

// count returns the number of cells of g that hold value.
func count(g gridlib.Grid[int], value int) (n int) {
	for _, v := range g.All() {
		n += problem.Bit(v == value)
	}
	return n
}

// build returns the n×m matrix whose cells are given by value.
func build(n, m int, value func(gridlib.Pos) int) [][]int { return problem.Fill(n, m, value).ToRows() }

// emitted returns the source of the argument lists that all emits.
func emitted(all func(emit func(...any))) inputs {
	return func(yield func([]any) bool) {
		more := true
		all(func(args ...any) { more = more && yield(args) })
	}
}
