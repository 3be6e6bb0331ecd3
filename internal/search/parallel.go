package search

import (
	"iter"
	"slices"
	"sync"
	"time"

	"example.com/gridlab/gridlib/problem"
)

// Inputs are run side by side only to save time. The session still takes their
// outcomes one by one and in order, and runs again, alone, any failure that a
// neighbour may have caused. If that run passes, varies.go decides which to believe.

// each yields the run of each input in turn, until the session can run no more.
func (s *session) each(inputs []problem.Input) iter.Seq[*problem.Run] {
	return func(yield func(*problem.Run) bool) {
		for i, in := range inputs {
			// The very first run may have to compile the program, so it is made alone.
			if s.Parallel > 1 && len(s.runs) > 0 && s.canRun() && s.isNew(in) && slices.ContainsFunc(inputs[i+1:], s.isNew) {
				s.runAhead(inputs[i:])
			}
			r := s.run(in)
			if r == nil && !s.canRun() || r != nil && !yield(r) {
				return
			}
		}
	}
}

func (s *session) isNew(in problem.Input) bool {
	key := fingerprint(in)
	_, ran := s.ahead[key]
	return !ran && s.byInput[key] == nil
}

// runAhead runs inputs side by side, as far as the first failure.
func (s *session) runAhead(inputs []problem.Input) {
	var mu sync.Mutex
	next := func() (in problem.Input, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		for !ok && len(inputs) > 0 {
			in, inputs, ok = inputs[0], inputs[1:], s.isNew(inputs[0])
		}
		if ok {
			s.announce()
		}
		return in, ok
	}
	var group sync.WaitGroup
	worked := s.worked
	for range s.Parallel {
		in, ok := next()
		group.Go(func() {
			for ; ok; in, ok = next() {
				got, err := s.Runner(s.caseOf(in))
				passed := err == nil && s.caseOf(in).Judge(got) == problem.Accepted
				mu.Lock()
				if err == nil { // otherwise it is run alone, and the error comes again
					s.ahead[fingerprint(in)] = got
				}
				worked += got.Work
				if !passed || s.stage != Testing && worked > maxStageWork {
					inputs = nil
				}
				mu.Unlock()
			}
		})
	}
	group.Wait()
}

// takeFromAhead gives r its outcome, if it has been run already.
func (s *session) takeFromAhead(r *problem.Run, key uint64) bool {
	got, ran := s.ahead[key]
	if !ran {
		s.announce()
		return false
	}
	delete(s.ahead, key)
	r.Got = got
	kind := s.judge(r, got)
	switch {
	case kind == problem.Timeout && got.Work > got.Limit*9/10 && (got.Limit > 5*time.Second || s.stage == Naming):
		return true // it had a processor all the time
	case kind == problem.Accepted, s.stage == Naming && kind == s.smallest.Kind && kind != problem.Timeout:
		return true // it has been seen to fail so when alone
	}
	alone, err := s.Runner(s.caseOf(r.Input))
	switch {
	case err != nil:
		s.err = err
	case s.judge(r, alone) != problem.Accepted:
		r.Got = alone
	case kind == problem.Timeout || s.isCrowded(r.Input): // its neighbours took its time, or its files
		r.Got, s.Parallel = alone, 1
	default:
		s.varied = true
	}
	return true
}
