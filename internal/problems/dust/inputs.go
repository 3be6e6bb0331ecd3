package dust

import (
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

func allows(in problem.Input) bool {
	rows, cols := in.Grid.Rows(), in.Grid.Cols()
	if min(rows, cols) < minSide || max(rows, cols) > maxSide || in.Param < 1 || in.Param > maxT {
		return false
	}
	upper := upperRow(in.Grid)
	if upper < 2 || upper+3 >= rows {
		return false
	}
	_, why := checkCleaner(in.Grid)
	return why.English == "" && in.Holds(cleaner, maxAmount)
}

// swept returns the room with no dust.
func swept(g grid) grid {
	return problem.Fill(g.Rows(), g.Cols(), func(p gridlib.Pos) int { return min(g.At(p), 0) })
}

func inputs(random *rand.Rand) (all []problem.Input) {
	add := func(rows, cols, upper, t int, amount func() int) {
		g := problem.Fill(rows, cols, func(gridlib.Pos) int { return amount() })
		g.Set(gridlib.Pos{Row: upper}, cleaner)
		g.Set(gridlib.Pos{Row: upper + 1}, cleaner)
		all = append(all, problem.Input{Grid: g, Param: t})
	}
	upTo := func(most int) func() int { return func() int { return random.IntN(most + 1) } }
	always := func(amount int) func() int { return func() int { return amount } }
	// The total changes only where dust is lost or made, so a misplaced amount may take many seconds to show.
	for _, t := range []int{1, 2, 3, 5, 8, 14} {
		add(minSide, minSide, 2, t, upTo(99))
	}
	add(minSide, minSide, 2, 1, always(0))
	add(minSide, minSide, 2, 20, upTo(4)) // nothing spreads
	add(minSide, minSide, 2, 2, always(5))
	for _, s := range [][3]int{
		{6, 7, 2}, {7, 6, 2}, {7, 6, 3}, {8, 8, 3}, {6, 11, 2}, {11, 6, 2}, {11, 7, 7}, {12, 13, 5},
	} {
		add(s[0], s[1], s[2], 1, upTo(maxAmount))
		add(s[0], s[1], s[2], 4+random.IntN(8), upTo(maxAmount))
		add(s[0], s[1], s[2], 30+random.IntN(30), upTo(200))
	}
	add(minSide, minSide, 2, maxT, upTo(maxAmount))
	add(minSide, maxSide, 2, 70, upTo(maxAmount))
	add(maxSide, minSide, 2, 70, upTo(maxAmount))
	add(maxSide, minSide, maxSide-4, 70, upTo(maxAmount))
	add(maxSide, maxSide, 2, 1, always(maxAmount)) // the largest answer
	add(maxSide, maxSide, maxSide-4, 20, upTo(maxAmount))
	add(maxSide, maxSide, 24, maxT, upTo(maxAmount))
	return all
}

// smaller takes away rows or columns, many before few. It leaves the cleaner's
// column, and takes rows from either end, since the cleaner needs some on both sides.
func smaller(in problem.Input) (all []problem.Input) {
	rows, cols := in.Grid.Rows(), in.Grid.Cols()
	cut := func(top, height, width int) {
		all = append(all, in.WithGrid(problem.Fill(height, width, func(p gridlib.Pos) int {
			return in.Grid.At(p.Add(gridlib.Pos{Row: top}))
		})))
	}
	for by := max(rows, cols) - minSide; by > 0; by /= 2 {
		if cols-by >= minSide {
			cut(0, rows, cols-by)
		}
		if rows-by >= minSide {
			cut(0, rows-by, cols)
			cut(by, rows-by, cols)
		}
	}
	return all
}
