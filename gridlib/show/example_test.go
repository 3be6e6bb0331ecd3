package show_test

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/show"
)

// In a notebook each call draws. Here its HTML goes to stdout, and inWords
// turns that into the text that a reader would see.

func ExampleFigure() {
	defer inWords()()
	a := gridlib.Sequence(2, 3)
	show.Figure("One rotation.", gridplot.Values(a), gridplot.Values(gridlib.Rotate(a, 1)))
	// Output:
	// [picture] [picture] One rotation.
}

func ExampleCount() {
	defer inWords()()
	show.Count([][]int{{0, 0}, {0, 1}}, 1)
	// Output:
	// [picture] [picture] The flags of value K = 1 are framed, so the answer is 3.
}

func ExampleSame() {
	defer inWords()()
	a := gridlib.Sequence(2, 2)
	show.Same("Four rotations are a whole lap.", gridlib.Rotate(a, 4), a)
	// Output:
	// ✓ Four rotations are a whole lap.
}

func ExampleTable() {
	defer inWords()()
	show.Table([][]any{{"side", "cells"}, {300, 300 * 300}})
	// Output:
	// side cells
	// 300 90,000
}

func ExampleSamples() {
	defer inWords()()
	show.Samples("flags", func(board [][]int, k int) int { return gridlib.CountFlags(gridlib.FromRows(board), k) })
	// Output:
	// ✓ Sample 1 passes input 4 2
	// 0 0 0 1
	// 0 0 1 0
	// 0 0 1 0
	// 0 1 1 1 expected 2 actual 2
	// ✓ Sample 2 passes input 5 8
	// 0 1 1 1 1
	// 0 1 0 1 0
	// 0 1 1 1 1
	// 0 1 1 0 1
	// 0 1 0 1 0 expected 1 actual 1
}

func ExampleCheck() {
	defer inWords()()
	show.Check("rotate", func(a [][]int, r int) [][]int { return gridlib.Rotate(gridlib.FromRows(a), r).ToRows() })
	// Output:
	// ✓ Accepted
	// All 113 inputs passed, up to 300×300 and R = 1,000.
}

func ExampleExercise() {
	defer inWords()()
	wrap := check.Task[func(i, n int) int]{
		Params:    []string{"i", "n"},
		Reference: func(i, n int) int { return (i%n + n) % n },
		Inputs:    slices.Values([][]any{{5, 4}, {-1, 4}}),
	}
	show.Exercise(wrap, func(i, n int) int { return (i + n) % n })
	// Output:
	// ✓ Accepted
	// Inputs tried: 2. All passed.
}
