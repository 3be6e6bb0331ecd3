package stage

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// leftFrom returns the stage that a grid last held on its way to the sight nearest, and the step that then
// changed it. The stage is -1 if that is the one which next starts from, or none that the program had built.
func leftFrom(run *flow.Run, p progress) (stage, first int) {
	for first = p.nearest.step; first > p.step; first-- {
		isOwn := func(a tape.Access) bool { return slices.Contains(p.nearest.cells, a.Cell) }
		if !slices.ContainsFunc(run.Steps[first].Writes, isOwn) {
			continue
		}
		before := sightAt(run, p.nearest.cells, first-1)
		if differences(before, p.start) == nil {
			break
		}
		for stage = p.last; stage >= 0 && stage != p.next.From; stage = p.stages[stage].From {
			if differences(before, p.stages[stage]) == nil {
				return stage, first
			}
		}
	}
	return -1, 0
}

// restart tells of a grid that should have been put back, before it was changed in another way.
func restart(run *flow.Run, p progress) []diagnose.Finding {
	if p.next.From == p.last {
		return nil
	}
	held, first := leftFrom(run, p)
	if held < 0 {
		return nil
	}
	loops, calls := run.Around(first)
	if len(loops) == 0 || run.Steps[first].Line == 0 {
		return nil
	}
	lines := flow.Lines(slices.Concat(calls[:min(len(calls), 2)], loops[max(len(loops)-1, 0):],
		[]int{run.Steps[first].Line})...)
	f := diagnose.Finding{Lines: lines, Weight: 0.8, At: &diagnose.Place{Step: first, Cell: -1}, Sentence: words.Of(
		"when %[1]s began to change it again, the grid was still %[2]s: nothing had put it back.",
		"%[1]s이 배열을 다시 바꾸기 시작할 때, 배열은 되돌려지지 않고 앞의 상태(%[2]s) 그대로였습니다.", run.Line(lines[0]), p.stages[held].Name)}
	if line, how := origin(run, p, first); line > 0 {
		f.Lines, f.Sentence = flow.Lines(append([]int{line}, lines...)...), words.Of("%s %s", "%s %s", f.Sentence, how)
	}
	return []diagnose.Finding{f}
}

// origin tells which line gave the program the grid that it began to change at the step first.
func origin(run *flow.Run, p progress, first int) (line int, how words.Text) {
	written := run.Steps[first].Writes[0]
	for step := first - 1; step > p.step; step-- {
		s := run.Steps[step]
		if slices.ContainsFunc(s.Writes, func(a tape.Access) bool { return slices.Contains(p.nearest.cells, a.Cell) }) {
			return s.Line, words.Of("It was %s that had left it so.", "배열을 그 상태로 만든 곳은 %s입니다.", run.Line(s.Line))
		}
		for _, v := range s.Views {
			view := run.Views[v]
			if _, _, found := view.Find(max(written.Cell, 0)); found && run.Assigns(step, view.Name) {
				return s.Line, words.Of("In between, %s set %s, but to the same rows.",
					"그 사이에 %s에서 %s 변수에 대입했지만 같은 행들을 그대로 가리킵니다.", run.Line(s.Line), view.Name)
			}
		}
	}
	return 0, how
}
