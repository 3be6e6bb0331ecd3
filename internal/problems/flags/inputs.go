package flags

import (
	"math/bits"
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

// randomBoard returns a board on which flags of value k are common.
func randomBoard(random *rand.Rand, n, k int) gridlib.Grid[int] {
	return problem.Fill(n, n, func(gridlib.Pos) int { return problem.Bit(random.IntN(9) < k) })
}

// boardOf returns the board whose cells, row after row, are the bits of clouds.
func boardOf(n, clouds int) gridlib.Grid[int] {
	return problem.Fill(n, n, func(p gridlib.Pos) int { return clouds >> (p.Row*n + p.Col) & 1 })
}

// sides is a set of the edges of a board.
type sides int

const (
	top sides = 1 << iota
	bottom
	left
	right
	allSides = top | bottom | left | right
)

// sidesAt returns the edges of an n×n board on which p lies.
func sidesAt(p gridlib.Pos, n int) sides {
	return top*sides(problem.Bit(p.Row == 0)) | bottom*sides(problem.Bit(p.Row == n-1)) |
		left*sides(problem.Bit(p.Col == 0)) | right*sides(problem.Bit(p.Col == n-1))
}

func inputs(random *rand.Rand) (all []problem.Input) {
	add := func(board gridlib.Grid[int], k int) { all = append(all, problem.Input{Grid: board, Param: k}) }
	for _, tiny := range []struct{ n, clouds, k int }{
		{1, 0, 1}, {1, 1, 1}, {1, 0, 8},
		{2, 0, 1}, {2, 0b0001, 1}, {2, 0b0010, 1}, {2, 0b0100, 1}, {2, 0b1000, 1},
		{2, 0b0011, 1}, {2, 0b1100, 2}, {2, 0b0110, 2}, {2, 0b0111, 3}, {2, 0b1111, 3},
		{3, 0b000_010_000, 1}, {3, 0b100_000_001, 1}, {3, 0b101_000_101, 4}, {3, 0b111_101_111, 8}, {3, 0b111_111_111, 8},
		{5, 0, 1}, {5, 1<<25 - 1, 5},
	} {
		add(boardOf(tiny.n, tiny.clouds), tiny.k)
	}
	// An answer is one number, so only boards with many flags tell mistakes apart.
	for k := 1; k <= maxK; k++ {
		for _, n := range []int{4, 7, 12, 19} {
			add(randomBoard(random, n, k), k)
		}
	}
	for _, n := range []int{5, 6, 8, 9, 10, 11, 14, 16} {
		add(randomBoard(random, n, 2), 1)
	}
	// A border that is all clear or all cloud, but for one side at most, shows
	// which edge a crash comes from.
	for fill := range 2 {
		for i, open := range []sides{0, 0, 0, 0, 0, 0, top, bottom, left, right} {
			n, k := 6+i, 1+i%3+3*fill
			board := randomBoard(random, n, k)
			for p := range board.All() {
				if on := sidesAt(p, n); on&^open != 0 {
					board.Set(p, fill)
				} else if on != 0 && (p.Row == n/2 || p.Col == n/2) {
					board.Set(p, 1-fill)
				}
			}
			add(board, k)
		}
	}
	// Around the size of a machine word, and the largest.
	for _, large := range []struct{ n, k int }{{33, 5}, {64, 3}, {65, 4}, {130, 2}, {257, 6}, {maxSide, 8}} {
		add(randomBoard(random, large.n, large.k), large.k)
	}
	// The largest answer: every cell that is no cloud has just one beside it.
	add(problem.Fill(maxSide, maxSide, func(p gridlib.Pos) int { return problem.Bit(p.Row%3 == 0 && p.Col%3 == 0) }), 1)
	return all
}

// smallerBoards returns every board up to 2×2, some of 3×3 and 4×4, and then
// the board of in without one of its inner rows and columns.
func smallerBoards(in problem.Input) (smaller []problem.Input) {
	random := rand.New(rand.NewPCG(3, 4))
	for n := 1; n <= 4; n++ {
		for k := 1; k <= maxK; k++ {
			if k > max(n*n-1, 1) && k != in.Param {
				continue
			}
			for clouds := range 1 << min(n*n, 9) {
				if n <= 2 || n == 3 && k == 1 && bits.OnesCount(uint(clouds)) == 1 {
					smaller = append(smaller, problem.Input{Grid: boardOf(n, clouds), Param: k})
				}
			}
			for tries, wanted := 0, len(smaller)+2; n > 2 && len(smaller) < wanted && tries < 100; tries++ {
				if board := randomBoard(random, n, k); gridlib.CountFlags(board, k) > 0 {
					smaller = append(smaller, problem.Input{Grid: board, Param: k})
				}
			}
		}
	}
	for line, n := 1, in.Grid.Rows()-1; line < n && n < 20; line++ {
		smaller = append(smaller, in.WithGrid(problem.Fill(n, n, func(p gridlib.Pos) int {
			return in.Grid.At(p.Add(gridlib.Pos{Row: problem.Bit(p.Row >= line), Col: problem.Bit(p.Col >= line)}))
		})))
	}
	return smaller
}
