// Package slow finds where a slow program's time goes.
package slow

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// Analyzer names the lines that take the time, and tells how their steps grow with the input.
var Analyzer = diagnose.Analyzer{Evidence: "time", Run: analyze}

// A measured input is small enough to record, and large enough for the needless work to stand out.
const side, repeats = 60, 100

func analyze(ctx context.Context, pass *diagnose.Pass) (findings []diagnose.Finding) {
	c := pass.Verdict.Case
	if pass.Verdict.Kind != problem.Timeout || len(diagnose.Lines(pass.Found)) > 0 && !pass.Verdict.Slow {
		return nil
	}
	record := func(c problem.Case) *tape.Tape {
		t, _ := pass.Program.Record(ctx, c, tape.Limits{Steps: tape.Usual.Steps, Timed: true}) // without it, nothing is said
		return t
	}
	base := scaled(c, side, repeats)
	t := record(base)
	if t == nil || sum(t.Times) == 0 {
		return nil
	}
	findings = append(findings, hottest(t, base))
	// Growth is counted in steps, on inputs so small that even a slow program ends.
	small := scaled(c, 8, 2)
	t, _ = pass.Program.Record(ctx, small, tape.Usual)
	if t != nil {
		findings = append(findings, inside(flow.Partial(t), findings[0].Lines[0])...)
	}
	for _, other := range []problem.Case{scaled(c, 16, 2), scaled(c, 8, 200)} {
		if t != nil && other.String() != small.String() {
			findings = append(findings, growth(t, record(other), small, other)...)
		}
	}
	return findings
}

// scaled returns the top-left corner of a case with a lower Param, as far as the problem allows those.
func scaled(c problem.Case, side, param int) problem.Case {
	if c.Text != nil {
		return c
	}
	rows, cols := min(c.Grid.Rows(), side), min(c.Grid.Cols(), side)
	if in := c.WithGrid(problem.Fill(rows, cols, c.Grid.At)); c.Problem.Allows(in.WithParam(min(c.Param, 6))) {
		c.Input = in
	}
	if in := c.WithParam(min(c.Param, param)); (problem.Case{Problem: c.Problem, Input: in}).Load() < c.Load() ||
		c.Param > 1000 {
		c.Input = in
	}
	return c
}

func sum(counts []int64) (total int64) {
	for _, n := range counts {
		total += n
	}
	return total
}

func sizes(c problem.Case) string { return strings.Join(c.Sizes(), ", ") }

func hottest(t *tape.Tape, c problem.Case) diagnose.Finding {
	var lines []int
	for line := 1; line < len(t.Times); line++ {
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(t.Times[b], t.Times[a]) })
	lines = lines[:min(len(lines), 3)]
	var phrases []words.Text
	for i, line := range lines {
		share := 100 * t.Times[line] / sum(t.Times)
		if i > 0 && share < 10 {
			lines = lines[:i]
			break
		}
		phrases = append(phrases, words.Of("line %d (%d%%)", "%d번째 줄(%d%%)", line, share))
	}
	return diagnose.Finding{Lines: lines, Weight: 0.7, Sentence: words.Of(
		"in a recorded run with %s, the most time went to %s.", "%s인 입력을 기록해 보니 시간이 가장 많이 든 곳은 %s입니다.", sizes(c),
		flow.List(phrases))}
}

// inside names the innermost loop around a line, or else the call of its function.
func inside(run *flow.Run, line int) []diagnose.Finding {
	step := slices.IndexFunc(run.Steps, func(s tape.Step) bool { return s.Line == line })
	if step < 0 {
		return nil
	}
	loops, calls := run.Around(step)
	around, sentence := calls, words.Of("line %d runs for each call on line %d.", "%d번째 줄은 %d번째 줄에서 호출할 때마다 실행됩니다.")
	if run.Steps[step].InLoop {
		around = slices.DeleteFunc(loops, func(loop int) bool { return loop == line })
		sentence = words.Of("line %d is repeated by the loop on line %d.", "%d번째 줄은 %d번째 줄의 반복문이 되풀이합니다.")
	}
	if len(around) == 0 {
		return nil
	}
	return []diagnose.Finding{{Lines: around[:1], Weight: 0.57, Sentence: sentence.With(line, around[0])}}
}

// growth compares the steps of two runs. Where only Param differs, it names the outermost loop that grows with it.
func growth(a, b *tape.Tape, small, large problem.Case) []diagnose.Finding {
	if b == nil || a.Ending.Stopped() || b.Ending.Stopped() {
		return nil
	}
	f := diagnose.Finding{Sentence: words.Of("it takes %s steps with %s, and %s with %s: %.1f times as many.",
		"%[2]s일 때 %[1]s단계, %[4]s일 때 %[3]s단계를 실행합니다. %.1[5]f배입니다.",
		words.Grouped(int(sum(a.Counts))), sizes(small), words.Grouped(int(sum(b.Counts))), sizes(large),
		float64(sum(b.Counts))/float64(sum(a.Counts)))}
	loop := 0
	for line, n := range b.Counts {
		grows := small.Cells() == large.Cells() && line > 0 && a.Counts[line] > 0 && n > 20*a.Counts[line]
		isLoop := slices.ContainsFunc(a.Steps, func(s tape.Step) bool { return s.Kind == tape.Round && s.Line == line })
		if grows && isLoop && (loop == 0 || n < b.Counts[loop]) {
			loop = line
		}
	}
	if loop > 0 {
		f.Lines, f.Weight = []int{loop}, 0.65
	}
	return []diagnose.Finding{f}
}
