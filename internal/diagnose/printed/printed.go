// Package printed finds the line that printed what it should not.
package printed

import (
	"cmp"
	"context"
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// Analyzer tells which line printed the first wrong or extra value.
var Analyzer = diagnose.Analyzer{Evidence: "print", Run: analyze}

func analyze(_ context.Context, pass *diagnose.Pass) []diagnose.Finding {
	run := flow.OfWrongAnswer(pass)
	if run == nil {
		return nil
	}
	output, want := run.Output(), slices.Concat(pass.Want...)
	at := 0
	for at < min(len(output), len(want)) && output[at].Text == want[at] {
		at++
	}
	// An answer with all its values is seldom wrong by the way in which it is printed.
	weight, step := 0.75, 0
	if len(output) == len(want) {
		weight = 0.3
	}
	if len(output) == len(want) && slices.ContainsFunc(pass.Found, func(f diagnose.Finding) bool {
		return f.Lines != nil && f.Weight >= weight
	}) {
		return nil
	}
	var sentence words.Text
	switch {
	case len(output) == 0:
		return nil
	case at < min(len(output), len(want)):
		step, sentence = output[at].Step, words.Of("%[1]s printed the first wrong value: %[2]s, where %[3]s belongs.",
			"처음으로 틀린 값(%[2]s)은 %[1]s이 출력했습니다. 그 자리에 와야 할 값은 %[3]s입니다.", run.Line(run.Steps[output[at].Step].Line),
			output[at].Text, want[at])
	case at < len(output):
		step, sentence = output[at].Step, words.Of("%[1]s printed the first value too many, %[2]s.",
			"정답을 다 출력한 뒤에 %[1]s이 값(%[2]s)을 더 출력했습니다.", run.Line(run.Steps[output[at].Step].Line), output[at].Text)
	case at < len(want):
		step, weight = output[at-1].Step, 0.5
		sentence = words.Of("%[1]s printed the last value, %[2]s; the answer goes on with %[3]s.",
			"마지막 값(%[2]s)은 %[1]s이 출력했습니다. 정답에는 값(%[3]s)이 더 이어집니다.", run.Line(run.Steps[step].Line), output[at-1].Text, want[at])
	default:
		step = output[at-1].Step
		sentence = words.Of("%s printed the right values, but the lines break in the wrong places.",
			"%s이 출력한 값은 맞지만 줄이 바뀌는 위치가 다릅니다.", run.Line(run.Steps[step].Line))
	}
	if run.Steps[step].Line == 0 {
		return nil
	}
	f := diagnose.Finding{Sentence: sentence, Lines: []int{run.Steps[step].Line}, Weight: weight,
		At: &diagnose.Place{Step: step, Cell: -1}}
	if at < len(output) {
		step = gathered(run, output[at], &f)
	}
	told := f.Lines
	if len(want) == 1 && len(output) == 1 && run.Logic(told[0]) == 0 { // it only passes the answer on
		f.Weight, told = 0.1, nil
	}
	findings := append([]diagnose.Finding{f}, run.Causes([]int{step}, nil, 0.75*weight, told...)...)
	if at == 0 || at == len(output) && at == len(want) {
		return findings
	}
	// What did the program decide after the step that gave its last right value?
	right := gathered(run, output[at-1], &diagnose.Finding{})
	loops, _ := run.Around(right)
	isLeft := func(s tape.Step) bool { return s.Kind == tape.LoopEnd && slices.Contains(loops, s.Line) }
	decided := run.Outermost(right, step, flow.Decides)
	switch {
	case at == len(output):
		decided, weight = run.Outermost(right, run.Last(), isLeft), 0.7
	case at == len(want):
		weight = 0.7
	default:
		decided, weight = cmp.Or(max(run.Outermost(right, step, isLeft), 0), decided), 0.9*weight
	}
	if decided < 0 {
		return findings
	}
	line := run.Steps[decided].Line
	return slices.Concat(findings, []diagnose.Finding{{Lines: []int{line}, Weight: weight, Sentence: words.Of(
		"after the last right value, %s.", "마지막으로 맞는 값이 나온 뒤에 %s.", run.Decision(decided))}},
		run.Causes([]int{decided}, nil, 0.88*weight, line))
}

// gathered adds to a finding the line that put a printed word into a list, if one did. It returns the earlier step.
func gathered(run *flow.Run, w flow.Word, f *diagnose.Finding) int {
	var cells []int // that the step read, and that held the word
	reads := run.Steps[w.Step].Reads
	if before := run.Steps[max(w.Step-1, 0)]; reads == nil && before.Kind == tape.Round {
		reads = before.Reads // as in "for value in list"
	}
	for _, a := range reads {
		if a.Cell >= 0 && a.Value == w.Text {
			cells = append(cells, a.Cell)
		}
	}
	if cells == nil {
		return w.Step
	}
	put := run.Written(cells[len(cells)-1], w.Step)
	if put.Made || put.Line == 0 {
		return w.Step
	}
	f.Sentence = words.Of("%s It was in %s, from %s.", "%s %s 칸에 있던 값이고, %s이 넣었습니다.", f.Sentence,
		run.Label(put.Cell, w.Step), run.Line(put.Line))
	f.Lines, f.At = []int{put.Line}, &diagnose.Place{Step: put.Step, Cell: put.Cell}
	return put.Step
}
