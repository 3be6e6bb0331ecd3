package repair

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
)

// The processor time for sifting, beyond what the input needs. It is tight on
// the first input, where many candidates loop for ever.
const (
	tightLimit = 15 * time.Millisecond
	retryLimit = 100 * time.Millisecond
	looseLimit = 300 * time.Millisecond
	coldStart  = 100 * time.Millisecond // more for the first run of a build
)

func (s *searcher) limit(in *input, base time.Duration) time.Duration {
	return base + 3*s.startUp + min(time.Duration(in.Load()*float64(100*time.Second)), 15*time.Second)
}

// rig runs changed texts, one at a time. See [lang.Rig].
type rig interface {
	Load(ctx context.Context, text string) error
	Run(ctx context.Context, change int, in *input, limit time.Duration) (problem.Outcome, error)
	ErrorLines(lang.CompileError) []int
	Close()
}

type machineRig struct{ *lang.Rig }

func (r machineRig) Run(ctx context.Context, change int, in *input, limit time.Duration) (problem.Outcome, error) {
	return r.Rig.Run(ctx, change, in.text, limit)
}

// programRig serves a program that is not on this machine, such as the playground's.
type programRig struct{ original, loaded diagnose.Program }

func (r *programRig) Load(ctx context.Context, text string) (err error) {
	r.loaded, err = r.original.With(ctx, text)
	if err != nil && ctx.Err() == nil {
		return lang.CompileError{Message: err.Error()}
	}
	return err
}

func (r *programRig) Run(ctx context.Context, _ int, in *input, limit time.Duration) (problem.Outcome, error) {
	limited, cancel := context.WithTimeout(ctx, limit+retryLimit)
	defer cancel()
	o, err := r.loaded.Run(limited, in.Case)
	if err != nil {
		o = problem.Outcome{Failure: problem.Timeout}
	}
	return o, ctx.Err()
}

func (*programRig) ErrorLines(lang.CompileError) []int { return nil }
func (*programRig) Close()                             {}

// openRigs takes fast rigs if the original fails in them as it really does.
func (s *searcher) openRigs(ctx context.Context) {
	if s.workspace == nil {
		s.rigs = []rig{&programRig{original: s.Program}}
		return
	}
	for range machine.Workers() {
		if fast, err := s.workspace.NewRig(ctx); err == nil {
			s.rigs = append(s.rigs, machineRig{fast})
		}
	}
	s.fast = len(s.rigs) > 0 && s.calibrate(ctx)
	if !s.fast {
		s.closeRigs()
		for range machine.Workers() {
			s.rigs = append(s.rigs, machineRig{s.workspace.NewPlainRig()})
		}
	}
}

// calibrate times the original in a fast rig, and reports whether it behaves there.
func (s *searcher) calibrate(ctx context.Context) bool {
	lightest, failing := s.all[min(1, len(s.all)-1)], s.all[0]
	var warming sync.WaitGroup // a virtual machine's first run would be over the tight limit
	defer warming.Wait()
	for _, other := range s.rigs[1:] {
		warming.Go(func() {
			packing := s.file.Syntax.Packing
			if packing != nil && packing.WarmsUp && other.Load(ctx, s.file.Text) == nil {
				_, _ = other.Run(ctx, 0, lightest, looseLimit)
			}
		})
	}
	first, original := s.rigs[0], s.Verdict.Got
	if first.Load(ctx, s.file.Text) != nil {
		return false
	}
	if original.Failure == problem.Timeout {
		_, err := first.Run(ctx, 0, failing, retryLimit)
		return err == nil
	}
	o, err := first.Run(ctx, 0, failing, original.Limit)
	same := o.Failure == original.Failure &&
		(o.Failure != "" || slices.Equal(strings.Fields(o.Output), strings.Fields(original.Output)))
	// What a program does after an unchecked bad index differs from build to build.
	mayDiffer := s.workspace.File.Language.Unchecked || original.Flooded
	if err != nil || !same && !mayDiffer || failing.passes(o) {
		return false
	}
	if light, _ := first.Run(ctx, 0, lightest, looseLimit); light.Failure != problem.Timeout {
		s.startUp = light.Work
	}
	return true
}

func (s *searcher) closeRigs() {
	for _, r := range s.rigs {
		r.Close()
	}
	s.rigs = nil
}
