// Package machine is the [diagnose.Program] that is built and run on this machine.
package machine

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/tape"
)

// Workers is how many programs a check runs at once.
func Workers() int { return min(runtime.GOMAXPROCS(0), 4) }

// Program is a source that has been built.
type Program struct {
	Workspace *lang.Workspace
	Built     *run.Program

	recorder func() (lang.Record, error)
	changed  []*Program
}

// Build builds a file. The limit is the time for each run, or 0 for the default.
// Close the program to remove all that has been built of it.
func Build(ctx context.Context, f lang.File, limit time.Duration) (*Program, error) {
	w, err := lang.Open(ctx, f)
	if err != nil {
		return nil, err
	}
	w.Limit = limit
	built, err := w.Build(ctx)
	if err != nil {
		w.Close()
		return nil, err
	}
	return Of(ctx, w, built), nil
}

// Of returns the program that a workspace has built. It can be recorded until ctx ends.
func Of(ctx context.Context, w *lang.Workspace, built *run.Program) *Program {
	return &Program{Workspace: w, Built: built, recorder: sync.OnceValues(func() (lang.Record, error) {
		if w.File.Language.Recorder == nil {
			return nil, errors.ErrUnsupported
		}
		return w.File.Language.Recorder(ctx, w)
	})}
}

// Close removes the program, and those that [Program.With] has made of it.
func (p *Program) Close() {
	for _, changed := range p.changed {
		changed.Close()
	}
	p.Workspace.Close()
}

// Source returns the program's text.
func (p *Program) Source() *tokens.File { return p.Workspace.File.File }

// Run runs the program on one case.
func (p *Program) Run(ctx context.Context, c problem.Case) (problem.Outcome, error) {
	return p.Built.Run(ctx, c)
}

// Record records the program's steps on one case.
func (p *Program) Record(ctx context.Context, c problem.Case, limits tape.Limits) (*tape.Tape, error) {
	record, err := p.recorder()
	if err != nil {
		return nil, err
	}
	return record(ctx, c.String(), limits)
}

// With builds a changed text of the program.
func (p *Program) With(ctx context.Context, text string) (diagnose.Program, error) {
	f := p.Workspace.File
	if call := p.Workspace.Unsafe(); call != "" {
		return nil, fmt.Errorf("a changed copy of a source that calls %s cannot be confined here", call)
	}
	changed, err := Build(ctx, f.Changed(tokens.Edit{End: len(f.Text), Text: text}), p.Workspace.Limit)
	if err != nil {
		return nil, err
	}
	p.changed = append(p.changed, changed)
	return changed, nil
}
