package stage

import (
	"slices"
	"strconv"
	"strings"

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
	before := words.Text{}
	if last >= 0 {
		before = words.Of("all is right up to %s. ", "%s까지는 맞습니다. ", stages[last].Name)
	}
	written := nearest.cells != nil
	if !written && last < 0 {
		return nil // it may keep no such grid at all
	}
	if !written {
		loops, calls := run.Around(step)
		slices.Reverse(loops)
		if loops != nil {
			calls = slices.Insert(calls, 0, run.Opening(loops[0]), loops[0])
		}
		return []diagnose.Finding{{
			Lines: flow.Lines(slices.Concat(calls, loops[:min(len(loops), 2)])...), Weight: 0.7,
			At: &diagnose.Place{Step: step, Cell: -1},
			Sentence: words.Of("%sAfter that it makes no new grid, and so never builds %s.",
				"%s그 뒤로는 새 배열을 만들지 않습니다. 빠진 것은 %s입니다.", before, next.Name),
		}}
	}
	wrong, cols := differences(nearest, next), next.Grid.Cols()
	yours := nearest.grid(next.Grid.Rows(), cols)
	var parts []flow.Part
	for at, want := range next.Grid.All() {
		if !slices.Contains(next.Free, at) {
			parts = append(parts, flow.Part{Cell: nearest.cells[at.Row*cols+at.Col], Step: nearest.step,
				Got: strconv.Itoa(yours.At(at)), Want: strconv.Itoa(want)})
		}
	}
	view, _, _ := run.Place(nearest.cells[0], nearest.step)
	f := diagnose.Finding{
		Sentence: words.Of(
			"%[1]sYour program does not build %[2]s. The nearest is its grid “%[3]s” after %[4]s, "+
				"which differs in %[5]d of the cells.",
			"%[1]s처음으로 어긋나는 곳은 %[2]s입니다. 내 코드에서는 %[4]s을 실행한 뒤의 %[3]s 배열이 가장 가깝고, %[5]d칸이 다릅니다.",
			before, next.Name, view.Name, run.Line(run.Steps[nearest.step].Line), len(wrong)),
		Grids: []problem.Sketch{
			{Title: words.Of("Should be", "맞는 배열"), Grid: next.Grid, Marked: wrong},
			{Title: words.Of("Your “%s”", "내 배열 %s", view.Name), Grid: yours, Marked: wrong},
		},
	}
	if distance(nearest, next) > len(wrong) {
		f.Sentence = words.Of("%s The other cells that differ may hold anything.", "%s 그 밖에 값이 다른 칸은 어떤 값이어도 되는 칸입니다.",
			f.Sentence)
	}
	if findings := restart(run, stages, last, step, next, nearest); findings != nil {
		return append([]diagnose.Finding{f}, findings...)
	}
	return slices.Concat([]diagnose.Finding{f}, write.Explain(run, parts, step), unreached.Cells(run, parts, step))
}

// restart tells of a grid that should have been put back, before it was changed in another way.
func restart(
	run *flow.Run, stages []problem.Stage, last, step int, next problem.Stage, nearest sight,
) []diagnose.Finding {
	if next.From == last {
		return nil
	}
	first := nearest.step
	for _, cell := range nearest.cells {
		for _, w := range run.Writes(cell) {
			if w.Step > step {
				first = min(first, w.Step)
			}
		}
	}
	if run.Steps[first].Writes == nil || differences(sightAt(run, nearest.cells, first-1), stages[last]) != nil {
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
		"%[1]s이 배열을 다시 바꾸기 시작할 때, 배열은 되돌려지지 않고 앞의 상태(%[2]s) 그대로였습니다.", run.Line(lines[0]), stages[last].Name)}
	name, _, _ := strings.Cut(run.Steps[first].Writes[0].Label, "[")
	for i := step + 1; i < first; i++ {
		if line := run.Steps[i].Line; run.Assigns(i, name) {
			f.Lines, f.Sentence = flow.Lines(append([]int{line}, lines...)...), words.Of(
				"%s In between, %s set %s, but to the same rows.", "%s 그 사이에 %s에서 %s 변수에 대입했지만 같은 행들을 그대로 가리킵니다.", f.Sentence,
				run.Line(line), name)
			break
		}
	}
	return []diagnose.Finding{f}
}

// tellAll is tell for a program that reached every stage. What it keeps in the free cells may still count.
func tellAll(run *flow.Run, last problem.Stage, s sight) []diagnose.Finding {
	for _, at := range last.Free {
		w := run.Written(s.cells[at.Row*last.Grid.Cols()+at.Col], run.Last())
		if want := last.Grid.At(at); !w.Made && number(w.Value) > 0 && number(w.Value) != want {
			return append([]diagnose.Finding{{Lines: []int{w.Line}, Weight: 0.55,
				At: &diagnose.Place{Step: w.Step, Cell: w.Cell}, Sentence: words.Of(
					"%[1]s left %[2]s in %[3]s, a cell that should not count. The other cells of %[4]s are right.",
					"%[1]s이 세면 안 되는 %[3]s 칸에 값(%[2]s)을 남겼습니다. 나머지 칸은 맞습니다(%[4]s).",
					run.Line(w.Line), w.Value, run.Label(w.Cell, w.Step), last.Name)}}, run.Causes([]int{w.Step}, nil, 0.5, w.Line)...)
		}
	}
	return []diagnose.Finding{{Sentence: words.Of(
		"your program rightly built every grid on the way to the answer, up to %s.",
		"답을 구하는 과정의 배열은 마지막(%s)까지 모두 맞게 만들었습니다.", last.Name)}}
}
