// Package check finds the smallest input on which a solution fails, and names
// the mistake when it can. It returns data; package explain draws it.
//
// [Function], [Rotate] and [Flags] check a Go function, [Program] checks anything
// that a [Runner] can run, and [Exercise] compares a function with a reference.
package check

import (
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/run/worker"
	"example.com/gridlab/internal/search"
)

type (
	// Kind is the result of a check, in a word.
	Kind = problem.Kind
	// Outcome is what a solution did with one input.
	Outcome = problem.Outcome
	// Stage is a part of a check.
	Stage = search.Stage
)

// The kinds of verdict.
const (
	Accepted     = problem.Accepted
	WrongAnswer  = problem.WrongAnswer
	Crash        = problem.Crash
	Timeout      = problem.Timeout
	NotAttempted = problem.NotAttempted // the function panicked with YourTurn
)

// The stages, in order. An accepted solution sees only the first.
const (
	Testing   = search.Testing
	Shrinking = search.Shrinking
	Naming    = search.Naming
)

// StackOverflow is the Cause of a crash in a Go function that calls itself without end.
const StackOverflow = worker.StackOverflow

// Verdict is the result of checking a solution to a problem.
type Verdict struct {
	Kind    Kind
	Problem judge.Problem
	LargeR  bool // R went up to 10^9
	Passed  int  // the number of inputs of an accepted solution

	// The rest describes a failure.
	Case          Case    // the smallest failing input that was found
	Got           Outcome // what the solution did with it
	Mistake       Mistake // empty if no known pattern fits
	PassesSamples bool    // the judge's samples do not show the failure

	// Observations are sentences that are true of all the runs.
	Observations []words.Text
	// Slow says that the answers are right, and the time-out comes on
	// gradually. Case is then the first input that took too long.
	Slow bool
}

// Options adjusts a check. The zero value is ready to use.
type Options struct {
	// LargeR lets R go up to 10^9, as in Baekjoon 16927, and not only to 1,000.
	LargeR bool

	// Progress is called before each run, which is the nth of its stage.
	// The total is 0 when it is not known.
	Progress func(stage Stage, n, total int)

	// WorkerEnv, if it is not nil, has a Go function called in a second copy of
	// this program, with this environment. The copy runs main again as far as
	// the same check. An endless loop, a stack overflow or os.Exit then ends
	// only the copy, and what the function prints is caught.
	//
	// Otherwise the function is called in a goroutine. One that never returns
	// is left running, and its input is not shrunk.
	WorkerEnv []string

	// Parallel is how many calls of a [Runner] may overlap. A failure that the
	// overlap may have caused is run again alone.
	Parallel int
}

// Runner runs a solution on one input. An error is no verdict: it ends the check.
type Runner func(Case) (Outcome, error)

// Program checks the solution that run runs. Its only errors are those of run,
// and a problem that is unknown, or that fails its own samples.
func Program(name judge.Problem, run Runner, options Options) (Verdict, error) {
	return find(name, run, options, true)
}

func find(name judge.Problem, run Runner, options Options, prints bool) (Verdict, error) {
	p, err := verified(name)
	if err != nil {
		return Verdict{}, err
	}
	result, err := search.Search{
		Problem: p, Harder: options.LargeR, Parallel: options.Parallel, Prints: prints, Progress: options.Progress,
		Runner: func(in problem.Input) (Outcome, error) { return run(caseOf(name, in)) },
	}.Run()
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{
		Kind: Accepted, Problem: name, LargeR: options.LargeR && p.Harder != nil, Passed: result.Passed,
		Mistake: Mistake(result.Mistake), PassesSamples: result.PassesSamples, Observations: result.Observations, Slow: result.Slow,
	}
	if r := result.Failure; r != nil {
		v.Kind, v.Case, v.Got = r.Kind, caseOf(name, r.Input), r.Got
	}
	return v, nil
}
