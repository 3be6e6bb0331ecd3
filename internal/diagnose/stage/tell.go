package stage

import (
	"slices"
	"strconv"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/diagnose/unreached"
	"example.com/gridlab/internal/diagnose/write"
)

// tell says how far the program came. It reached the stage last at a step, and
// nearest is its grid that comes closest to the stage next, if it made any more.
func tell(run *flow.Run, stages []problem.Stage, last, step int, next problem.Stage, nearest sight) []diagnose.Finding {
	var before words.Text
	if last >= 0 {
		before = words.Of("your program rightly built %s. ", "다음까지는 맞게 만들었습니다: %s. ", stages[last].Name)
	}
	written := nearest.cells != nil
	if !written && last < 0 {
		return nil // it may keep no such grid at all
	}
	if !written {
		loops, calls := run.Around(step)
		slices.Reverse(loops)
		return []diagnose.Finding{{
			Lines: flow.Lines(slices.Concat(calls, loops[:min(len(loops), 2)])...), Weight: 0.7, At: &diagnose.Place{Step: step, Cell: -1},
			Sentence: words.Of("%sAfter that it changed no grid, and so never built %s.", "%s그 뒤로는 배열을 바꾸지 않아서 다음은 만들지 않았습니다: %s.", before, next.Name),
		}}
	}
	wrong, cols := differences(nearest, next), next.Grid.Cols()
	yours := nearest.grid(next.Grid.Rows(), cols)
	var parts []flow.Part
	for at, want := range next.Grid.All() {
		if !slices.Contains(next.Free, at) {
			parts = append(parts, flow.Part{Cell: nearest.cells[at.Row*cols+at.Col], Step: nearest.step, Got: strconv.Itoa(yours.At(at)), Want: strconv.Itoa(want)})
		}
	}
	view, _, _ := run.Place(nearest.cells[0], nearest.step)
	f := diagnose.Finding{
		Sentence: words.Of("%[1]sNo grid of yours is ever %[2]s. The nearest is %[3]s after %[4]s; wrong cells: %[5]d.",
			"%[1]s처음으로 어긋나는 곳은 %[2]s입니다. 가장 가까운 것은 %[4]s을 실행한 뒤의 %[3]s이고, %[5]d칸이 다릅니다.",
			before, next.Name, view.Name, run.Line(run.Steps[nearest.step].Line), len(wrong)),
		Grids: []problem.Sketch{
			{Title: words.Of("Should be", "맞는 배열"), Grid: next.Grid, Marked: wrong},
			{Title: words.Of("Your %s", "내 %s", view.Name), Grid: yours, Marked: wrong},
		},
	}
	return slices.Concat([]diagnose.Finding{f}, restart(run, stages, last, step, next, nearest),
		write.Explain(run, parts, step), unreached.Cells(run, parts, step))
}

// restart tells of a grid that should have been put back, before it was changed in another way.
func restart(run *flow.Run, stages []problem.Stage, last, step int, next problem.Stage, nearest sight) []diagnose.Finding {
	if next.From == last {
		return nil
	}
	first := nearest.step
	for _, cell := range nearest.cells {
		if number(run.Written(cell, step).Value) != number(run.Written(cell, first).Value) {
			for _, w := range run.Writes(cell) {
				if w.Step > step {
					first = min(first, w.Step)
				}
			}
		}
	}
	if len(differences(sightAt(run, nearest.cells, first-1), stages[last])) > 0 {
		return nil
	}
	loops, calls := run.Around(first)
	lines := flow.Lines(slices.Concat(calls[:min(len(calls), 2)], loops[max(len(loops)-1, 0):], []int{run.Steps[first].Line})...)
	return []diagnose.Finding{{Lines: lines, Weight: 0.8, At: &diagnose.Place{Step: first, Cell: -1}, Sentence: words.Of(
		"when %[1]s began to change it again, the grid was still %[2]s: nothing had put it back.",
		"%[1]s이 배열을 다시 바꾸기 시작할 때, 배열은 되돌려지지 않고 앞의 상태(%[2]s) 그대로였습니다.", run.Line(lines[0]), stages[last].Name)}}
}
