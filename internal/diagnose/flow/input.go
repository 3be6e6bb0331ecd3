package flow

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/tape"
)

// Number reads a cell. A board may be kept as booleans.
func Number(value string) int {
	n, _ := strconv.Atoi(value)
	return n + problem.Bit(strings.EqualFold(value, "true"))
}

// IsInput reports whether a write is known to have put the input into its grid.
func (r *Run) IsInput(w Write) bool { return w.Made && r.given[w.Cell] }

// markInput finds the first grid that came to hold the input, and counts its filling as its making.
// However a program reads, a line that has read rightly is then not blamed for what the cells hold.
func (r *Run) markInput(input gridlib.Grid[int]) {
	var given, lines []int
	earliest := len(r.Steps)
	for _, view := range r.Views {
		for _, cells := range Corners(view, input.Rows(), input.Cols()) {
			if step, by := r.filled(cells, input); step >= 0 && step < earliest {
				given, lines, earliest = cells, by, step
			}
		}
	}
	r.given = map[int]bool{}
	for _, cell := range given {
		r.given[cell] = true
		if writes := r.Writes(cell); len(writes) > 1 && slices.Contains(lines, writes[1].Line) {
			writes[1].Made = true
		}
	}
}

// filled returns the step after which some cells held the input, from their making or their first
// write, and the lines of those writes. The step is -1 if they never did, or if the input is all 0.
func (r *Run) filled(cells []int, input gridlib.Grid[int]) (step int, lines []int) {
	step = -1
	values := slices.Concat(input.ToRows()...)
	for i, cell := range cells {
		switch writes := r.Writes(cell); {
		case values[i] == 0:
		case Number(writes[0].Value) == values[i]:
			step = max(step, writes[0].Step)
		case len(writes) == 1 || slices.ContainsFunc(r.Steps[writes[1].Step].Reads, tape.Access.InGrid):
			return -1, nil
		default:
			step, lines = max(step, writes[1].Step), append(lines, writes[1].Line)
		}
	}
	for i, cell := range cells {
		if Number(r.Written(cell, step).Value) != values[i] {
			return -1, nil
		}
	}
	return step, lines
}
