// Package unreached asks "why didn't?" of a recording.
package unreached

import (
	"context"
	"math"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// Analyzer finds the wrong cells that nothing wrote, and the loops and branches that never ran.
var Analyzer = diagnose.Analyzer{Evidence: "unreached", Run: analyze}

func analyze(_ context.Context, pass *diagnose.Pass) []diagnose.Finding {
	run := flow.OfWrongAnswer(pass)
	if run == nil {
		return nil
	}
	if findings := elsewhere(run, pass); findings != nil {
		return findings
	}
	findings := Cells(run, run.Answer(pass.Got, pass.Want), -1)
	// On a small input much code has nothing to do, so it counts for more where something is missing.
	switch missing := len(slices.Concat(pass.Got...)) < len(slices.Concat(pass.Want...)); {
	case findings != nil || missing:
		return append(findings, idle(run, 0.6)...)
	case pass.Program != nil && len(slices.Concat(pass.Got...)) == len(slices.Concat(pass.Want...)):
		return idle(run, 0.2)
	}
	return nil
}

// Cells returns the findings on the wrong cells that nothing wrote after the step since.
func Cells(run *flow.Run, parts []flow.Part, since int) []diagnose.Finding {
	if _, found := flow.Twins(parts); found { // what was written where cannot be told
		return nil
	}
	distinct := flow.Distinct(parts)
	var untouched []flow.Part
	moved := map[int]flow.Hop{} // by an index into parts
	for i, part := range parts {
		trail := run.Trail(part.Cell, part.Step, distinct)
		at := slices.IndexFunc(trail, func(h flow.Hop) bool { return h.Step > since && run.Moves(h) })
		if at >= 0 {
			moved[i] = trail[at]
		} else if part.Wrong() {
			untouched = append(untouched, part)
		}
	}
	if untouched == nil {
		return nil
	}
	first := untouched[0]
	label := run.Label(first.Cell, first.Step)
	f := diagnose.Finding{Weight: 0.66, At: &diagnose.Place{Step: first.Step, Cell: first.Cell}, Sentence: words.Of(
		"by this point, no line has put a new value into %[1]s: it still holds %[2]s, and should hold %[3]s.",
		"여기까지 %[1]s 칸에 새 값을 넣은 줄이 없습니다. 원래 값(%[2]s)이 그대로 있는데, 와야 할 값은 %[3]s입니다.", label, first.Got, first.Want)}
	if len(untouched) > 1 {
		f.Sentence = words.Of("%s That is so for %d of the wrong cells.", "%s 틀린 칸 가운데 %d칸이 그렇습니다.", f.Sentence,
			len(untouched))
	}
	near, found := nearest(run, first, parts, moved)
	if !found {
		return []diagnose.Finding{f}
	}
	loops, _ := run.Around(near.Step)
	f.At.Step, f.Lines, f.Weight = near.Step, []int{near.Line}, 0.5+0.15*run.Logic(near.Line)
	f.Sentence = words.Of("%s The nearest cell that got one is %s, on %s.", "%s 새 값을 받은 가장 가까운 칸은 %s이고, %s이 썼습니다.",
		f.Sentence, run.Label(near.Cell, near.Step), run.Line(near.Line))
	findings := append([]diagnose.Finding{f}, run.Causes([]int{near.Step}, nil, 0.59, near.Line)...)
	findings = append(findings, skipped(run, near.Step)...)
	if len(loops) > 1 && len(untouched) > 2 {
		findings = append(findings, rounds(run, loops[1:]))
	}
	return findings
}

// nearest returns the write of the cell that lies nearest to an untouched one, and of those the latest.
func nearest(run *flow.Run, to flow.Part, parts []flow.Part, moved map[int]flow.Hop) (near flow.Hop, found bool) {
	_, here, _ := run.Place(to.Cell, to.Step)
	least := math.MaxInt
	for i, part := range parts {
		hop, isMoved := moved[i]
		_, there, _ := run.Place(part.Cell, part.Step)
		rows, cols := there.Row-here.Row, there.Col-here.Col
		if distance := rows*rows + cols*cols; isMoved && (distance < least || distance == least && hop.Step > near.Step) {
			near, least = hop, distance
		}
	}
	return near, near.Line > 0
}

// skipped names a loop that ended with no round shortly before a step, though it has made rounds at other times.
func skipped(run *flow.Run, step int) []diagnose.Finding {
	for i := step; i > max(step-8, 0); i-- {
		s, before := run.Steps[i], run.Steps[i-1]
		hasRounds := slices.ContainsFunc(run.Steps, func(o tape.Step) bool {
			return o.Kind == tape.Round && o.Line == s.Line
		})
		if s.Kind == tape.LoopEnd && before.Level <= s.Level && before.Line != s.Line && s.Line > 0 && hasRounds {
			return append([]diagnose.Finding{{Lines: []int{s.Line}, Weight: 0.66, Sentence: words.Of(
				"just before that, the loop on %s made no round.", "그 직전에 %s의 반복문은 한 번도 돌지 않고 끝났습니다.", run.Line(s.Line))}},
				run.Causes([]int{i}, nil, 0.63, s.Line)...)
		}
	}
	return nil
}

// rounds tells how often some loops went round.
func rounds(run *flow.Run, loops []int) diagnose.Finding {
	var phrases []words.Text
	for _, line := range loops {
		n := 0
		for _, step := range run.Steps {
			n += problem.Bit(step.Kind == tape.Round && step.Line == line)
		}
		phrases = append(phrases, words.Of("%[2]d of the loop on %[1]s", "%[1]s의 반복문 %[2]d번", run.Line(line), n))
	}
	return diagnose.Finding{Lines: loops, Weight: 0.62,
		Sentence: words.Of("the rounds made in all were %s.", "전체 반복 횟수는 %s입니다.", flow.List(phrases))}
}

// skips reports whether all that a test does, when it holds, is to continue or to break.
func skips(run *flow.Run, test int) bool {
	next := run.Steps[test+1].Line
	leaves := slices.Contains(run.Words(next), "continue") || slices.Contains(run.Words(next), "break")
	return leaves && (next == run.Steps[test].Line || len(run.Words(next)) == 1)
}

// idle names the first loop that made no round, the first test that never held, and the first that let nothing past.
func idle(run *flow.Run, weight float64) (findings []diagnose.Finding) {
	made := map[tape.Kind][]int{}
	for _, step := range run.Steps {
		if !slices.Contains(made[step.Kind], step.Line) {
			made[step.Kind] = append(made[step.Kind], step.Line)
		}
	}
	for _, never := range []struct {
		only, missing tape.Kind
		sentence      words.Text
	}{
		{tape.LoopEnd, tape.Round,
			words.Of("the loop on %s never made a round on this input.", "이 입력에서 %s의 반복문은 한 번도 돌지 않았습니다.")},
		{tape.Fails, tape.Holds,
			words.Of("the test on %s was never true on this input.", "이 입력에서 %s의 조건은 한 번도 참이 되지 않았습니다.")},
		{tape.Holds, tape.Fails, words.Of("the test on %s was always true on this input, so nothing ever got past it.",
			"이 입력에서 %s의 조건은 늘 참이어서, 그 뒤의 코드는 한 번도 실행되지 않았습니다.")},
	} {
		for i, step := range run.Steps {
			if step.Kind == never.only && step.Line > 0 && !slices.Contains(made[never.missing], step.Line) &&
				(step.Kind != tape.Holds || skips(run, i)) {
				findings = slices.Concat(findings, []diagnose.Finding{{
					Lines: []int{step.Line}, Weight: weight, At: &diagnose.Place{Step: i, Cell: -1},
					Sentence: never.sentence.With(run.Line(step.Line)),
				}}, run.Causes(run.Alike(i), nil, 0.8*weight, step.Line))
				break
			}
		}
		weight *= 0.82
	}
	return findings
}
