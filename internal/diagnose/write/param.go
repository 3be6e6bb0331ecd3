package write

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// repeated tells of a failure that needs its Param, such as R: with 1, the same grid passes. It
// names the lines that use it.
func repeated(ctx context.Context, pass *diagnose.Pass, run *flow.Run) []diagnose.Finding {
	c := pass.Verdict.Case
	if pass.Program == nil || c.Text != nil || c.Lines != nil || c.Param < 2 || len(pass.Want) < 2 {
		return nil
	}
	once := problem.Case{Problem: c.Problem, Input: c.WithParam(1)}
	if o, err := pass.Program.Run(ctx, once); err != nil || once.Judge(o) != problem.Accepted {
		return nil
	}
	// Its variable is the last to get that value before the grid is read, and the last such on its line.
	name, read := "", 0
	for i, step := range run.Steps[:run.Begun()] {
		for _, word := range run.Words(step.Line) {
			setter, _ := run.Setter(i, word)
			isParam := slices.Contains(step.Values, tape.Value{Name: word, Text: strconv.Itoa(c.Param)})
			if setter == i && isParam && step.Kind == tape.Statement && (name == "" || step.Depth <= run.Steps[read].Depth) {
				name, read = word, i
			}
		}
	}
	var lines []int
	for i, step := range run.Steps {
		if i > read && step.Line != run.Steps[read].Line && run.Names(i, name) {
			lines = flow.Lines(append(lines, step.Line)...)
		}
	}
	if lines == nil {
		return nil
	}
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(run.Logic(b), run.Logic(a)) })
	findings := []diagnose.Finding{{Lines: lines[:1], Weight: 0.68, Sentence: words.Of(
		"the same grid passes with %[1]s = 1. Your %[2]s is used on %[3]s.",
		"같은 배열이라도 %[1]s = 1이면 통과합니다. 변수 %[2]s의 값은 %[3]s에서 씁니다.",
		c.Problem.Format.Param.Name, name, run.Line(lines[0]))}}
	if !strings.Contains(run.Text(lines[0]), "%") {
		return findings
	}
	// What it is divided by may have been worked out elsewhere.
	step := slices.IndexFunc(run.Steps, func(s tape.Step) bool { return s.Line == lines[0] })
	steps := run.Alike(step)
	slices.Reverse(steps)
	return append(findings, run.Causes(steps, nil, 0.66, lines[0])...)
}
