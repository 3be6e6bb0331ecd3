package write

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// overshot is the weight of going on after the whole answer was there.
const overshot = 0.8

// spoilt tells of the first cell that had been given its right value and lost it again, and of what led there.
func spoilt(run *flow.Run, parts []flow.Part, since int) []diagnose.Finding {
	var put, lost flow.Write
	for _, part := range parts {
		writes := run.Writes(part.Cell)
		for i, w := range writes[1:] {
			was := writes[i]
			isLoss := part.Wrong() && w.Old == part.Want && w.Value != w.Old && w.Step <= part.Step && w.Line > 0
			if isLoss && !was.Made && was.Step > since && (lost.Line == 0 || w.Step < lost.Step) {
				put, lost = was, w
			}
		}
	}
	if lost.Line == 0 {
		return nil
	}
	complete, finished := true, since
	for _, part := range parts {
		w := run.Written(part.Cell, lost.Step-1)
		complete = complete && w.Value == part.Want
		for _, w := range run.Writes(part.Cell) { // the last that changed it
			if w.Step < lost.Step && w.Value != w.Old {
				finished = max(finished, w.Step)
			}
		}
	}
	label, step := run.Label(lost.Cell, lost.Step), run.Guard(lost.Step)
	if complete {
		step = run.Outermost(finished, lost.Step, flow.Decides)
	}
	if step < 0 || !complete && step < put.Step {
		return nil
	}
	line := run.Steps[step].Line
	f := diagnose.Finding{Lines: []int{line}, At: &diagnose.Place{Step: lost.Step, Cell: lost.Cell}}
	f.Weight, f.Sentence = 0.55+0.25*run.Logic(line), words.Of(
		"%[1]s had put the right value, %[2]s, into %[3]s. Later %[4]s, and %[5]s overwrote that cell.",
		"%[1]s이 %[3]s 칸에 맞는 값(%[2]s)을 넣어 두었는데, 나중에 %[4]s. 그래서 %[5]s이 그 칸을 덮어썼습니다.",
		run.Line(put.Line), put.Value, label, run.Decision(step), run.Line(lost.Line))
	if complete {
		f.Weight, f.Sentence = overshot, words.Of(
			"every cell was right after %[1]s. Then %[2]s, and %[3]s changed %[4]s again.",
			"%[1]s을 실행한 뒤에는 모든 칸이 맞았습니다. 그런데 %[2]s. 그래서 %[3]s이 %[4]s 칸을 다시 바꿨습니다.",
			run.Line(run.Steps[finished].Line), run.Decision(step), run.Line(lost.Line), label)
	}
	return append([]diagnose.Finding{f}, run.Causes([]int{step}, nil, 0.6, line, lost.Line)...)
}

// shared tells of two grids that hold the same cell when it is written, and of the line that made them do so.
func shared(run *flow.Run, w flow.Write) []diagnose.Finding {
	var names []string
	for _, v := range run.Steps[w.Step].Views {
		if _, _, found := run.Views[v].Find(w.Cell); found && !run.Views[v].Strip {
			names = append(names, run.Views[v].Name)
		}
	}
	for step := w.Step; step >= 0 && len(names) > 1; step-- {
		if run.Assigns(step, names[0]) && run.Names(step, names[1]) ||
			run.Assigns(step, names[1]) && run.Names(step, names[0]) {
			line := run.Steps[step].Line
			return []diagnose.Finding{{Lines: []int{line}, Weight: 0.75, Sentence: words.Of(
				"since %[3]s, “%[1]s” and “%[2]s” hold the same rows, so writing to one changes both.",
				"%[3]s 이후로 %[1]s, %[2]s 두 변수가 같은 행을 가리킵니다. 그래서 한쪽에 쓰면 양쪽이 다 바뀝니다.", names[0], names[1], run.Line(line))}}
		}
	}
	return nil
}

// oneRow tells of a grid that holds the same row twice, and of the line after which it first did.
func oneRow(run *flow.Run, twin flow.Part) []diagnose.Finding {
	for i, step := range run.Steps {
		for _, v := range step.Views {
			view := run.Views[v]
			first, _, found := view.Find(twin.Cell)
			if !found || step.Line == 0 {
				continue
			}
			if later := slices.Index(view.Rows[first+1:], view.Rows[first]); later >= 0 {
				return []diagnose.Finding{{
					Lines: []int{step.Line}, Weight: 0.69, At: &diagnose.Place{Step: i, Cell: twin.Cell}, Sentence: words.Of(
						"since %[1]s, %[2]s[%[3]d] and %[2]s[%[4]d] are one and the same row, so writing to one changes both.",
						"%[1]s 이후로 %[2]s[%[3]d], %[2]s[%[4]d] 두 행은 같은 행 하나입니다. 그래서 한쪽에 쓰면 양쪽이 다 바뀝니다.",
						run.Line(step.Line), view.Name, first, first+1+later),
				}}
			}
		}
	}
	return nil
}

// outdated tells of a hop that read a copy of its own grid, from before that grid got the right value in that place.
func outdated(run *flow.Run, b blamed) []diagnose.Finding {
	copied := b.hop.From
	if copied.Cell < 0 || copied.Line == 0 || run.IsInput(copied) || sameGrid(run, copied, b.hop.Write) {
		return nil
	}
	grid, _, _ := run.Place(b.hop.Cell, b.hop.Step)
	other, at, _ := run.Place(copied.Cell, b.hop.Step)
	if grid.Strip || other.Strip || at.Row >= len(grid.Rows) || at.Col >= grid.Rows[at.Row].Len {
		return nil
	}
	twin := grid.Rows[at.Row].First + at.Col
	for _, w := range run.Writes(twin) {
		if copied.Step < w.Step && w.Step < b.hop.Step && w.Value == b.Want && w.Old == copied.Value && w.Line > 0 {
			return []diagnose.Finding{{Lines: []int{copied.Line}, Weight: 0.72, Sentence: words.Of(
				"the cell %[1]s was out of date: %[2]s had set it before %[3]s put the right value, %[4]s, into %[5]s.",
				"%[1]s 칸에는 옛날 값이 들어 있었습니다. %[3]s이 %[5]s 칸에 맞는 값(%[4]s)을 넣기 전에 %[2]s이 넣어 둔 값입니다.",
				other.Label(at.Row, at.Col), run.Line(copied.Line), run.Line(w.Line), w.Value, grid.Label(at.Row, at.Col))}}
		}
	}
	return nil
}
