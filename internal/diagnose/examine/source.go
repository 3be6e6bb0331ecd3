package examine

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/form"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/search"
)

// Source builds a file on this machine, judges it, and looks for the lines at fault.
func (e Examiner) Source(ctx context.Context, path string) (diagnose.Result, error) {
	r := diagnose.Result{Path: path}
	r.Case.Problem = e.Search.Problem
	file, err := languages.Read(path)
	if err != nil {
		return r, err
	}
	e.Form, err = form.Read(file, e.Search.Problem)
	if err != nil {
		return r, err
	}
	r.Source, r.Notes = file.Text, e.Form.Notes
	program, err := machine.Build(ctx, e.Form.File, e.TimeLimit)
	if failure, failed := errors.AsType[lang.CompileError](err); failed {
		r.Kind, r.Message, r.Finished = diagnose.CompileError, failure.Message, true
		return r, nil
	}
	if err != nil {
		return r, err
	}
	defer program.Close()
	e.Form.Confirm(func(c problem.Case) (problem.Outcome, error) { return program.Run(ctx, c) })
	r.Notes = e.Form.Notes
	if err := e.judgeSource(ctx, program, &r); err != nil {
		return r, err
	}
	// The analyzers read the log as it is, but the reader gets a short one, with their own file's name.
	tidy := func(r diagnose.Result) diagnose.Result {
		r.Got.Log = run.Abridge(e.Form.File.Restore(r.Got.Log))
		return r
	}
	if update := e.Update; update != nil {
		e.Update = func(r diagnose.Result) { update(tidy(r)) }
	}
	r, err = e.explain(ctx, program, r)
	return tidy(r), err
}

// judgeSource gives r the verdict that a judge would agree with.
func (e *Examiner) judgeSource(ctx context.Context, program *machine.Program, r *diagnose.Result) (err error) {
	w := program.Workspace
	strict := w.Strict(ctx, program.Built)
	r.Verdict, err = e.Judge(ctx, program.Run)
	if err != nil {
		return err
	}
	r.Allowed = r.Judge().Time
	if allowance := w.File.Language.Allowance; allowance != nil && r.Allowed > 0 {
		r.Allowed = allowance(r.Allowed)
	}
	if r.Slow || r.TooSlow() {
		return e.judgeFaster(ctx, w, r)
	}
	if r.Kind != problem.Accepted || strict == nil {
		return nil
	}
	verdict, err := e.Judge(ctx, func(_ context.Context, c problem.Case) (problem.Outcome, error) {
		if c.Load()*r.Got.Work.Seconds() > 0.2*r.Case.Load() { // it would not end in its time
			return problem.Outcome{}, search.ErrSkipped
		}
		return strict(c)
	})
	if verdict.HasCounterexample() {
		r.Verdict, r.Notes = verdict, append(r.Notes, words.Of(
			"An ordinary build gives the right answers here, but only by luck: a judge's may not.",
			"보통 빌드에서는 답이 맞게 나오지만 운이 좋았을 뿐입니다. 채점 서버에서는 틀릴 수 있습니다."))
		e.SearchTime = 0 // any change would seem to mend it
	}
	return err
}

// judgeFaster judges a slow program again, if its language has a faster implementation that judges offer.
func (e *Examiner) judgeFaster(ctx context.Context, w *lang.Workspace, r *diagnose.Result) error {
	faster, name := w.Faster(ctx)
	usual := filepath.Base(w.Tool)
	if faster == nil {
		if name != "" {
			r.Notes = append(r.Notes,
				words.Of("It ran under %s. Judges also offer %s, which is faster, but could not be used here.",
					"%s에서 실행했습니다. 채점 서버에는 더 빠른 %s도 있지만 이 컴퓨터에서는 쓸 수 없었습니다.", usual, name))
		}
		return nil
	}
	verdict, err := e.Judge(ctx, faster.Run)
	switch {
	case err != nil:
		return err
	case verdict.Kind == problem.Accepted:
		r.Verdict, r.Notes = verdict,
			append(r.Notes, words.Of("It is too slow under %s. This verdict is under %s, so submit it as that.",
				"%s에서는 너무 느립니다. 이 결과는 %s에서 실행한 것이므로 그 언어로 제출하세요.", usual, name))
	default:
		r.Notes = append(r.Notes, words.Of("It does not pass under %s either.", "%s에서도 통과하지 못합니다.", name))
	}
	return nil
}

// Command judges a command of the user's own.
func (e Examiner) Command(ctx context.Context, command []string) (diagnose.Result, error) {
	program := &run.Program{Command: command, Limit: e.TimeLimit}
	verdict, err := e.Judge(ctx, program.Run)
	verdict.Got.Log = run.Abridge(verdict.Got.Log)
	r := diagnose.Result{Verdict: verdict, Finished: true}
	if r.HasCounterexample() {
		r.Printed = verdict.Got.Output
	}
	if err == nil && r.Judge().Time > 0 {
		r.Allowed = 3*r.Judge().Time + 2*time.Second // the language is not known, so it gets the most that any does
	}
	return r, err
}
