package gridlib_test

import (
	"fmt"

	"example.com/gridlab/gridlib"
)

func ExampleBitBoard() {
	board := gridlib.NewBitBoard(1000, 1000)
	board.Set(gridlib.Pos{Row: 500, Col: 63}, true)
	board.Set(gridlib.Pos{Row: 500, Col: 64}, true)
	fmt.Println(board.CountFlags(1), board.CountFlags(2))
	// Output: 6 4
}

func ExamplePack() {
	board := gridlib.Pack(gridlib.FromRows([][]int{
		{0, 0, 0, 1},
		{0, 0, 1, 0},
		{0, 0, 1, 0},
		{0, 1, 1, 1},
	}))
	fmt.Println(board.Histogram())
	// Output: [0 3 2 1 2 0 0 0 0]
}

func ExampleBitBoard_Row() {
	board := gridlib.NewBitBoard(2, 4)
	board.Row(0)[0] = 0b0011 // column 0 is the lowest bit, so it is written last
	fmt.Println(board.Unpack())
	// Output:
	// 1 1 0 0
	// 0 0 0 0
}

func ExampleBitBoard_CountFlagsInRow() {
	board := gridlib.NewBitBoard(3, 3)
	board.Set(gridlib.Pos{Row: 1, Col: 1}, true)
	for row := range board.Rows() {
		fmt.Println(board.CountFlagsInRow(row, 1))
	}
	// Output:
	// 3
	// 2
	// 3
}
