package check

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

// suiteOf returns the inputs that every solution must pass. The small come
// first, so that the first failure is quick to find and nearly shrunk. There
// are only about a hundred, because each may start a Java virtual machine.
func suiteOf(problem judge.Problem, largeR bool) []Case {
	rng := rand.New(rand.NewPCG(16926, 195689))
	if problem == judge.Flags {
		return inOrder(flagsSuite(rng))
	}
	suite := inOrder(rotateSuite(rng))
	if largeR {
		// Before the large sizes, where a slow language may run out of time for another reason.
		firstLarge := slices.IndexFunc(suite, func(c Case) bool { return c.cells() > 1000 })
		suite = slices.Insert(suite, firstLarge,
			rotation(gridlib.Sequence(2, 2), maxLargeR),
			rotation(gridlib.Sequence(2, 3), maxLargeR-1),
			rotation(gridlib.Sequence(4, 5), maxLargeR),
			rotation(gridlib.Sequence(7, 6), 1<<16+1),
			rotation(gridlib.Sequence(8, 8), 987_654_321),
			rotation(randomValues(rng, 31, 20, maxValue), 1<<29+3))
		suite = append(suite, rotation(randomValues(rng, maxSide, maxSide, maxValue), maxLargeR))
	}
	return append(suite, rotation(randomValues(rng, maxSide, maxSide, maxValue), maxR))
}

func inOrder(cases []Case) []Case {
	slices.SortStableFunc(cases, compareCases)
	return slices.CompactFunc(cases, func(a, b Case) bool { return a.Param == b.Param && gridlib.Equal(a.Grid, b.Grid) })
}

func samples(problem judge.Problem) []Case {
	var cases []Case
	for _, sample := range problem.Samples() {
		c, err := Case{Problem: problem}, error(nil)
		if input := strings.NewReader(sample.Input); problem == judge.Rotate {
			c.Grid, c.Param, err = judge.ReadRotate(input)
		} else {
			var board *gridlib.BitBoard
			if board, c.Param, err = judge.ReadFlags(input); err == nil {
				c.Grid = board.Unpack()
			}
		}
		if err != nil {
			panic(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func rotation(g gridlib.Grid[int], r int) Case { return Case{judge.Rotate, g, r} }
func counting(g gridlib.Grid[int], k int) Case { return Case{judge.Flags, g, k} }

// gridOf returns a grid that holds value(p) at each p.
func gridOf(rows, cols int, value func(gridlib.Pos) int) gridlib.Grid[int] {
	g := gridlib.New[int](rows, cols)
	for row := range rows {
		for col, cells := 0, g.Row(row); col < cols; col++ {
			cells[col] = value(gridlib.Pos{Row: row, Col: col})
		}
	}
	return g
}

// randomValues returns values from 1 to most. The first is most itself, which
// therefore survives when shrinking cuts the grid down.
func randomValues(rng *rand.Rand, rows, cols, most int) gridlib.Grid[int] {
	g := gridOf(rows, cols, func(gridlib.Pos) int { return 1 + rng.IntN(most) })
	g.Set(gridlib.Pos{}, most)
	return g
}

type shape struct{ rows, cols int }

func rotateSuite(rng *rand.Rand) []Case {
	cases := samples(judge.Rotate)
	add := func(g gridlib.Grid[int], turns ...int) {
		for _, r := range turns {
			cases = append(cases, rotation(g, r))
		}
	}
	// R around each ring's length, and beyond.
	for _, s := range []shape{{2, 2}, {2, 3}, {3, 2}, {4, 2}, {4, 4}, {4, 5}, {5, 4}} {
		g := gridlib.Sequence(s.rows, s.cols)
		add(g, 1, 2, 2*(2*s.rows+2*s.cols)+1)
		for ring := range g.Rings() {
			add(g, ring.Len()-1, ring.Len(), ring.Len()+1)
		}
	}
	add(gridlib.Sequence(2, 2), 8, maxR)
	// Squares, near squares and oblongs, both ways round.
	for _, s := range []shape{
		{2, 4}, {2, 5}, {5, 2}, {2, 9}, {7, 2}, {4, 6}, {6, 4}, {4, 7}, {7, 4}, {6, 6}, {6, 7}, {7, 6},
		{6, 8}, {8, 6}, {6, 9}, {9, 6}, {8, 8}, {8, 10}, {10, 8}, {10, 10}, {12, 21}, {21, 12},
	} {
		add(gridlib.Sequence(s.rows, s.cols), 1+2*rng.IntN(2))
		add(randomValues(rng, s.rows, s.cols, maxValue), 50+rng.IntN(maxR-50))
	}
	// Large values, and values that repeat.
	add(randomValues(rng, 2, 2, maxValue), 1)
	add(randomValues(rng, 4, 4, 3), 3)
	add(randomValues(rng, 6, 8, 2), 7)
	// The longest sides and the most rings.
	add(randomValues(rng, 2, maxSide, maxValue), 601)
	add(randomValues(rng, maxSide, 2, maxValue), 599)
	add(randomValues(rng, 50, 50, maxValue), maxR-3)
	add(randomValues(rng, maxSide-1, maxSide-2, maxValue), 2)
	add(randomValues(rng, maxSide, maxSide, maxValue), 5)
	return cases
}

// randomBoard returns a board on which flags of value k are common.
func randomBoard(rng *rand.Rand, n, k int) gridlib.Grid[int] {
	return gridOf(n, n, func(gridlib.Pos) int { return bit(rng.IntN(9) < k) })
}

// boardOf returns the board whose cells, row after row, are the bits of clouds.
func boardOf(n, clouds int) gridlib.Grid[int] {
	return gridOf(n, n, func(p gridlib.Pos) int { return clouds >> (p.Row*n + p.Col) & 1 })
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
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
	return top*sides(bit(p.Row == 0)) | bottom*sides(bit(p.Row == n-1)) |
		left*sides(bit(p.Col == 0)) | right*sides(bit(p.Col == n-1))
}

func flagsSuite(rng *rand.Rand) []Case {
	cases := samples(judge.Flags)
	for _, tiny := range []struct{ n, clouds, k int }{
		{1, 0, 1}, {1, 1, 1}, {1, 0, 8},
		{2, 0, 1}, {2, 0b0001, 1}, {2, 0b0010, 1}, {2, 0b0100, 1}, {2, 0b1000, 1},
		{2, 0b0011, 1}, {2, 0b1100, 2}, {2, 0b0110, 2}, {2, 0b0111, 3}, {2, 0b1111, 3},
		{3, 0b000_010_000, 1}, {3, 0b100_000_001, 1}, {3, 0b101_000_101, 4}, {3, 0b111_101_111, 8}, {3, 0b111_111_111, 8},
		{5, 0, 1}, {5, 1<<25 - 1, 5},
	} {
		cases = append(cases, counting(boardOf(tiny.n, tiny.clouds), tiny.k))
	}
	// An answer is one number, so only boards with many flags tell mistakes apart.
	for k := 1; k <= maxK; k++ {
		for _, n := range []int{4, 7, 12, 19} {
			cases = append(cases, counting(randomBoard(rng, n, k), k))
		}
	}
	for _, n := range []int{5, 6, 8, 9, 10, 11, 14, 16} {
		cases = append(cases, counting(randomBoard(rng, n, 2), 1))
	}
	// A border that is all clear or all cloud, but for one side at most, shows
	// which edge a crash comes from.
	for fill := range 2 {
		for i, open := range []sides{0, 0, 0, 0, 0, 0, top, bottom, left, right} {
			n, k := 6+i, 1+i%3+3*fill
			board := randomBoard(rng, n, k)
			for p := range board.All() {
				if on := sidesAt(p, n); on&^open != 0 {
					board.Set(p, fill)
				} else if on != 0 && (p.Row == n/2 || p.Col == n/2) {
					board.Set(p, 1-fill)
				}
			}
			cases = append(cases, counting(board, k))
		}
	}
	// Around the size of a machine word, and the largest.
	for _, large := range []struct{ n, k int }{{33, 5}, {64, 3}, {65, 4}, {130, 6}, {257, 1}, {maxBoard, 2}, {maxBoard, 8}} {
		cases = append(cases, counting(randomBoard(rng, large.n, large.k), large.k))
	}
	return cases
}
