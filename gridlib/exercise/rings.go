package exercise

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

var onRings = map[string]check.Picture{"a": check.Rings}

// RingOf asks for the ring through a cell, or -1 on the centre line.
var RingOf = check.Task[func(a [][]int, row, col int) int]{
	Params: []string{"a", "row", "col"}, Pictures: onRings,
	Inputs: forShapes(2, func(n, m int, emit func(...any)) {
		all := fillings(n, m)
		for p, v := range gridlib.Sequence(n, m).All() {
			emit(all[(v-1)%len(all)], p.Row, p.Col) // the answer does not depend on the values
		}
	}),
	Reference: func(a [][]int, row, col int) int {
		if ring, ok := gridlib.FromRows(a).RingAt(gridlib.Pos{Row: row, Col: col}); ok {
			return ring.Depth
		}
		return -1
	},
}

// RingSum asks for the sum of the values on a ring.
var RingSum = check.Task[func(a [][]int, ring int) int]{
	Params: []string{"a", "ring"}, Pictures: onRings,
	Inputs: forShapes(2, func(n, m int, emit func(...any)) {
		for _, a := range fillings(n, m) {
			for ring := range gridlib.Sequence(n, m).Rings() {
				emit(a, ring.Depth)
			}
		}
	}),
	Reference: func(a [][]int, ring int) (sum int) {
		found, _ := gridlib.FromRows(a).RingAt(gridlib.Pos{Row: ring, Col: ring})
		for _, p := range found.Cells() {
			sum += a[p.Row][p.Col]
		}
		return sum
	},
}

// ShiftLeft asks for a row with each value one place to the left, and the first at the end.
var ShiftLeft = check.Task[func(row []int) []int]{
	Params:    []string{"strip"},
	Inputs:    forRows(func(row []int, emit func(...any)) { emit(row) }),
	Reference: func(row []int) []int { return append(row[1:len(row):len(row)], row[0]) },
}

// Clockwise asks for one rotation the other way.
var Clockwise = check.Task[func(a [][]int) [][]int]{
	Params: []string{"a"}, Pictures: onRings,
	Inputs:    matrices(),
	Reference: func(a [][]int) [][]int { return gridlib.Rotate(gridlib.FromRows(a), -1).ToRows() },
}

// Destination asks where the value at index i of a strip is after r shifts to the left.
var Destination = check.Task[func(i, r, length int) int]{
	Params: []string{"i", "r", "length"},
	Inputs: emitted(func(emit func(...any)) {
		for _, length := range []int{4, 6, 14, 5, 1} {
			for _, r := range []int{1, 0, 2, length, length + 1, 3*length + 2, -1, -length, -length - 1, 1e9, -1e9 - 7} {
				for i := range length {
					emit(i, r, length)
				}
			}
		}
	}),
	Reference: func(i, r, length int) int { return ((i-r)%length + length) % length },
}

// Period asks for the smallest R above 0 that brings every value of an n×m matrix home.
var Period = check.Task[func(n, m int) int]{
	Params: []string{"n", "m"},
	Inputs: forShapes(2, func(n, m int, emit func(...any)) { emit(n, m) }),
	Reference: func(n, m int) int {
		a, lap := gridlib.Sequence(n, m), 2*(n+m-2) // only whole laps bring the outer ring home
		r := lap
		for !gridlib.Equal(gridlib.Rotate(a, r), a) {
			r += lap
		}
		return r
	},
}

// SpiralFill asks for the n×m matrix that holds 1, 2, 3… in spiral order.
var SpiralFill = check.Task[func(n, m int) [][]int]{
	Params: []string{"n", "m"},
	Inputs: forShapes(1, func(n, m int, emit func(...any)) { emit(n, m) }),
	Reference: func(n, m int) [][]int {
		g, next := gridlib.New[int](n, m), 1
		for ring := range g.Rings() {
			for _, p := range ring.Cells() {
				g.Set(p, next)
				next++
			}
		}
		for p, v := range g.All() { // what is left is the centre line
			if v == 0 {
				g.Set(p, next)
				next++
			}
		}
		return g.ToRows()
	},
}
