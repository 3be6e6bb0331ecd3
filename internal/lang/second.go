package lang

import (
	"context"
	"sync"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run"
)

// Strict returns a way to run cases that also fails on what the plain program survives by
// luck, such as an index out of range in C. It is nil if the language has no such faults.
// Call it after Build: it builds in the background, while the plain program is judged.
func (w *Workspace) Strict(ctx context.Context, plain *run.Program) func(problem.Case) (problem.Outcome, error) {
	if w.File.Language.Strict == nil {
		return nil
	}
	w.startStrict(ctx)
	return func(c problem.Case) (problem.Outcome, error) {
		// It is many times slower. A fault that only a long run reaches is missed.
		o := w.runStrict(ctx, c, time.Second)
		if o.Failure == problem.Timeout && o.Work < time.Second/2 { // the machine is busy
			o = w.runStrict(ctx, c, 10*time.Second)
		}
		if _, found := w.File.ReadCrash(o); found || o.Limit > 0 && c.Judge(o) == problem.Accepted {
			return o, nil
		}
		return plain.Run(ctx, c)
	}
}

// background is a build that may still be going on.
type background struct {
	start   sync.Once
	done    chan struct{}
	program *run.Program // nil if it has failed
}

// startStrict starts the strict build, once. It ends with the workspace.
func (w *Workspace) startStrict(ctx context.Context) {
	w.strict.start.Do(func() {
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		w.strict.done = make(chan struct{})
		w.onClose(func() {
			cancel()
			<-w.strict.done
		})
		go func() {
			defer close(w.strict.done)
			w.strict.program, _ = w.File.Language.Strict(ctx, w) // not every compiler has sanitizers
		}()
	})
}

// runStrict returns the strict program's outcome, which is empty if there is none.
func (w *Workspace) runStrict(ctx context.Context, c problem.Case, limit time.Duration) (o problem.Outcome) {
	w.startStrict(ctx)
	select {
	case <-ctx.Done():
	case <-w.strict.done:
		if w.strict.program != nil {
			o, _ = w.strict.program.RunOnce(ctx, c.String(), limit)
		}
	}
	return o
}

// Faster returns the file's program under the faster implementation that judges
// offer, and that one's name. The program is nil if it is not installed or cannot run the file.
func (w *Workspace) Faster(ctx context.Context) (program *run.Program, name string) {
	name = w.File.Language.Tools.Faster
	if name == "" {
		return nil, ""
	}
	other, err := open(ctx, w.File, []string{name})
	if err != nil {
		return nil, name
	}
	w.onClose(other.Close)
	if other.Tool != w.Tool {
		other.Limit = w.Limit
		program, _ = other.Build(ctx)
	}
	return program, name
}
