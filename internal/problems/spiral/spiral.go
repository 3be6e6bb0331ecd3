// Package spiral is the problem of reading a matrix clockwise and inwards. It
// practises the walk round a ring, and adds the centre line that is no ring.
package spiral

import (
	"math/rand/v2"
	"sort"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

const maxSide, maxValue = 300, 100_000_000

// Problem returns the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "spiral", Title: words.Of("Spiral order", "나선형으로 읽기"),
		Statement: words.Of(
			"Print the values of an N×M matrix on one line, going clockwise from the top-left and then inwards.",
			"N×M 배열의 값을 왼쪽 위에서 시작해 시계 방향으로 돌며 안쪽까지 읽어 한 줄에 출력하세요."),
		Format: problem.Format{Rows: problem.Number{Name: "N"}, Cols: problem.Number{Name: "M"}, Sibling: "rotate"},
		Samples: []problem.Sample{
			{Input: "3 4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n", Output: "1 2 3 4 8 12 11 10 9 5 6 7\n"},
			{Input: "4 3\n7 5 9\n4 8 6\n3 3 1\n2 9 5\n", Output: "7 5 9 6 1 5 9 2 3 4 8 3\n"},
		},
		Solve: solve,
		Allows: func(in problem.Input) bool {
			return max(in.Grid.Rows(), in.Grid.Cols()) <= maxSide && in.Param == 0 && in.Holds(1, maxValue)
		},
		Limits: words.Of("300×300", "300×300 배열"), Inputs: inputs,
		Load: func(in problem.Input) float64 { return float64(in.Cells()) / (10 * maxSide * maxSide) }, // no method is slow
		Traits: []problem.Trait{problem.Having(
			func(in problem.Input) bool { return min(in.Grid.Rows(), in.Grid.Cols())%2 == 1 },
			words.Of("matrices with a centre line, whose shorter side is odd,", "짧은 변의 길이가 홀수여서 가운데 줄이 남는 배열"),
			words.Of("Look at that innermost row or column: is each of its cells read exactly once?",
				"가장 안쪽에 남는 행이나 열의 칸을 정확히 한 번씩 읽는지 살펴보세요."))},
		Picture: problem.Rings, Source: source, Working: working, Steps: steps, Mistakes: mistakes(),
	}
}

func solve(in problem.Input) gridlib.Grid[int] {
	return problem.Fill(1, in.Cells(), func(p gridlib.Pos) int { return in.Grid.At(source(in, p)) })
}

// source returns the cell that is read at a place in the answer.
func source(in problem.Input, place gridlib.Pos) gridlib.Pos {
	n, m, i := in.Grid.Rows(), in.Grid.Cols(), place.Col
	// The rings outside a depth hold all but the rectangle that is left inside them.
	outside := func(depth int) int { return n*m - (n-2*depth)*(m-2*depth) }
	depth := sort.Search((min(n, m)-1)/2, func(depth int) bool { return outside(depth+1) > i })
	rows, cols, along := n-2*depth, m-2*depth, i-outside(depth)
	if min(rows, cols) == 1 { // the centre line
		return gridlib.Pos{Row: depth + along/cols, Col: depth + along%cols}
	}
	return gridlib.Ring{Depth: depth, Rows: rows, Cols: cols}.At(along)
}

func inputs(random *rand.Rand) (all []problem.Input) {
	for n := 1; n <= 7; n++ {
		for m := 1; m <= 7; m++ {
			all = append(all, problem.Input{Grid: gridlib.Sequence(n, m)})
		}
	}
	for _, s := range [][2]int{
		{1, 1}, {2, 3}, {3, 3}, {5, 4}, {9, 14}, {14, 9}, {10, 15}, {15, 10}, {11, 11}, {21, 40}, {40, 21},
		{1, maxSide}, {maxSide, 1}, {maxSide - 1, maxSide}, {maxSide, maxSide - 1}, {maxSide, maxSide},
	} {
		all = append(all, problem.Input{Grid: problem.Random(random, s[0], s[1], maxValue)})
	}
	// Values that repeat, and the longest answer.
	longest := problem.Fill(maxSide, maxSide, func(gridlib.Pos) int { return maxValue })
	for _, g := range []gridlib.Grid[int]{problem.Random(random, 4, 5, 2), problem.Random(random, 7, 5, 3), longest} {
		all = append(all, problem.Input{Grid: g})
	}
	return all
}
