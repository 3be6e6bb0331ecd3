package write

import (
	"cmp"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// worked tells what went into a value that was worked out, and not copied.
func worked(run *flow.Run, b blamed, since int) (findings []diagnose.Finding) {
	hop := b.hop
	var earlier []words.Text
	var lines []int
	for _, w := range slices.Backward(run.Writes(hop.Cell)) {
		if since < w.Step && w.Step < hop.Step && !w.Made && w.Line != hop.Line && w.Value != w.Old &&
			!slices.Contains(lines, w.Line) {
			lines = append(lines, w.Line)
			earlier = append(earlier,
				words.Of("%s had changed it from %s to %s", "%s(%s → %s)", run.Line(w.Line), w.Old, w.Value))
		}
	}
	if lines != nil {
		findings = append(findings, diagnose.Finding{Lines: lines[:min(len(lines), 2)], Weight: 0.6, Sentence: words.Of(
			"before that, %s.", "그 전에도 이 칸을 바꾼 줄이 있습니다: %s.", flow.List(earlier[:min(len(lines), 2)]))})
	}
	return slices.Concat(findings, stale(run, hop.Write), notReset(run, hop.Step-1, 0.65))
}

// stale finds a read, on the way to a write, of a neighbour that the same line had just overwritten.
func stale(run *flow.Run, w flow.Write) []diagnose.Finding {
	isAnother := func(a tape.Access) bool { return a.Line == w.Line && a.Cell != w.Cell }
	level := run.Steps[w.Step].Level
	for step := w.Step; step > 0 && (step == w.Step || !slices.ContainsFunc(run.Steps[step].Writes, isAnother)); step-- {
		for _, read := range run.Steps[step].Reads {
			if read.Cell < 0 || read.Cell == w.Cell {
				continue
			}
			over := run.Written(read.Cell, step-1)
			// In the same sweep of the grid, the run has not left its two loops since.
			if over.Made || over.Value == over.Old || over.Line != w.Line && !sameGrid(run, over, w) ||
				slices.ContainsFunc(run.Steps[over.Step:step], func(s tape.Step) bool { return s.Level <= level-2 }) {
				continue
			}
			return []diagnose.Finding{{Lines: flow.Lines(over.Line, run.Steps[step].Line), Weight: 0.65, Sentence: words.Of(
				"on the way there, %[1]s read %[2]s after %[3]s had changed it from %[4]s to %[5]s.",
				"그 값을 구하면서 %[1]s이 %[2]s 칸을 읽었는데, %[3]s이 이미 바꿔 놓은 뒤였습니다(%[4]s → %[5]s).",
				run.Line(run.Steps[step].Line), cmp.Or(read.Label, run.Label(read.Cell, step)), run.Line(over.Line), over.Old,
				over.Value)}}
		}
	}
	return nil
}

func sameGrid(run *flow.Run, a, b flow.Write) bool {
	view, _, _ := run.Place(b.Cell, b.Step)
	_, _, found := view.Find(a.Cell)
	return found
}

// notReset tells of a counter that a test has looked at before, since it was last given a fresh value.
func notReset(run *flow.Run, test int, weight float64) []diagnose.Finding {
	if test < 0 || run.Steps[test].Kind != tape.Holds && run.Steps[test].Kind != tape.Fails {
		return nil
	}
	for i, s := range run.Steps {
		if s.Line == run.Steps[test].Line && (s.Kind == tape.Holds || s.Kind == tape.Fails) {
			if f := testedTwice(run, i, run.Steps[test+1].Line); f != nil {
				f.Weight = weight
				return []diagnose.Finding{*f}
			}
		}
	}
	return nil
}

// testedTwice is notReset for one step of the test. The line that it guards may keep its own
// variable, such as the least so far.
func testedTwice(run *flow.Run, test, guarded int) *diagnose.Finding {
	line := run.Steps[test].Line
	for _, use := range run.Uses(test) {
		tests := 0
		for step := test; step >= 0 && !run.Assigns(use.Step, use.Name) &&
			run.Steps[use.Step].Kind == tape.Statement; step-- {
			s := run.Steps[step]
			tests += problem.Bit(s.Line == line && (s.Kind == tape.Holds || s.Kind == tape.Fails))
			if !run.Assigns(step, use.Name) {
				continue
			}
			if tests < 2 || use.Line == guarded {
				break
			}
			return &diagnose.Finding{Lines: []int{s.Line}, Sentence: words.Of(
				"the last fresh value of %[1]s came from %[2]s, and %[3]s has tested it %[4]d times since.",
				"%[1]s의 값을 마지막으로 초기화한 곳은 %[2]s이고, 그 뒤로 %[3]s의 검사를 %[4]d번 했습니다.", use.Name, run.Line(s.Line), run.Line(line), tests)}
		}
	}
	return nil
}

// number follows an answer of one number back to the variable that held it.
func number(run *flow.Run, c problem.Case) []diagnose.Finding {
	output := run.Output()
	if len(output) != 1 {
		return nil
	}
	for _, use := range run.Uses(output[0].Step) {
		// In count[K], K may only happen to equal the answer.
		isHeader := c.Problem != nil && use.Step < run.Begun() && slices.Contains(diagnose.Words(c.String())[0], use.Text)
		if use.Text != output[0].Text || use.Line == 0 || isHeader {
			continue
		}
		f := diagnose.Finding{Lines: []int{use.Line}, Weight: 0.35, At: &diagnose.Place{Step: use.Step, Cell: -1},
			Sentence: words.Of(
				"the answer is printed from %[1]s. %[3]s set that to %[2]s, and nothing changed it afterwards.",
				"출력한 답은 %[1]s의 값(%[2]s)입니다. %[3]s에서 정해진 뒤로 바뀌지 않았습니다.", use.Name, use.Text, diagnose.Capital(run.Line(use.Line)))}
		if use.Text == "0" && run.Logic(use.Line) == 0 { // a counter that never grew, through no fault of this line
			f.Weight, f.At.Step, f.Sentence = 0.1, output[0].Step, words.Of(
				"%s set %s to 0, and it was still 0 at the step that gave it as the answer.",
				"%s에서 0으로 정해진 %s의 값이 한 번도 바뀌지 않은 채 답으로 나왔습니다.", run.Line(use.Line), use.Name)
			return append([]diagnose.Finding{f}, run.Causes([]int{output[0].Step}, nil, 0.34)...)
		}
		return slices.Concat([]diagnose.Finding{f}, run.Causes(run.Alike(use.Step), nil, 0.34, use.Line),
			notReset(run, use.Step-1, 0.45))
	}
	return nil
}
