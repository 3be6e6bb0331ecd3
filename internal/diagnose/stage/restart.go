package stage

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// leftFrom returns the stage that a grid last held on its way to the sight nearest, and the step that then
// changed it. The stage is -1 if that is the one which next starts from, or none that the program had built.
func leftFrom(run *flow.Run, p progress) (stage, first int) {
	for first = p.nearest.step; first > p.step; first-- {
		if !p.nearest.isChangedBy(run.Steps[first]) {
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
	again, was := run.Line(lines[0]), p.stages[held].Name
	sentence := words.Of("when %[1]s began to change it again, the grid was still %[2]s: nothing had put it back.",
		"%[1]s이 배열을 다시 바꾸기 시작할 때, 배열은 되돌려지지 않고 앞의 상태(%[2]s) 그대로였습니다.", again, was)
	step, line, name := origin(run, p, first)
	if name != "" {
		sentence = words.Of("%s In between, %s set %s, but to the same rows.",
			"%s 그 사이에 %s에서 %s 변수에 대입했지만 같은 행들을 그대로 가리킵니다.", sentence, run.Line(line), name)
	} else if line > 0 {
		sentence = words.Of(
			"when %[1]s began to change it again, %[3]s had left the grid as %[2]s. That is not where %[4]s starts from.",
			"%[1]s이 배열을 다시 바꾸기 시작할 때, 배열은 %[3]s이 만들어 둔 상태(%[2]s)였습니다. 만들어야 할 배열(%[4]s)은 그 상태에서 시작하지 않습니다.",
			again, was, run.Line(line), p.next.Name)
	}
	return []diagnose.Finding{{Lines: flow.Lines(append([]int{line}, lines...)...), Weight: 0.8,
		At: &diagnose.Place{Step: step, Cell: -1}, Sentence: sentence}}
}

// origin returns the step, since the last right stage, that gave the program the grid which it began to change
// at the step first, and its line. If that only gave the rows another name, it returns the name too.
// If there is none, the line is 0, and the step is first.
func origin(run *flow.Run, p progress, first int) (step, line int, name string) {
	for step = first - 1; step > p.step; step-- {
		s := run.Steps[step]
		if p.nearest.isChangedBy(s) {
			return step, s.Line, ""
		}
		for _, v := range s.Views {
			view := run.Views[v]
			if _, _, found := view.Find(p.nearest.cells[0]); found && run.Assigns(step, view.Name) {
				return step, s.Line, view.Name
			}
		}
	}
	return first, 0, ""
}
