// Package examine judges a program, and runs the analyzers on its smallest failing input.
package examine

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/lang/form"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// Examiner judges programs for one problem.
type Examiner struct {
	Search     search.Search // all but its Runner
	TimeLimit  time.Duration // for each run of a source on the machine, or 0 for the default
	SearchTime time.Duration // for finding a repair, or 0 for no such search
	// Form is how the program takes its input. The zero value is for a whole program that reads one case.
	Form form.Submission
	// Solution, if it is set, is a right solution, whose grids can be compared with the program's.
	Solution diagnose.Program

	// Update, if it is set, is called with a failing verdict, and again whenever there may be more findings.
	Update func(diagnose.Result)
	// Progress, if it is set, is told what is being done after the verdict.
	Progress func(doing words.Text, n, total int)
}

// mostSetAside bounds how often a program is judged again without a distraction.
const mostSetAside = 2

// mostRecorded is the most cells of an input that is recorded step by step.
const mostRecorded = 2500

// Judge returns the verdict on whatever run runs.
func (e Examiner) Judge(ctx context.Context,
	run func(context.Context, problem.Case) (problem.Outcome, error)) (search.Verdict, error) {
	e.Search.Runner = func(c problem.Case) (problem.Outcome, error) { return run(ctx, c) }
	return e.Form.Judge(e.Search)
}

// Program judges a program, and looks for the lines at fault. The source is its text as the reader gave it.
func (e Examiner) Program(ctx context.Context, program diagnose.Program, source string) (diagnose.Result, error) {
	e.Form.Confirm(func(c problem.Case) (problem.Outcome, error) { return program.Run(ctx, c) })
	verdict, err := e.Judge(ctx, program.Run)
	if err != nil {
		return diagnose.Result{}, err
	}
	return e.explain(ctx, program, diagnose.Result{Verdict: verdict, Source: source, Notes: e.Form.Notes})
}

// explain adds the findings to a result that has its verdict.
func (e Examiner) explain(ctx context.Context, program diagnose.Program, r diagnose.Result) (diagnose.Result, error) {
	if e.Update == nil {
		e.Update = func(diagnose.Result) {}
	}
	if e.Progress == nil {
		e.Progress = func(words.Text, int, int) {}
	}
	if r.HasCounterexample() {
		r.Printed = r.Got.Output
	}
	if !r.HasCounterexample() && !r.TooSlow() {
		r.Finished = true
		return r, nil
	}
	pass, err := e.screen(ctx, program, &r)
	if err != nil {
		return r, err
	}
	analyze := func(ctx context.Context, analyzers []diagnose.Analyzer) {
		for _, analyzer := range analyzers {
			pass.Run(ctx, analyzer)
			r.Findings = pass.Found
			e.Update(r)
		}
	}
	r.Findings = pass.Found
	e.Update(r)
	if pass.Verdict.HasCounterexample() {
		e.Progress(words.Of("Following the run", "실행 과정을 따라가는 중"), 0, 0)
		analyze(ctx, quick)
		if e.SearchTime > 0 && !r.Varies {
			limited, cancel := context.WithTimeout(ctx, e.SearchTime)
			defer cancel()
			analyze(limited, searching)
		}
	}
	r.Tape, r.Finished = pass.Tape(), true
	if r.Tape != nil {
		r.Tape.Source = tape.Listing(r.Source)
	}
	return r, ctx.Err()
}

// screen sets aside what hides the real fault, and returns the pass that is left.
// If nothing else is wrong, that pass has the verdict Accepted, and r keeps its own.
func (e Examiner) screen(ctx context.Context, program diagnose.Program, r *diagnose.Result) (*diagnose.Pass, error) {
	pass := e.newPass(ctx, program, r.Verdict)
	if r.TooSlow() {
		pass.Verdict.Kind, pass.Verdict.Slow = problem.Timeout, true
	}
	for range mostSetAside {
		known := len(pass.Found)
		for _, analyzer := range screening {
			pass.Run(ctx, analyzer)
		}
		at := slices.IndexFunc(pass.Found[known:], func(f diagnose.Finding) bool { return f.Without != "" })
		if at < 0 {
			break
		}
		aside := &pass.Found[known+at]
		changed, err := pass.Program.With(ctx, aside.Without)
		if err != nil {
			break // the finding stands, and the program is explained as it is
		}
		verdict, err := e.Judge(ctx, changed.Run)
		if err != nil {
			return nil, err
		}
		if !verdict.HasCounterexample() {
			aside.Sentence = words.Of("%s Without that, all %d inputs pass.",
				"%s 이것만 빼면 입력 %d개를 모두 통과합니다.", aside.Sentence, verdict.Passed)
			pass.Verdict = verdict
			break
		}
		aside.Sentence = words.Of(
			"%s That was set aside, and there is another fault: all else here is about the program without it.",
			"%s 이것을 빼고 다시 채점했더니 다른 버그가 나왔습니다. 나머지 설명은 모두 이것을 뺀 프로그램에 대한 것입니다.", aside.Sentence)
		aside.Weight, aside.At = aside.Weight/10, nil
		given, err := program.Run(ctx, verdict.Case)
		if err != nil {
			return nil, err
		}
		found := pass.Found
		verdict.PassesSamples = false // that was so of the copy
		pass = e.newPass(ctx, changed, verdict)
		pass.Found, r.Verdict, r.Printed = found, verdict, given.Output
	}
	return pass, nil
}

func (e Examiner) newPass(ctx context.Context, program diagnose.Program, v search.Verdict) *diagnose.Pass {
	pass := &diagnose.Pass{Verdict: v, Program: program, Progress: e.Progress}
	got, want, lead := form.Unnumbered(v.Got.Output, v.Case.Expected())
	pass.Got, pass.Want, pass.Lead = diagnose.Words(got), diagnose.Words(want), lead
	if e.Solution != nil {
		pass.Solution = func(ctx context.Context, c problem.Case) (*tape.Tape, error) {
			return e.Solution.Record(ctx, c, tape.Usual)
		}
	}
	pass.Tape = sync.OnceValue(func() *tape.Tape {
		isLate := v.Kind == problem.Timeout && v.Case.Load() > 0.05 // its recording would only be later still
		if pass.Verdict.Slow || isLate || v.Case.Cells() > mostRecorded {
			return nil
		}
		t, err := program.Record(ctx, v.Case, tape.Usual)
		var doubt words.Text
		switch {
		case errors.Is(err, errors.ErrUnsupported):
			return nil
		case err != nil:
			doubt = words.Of("The program's steps could not be recorded: %v", "프로그램의 실행 과정을 기록하지 못했습니다: %v", err)
		case v.Got.Failure == "" && !v.Got.Flooded && !t.Prints(v.Got.Output):
			doubt = words.Of("The recorded run printed something other than the plain run did, so nothing is concluded from it.",
				"기록하면서 실행한 출력이 그냥 실행한 출력과 달라서, 그 기록으로는 아무것도 판단하지 않았습니다.")
		default:
			return t
		}
		pass.Found = append(pass.Found, diagnose.Finding{Sentence: doubt})
		return nil
	})
	return pass
}
