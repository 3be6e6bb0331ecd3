package exercise

import (
	"math"
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
)

// RotateOnce asks for one anticlockwise rotation.
var RotateOnce = check.Task[func(a [][]int) [][]int]{
	Params: []string{"a"}, Pictures: onRings,
	Inputs:    matrices(),
	Reference: func(a [][]int) [][]int { return gridlib.Rotate(gridlib.FromRows(a), 1).ToRows() },
}

// Alternate asks for r rotations in which rings 0, 2, 4… turn anticlockwise, and the others clockwise.
var Alternate = check.Task[func(a [][]int, r int) [][]int]{
	Params: []string{"a", "r"}, Pictures: onRings,
	Inputs: forShapes(2, func(n, m int, emit func(...any)) {
		turns := []int{1, 2, 0, 2*(n+m) + 1, 1e9 - 1}
		for i, a := range fillings(n, m) {
			emit(a, turns[i%len(turns)])
		}
	}),
	Reference: func(a [][]int, r int) [][]int {
		g := gridlib.FromRows(a)
		turned := [2]gridlib.Grid[int]{gridlib.Rotate(g, r), gridlib.Rotate(g, -r)}
		return build(g.Rows(), g.Cols(), func(p gridlib.Pos) int {
			ring, _ := g.RingAt(p) // a centre line is the same in both
			return turned[ring.Depth%2].At(p)
		})
	},
}

// BorderMinimums starts from the n×m matrix 1, 2, 3…. Each query is a
// rectangle's top, left, bottom and right, counted from 1, whose border turns
// one step clockwise. It asks for the smallest value that each query moves.
var BorderMinimums = check.Task[func(n, m int, queries [][]int) []int]{
	Params: []string{"n", "m", "queries"},
	Inputs: forShapes(2, func(n, m int, emit func(...any)) {
		random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
		for _, length := range []int{1, 2, 3, 8} {
			queries := make([][]int, length)
			for i := range queries {
				top, left := 1+random.IntN(n-1), 1+random.IntN(m-1)
				queries[i] = []int{top, left, top + 1 + random.IntN(n-top), left + 1 + random.IntN(m-left)}
			}
			emit(n, m, queries)
		}
		// Chance seldom leaves the smallest value inside a rectangle, where it does not move.
		emit(n, m, [][]int{{1, 1, 2, 2}, {1, 1, 2, 2}, {1, 1, n, m}})
	}),
	Reference: func(n, m int, queries [][]int) (minimums []int) {
		g := gridlib.Sequence(n, m)
		for _, q := range queries {
			corner := gridlib.Pos{Row: q[0] - 1, Col: q[1] - 1}
			part := problem.Fill(q[2]-corner.Row, q[3]-corner.Col, func(p gridlib.Pos) int { return g.At(p.Add(corner)) })
			border, _ := part.RingAt(gridlib.Pos{})
			turned, smallest := gridlib.Rotate(part, -1), math.MaxInt
			for _, p := range border.Cells() {
				g.Set(p.Add(corner), turned.At(p))
				smallest = min(smallest, turned.At(p))
			}
			minimums = append(minimums, smallest)
		}
		return minimums
	},
}

// QuarterTurns asks for a matrix after some clockwise quarter turns. A negative number turns it anticlockwise.
var QuarterTurns = check.Task[func(a [][]int, turns int) [][]int]{
	Params: []string{"a", "turns"},
	Inputs: forShapes(2, func(n, m int, emit func(...any)) {
		all := fillings(n, m)
		for i, turns := range []int{1, 2, 3, 0, 4, -1, -6, 1e9 + 1, -1e9 - 3} {
			emit(all[i%len(all)], turns)
		}
	}),
	Reference: func(a [][]int, turns int) [][]int {
		for range (4 - turns%4) % 4 {
			a = turnedLeft(a)
		}
		return a
	},
}

// TurnLeft asks for a square matrix after one anticlockwise quarter turn.
var TurnLeft = check.Task[func(a [][]int) [][]int]{
	Params:    []string{"a"},
	Inputs:    shaped(func(n, m int) bool { return n == m }),
	Reference: turnedLeft,
}

// InPlace lets a task judge a function that returns nothing, by what it leaves in its argument.
func InPlace(change func(a [][]int)) func(a [][]int) [][]int {
	return func(a [][]int) [][]int {
		change(a)
		return a
	}
}

func turnedLeft(a [][]int) [][]int {
	n, m := len(a), len(a[0])
	return build(m, n, func(p gridlib.Pos) int { return a[p.Col][m-1-p.Row] })
}
