package squares

import (
	"math/rand/v2"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

func allows(in problem.Input) bool {
	n, m := in.Grid.Rows(), in.Grid.Cols()
	return max(n, m) <= maxSide && 1 <= in.Param && in.Param <= maxK && len(in.Lines) == in.Param &&
		in.Holds(1, maxValue) &&
		!slices.ContainsFunc(in.Lines, func(turn []int) bool { return !fits(n, m, turn) })
}

// load counts every turn of every order.
func load(in problem.Input) float64 {
	share := float64(in.Cells()*in.Param) / (maxSide * maxSide * maxK)
	for k := maxK; k > max(in.Param, 1); k-- {
		share /= float64(k)
	}
	return share
}

func widest(in problem.Input) (s int) {
	for _, turn := range in.Lines {
		s = max(s, turn[2])
	}
	return s
}

func inputs(random *rand.Rand) (all []problem.Input) {
	add := func(n, m, k, leastS int) {
		in := problem.Input{Grid: problem.Random(random, n, m, maxValue), Param: k}
		for range k {
			s := leastS + random.IntN((min(n, m)-1)/2-leastS+1)
			in.Lines = append(in.Lines, []int{1 + s + random.IntN(n-2*s), 1 + s + random.IntN(m-2*s), s})
		}
		if n*m <= 16 && repeats(in) > 0 { // the two corners; only larger inputs repeat a turn
			in.Lines = [][]int{{2, 2, 1}, {n - 1, m - 1, 1}}[:1+problem.Bit(n*m > 9)]
			if in.Param = len(in.Lines); k%2 == 1 {
				slices.Reverse(in.Lines)
			}
		}
		all = append(all, in)
	}
	// The answer is one number, which a fault changes only if it reaches the
	// smallest row. So the matrices are small, and the squares cover most of them.
	for _, s := range [][2]int{{3, 3}, {3, 4}, {4, 3}, {3, 7}, {4, 4}, {4, 5}, {5, 5}, {5, 6}, {6, 5}, {7, 7}, {7, 9},
		{9, 7}, {10, 10}} {
		for _, k := range []int{1, 2, 3, 4} {
			add(s[0], s[1], k, 1+problem.Bit(min(s[0], s[1]) >= 5))
		}
		add(s[0], s[1], 1, (min(s[0], s[1])-1)/2)
	}
	for _, s := range [][4]int{
		{5, 6, 5, 1}, {5, 6, maxK, 1}, {6, 8, maxK, 1}, {3, maxSide, 3, 1}, {maxSide, 3, 3, 1}, {21, 30, 3, 8},
		{30, 21, 3, 8},
		{maxSide, maxSide, 2, 24}, {maxSide, maxSide, 4, 20}, {maxSide, maxSide, maxK, 15},
	} {
		add(s[0], s[1], s[2], s[3])
	}
	// The smallest answer, the largest, and some just below that.
	level := func(m, value int) {
		g := problem.Fill(3, m, func(gridlib.Pos) int { return value })
		all = append(all, problem.Input{Grid: g, Param: 1, Lines: [][]int{{2, 2, 1}}})
	}
	level(3, 1)
	for m := maxSide - 7; m <= maxSide; m++ {
		level(m, maxValue)
	}
	return all
}

// smaller leaves out a turn, makes a square smaller, or takes away the top row or the left column.
func smaller(in problem.Input) (all []problem.Input) {
	for i, turn := range in.Lines {
		all = append(all,
			problem.Input{Grid: in.Grid, Param: in.Param - 1, Lines: slices.Concat(in.Lines[:i], in.Lines[i+1:])})
		narrower := in
		narrower.Lines = slices.Concat(in.Lines[:i], [][]int{{turn[0], turn[1], turn[2] - 1}}, in.Lines[i+1:])
		all = append(all, narrower)
	}
	for _, by := range []gridlib.Pos{{Row: 1}, {Col: 1}} {
		cut := problem.Input{Param: in.Param}
		cut.Grid = problem.Fill(in.Grid.Rows()-by.Row, in.Grid.Cols()-by.Col, func(p gridlib.Pos) int {
			return in.Grid.At(p.Add(by))
		})
		for _, turn := range in.Lines {
			cut.Lines = append(cut.Lines, []int{turn[0] - by.Row, turn[1] - by.Col, turn[2]})
		}
		all = append(all, cut)
	}
	return slices.DeleteFunc(all, func(less problem.Input) bool { return repeats(less) > repeats(in) })
}

// repeats counts the turns that are the same as an earlier one. They make a poor
// counterexample, in which one order cannot be told from another.
func repeats(in problem.Input) (count int) {
	for i, turn := range in.Lines {
		count += problem.Bit(slices.ContainsFunc(in.Lines[:i], func(t []int) bool { return slices.Equal(t, turn) }))
	}
	return count
}
