package stage

import (
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// histories returns, for each grid that a right solution changes, a stage for what it holds
// after each round of an outermost loop that has changed it. The last stage is how it ends.
func histories(run *flow.Run) (all [][]problem.Stage) {
	rounds, byName := map[int]int{}, map[string]int{} // by a loop's line; an index into all
	for i, s := range run.Steps {
		loops := s.Level - s.Depth
		isBetween := s.Kind == tape.Round && loops == 1 || s.Kind == tape.LoopEnd && loops == 0
		if !isBetween && s.Kind != tape.Return && i < run.Last() || s.Kind == tape.Return && loops > 0 {
			continue
		}
		for _, v := range s.Views {
			view := run.Views[v]
			rows, cols := len(view.Rows), view.Cols()
			corners := flow.Corners(view, rows, cols)
			if view.Strip || corners == nil {
				continue
			}
			now := sightAt(run, corners[0], i)
			at, known := byName[view.Name]
			if !known && !now.isWorked(run) {
				continue
			}
			if !known {
				at, byName[view.Name], all = len(all), len(all), append(all, nil)
			}
			name := words.Of("what the right solution's %s ends up holding", "정답 코드에 있는 %s 배열의 마지막 상태", view.Name)
			if isBetween && rounds[s.Line] > 0 {
				name = words.Of("the right solution's %s after round %d of its loop",
					"정답 코드에서 반복문을 %[2]d번 돈 뒤의 %[1]s 배열", view.Name, rounds[s.Line])
			}
			stage := problem.Stage{Name: name, Grid: now.grid(rows, cols), From: len(all[at]) - 1}
			if stage.From < 0 || all[at][stage.From].Grid.String() != stage.Grid.String() {
				all[at] = append(all[at], stage)
			}
		}
		if s.Kind == tape.Round {
			rounds[s.Line]++
		} else {
			delete(rounds, s.Line)
		}
	}
	return all
}

// compareRuns tells of a grid of a right solution's that the program came close to: it got at least half
// of the cells right. That is the first that it lacks, if it has built those before, and else the last.
// The steps on the way are that solution's own, and a program that takes none of them need not be wrong there.
func compareRuns(run, right *flow.Run) []diagnose.Finding {
	for _, stages := range slices.Backward(histories(right)) {
		end := stages[len(stages)-1]
		rows, cols := end.Grid.Rows(), end.Grid.Cols()
		stages = slices.DeleteFunc(stages, func(s problem.Stage) bool {
			return s.Grid.Rows() != rows || s.Grid.Cols() != cols
		})
		sights := slices.DeleteFunc(settled(run, rows, cols), func(s sight) bool { return !s.isWorked(run) })
		if slices.ContainsFunc(sights, func(s sight) bool { return differences(s, end) == nil }) {
			continue
		}
		last, step, next := -1, -1, end
		for i, stage := range stages[:len(stages)-1] {
			at := slices.IndexFunc(sights, func(s sight) bool { return s.step > step && differences(s, stage) == nil })
			if at < 0 {
				break
			}
			last, step, next = i, sights[at].step, stages[i+1]
		}
		sights = slices.DeleteFunc(sights, func(s sight) bool {
			return s.step <= step || last >= 0 && differences(s, stages[last]) == nil
		})
		if len(sights) == 0 {
			continue
		}
		slices.Reverse(sights) // of those that are as near, the last
		nearest := slices.MinFunc(sights, func(a, b sight) int { return distance(a, next) - distance(b, next) })
		if wrong := distance(nearest, next); wrong > 0 && wrong <= max(rows*cols/2, 1) {
			next.From = last
			return tell(run, progress{stages: stages, last: last, step: step, next: next, nearest: nearest})
		}
	}
	return nil
}
