package lang

import (
	"context"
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
	go w.strict()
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

// runStrict returns the strict program's outcome, which is empty if there is none.
func (w *Workspace) runStrict(ctx context.Context, c problem.Case, limit time.Duration) (o problem.Outcome) {
	if program := w.strict(); program != nil {
		o, _ = program.RunOnce(ctx, c.String(), limit)
	}
	return o
}

// Faster returns the file's program under the faster implementation that judges
// offer, and that one's name. The program is nil if it is not installed or cannot run the file.
func (w *Workspace) Faster(ctx context.Context) (program *run.Program, name string) {
	name = w.File.Language.Tools.Faster
	other := &Workspace{File: w.File, Limit: w.Limit, dir: w.dir}
	if name != "" && other.locate(ctx, name) == nil && other.Tool != w.Tool {
		program, _ = other.BuildText(ctx, w.File.Text)
	}
	return program, name
}
