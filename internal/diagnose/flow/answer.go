package flow

import (
	"regexp"
	"slices"

	"example.com/gridlab/internal/tape"
)

// Part is a value of an answer, and the cell that held it.
type Part struct {
	Cell, Step int // the step is one after which it held it
	Got, Want  string
}

// Wrong reports whether the value is not the one wanted.
func (p Part) Wrong() bool { return p.Got != p.Want }

// Word is a word of the output.
type Word struct {
	Text string
	Step int // that printed it
}

var word = regexp.MustCompile(`\S+`)

// Output returns the words that the run printed as its answer.
func (r *Run) Output() (all []Word) {
	for _, at := range word.FindAllStringIndex(r.Printed, -1) {
		all = append(all, Word{r.Printed[at[0]:at[1]], r.Printer(at[0])})
	}
	return all[min(r.lead, len(all)):]
}

// Answer finds the grid or the list that held an answer of several values. It returns nil if none did.
func (r *Run) Answer(got, want [][]string) []Part {
	wanted, output := slices.Concat(want...), r.Output()
	if len(wanted) < 2 || len(slices.Concat(got...)) != len(wanted) {
		return nil
	}
	step := r.Last()
	if len(output) == len(wanted) {
		step = output[len(output)-1].Step
	}
	// The grid may go out of sight with the function that prints or returns it.
	for at := step; at >= max(step-3, 0); at-- {
		if parts := r.inOneView(got, wanted, at); parts != nil {
			return parts
		}
	}
	return nil
}

// inOneView looks for a view that holds the answer. Of several, it takes the one written last.
func (r *Run) inOneView(got [][]string, wanted []string, step int) (best []Part) {
	latest := -1
	for _, v := range r.Steps[step].Views {
		for _, cells := range Corners(r.Views[v], len(got), len(got[0])) {
			var parts []Part
			written := 0
			for i, value := range slices.Concat(got...) {
				w := r.Written(cells[min(i, len(cells)-1)], step)
				if w.Value != value {
					break
				}
				parts, written = append(parts, Part{w.Cell, step, value, wanted[i]}), max(written, w.Step)
			}
			if len(parts) == len(wanted) && written > latest {
				best, latest = parts, written
			}
		}
	}
	return best
}

// Corners returns the cells, row by row, of each place in a view where a program
// would keep a grid of that size: counted from 0, and counted from 1.
func Corners(view tape.View, rows, cols int) (corners [][]int) {
	for from := range 2 {
		spans := view.Rows
		if !view.Strip {
			spans = spans[min(from, len(spans)):]
		}
		var cells []int
		for _, span := range spans[:min(rows, len(spans))] {
			for col := from; col < min(from+cols, span.Len); col++ {
				cells = append(cells, span.First+col)
			}
		}
		if len(cells) == rows*cols && len(cells) > 0 {
			corners = append(corners, cells)
		}
	}
	return corners
}

// Twins returns a part whose cell is an earlier one's too, since two rows are the same row.
func Twins(parts []Part) (twin Part, found bool) {
	seen := map[int]bool{}
	for _, p := range parts {
		if seen[p.Cell] {
			return p, true
		}
		seen[p.Cell] = true
	}
	return twin, false
}

// Distinct reports whether the wanted values can be told apart, so that equal values are copies.
func Distinct(parts []Part) bool {
	seen := map[string]bool{}
	for _, p := range parts {
		if seen[p.Want] {
			return false
		}
		seen[p.Want] = true
	}
	return len(seen) > 2 || !seen["0"]
}
