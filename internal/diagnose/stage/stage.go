// Package stage compares the grids of a run with those that the problem's own method builds.
package stage

import (
	"context"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// Analyzer finds the last of the problem's stages that the program reached, and how its next grid differs.
var Analyzer = diagnose.Analyzer{Evidence: "stage", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	c := pass.Verdict.Case
	if c.Problem == nil {
		return nil
	}
	run := flow.OfWrongAnswer(pass)
	if run == nil {
		return nil
	}
	if pass.Solution != nil {
		t, _ := pass.Solution(ctx, c) // without it, nothing is said
		if right := flow.Of(t); right != nil {
			return compareRuns(run, right)
		}
	}
	if c.Problem.Stages == nil {
		return nil
	}
	findings := compareStages(run, c.Grid, c.Problem.Stages(c.Input))
	pass.Sound = run.Sound
	return findings
}

func compareStages(run *flow.Run, input gridlib.Grid[int], stages []problem.Stage) []diagnose.Finding {
	if len(stages) == 0 {
		return nil
	}
	sights := settled(run, stages[0].Grid.Rows(), stages[0].Grid.Cols())
	reached, last := match(sights, stages)
	if last >= 0 && !reached[last].isWorked(run) { // the input only happens to look like it
		reached, last = match(slices.DeleteFunc(slices.Clone(sights), func(s sight) bool { return !s.isWorked(run) }), stages)
	}
	if len(reached) > len(stages) {
		if from := stages[last].From; from >= 0 && reached[from].step == reached[last].step {
			return nil // the last stage changes nothing, so the program may have gone on to spoil it
		}
		if !isKept(run, sights, input, stages) {
			return tellPassing(run, stages[last], reached[stages[last].From].step, reached[last])
		}
		return tellAll(run, stages[last], reached[last])
	}
	// A program that counts the input's rows from 1 does so in its other grids too.
	if at := slices.IndexFunc(sights,
		func(s sight) bool { return differences(s, problem.Stage{Grid: input}) == nil }); at >= 0 {
		corner := sights[at].corner
		sights = slices.DeleteFunc(sights, func(s sight) bool { return s.corner != corner })
	}
	startOf := func(stage problem.Stage) problem.Stage {
		if stage.From < 0 {
			return problem.Stage{Grid: input}
		}
		return stages[stage.From]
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
			isCopy := differences(s, startOf(stage)) == nil
			if s.step <= reached[last].step || isCopy || !s.aimsAt(run, stage) {
				continue
			}
			// Of grids that are as near to one stage, the last is the finished one.
			if nearest.cells == nil || distance(s, stage) < distance(nearest, *next)+problem.Bit(next == &stages[i]) {
				next, nearest = &stages[i], s
			}
		}
	}
	since := reached[last].step
	for _, s := range sights { // a stage that changes nothing may take its time
		isStill := last >= 0 && next.From == last && slices.Equal(s.cells, reached[last].cells)
		if isStill && s.step < nearest.step && differences(s, stages[last]) == nil {
			since = max(since, s.step)
		}
	}
	return tell(run, progress{stages, last, since, *next, startOf(*next), nearest})
}

// isKept reports whether some grid ends up as the last stage. A method that backtracks need keep none.
func isKept(run *flow.Run, sights []sight, input gridlib.Grid[int], stages []problem.Stage) bool {
	for i, stage := range stages {
		if stage.From != i-1 {
			return true
		}
	}
	return slices.ContainsFunc(sights, func(s sight) bool {
		end := sightAt(run, s.cells, run.Last())
		isRestored := end.isWorked(run) && differences(end, problem.Stage{Grid: input}) == nil
		return isRestored || differences(end, stages[len(stages)-1]) == nil
	})
}

// match gives each stage that the program reached a sight of its own, later than
// that of the stage before. The input is the stage -1. It also returns the last stage.
func match(sights []sight, stages []problem.Stage) (reached map[int]sight, last int) {
	reached, last = map[int]sight{-1: {step: -1}}, -1
	for _, s := range sights {
		for last < 0 || s.corner == reached[last].corner { // a program counts its rows in one way throughout
			next := -1
			for i, stage := range stages {
				_, done := reached[i]
				_, due := reached[stage.From]
				// One sight may stand for several stages in a row, if those change nothing.
				isNew := stage.From == last || s.step > reached[last].step && !slices.Equal(s.values, reached[last].values)
				if !done && due && isNew && differences(s, stage) == nil && (next < 0 || stage.From == last) {
					next = i
				}
			}
			if next < 0 {
				break
			}
			reached[next], last = s, next
		}
	}
	return reached, last
}
