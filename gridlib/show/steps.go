package show

import (
	"html/template"
	"strings"

	"example.com/gridlab/internal/explain"
	clouds "example.com/gridlab/internal/problems/flags/figures"
	rings "example.com/gridlab/internal/problems/rotate/figures"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/trace"
)

// Steps runs code, records what it does to the grids that it makes with t,
// and shows a player. An index out of range, a panic or an endless loop
// becomes the last frame, and does not fail the cell.
//
//	show.Steps(func(t *trace.Recorder) {
//		a := t.Grid("a", [][]int{{1, 2, 3}})
//		a.Set(0, 0, a.At(0, 1))
//	})
func Steps(code func(t *trace.Recorder)) {
	display(explain.Trace(lang, trace.Record(code), explain.Options{}))
}

// Rotation shows a before and after r rotations.
func Rotation(a [][]int, r int) {
	caption, figures := rings.Rotation(lang, gridlib.FromRows(a), r)
	Figure(caption, figures...)
}

// Walk shows a player of one rotation: the cursor's walk round each ring of
// a, with the four corner rules.
func Walk(a [][]int) { display(explain.Player(lang, rings.Walk(lang, gridlib.FromRows(a)))) }

// Unroll shows a player of r rotations, in which each ring of a turns while
// its unrolled strip shifts.
func Unroll(a [][]int, r int) {
	display(explain.Player(lang, rings.Unroll(lang, gridlib.FromRows(a), r)))
}

// Scatter shows a player in which each cloud of board adds 1 to its neighbours.
func Scatter(board [][]int) { display(explain.Player(lang, clouds.Scatter(lang, pack(board)))) }

// Gather shows a player in which each cell of board counts the clouds around it.
func Gather(board [][]int) { display(explain.Player(lang, clouds.Gather(lang, pack(board)))) }

// Count shows the heatmap of board with the flags of value k marked, beside
// the histogram of all its flags.
func Count(board [][]int, k int) {
	caption, figures := clouds.Count(lang, pack(board), k)
	Figure(caption, figures...)
}

// Solve reads an input of any problem, as pasted from a judge, and shows its
// figures, its steps and its answer. A fault in the input fails the cell.
func Solve(problem judge.Problem, input string) {
	drawing, err := explain.Drawing(lang, problem, strings.NewReader(strings.TrimPrefix(input, "\n")))
	StopOn(err)
	var all template.HTML
	for _, part := range explain.Walkthrough(lang, drawing) {
		all += part
	}
	display(all)
}

func pack(board [][]int) *gridlib.BitBoard { return gridlib.Pack(gridlib.FromRows(board)) }
