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

// progress is how far a program came through some stages.
type progress struct {
	stages      []problem.Stage
	last, step  int           // the last stage that it reached, or -1, and when
	next, start problem.Stage // the stage that it then lacks, and the one which that is made from
	nearest     sight         // its grid that comes closest to next, if it made any more
}

// tell says how far the program came, and what went wrong there.
func tell(run *flow.Run, p progress) []diagnose.Finding {
	step, next, nearest := p.step, p.next, p.nearest
	before := words.Text{}
	if p.last >= 0 {
		before = words.Of("all is right up to %s. ", "%s까지는 맞습니다. ", p.stages[p.last].Name)
	}
	written := nearest.cells != nil
	if !written && p.last < 0 {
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
	view, _, _ := run.Place(nearest.cells[0], nearest.step)
	f, parts := contrast(run, next, nearest, words.Of(
		"%[1]sYour program does not build %[2]s. The nearest is its grid “%[3]s” after %[4]s, "+
			"which differs in %[5]d of the cells.",
		"%[1]s처음으로 어긋나는 곳은 %[2]s입니다. 내 코드에서는 %[4]s을 실행한 뒤의 %[3]s 배열이 가장 가깝고, %[5]d칸이 다릅니다.",
		before, next.Name, view.Name, run.Line(run.Steps[nearest.step].Line), len(differences(nearest, next))))
	if findings := restart(run, p); findings != nil {
		return append([]diagnose.Finding{f}, findings...)
	}
	return explain(run, f, parts, step)
}

// tellPassing is tell for a program that held the last stage in a sight, and then changed it.
// It had reached the stage before at the step since.
func tellPassing(run *flow.Run, last problem.Stage, since int, held sight) []diagnose.Finding {
	view, _, _ := run.Place(held.cells[0], held.step)
	end := sightAt(run, held.cells, run.Last())
	f, parts := contrast(run, last, end, words.Of(
		"your grid “%[1]s” is %[2]s only in passing, after %[3]s. In the end it differs in %[4]d of the cells.",
		"%[1]s 배열은 %[3]s을 실행한 직후에만 잠깐 맞는 상태(%[2]s)가 되고, 끝날 때는 %[4]d칸이 다릅니다.",
		view.Name, last.Name, run.Line(run.Steps[held.step].Line), len(differences(end, last))))
	return explain(run, f, parts, since)
}

// contrast returns a finding that shows a sight beside a stage, and the cells that count.
func contrast(run *flow.Run, stage problem.Stage, s sight, sentence words.Text) (diagnose.Finding, []flow.Part) {
	wrong, cols := differences(s, stage), stage.Grid.Cols()
	yours := s.grid(stage.Grid.Rows(), cols)
	var parts []flow.Part
	for at, want := range stage.Grid.All() {
		if !slices.Contains(stage.Free, at) {
			parts = append(parts, flow.Part{Cell: s.cells[at.Row*cols+at.Col], Step: s.step,
				Got: strconv.Itoa(yours.At(at)), Want: strconv.Itoa(want)})
		}
	}
	if distance(s, stage) > len(wrong) {
		sentence = words.Of("%s The other cells that differ may hold anything.", "%s 그 밖에 값이 다른 칸은 어떤 값이어도 되는 칸입니다.",
			sentence)
	}
	view, _, _ := run.Place(s.cells[0], s.step)
	return diagnose.Finding{Sentence: sentence, Grids: []problem.Sketch{
		{Title: words.Of("Should be", "맞는 배열"), Grid: stage.Grid, Marked: wrong},
		{Title: words.Of("Your “%s”", "내 배열 %s", view.Name), Grid: yours, Marked: wrong},
	}}, parts
}

// explain adds to a contrast what was done to its cells after the step since, up to which all was right.
func explain(run *flow.Run, f diagnose.Finding, parts []flow.Part, since int) []diagnose.Finding {
	run.Sound = max(since, 0)
	return slices.Concat([]diagnose.Finding{f}, write.Explain(run, parts, since), unreached.Cells(run, parts, since))
}

// tellAll is tell for a program that reached every stage. What it keeps in the free cells may still count.
func tellAll(run *flow.Run, last problem.Stage, s sight) []diagnose.Finding {
	for _, at := range last.Free {
		w := run.Written(s.cells[at.Row*last.Grid.Cols()+at.Col], run.Last())
		if want := last.Grid.At(at); !w.Made && flow.Number(w.Value) > 0 && flow.Number(w.Value) != want {
			return append([]diagnose.Finding{{Lines: []int{w.Line}, Weight: 0.55,
				At: &diagnose.Place{Step: w.Step, Cell: w.Cell}, Sentence: words.Of(
					"%[1]s left %[2]s in %[3]s, a cell that should not count. The other cells of %[4]s are right.",
					"%[1]s이 세면 안 되는 %[3]s 칸에 값(%[2]s)을 남겼습니다. 나머지 칸은 맞습니다(%[4]s).",
					run.Line(w.Line), w.Value, run.Label(w.Cell, w.Step), last.Name)}}, run.Causes([]int{w.Step}, nil, 0.5, w.Line)...)
		}
	}
	run.Sound = s.step
	return []diagnose.Finding{{Sentence: words.Of(
		"your program rightly built every grid on the way to the answer, up to %s.",
		"답을 구하는 과정의 배열은 마지막(%s)까지 모두 맞게 만들었습니다.", last.Name)}}
}
