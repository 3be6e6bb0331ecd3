package repair

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run"
)

// verify builds a changed file as the original was built, and runs it on every
// input under the same limits. It returns an input that fails, or else how
// many of the heavy inputs did not finish.
func (s *searcher) verify(ctx context.Context, changed lang.File) (failed *input, unfinished int, err error) {
	program, err := s.Workspace.BuildText(ctx, changed.Text)
	if errors.As(err, &lang.CompileError{}) {
		return s.all[0], 0, nil
	} else if err != nil {
		return nil, 0, err
	}
	// The rig has seen the small inputs pass, so a failure is likeliest among the others.
	var middling, small, heavy []*input
	for i, in := range s.all {
		switch {
		case i > 0 && in.Load() > 0.01:
			heavy = append(heavy, in)
		case i > 0 && in.isSmall():
			small = append(small, in)
		default:
			middling = append(middling, in)
		}
	}
	if failed, _ = runAll(ctx, program, slices.Concat(middling, small), false); failed != nil || ctx.Err() != nil {
		return failed, 0, ctx.Err()
	}
	failed, passed := runAll(ctx, program, heavy, true)
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, 0, ctx.Err()
	}
	return failed, len(heavy) - passed, nil
}

// runAll runs inputs side by side until one fails. If mayBeSlow, a time-out is neither a pass nor a failure.
func runAll(ctx context.Context, program *run.Program, inputs []*input, mayBeSlow bool) (failed *input, passed int) {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(Workers())
	var counting sync.Mutex
	for _, in := range inputs {
		group.Go(func() error {
			o, err := program.Run(running, in.Case)
			counting.Lock()
			defer counting.Unlock()
			switch {
			case running.Err() != nil || mayBeSlow && o.Failure == problem.Timeout:
			case err == nil && in.Judge(o) == problem.Accepted:
				passed++
			default:
				failed = in
				return errors.New("failed")
			}
			return nil
		})
	}
	_ = group.Wait() // its error is in failed
	return failed, passed
}
