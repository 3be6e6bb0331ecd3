package search

import (
	"cmp"
	"errors"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Varying is what a verdict observes of a solution that has both failed and passed on one input.
var Varying = words.Of(
	"Its answers vary: it failed on an input, and passed when it was run on that input again. A judge may see either. "+
		"Look for a variable with no first value, an index outside an array, the order of a set or a map, "+
		"random numbers, or threads.",
	"실행할 때마다 결과가 달라집니다. 같은 입력에서 한 번은 틀리고 다시 실행하니 맞았습니다. 채점 서버에서도 틀릴 수 있습니다. "+
		"초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 집합이나 맵의 순회 순서, 난수, 스레드를 살펴보세요.")

// repeatFailure runs the counterexample a few more times, to see whether it always fails.
func (s *session) repeatFailure() {
	const times = 4
	r := s.smallest
	if r.Kind == problem.Timeout || r.Got.Work > maxStageWork/(4*times) {
		return
	}
	for i := 0; i < times && !s.varied && s.canRun(); i++ {
		got, err := s.Runner(s.caseOf(r.Input))
		if errors.Is(err, ErrSkipped) {
			return
		}
		s.err, s.varied = err, err == nil && s.judge(r, got) == problem.Accepted
	}
}

// isCrowded reports whether the solution's runs disturb one another, as they do if
// they share a file. A judge makes one run at a time, so that is no fault. It takes
// several more failures side by side, and none alone: one failure that stays
// unexplained is held against the solution.
func (s *session) isCrowded(suspect problem.Input) bool {
	const trials, enough = 24, 3
	if s.crowded {
		return true
	}
	var inputs []problem.Input // they must differ, or the runs may all write the same to their file
	if !s.isHeavy(suspect) {
		inputs = append(inputs, suspect)
	}
	for _, r := range s.runs {
		if !r.Failed() {
			inputs = append(inputs, r.Input)
		}
	}
	if len(inputs) == 0 {
		return false
	}
	failures := func(atOnce int) int {
		var failed atomic.Int32
		var group errgroup.Group
		group.SetLimit(atOnce)
		for i := range trials {
			c := s.caseOf(inputs[i%len(inputs)])
			group.Go(func() error {
				got, err := s.Runner(c)
				if err == nil && c.Judge(got) != problem.Accepted {
					failed.Add(1)
				}
				return err
			})
		}
		s.err = cmp.Or(group.Wait(), s.err)
		return int(failed.Load())
	}
	s.crowded = failures(s.Parallel) >= enough && failures(1) == 0
	return s.crowded
}
