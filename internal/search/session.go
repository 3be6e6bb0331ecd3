// Package search finds the smallest input on which a solution fails, and what
// its runs have in common. It knows problems only as [problem.Problem] values.
package search

import (
	"errors"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Each time-out costs a whole time limit, so their number and their sum are bounded.
const maxTimeouts, maxWaiting = 14, 30 * time.Second

// ErrSpent is a runner's way to say that it can run no more. The failure in
// hand is then reported as it is.
var ErrSpent = errors.New("check: no more runs are possible")

// Stage is a part of a search.
type Stage int

// The stages, in order. An accepted solution sees only the first.
const (
	Testing Stage = iota
	Shrinking
	Naming
)

// Search is a solution to check, and how.
type Search struct {
	Problem  *problem.Problem
	Harder   bool                                        // use the Problem's wider limits
	Runner   func(problem.Case) (problem.Outcome, error) // an error is no verdict: it ends the search
	Parallel int                                         // how many calls of Runner may overlap
	Prints   bool                                        // the solution is a program, and not a function
	Progress func(stage Stage, n, total int)
	// Shrunk, if it is not nil, is called once when the counterexample is final,
	// before the runs that name the mistake. Its verdict has the Kind, Case, Got
	// and Slow that Run will return. The search waits for it to return.
	Shrunk func(Verdict)
}

// Verdict is what a search found.
type Verdict struct {
	Kind   problem.Kind
	Harder bool // the problem's wider limits were used
	Passed int  // the number of inputs of an accepted solution
	// Case is the smallest failing input that was found. Of an accepted
	// solution, it is the input that took the most work.
	Case problem.Case
	Got  problem.Outcome // what the solution did with it

	Mistake       string // the id of one of the problem's Mistakes, or empty
	PassesSamples bool   // the judge's samples do not show the failure
	// Observations are sentences that are true of all the runs.
	Observations []words.Text
	// Slow says that the answers are right, and the time-out comes on
	// gradually. Case is then the first input that took too long.
	Slow bool
	// Varies says that the solution did not do the same each time that it was
	// run on one input. A changed copy of it may then pass by luck.
	Varies bool
}

// HasCounterexample reports whether the verdict holds a failing input.
func (v Verdict) HasCounterexample() bool {
	return v.Kind == problem.WrongAnswer || v.Kind == problem.Crash || v.Kind == problem.Timeout
}

// session is a search in progress.
type session struct {
	Search
	suite    []problem.Input
	borrowed []int // cells for allowsShape

	runs     []*problem.Run
	byInput  map[uint64]*problem.Run
	ahead    map[uint64]problem.Outcome // run side by side, and not asked for yet
	smallest *problem.Run               // of the failures
	lightest time.Duration              // the least work of any run, which is the cost of starting

	timeoutsLeft int
	waited       time.Duration
	err          error

	stage    Stage
	n, total int
}

// Run does the search. Its only errors are those of the Runner, and a problem
// that fails its own samples.
func (search Search) Run() (Verdict, error) {
	if err := Verify(search.Problem); err != nil {
		return Verdict{}, err
	}
	s := &session{
		Search: search, suite: Suite(search.Problem, search.Harder), timeoutsLeft: maxTimeouts,
		byInput: map[uint64]*problem.Run{}, ahead: map[uint64]problem.Outcome{},
	}
	s.begin(Testing, len(s.suite))
	v := Verdict{Kind: problem.Accepted, Passed: len(s.suite)}
	if s.anyFails(s.suite) {
		v = s.explain()
		v.Kind, v.Case.Input, v.Got = s.smallest.Kind, s.smallest.Input, s.smallest.Got
	}
	v.Case.Problem, v.Harder = s.Problem, s.Harder && s.Problem.Harder != nil
	if s.smallest != nil && errors.Is(s.err, ErrSpent) {
		return v, nil
	}
	return v, s.err
}

// explain finds out all that it can about the first failure.
func (s *session) explain() (result Verdict) {
	if s.smallest.Kind == problem.NotAttempted {
		return result
	}
	s.begin(Shrinking, 0)
	if result, slow := s.explainSlowness(); slow {
		return result
	}
	s.shrink()
	if s.Shrunk != nil {
		s.Shrunk(Verdict{Kind: s.smallest.Kind, Case: s.caseOf(s.smallest.Input), Got: s.smallest.Got})
	}
	s.begin(Naming, 0)
	if result.Mistake = s.name(); result.Mistake == "" {
		result.Observations = s.observe()
	}
	// After a time-out, the samples are not worth more waiting.
	result.PassesSamples = s.smallest.Kind != problem.Timeout && s.allPass(Samples(s.Problem))
	return result
}

func (s *session) begin(stage Stage, total int) { s.stage, s.n, s.total = stage, 0, total }

func (s *session) anyFails(inputs []problem.Input) bool {
	for r := range s.each(inputs) {
		if r.Failed() {
			return true
		}
	}
	return false
}

func (s *session) allPass(inputs []problem.Input) bool {
	return !s.anyFails(inputs) && !slices.ContainsFunc(inputs, func(in problem.Input) bool { return s.byInput[fingerprint(in)] == nil })
}

func (s *session) canRun() bool { return s.err == nil && s.timeoutsLeft > 0 && s.waited < maxWaiting }

func (s *session) announce() {
	if s.n++; s.Progress != nil {
		s.Progress(s.stage, s.n, s.total)
	}
}

// run returns the run of an input, which is made only once. It returns nil when
// the session can run no more.
func (s *session) run(in problem.Input) *problem.Run {
	key := fingerprint(in)
	r := s.byInput[key]
	if r == nil {
		if !s.canRun() {
			return nil
		}
		r = &problem.Run{Input: in, Want: s.Problem.Solve(in)}
		if !s.takeFromAhead(r, key) {
			r.Got, s.err = s.Runner(s.caseOf(in))
		}
		if s.err != nil {
			return nil
		}
		if r.Kind = r.Got.Judge(r.Want.ToRows()); r.Kind == problem.Timeout {
			s.timeoutsLeft, s.waited = s.timeoutsLeft-1, s.waited+r.Got.Limit
		}
		if len(s.runs) == 0 || r.Got.Work < s.lightest {
			s.lightest = r.Got.Work
		}
		s.byInput[key], s.runs = r, append(s.runs, r)
	}
	if r.Failed() && s.stage != Naming && (s.smallest == nil || compare(s.Problem, in, s.smallest.Input) < 0) {
		s.smallest = r
	}
	return r
}

// fingerprint hashes an input.
func fingerprint(in problem.Input) (h uint64) {
	add := func(values ...int) {
		for _, v := range values {
			h = (h ^ uint64(v) + 1) * 0x9e3779b97f4a7c15
			h ^= h >> 29
		}
	}
	add(in.Grid.Rows(), in.Grid.Cols(), in.Param)
	for row := range in.Grid.Rows() {
		add(in.Grid.Row(row)...)
	}
	add(slices.Concat(in.Lines...)...)
	return h
}
