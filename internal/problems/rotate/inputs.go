package rotate

import (
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

func inputs(random *rand.Rand) (all []problem.Input) {
	add := func(g grid, turns ...int) {
		for _, r := range turns {
			all = append(all, problem.Input{Grid: g, Param: r})
		}
	}
	// R around each ring's length, and beyond.
	for _, s := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {4, 2}, {4, 4}, {4, 5}, {5, 4}} {
		g := gridlib.Sequence(s[0], s[1])
		add(g, 1, 2, 4*(s[0]+s[1])+1)
		for ring := range g.Rings() {
			add(g, ring.Len()-1, ring.Len(), ring.Len()+1)
		}
	}
	add(gridlib.Sequence(2, 2), 8, maxR)
	// Squares, near squares and oblongs, both ways round.
	for _, s := range [][2]int{
		{2, 4}, {2, 5}, {5, 2}, {2, 9}, {7, 2}, {4, 6}, {6, 4}, {4, 7}, {7, 4}, {6, 6}, {6, 7}, {7, 6},
		{6, 8}, {8, 6}, {6, 9}, {9, 6}, {8, 8}, {8, 10}, {10, 8}, {10, 10}, {12, 21}, {21, 12},
	} {
		add(gridlib.Sequence(s[0], s[1]), 1+2*random.IntN(2))
		add(problem.Random(random, s[0], s[1], maxValue), 50+random.IntN(maxR-50))
	}
	// Values that repeat.
	add(problem.Random(random, 4, 4, 3), 3)
	add(problem.Random(random, 6, 8, 2), 7)
	// Large values; odd and even sides of every order of size, both ways round;
	// the longest sides and the most rings.
	for _, s := range [][3]int{
		{2, 2, 1}, {14, 23, 9}, {16, 30, 95}, {33, 18, 11}, {20, 151, 13}, {2, maxSide, 601}, {maxSide, 2, 599},
		{50, 50, maxR - 3},
		{maxSide - 1, maxSide - 2, 2}, {maxSide - 2, maxSide - 1, 3}, {maxSide, maxSide, 41},
	} {
		add(problem.Random(random, s[0], s[1], maxValue), s[2])
	}
	// The most work, and nearly the longest answer: nine values in ten have nine digits.
	add(problem.Fill(maxSide, maxSide, func(gridlib.Pos) int { return min(1+random.IntN(10*maxValue), maxValue) }), maxR)
	return all
}

func largeRInputs(random *rand.Rand) []problem.Input {
	return []problem.Input{
		{Grid: gridlib.Sequence(2, 2), Param: maxLargeR},
		{Grid: gridlib.Sequence(2, 3), Param: maxLargeR - 1},
		{Grid: gridlib.Sequence(4, 5), Param: maxLargeR},
		{Grid: gridlib.Sequence(7, 6), Param: 1<<16 + 1},
		{Grid: gridlib.Sequence(8, 8), Param: 987_654_321},
		{Grid: problem.Random(random, 31, 20, maxValue), Param: 1<<29 + 3},
		{Grid: problem.Random(random, maxSide, maxSide, maxValue), Param: maxLargeR},
	}
}

// smallMatrices returns every small shape. A failure there may need another R
// than the one in hand, so cutting that one down would not find it.
func smallMatrices(in problem.Input) (small []problem.Input) {
	const mostCells = 24
	for cells := 4; cells <= min(mostCells, in.Cells()); cells++ {
		for rows := 2; rows < cells; rows++ {
			if cols := cells / rows; rows*cols == cells {
				lap := 2*(rows+cols) - 4
				for _, r := range []int{1, 2, lap, lap + 1, in.Param} {
					small = append(small, problem.Input{Grid: gridlib.Sequence(rows, cols), Param: r})
				}
			}
		}
	}
	return small
}
