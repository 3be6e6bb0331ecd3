package unreached

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// elsewhere tells of a grid that ends up holding the right answer, and that is not the one printed.
func elsewhere(run *flow.Run, pass *diagnose.Pass) []diagnose.Finding {
	want, p := pass.Want, pass.Verdict.Case.Problem
	wanted := slices.Concat(want...)
	// A few values may stand in any grid by chance, unless the problem's answers are grids.
	isGrid := p != nil && len(want) > 0 && len(p.Samples) > 0 && len(diagnose.Words(p.Samples[0].Output)) > 1
	if !isGrid && (len(want) < 2 || len(wanted) < 4) || slices.Equal(slices.Concat(pass.Got...), wanted) {
		return nil
	}
	for v, view := range run.Views {
		for _, cells := range flow.Corners(view, len(want), len(want[0])) {
			holds := func(cell int, value string) bool { return run.Written(cell, run.Last()).Value == value }
			made := run.Writes(cells[0])[0]
			if !slices.EqualFunc(cells, wanted, holds) || run.Written(cells[0], run.Last()).Made || made.Line == 0 {
				continue
			}
			last := made.Step
			for i, step := range run.Steps {
				if step.Line > 0 && slices.Contains(step.Views, v) && run.Names(i, view.Name) {
					last = i
				}
			}
			line := run.Steps[last].Line
			return []diagnose.Finding{{Lines: flow.Lines(line, made.Line), Weight: 0.75,
				At: &diagnose.Place{Step: last, Cell: -1}, Sentence: words.Of(
					"the right answer is in the grid “%s” that %s made, and that %s uses last. It is not what comes out.",
					"정답은 %[2]s에서 만든 %[1]s 배열에 들어 있고, 이 배열을 마지막으로 쓰는 곳은 %[3]s입니다. 하지만 답으로 나온 것은 이 배열이 아닙니다.",
					view.Name, run.Line(made.Line), run.Line(line))}}
		}
	}
	return nil
}
