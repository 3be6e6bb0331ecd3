package gridlib_test

import (
	"fmt"
	"slices"

	"example.com/gridlab/gridlib"
)

var board = gridlib.FromRows([][]int{
	{0, 0, 0, 1},
	{0, 0, 1, 0},
	{0, 0, 1, 0},
	{0, 1, 1, 1},
})

func ExampleFromRows() {
	g := gridlib.FromRows([][]int{{1, 2, 3}, {4, 5, 6}})
	g.Set(gridlib.Pos{Row: 1, Col: 0}, 40)
	fmt.Println(g.Rows(), g.Cols(), g.ToRows())
	// Output: 2 3 [[1 2 3] [40 5 6]]
}

func ExampleFromSlice() {
	fmt.Println(gridlib.FromSlice(2, 2, []string{"a", "b", "c", "d"}))
	// Output:
	// a b
	// c d
}

func ExampleGrid_Clone() {
	a := gridlib.Sequence(1, 3)
	shared, copied := a, a.Clone()
	a.Set(gridlib.Pos{}, 9)
	fmt.Println(shared, "/", copied)
	// Output: 9 2 3 / 1 2 3
}

func ExampleGrid_All() {
	for p, v := range gridlib.Sequence(2, 2).All() {
		fmt.Println(p, v)
	}
	// Output:
	// (0, 0) 1
	// (0, 1) 2
	// (1, 0) 3
	// (1, 1) 4
}

func ExampleGrid_Rings() {
	for ring := range gridlib.Sequence(4, 5).Rings() {
		fmt.Println("ring", ring.Depth, "has", ring.Len(), "cells")
	}
	// Output:
	// ring 0 has 14 cells
	// ring 1 has 6 cells
}

func ExampleRing_Cells() {
	g := gridlib.Sequence(2, 3)
	ring, _ := g.RingAt(gridlib.Pos{})
	var strip []int
	for _, p := range ring.Cells() {
		strip = append(strip, g.At(p))
	}
	fmt.Println(strip)
	// Output: [1 2 3 6 5 4]
}

func ExampleRotate() {
	fmt.Println(gridlib.Rotate(gridlib.Sequence(3, 5), 1))
	// Output:
	// 2 3 4 5 10
	// 1 7 8 9 15
	// 6 11 12 13 14
}

func ExampleSource() {
	fmt.Println(gridlib.Source(gridlib.Sequence(4, 4), 2, gridlib.Pos{Row: 0, Col: 3}))
	// Output: (2, 3)
}

func ExampleGrid_Neighbors() {
	fmt.Println(slices.Collect(board.Neighbors(gridlib.Pos{Row: 0, Col: 0})))
	// Output: [(0, 1) (1, 0) (1, 1)]
}

func ExampleNeighborCounts() {
	fmt.Println(gridlib.NeighborCounts(gridlib.FromRows([][]int{{1, 1, 0, 0}})))
	// Output: 1 1 1 0
}

func ExampleFlags() {
	fmt.Println(gridlib.Flags(board))
	// Output:
	// 0 1 2 -1
	// 0 2 -1 3
	// 1 4 -1 4
	// 1 -1 -1 -1
}

func ExampleHistogram() {
	fmt.Println(gridlib.Histogram(board))
	// Output: [0 3 2 1 2 0 0 0 0]
}

func ExampleCountFlags() {
	fmt.Println(gridlib.CountFlags(board, 2), gridlib.CountFlags(board, 0))
	// Output: 2 0
}
