package write

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// movedOn tells of a value that had reached its place, and that a later round of some loop moved again.
func movedOn(run *flow.Run, b blamed, parts []flow.Part) []diagnose.Finding {
	for i, hop := range b.moves[1:] {
		if !slices.ContainsFunc(parts, func(p flow.Part) bool { return p.Cell == hop.Cell && p.Want == hop.Value }) {
			continue
		}
		round := -1 // of the outermost loop that went round in between
		for step := hop.Step; step < b.moves[i].Step; step++ {
			if run.Steps[step].Kind == tape.Round && (round < 0 || run.Steps[step].Level < run.Steps[round].Level) {
				round = step
			}
		}
		loops, _ := run.Around(hop.Step)
		if round < 0 || !slices.Contains(loops[min(len(loops), 1):], run.Steps[round].Line) {
			return nil
		}
		loop := run.Steps[round].Line
		return append([]diagnose.Finding{{Lines: []int{loop}, Weight: 0.74, Sentence: words.Of(
			"that %[1]s had already reached its place, %[2]s, on %[3]s. It was moved again in a later round of the loop on %[4]s.",
			"그 값(%[1]s)은 %[3]s에서 이미 맞는 자리(%[2]s)에 놓였는데, %[4]s의 반복문이 한 번 더 돌면서 다시 옮겨졌습니다.",
			hop.Value, run.Label(hop.Cell, hop.Step), run.Line(hop.Line), run.Line(loop))}},
			run.Causes([]int{round}, nil, 0.6, loop, hop.Line)...)
	}
	return nil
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
		if run.Assigns(step, names[0]) && run.Names(step, names[1]) || run.Assigns(step, names[1]) && run.Names(step, names[0]) {
			line := run.Steps[step].Line
			return []diagnose.Finding{{Lines: []int{line}, Weight: 0.75, Sentence: words.Of(
				"since %[3]s, “%[1]s” and “%[2]s” hold the same rows, so writing to one changes both.",
				"%[3]s 이후로 %[1]s, %[2]s 두 변수가 같은 행을 가리킵니다. 그래서 한쪽에 쓰면 양쪽이 다 바뀝니다.", names[0], names[1], run.Line(line))}}
		}
	}
	return nil
}
