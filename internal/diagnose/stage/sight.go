package stage

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// sight is a grid of the program's, as it stood after a step.
type sight struct {
	step   int
	cells  []int
	values []string
	corner gridlib.Pos // where its first cell lies in the program's variable
}

func sightAt(run *flow.Run, cells []int, step int) sight {
	s := sight{step: step, cells: cells}
	_, s.corner, _ = run.Place(cells[0], step)
	for _, cell := range cells {
		s.values = append(s.values, run.Written(cell, step).Value)
	}
	return s
}

func (s sight) grid(rows, cols int) gridlib.Grid[int] {
	return problem.Fill(rows, cols, func(at gridlib.Pos) int { return flow.Number(s.values[at.Row*cols+at.Col]) })
}

// isWorked reports whether the program has done more to the grid than make it or read it in.
func (s sight) isWorked(run *flow.Run) bool {
	return slices.ContainsFunc(s.cells, func(cell int) bool { return !run.Written(cell, s.step).Made })
}

func (s sight) isChangedBy(step tape.Step) bool {
	return slices.ContainsFunc(step.Writes, func(a tape.Access) bool { return slices.Contains(s.cells, a.Cell) })
}

// settled returns the grids of a size, each time that the program has finished changing one.
func settled(run *flow.Run, rows, cols int) (sights []sight) {
	seen := map[string]bool{}
	for _, view := range run.Views {
		for _, cells := range flow.Corners(view, rows, cols) {
			key := fmt.Sprint(cells)
			if seen[key] || view.Strip {
				continue
			}
			seen[key] = true
			var steps []int
			for _, cell := range cells {
				for _, w := range run.Writes(cell) {
					steps = append(steps, w.Step)
				}
			}
			slices.Sort(steps)
			steps = slices.Compact(steps)
			for i, step := range steps {
				if i+1 < len(steps) && oneSweep(run, step, steps[i+1]) {
					continue
				}
				sights = append(sights, sightAt(run, cells, step))
			}
		}
	}
	slices.SortStableFunc(sights, func(a, b sight) int { return a.step - b.step })
	return sights
}

// oneSweep reports whether a line writes at two steps without leaving its two innermost loops in between.
func oneSweep(run *flow.Run, step, next int) bool {
	level := run.Steps[step].Level
	loops, _ := run.Around(step)
	return run.Steps[step].Line == run.Steps[next].Line && loops != nil &&
		!slices.ContainsFunc(run.Steps[step:next], func(s tape.Step) bool { return s.Level <= level-min(len(loops), 2) })
}

// differences returns the cells of a stage that a sight has otherwise.
func differences(s sight, stage problem.Stage) (wrong []gridlib.Pos) {
	for at, want := range stage.Grid.All() {
		if flow.Number(s.values[at.Row*stage.Grid.Cols()+at.Col]) != want && !slices.Contains(stage.Free, at) {
			wrong = append(wrong, at)
		}
	}
	return wrong
}

// aimsAt reports whether the program has changed a cell that counts in a stage, to a value of that stage's kind.
func (s sight) aimsAt(run *flow.Run, stage problem.Stage) bool {
	isBoard := problem.Input{Grid: stage.Grid}.Holds(0, 1)
	for at := range stage.Grid.All() {
		w := run.Written(s.cells[at.Row*stage.Grid.Cols()+at.Col], s.step)
		if !w.Made && !slices.Contains(stage.Free, at) && (isBoard || !strings.EqualFold(w.Value, "true")) {
			return true
		}
	}
	return false
}

// distance counts the differences, with those in free cells, which tell a grid of changes from the grid itself.
func distance(s sight, stage problem.Stage) int {
	return len(differences(s, problem.Stage{Grid: stage.Grid}))
}
