package tape

import (
	"slices"
	"strconv"
)

// Blame sets t.Wrong to the cell that holds the first wrong number of a result.
// It finds the result among the grids and strips as the run left them, counted
// from 0 or from 1. Of several that match, it takes the one written last.
func (t *Tape) Blame(got, want [][]int) {
	row, col, found := firstDifference(got, want)
	if !found || !t.Finished() || t.Unseen > 0 || len(got) == 1 && len(got[0]) == 1 {
		return
	}
	final, written := slices.Clone(t.Cells), map[int]int{}
	for i, step := range t.Steps {
		for _, w := range step.Writes {
			if w.Cell >= 0 {
				final[w.Cell].Value, written[w.Cell] = w.Value, i
			}
		}
	}
	consider := func(cell int) {
		if t.Wrong == nil || written[cell] >= written[t.Wrong.Cell] {
			t.Wrong = &Wrong{cell, strconv.Itoa(want[row][col])}
		}
	}
	for _, view := range t.Views {
		for from := range 2 {
			rows := view.Rows
			if !view.Strip {
				rows = rows[min(from, len(rows)):]
			}
			if !holds(rows, from, final, got) {
				continue
			}
			consider(rows[row].First + from + col)
			// A strip that append has moved got its cell at an earlier address.
			for _, earlier := range t.Views {
				if view.Strip && earlier.Strip && earlier.Name == view.Name && from+col < earlier.Rows[0].Len {
					if cell := earlier.Rows[0].First + from + col; written[cell] > 0 && final[cell].Value == strconv.Itoa(got[row][col]) {
						consider(cell)
					}
				}
			}
		}
	}
}

func firstDifference(got, want [][]int) (row, col int, found bool) {
	for row := range min(len(got), len(want)) {
		for col := range min(len(got[row]), len(want[row])) {
			if got[row][col] != want[row][col] {
				return row, col, true
			}
		}
	}
	return 0, 0, false
}

// holds reports whether the rows, from a column on, start with the values.
func holds(rows []Span, from int, cells []Cell, values [][]int) bool {
	for i, row := range values {
		if i >= len(rows) || from+len(row) > rows[i].Len {
			return false
		}
		for j, value := range row {
			if cells[rows[i].First+from+j].Value != strconv.Itoa(value) {
				return false
			}
		}
	}
	return true
}
