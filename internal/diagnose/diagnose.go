// Package diagnose judges a source file, finds the lines to look at, and puts
// what it has found into words.
package diagnose

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose/repair"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/search"
)

// The verdicts that only a source can get.
const (
	CompileError problem.Kind = "compile-error"
	NotChecked   problem.Kind = "not-checked" // of one file among several: it cannot be read, or its compiler is missing
)

// Checker judges programs for one problem.
type Checker struct {
	Search     search.Search // all but its Runner
	TimeLimit  time.Duration // for each run, or 0 for the default
	SearchTime time.Duration // for finding the lines, or 0 for no search

	// Judged is called when a source has its verdict, before the search for its lines.
	Judged func(Result)
	// Searching is a [repair.Search.Progress], with the line of the crash or the loop once that is known.
	Searching func(tried, total int, verifying bool, line int)
}

// Result is all that is known of a source or a command.
type Result struct {
	search.Verdict
	File    lang.File // of a command, it is empty
	Message string    // why it was not run: the compiler's words, or ours

	crash  lang.Crash
	loop   lang.Loop
	search repair.Result
	inputs int // that a repair has passed
}

// Command judges a program that is ready to run.
func (c Checker) Command(ctx context.Context, program *run.Program) (search.Verdict, error) {
	c.Search.Parallel, c.Search.Prints = repair.Workers(), true
	c.Search.Runner = func(input problem.Case) (problem.Outcome, error) { return program.Run(ctx, input) }
	return c.Search.Run()
}

// Source builds and judges a file, and looks for the lines at fault.
func (c Checker) Source(ctx context.Context, path string) (r Result, err error) {
	if r.File, err = languages.Read(path); err != nil {
		return r, err
	}
	workspace, err := lang.Open(ctx, r.File)
	if err != nil {
		return r, err
	}
	defer workspace.Close()
	workspace.Limit = c.TimeLimit
	program, err := workspace.Build(ctx)
	if failure, failed := errors.AsType[lang.CompileError](err); failed {
		r.Kind, r.Case.Problem, r.Message = CompileError, c.Search.Problem, failure.Message
		c.Judged(r)
		return r, nil
	} else if err != nil {
		return r, err
	}
	if r.Verdict, err = c.Command(ctx, program); err != nil {
		return r, err
	}
	outcome := r.Got
	r.Got.Log = run.Abridge(r.File.Restore(outcome.Log))
	c.Judged(r)
	if r.Kind == problem.Accepted || r.Slow || c.SearchTime == 0 {
		return r, nil
	}
	limited, cancel := context.WithTimeout(ctx, c.SearchTime)
	defer cancel()
	err = c.findLines(limited, &r, workspace, program, outcome)
	return r, cmp.Or(ctx.Err(), err)
}

func (c Checker) findLines(ctx context.Context, r *Result, workspace *lang.Workspace, program *run.Program, outcome problem.Outcome) (err error) {
	inputs := search.Cases(c.Search.Problem, c.Search.Harder)
	r.inputs = len(inputs)
	var seen atomic.Int64 // the line of the crash or the loop
	progress := func(tried, total int, verifying bool) { c.Searching(tried, total, verifying, int(seen.Load())) }
	progress(0, 0, false)
	// On a large input, a loop that goes on for a second may well end.
	if r.Case.Load() < 0.005 && (r.Kind == problem.Timeout || outcome.Flooded || outcome.Cause == run.OutOfMemory) {
		r.loop, _ = workspace.FindLoop(ctx, r.Case)
		seen.Store(int64(r.loop.Line))
		progress(0, 0, false)
	}
	var finding sync.WaitGroup
	defer finding.Wait()
	if r.loop.Line == 0 {
		finding.Go(func() {
			if crash, found := workspace.FindCrash(ctx, program, r.Case, outcome); found {
				r.crash = crash
				seen.Store(int64(crash.Line))
			}
		})
	}
	r.search, err = repair.Search{
		Workspace: workspace, File: r.File, Verdict: r.Verdict, Inputs: inputs, Progress: progress,
		LikelyLines: func() (first, last int) {
			finding.Wait()
			return cmp.Or(r.loop.Line, r.crash.Line), cmp.Or(r.loop.LastLine, r.crash.Line)
		},
	}.Run(ctx)
	return err
}

// Line is a line to look at, with the kind of evidence for it: repair, crash or loop.
type Line struct {
	Line     int    `json:"line"`
	Evidence string `json:"evidence"`
}

// Lines returns at most three lines, the best first. A line with two kinds of
// evidence comes twice if there is room.
func (r Result) Lines() []Line {
	const most = 3
	lines := []Line{}
	has := func(line int) bool { return slices.ContainsFunc(lines, func(l Line) bool { return l.Line == line }) }
	for _, repair := range r.search.Repairs {
		for _, edit := range repair.Edits {
			if repair.Unfinished == 0 && !has(edit.Line) && len(lines) < most {
				lines = append(lines, Line{edit.Line, "repair"})
			}
		}
	}
	for _, seen := range []Line{{r.crash.Line, "crash"}, {r.loop.Line, "loop"}} {
		if seen.Line > 0 && (len(lines) < most || !has(seen.Line)) {
			lines = append(lines[:min(len(lines), most-1)], seen)
		}
	}
	return lines
}

// Fixes returns the edits of each repair that passes every input.
func (r Result) Fixes() (fixes [][]repair.Edit) {
	for _, found := range r.search.Repairs {
		if found.Unfinished == 0 {
			fixes = append(fixes, found.Edits)
		}
	}
	return fixes
}

// Report returns the verdict in words. Its hint is left out where it names no
// mistake, unless the search has ended with no line to show either.
func (r Result) Report(l words.Lang, searched bool) report.Report {
	told := report.Verdict(l, r.Verdict)
	if r.Mistake == "" && !r.Slow && (!searched || len(r.Lines())+len(r.search.Repairs) > 0) {
		told.Hint = ""
	}
	return told
}
