package search

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
)

// A problem that is a folder has a generator in place of a list of inputs. Nothing
// else knows what a valid input is, so the search never edits one: it asks for more.

// batch is the generator's inputs of one size, for a run of seeds.
type batch struct{ size, firstSeed, seeds int }

// batches returns the inputs that every solution must pass, the small first.
func batches() (all []batch) {
	seed := 1
	add := func(seeds int, sizes ...int) {
		for _, size := range sizes {
			all = append(all, batch{size, seed, seeds})
			seed += seeds
		}
	}
	add(6, 1, 2, 3, 4, 5)
	add(4, 6, 8, 10, 13)
	add(2, 17, 22, 30, 40, 55, 75, 99)
	add(4, 100)
	return all
}

// generate makes the inputs of a batch side by side, and returns them shortest first.
func (b batch) generate(p *problem.Problem) ([]problem.Input, error) {
	inputs, faults := make([]problem.Input, b.seeds), make([]error, b.seeds)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range inputs {
		group.Go(func() error {
			inputs[i], faults[i] = p.Programs.Generate(b.firstSeed+i, b.size)
			return faults[i]
		})
	}
	if group.Wait() != nil {
		return nil, cmp.Or(faults...) // that of the lowest seed, so that it is the same each time
	}
	slices.SortStableFunc(inputs, func(a, b problem.Input) int { return compare(p, a, b) })
	return distinct(inputs), nil
}

func generatedSuite(p *problem.Problem) (suite []problem.Input) {
	for _, b := range batches() {
		inputs, _ := b.generate(p)
		suite = append(suite, inputs...)
	}
	return suite
}

// testGenerated runs the samples and then each batch, as far as the first failure.
func (s *session) testGenerated() {
	total := len(s.Problem.Samples)
	for _, b := range batches() {
		total += b.seeds
	}
	s.begin(Testing, total)
	if s.anyFails(distinct(Samples(s.Problem))) {
		return
	}
	for _, b := range batches() {
		if s.anyFails(s.generate(b)) || s.err != nil {
			return
		}
	}
}

func (s *session) generate(b batch) (inputs []problem.Input) {
	if s.canRun() {
		inputs, s.err = b.generate(s.Problem)
	}
	if errors.Is(s.err, ErrSkipped) { // the problem's own programs are too slow here
		s.err = nil
		for i := range b.seeds {
			s.skipped[uint64(b.firstSeed+i)] = 1
		}
	}
	return inputs
}

// shrinkGenerated looks for a shorter failing input among more seeds and lower
// sizes. It reports whether the solution is only slow, and so has none.
func (s *session) shrinkGenerated() (slow bool) {
	first := s.smallest
	if first.Kind == problem.Timeout { // the smaller sizes have passed, and each further try may cost a time limit
		return slices.ContainsFunc(s.runs, func(r *problem.Run) bool {
			return !r.Failed() && s.effort(r) > first.Got.Limit/30
		})
	}
	const mostSize, patience = 100, 10 * time.Second
	seeds, nextSeed, start := 12, 1001, time.Now()
	if s.startsSlowly() {
		seeds = 4
	}
	// isEnough reports whether a size fails, or is too large to give a shorter input.
	isEnough := func(size int) bool {
		if time.Since(start) > patience {
			return true
		}
		inputs := s.generate(batch{size, nextSeed, seeds})
		nextSeed += seeds
		shorter := slices.DeleteFunc(inputs, func(in problem.Input) bool {
			return compare(s.Problem, in, s.smallest.Input) >= 0
		})
		return len(shorter) == 0 || s.anyFails(shorter)
	}
	least(cmp.Or(first.Text.Size, mostSize), 3, func(i int) bool { return isEnough(i + 1) })
	// Of a small size, a few more seeds often give the very shortest.
	for range 2 {
		if size := s.smallest.Text.Size; 0 < size && size <= 5 {
			isEnough(size)
		}
	}
	return false
}
