package examine

import (
	"context"
	"errors"

	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/run"
)

// Source builds a file on this machine, judges it, and looks for the lines at fault.
func (e Examiner) Source(ctx context.Context, path string) (diagnose.Result, error) {
	r := diagnose.Result{Path: path}
	r.Case.Problem = e.Search.Problem
	file, err := languages.Read(path)
	if err != nil {
		return r, err
	}
	r.Source = file.Text
	program, err := machine.Build(ctx, file, e.TimeLimit)
	if failure, failed := errors.AsType[lang.CompileError](err); failed {
		r.Kind, r.Message, r.Finished = diagnose.CompileError, failure.Message, true
		return r, nil
	}
	if err != nil {
		return r, err
	}
	defer program.Close()
	r.Verdict, err = e.Judge(ctx, program.Run)
	if err != nil {
		return r, err
	}
	// The analyzers read the log as it is, but the reader gets a short one, with their own file's name.
	tidy := func(r diagnose.Result) diagnose.Result {
		r.Got.Log = run.Abridge(file.Restore(r.Got.Log))
		return r
	}
	if update := e.Update; update != nil {
		e.Update = func(r diagnose.Result) { update(tidy(r)) }
	}
	r, err = e.explain(ctx, program, r)
	return tidy(r), err
}

// Command judges a command of the user's own.
func (e Examiner) Command(ctx context.Context, command []string) (diagnose.Result, error) {
	program := &run.Program{Command: command, Limit: e.TimeLimit}
	verdict, err := e.Judge(ctx, program.Run)
	verdict.Got.Log = run.Abridge(verdict.Got.Log)
	return diagnose.Result{Verdict: verdict, Printed: verdict.Got.Output, Finished: true}, err
}
