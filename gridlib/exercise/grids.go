package exercise

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

// BottomRight asks for the value in the bottom-right corner.
var BottomRight = check.Task[func(a [][]int) int]{
	Params: []string{"a"},
	Inputs: anyMatrices(),
	Reference: func(a [][]int) int {
		g := gridlib.FromRows(a)
		return g.At(gridlib.Pos{Row: g.Rows() - 1, Col: g.Cols() - 1})
	},
}

// Inside asks whether a position is a cell of an n×m grid.
var Inside = check.Task[func(n, m, row, col int) bool]{
	Params: []string{"n", "m", "row", "col"},
	Inputs: forShapes(1, func(n, m int, emit func(...any)) {
		for p := range gridlib.Sequence(n+2, m+2).All() {
			emit(n, m, p.Row-1, p.Col-1)
		}
		for _, far := range []gridlib.Pos{{Row: -2}, {Col: -2}, {Row: n + 1}, {Col: m + 1}, {Row: -n, Col: -m},
			{Row: 100, Col: 100}} {
			emit(n, m, far.Row, far.Col)
		}
	}),
	Reference: func(n, m, row, col int) bool { return gridlib.Sequence(n, m).Contains(gridlib.Pos{Row: row, Col: col}) },
}

// Doubled asks for a new matrix with every value doubled, and a left as it was.
var Doubled = check.Task[func(a [][]int) [][]int]{
	Params: []string{"a"}, KeepsInput: true, FreshResult: true,
	Inputs: anyMatrices(),
	Reference: func(a [][]int) [][]int {
		return build(len(a), len(a[0]), func(p gridlib.Pos) int { return 2 * a[p.Row][p.Col] })
	},
}

// Transpose asks for the matrix whose rows are the columns of a.
var Transpose = check.Task[func(a [][]int) [][]int]{
	Params: []string{"a"},
	Inputs: anyMatrices(),
	Reference: func(a [][]int) [][]int {
		return build(len(a[0]), len(a), func(p gridlib.Pos) int { return a[p.Col][p.Row] })
	},
}

// Format asks for a matrix as a judge prints it, with a newline after every row.
var Format = check.Task[func(a [][]int) string]{
	Params:    []string{"a"},
	Inputs:    anyMatrices(),
	Reference: func(a [][]int) string { return fmt.Sprintln(gridlib.FromRows(a)) },
}

// Numbers asks for the whole numbers in a text, which white space separates.
var Numbers = check.Task[func(text string) []int]{
	Params: []string{"text"},
	Inputs: slices.Values([][]any{
		{"7\n"}, {"0\n"}, {"12\n"}, {"3 4\n"}, {"3  4\n"}, {"5"}, {""}, {" 10 0\r\n0 200\r\n"},
		{"2 2 1\n\n100000000\t99\n3 4"},
		{"0"}, {"\n"}, {"7 7 7\n"}, {"9 1 8 0 0 5\n"}, {"\t \r\n6   \n\n\n"}, {"1234567890 908070605 \r\n"},
	}),
	Reference: func(text string) (numbers []int) {
		for word := range strings.FieldsSeq(text) {
			n, _ := strconv.Atoi(word) // the inputs hold only numbers
			numbers = append(numbers, n)
		}
		return numbers
	},
}
