package stage

import (
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// recordedStages returns a stage for each grid that a right solution changes: how it ends.
// The steps on the way there are that solution's own, and no other need take them.
func recordedStages(run *flow.Run) (stages []problem.Stage) {
	told := map[string]bool{}
	for _, view := range slices.Backward(run.Views) {
		rows, cols := len(view.Rows), view.Cols()
		corners := flow.Corners(view, rows, cols)
		if view.Strip || told[view.Name] || corners == nil {
			continue
		}
		told[view.Name] = true
		if end := sightAt(run, corners[0], run.Last()); end.isWorked(run) {
			name := words.Of("what the right solution's %s ends up holding", "정답 코드에 있는 %s 배열의 마지막 상태", view.Name)
			stages = append(stages, problem.Stage{Name: name, Grid: end.grid(rows, cols), From: -1})
		}
	}
	return stages
}

// compareRuns compares each grid that a right solution changes with the nearest of the program's.
// It tells of one that the program came close to: it got at least half of the cells right.
func compareRuns(run, right *flow.Run) []diagnose.Finding {
	for _, stage := range recordedStages(right) {
		rows, cols := stage.Grid.Rows(), stage.Grid.Cols()
		sights := slices.DeleteFunc(settled(run, rows, cols), func(s sight) bool { return !s.isWorked(run) })
		if len(sights) == 0 {
			continue
		}
		slices.Reverse(sights) // of those that are as near, the last
		nearest := slices.MinFunc(sights, func(a, b sight) int { return len(differences(a, stage)) - len(differences(b, stage)) })
		if wrong := len(differences(nearest, stage)); wrong > 0 && wrong <= max(rows*cols/2, 1) {
			return tell(run, nil, -1, -1, stage, nearest)
		}
	}
	return nil
}
