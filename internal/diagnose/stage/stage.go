// Package stage compares the grids of a run with those that the problem's own method builds.
package stage

import (
	"context"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// Analyzer finds the last of the problem's stages that the program reached, and how its next grid differs.
var Analyzer = diagnose.Analyzer{Evidence: "stage", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	c := pass.Verdict.Case
	if pass.Verdict.Kind != problem.WrongAnswer || c.Problem == nil {
		return nil
	}
	run := flow.Of(pass.Tape())
	if run == nil {
		return nil
	}
	if pass.Solution != nil {
		t, _ := pass.Solution(ctx, c) // without it, nothing is said
		if right := flow.Of(t); right != nil {
			return compareRuns(run, right)
		}
	}
	if c.Problem.Stages == nil || c.Text != nil {
		return nil
	}
	return compareStages(run, c.Problem.Stages(c.Input))
}

func compareStages(run *flow.Run, stages []problem.Stage) []diagnose.Finding {
	if len(stages) == 0 {
		return nil
	}
	sights := settled(run, stages[0].Grid.Rows(), stages[0].Grid.Cols())
	reached := map[int]int{-1: -1} // the step, by the stage
	last := -1
	for i, stage := range stages {
		from, ok := reached[stage.From]
		at := slices.IndexFunc(sights, func(s sight) bool { return s.step >= from && len(differences(s, stage)) == 0 })
		if ok && at >= 0 {
			if reached[i] = sights[at].step; reached[i] >= reached[last] {
				last = i
			}
		}
	}
	if len(reached) > len(stages) {
		return []diagnose.Finding{{Sentence: words.Of("your program rightly built every grid on the way to the answer, up to %s.",
			"답을 구하는 과정의 배열은 마지막(%s)까지 모두 맞게 만들었습니다.", stages[last].Name)}}
	}
	var next *problem.Stage
	var nearest sight
	for i, stage := range stages {
		_, done := reached[i]
		if _, due := reached[stage.From]; done || !due {
			continue
		}
		if next == nil {
			next = &stages[i]
		}
		for _, s := range sights {
			if s.step > reached[last] && s.aimsAt(run, stage) && (nearest.cells == nil || len(differences(s, stage)) < len(differences(nearest, *next))) {
				next, nearest = &stages[i], s
			}
		}
	}
	return tell(run, stages, last, reached[last], *next, nearest)
}
