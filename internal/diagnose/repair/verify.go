package repair

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/search"
)

// proof is how a changed program did on every input.
type proof struct {
	failed     *input
	passed     int // not counting the failing input
	unfinished int // of the largest inputs, those on which it ran out of time, or the search did
	faultLine  int // where it still does what its language leaves undefined, though its answers are right
}

// verify builds a changed text as the original was built, and runs it on every input under the same limits.
func (s *searcher) verify(ctx context.Context, text string) (p proof, err error) {
	program, err := s.Program.With(ctx, text)
	if errors.As(err, &lang.CompileError{}) {
		return proof{failed: s.all[0]}, nil
	} else if err != nil {
		return p, err
	}
	var strict func(problem.Case) (problem.Outcome, error)
	built, onMachine := program.(*machine.Program)
	if onMachine {
		strict = built.Workspace.Strict(ctx, built.Built)
	}
	// The rig has seen the small inputs pass, so a failure is likeliest among the others.
	middling, heavy := []*input{s.all[0]}, []*input{}
	for _, in := range s.all[1:] {
		if in.Load() > 0.01 {
			heavy = append(heavy, in)
		} else if !in.isSmall() {
			middling = append(middling, in)
		}
	}
	p.passed = -1
	s.runAll(ctx, &p, program.Run, slices.Concat(middling, s.small))
	if p.failed != nil || ctx.Err() != nil {
		return p, ctx.Err()
	}
	s.runAll(ctx, &p, program.Run, heavy)
	for i := 0; strict != nil && p.failed == nil && p.faultLine == 0 && i < len(s.small); i += 3 {
		o, _ := strict(s.small[i].Case) // after an error it is empty
		if crash, found := built.Workspace.File.ReadCrash(o); found {
			p.faultLine = crash.Line
		}
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return p, ctx.Err()
	}
	return p, nil
}

// runAll runs inputs side by side until one fails. On a heavy one, a time-out is neither a pass nor a failure.
func (s *searcher) runAll(
	ctx context.Context, p *proof, run func(context.Context, problem.Case) (problem.Outcome, error), inputs []*input,
) {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(len(s.rigs))
	var counting sync.Mutex
	for _, in := range inputs {
		group.Go(func() error {
			o, err := run(running, in.Case)
			counting.Lock()
			defer counting.Unlock()
			switch {
			case errors.Is(err, search.ErrSkipped):
			case running.Err() != nil || in != s.all[0] && in.Load() > 0.01 && o.Failure == problem.Timeout:
				p.unfinished++
			case err == nil && in.Judge(o) == problem.Accepted:
				p.passed++
			default:
				p.failed = in
				return errors.New("failed")
			}
			return nil
		})
	}
	_ = group.Wait() // its error is in p
}
