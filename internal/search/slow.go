package search

import (
	"math"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
)

// A solution that is merely slow has no smallest failing input: the boundary
// moves with the machine's load, and each step towards it costs a time limit. It
// shows itself by passing lesser inputs with a fair part of the work that was
// too much, which an endless loop does not.

// isSlow reports whether the first failure is that of a slow solution, and
// whether the work grows with Param.
func (s *session) isSlow() (slow, byParam bool) {
	first := s.smallest
	if first.Kind != problem.Timeout {
		return false, false
	}
	byParam = s.growsWithParam(first)
	if !byParam && !s.growsWithSize(first) {
		return false, false
	}
	s.begin(Naming, 0)
	for r := range s.each(s.lightInputs()) {
		if r.Kind == problem.Timeout {
			break
		}
	}
	wrong := slices.IndexFunc(s.runs, func(r *problem.Run) bool { return r.Failed() && r.Kind != problem.Timeout })
	if wrong >= 0 {
		s.begin(Shrinking, 0)
		s.smallest = s.runs[wrong] // that matters more
		return false, false
	}
	s.smallest = first
	return true, byParam
}

// slowMistake returns the problem's name for work that grows with Param, if that is the case.
func (s *session) slowMistake(byParam bool) string {
	i := slices.IndexFunc(s.Problem.Mistakes, func(m problem.Mistake) bool { return m.Slow })
	if i < 0 || !byParam {
		return ""
	}
	return s.Problem.Mistakes[i].ID
}

// effort returns the work of a run, less what starting surely costs.
func (s *session) effort(r *problem.Run) time.Duration { return r.Got.Work - 2*s.lightest }

// growsWithParam raises Param on the same grid until the work can be measured,
// and reports whether at that rate it explains the time-out.
func (s *session) growsWithParam(late *problem.Run) bool {
	if s.load(late.WithParam(1)) >= s.load(late.Input) {
		return false
	}
	var best *problem.Run // the passed run of this shape with the highest Param
	for _, r := range s.runs {
		sameShape := r.Grid.Rows() == late.Grid.Rows() && r.Cells() == late.Cells()
		if !r.Failed() && sameShape && r.Param < late.Param && (best == nil || r.Param > best.Param) {
			best = r
		}
	}
	for best == nil || s.effort(best) <= late.Got.Limit/30 {
		param := 1
		if best != nil {
			param = max(4*best.Param, 1)
		}
		if param >= late.Param || !s.allPass([]problem.Input{late.WithParam(param)}) {
			return false
		}
		best = s.run(late.WithParam(param))
	}
	rate := float64(s.effort(best)) / float64(max(best.Param, 1))
	return late.Param >= 4*best.Param && rate*float64(late.Param) > float64(late.Got.Limit)/2
}

// growsWithSize doubles the cells, from a sixteenth of those that were too many,
// and reports whether a run passes with much work.
func (s *session) growsWithSize(late *problem.Run) bool {
	strained := func() bool {
		return slices.ContainsFunc(s.runs, func(r *problem.Run) bool {
			return !r.Failed() && r.Cells() > 1000 && s.effort(r) > late.Got.Limit/8
		})
	}
	for share := 1.0 / 16; share < 1 && late.Cells() > 1000 && !strained(); share *= 2 {
		side := func(n int) int { return min(n, max(int(float64(n)*math.Sqrt(share))&^1, 2)) }
		if s.try(s.cuts(late.Input, side(late.Grid.Rows()), side(late.Grid.Cols()))[0]) {
			break
		}
	}
	return strained()
}
