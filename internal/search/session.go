// Package search finds the smallest input on which a solution fails, and what
// its runs have in common. It knows problems only as [problem.Problem] values.
package search

import (
	"errors"
	"hash/maphash"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Once a failure is in hand, the rest of the search is bounded. Each time-out costs a
// whole time limit, so their number and their sum are. So is the processor time of
// the other runs, in shrinking and again in naming.
const (
	maxTimeouts, maxWaiting = 14, 30 * time.Second
	maxStageWork            = 15 * time.Second
)

// ErrSpent is a runner's way to say that it can run no more. The failure in
// hand is then reported as it is.
var ErrSpent = errors.New("check: no more runs are possible")

// ErrSkipped is a runner's way to say that an input is too much work to try here,
// as in a browser. The input then counts neither for the solution nor against it.
var ErrSkipped = errors.New("check: the input was skipped")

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
	// Skipped is the number of inputs that the runner could not try. See [ErrSkipped].
	Skipped int
	// Case is the smallest failing input that was found. Of an accepted
	// solution, it is the input that took the most work.
	Case problem.Case
	// Got is what the solution did with it. If accepted, its Memory is the most of any run.
	Got problem.Outcome

	Mistake       string // the id of one of the problem's Mistakes, or empty
	PassesSamples bool   // the judge's samples do not show the failure
	// Observations are sentences that are true of all the runs.
	Observations []words.Text
	// Slow says that the answers are right, and the time-out comes on
	// gradually. Case is then the first input that took too long.
	Slow bool
	// Varies says that the solution has both failed and passed on
	// one input. A changed copy of it may then pass by luck.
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
	skipped  map[uint64]float64         // the load of each input that was skipped
	smallest *problem.Run               // of the failures
	lightest time.Duration              // the least work of any run, which is the cost of starting
	varied   bool                       // an input has both failed and passed
	crowded  bool                       // runs were shown to disturb one another

	timeoutsLeft int
	waited       time.Duration
	worked       time.Duration // in this stage
	err          error

	stage    Stage
	n, total int
}

// Run does the search. Its only errors are those of the Runner, and the faults
// of the problem itself.
func (search Search) Run() (Verdict, error) {
	if err := Verify(search.Problem); err != nil {
		return Verdict{}, err
	}
	s := &session{
		Search: search, timeoutsLeft: maxTimeouts,
		byInput: map[uint64]*problem.Run{}, ahead: map[uint64]problem.Outcome{}, skipped: map[uint64]float64{},
	}
	if s.Problem.Programs != nil {
		s.testGenerated()
	} else {
		s.suite = Suite(s.Problem, s.Harder)
		s.begin(Testing, len(s.suite))
		s.anyFails(s.suite)
	}
	if s.smallest == nil {
		return s.accepted(), s.err
	}
	v := s.explain()
	if errors.Is(s.err, ErrSpent) {
		return v, nil
	}
	return v, s.err
}

// verdict returns the verdict that stands on one run.
func (s *session) verdict(r *problem.Run) Verdict {
	return Verdict{Kind: r.Kind, Case: s.caseOf(r.Input), Got: r.Got, Harder: s.Harder && s.Problem.Harder != nil}
}

// accepted returns the verdict of the run that took the most work, with the most memory of any.
func (s *session) accepted() Verdict {
	heaviest := &problem.Run{Kind: problem.Accepted}
	var memory int64
	for _, r := range s.runs {
		if r.Got.Work >= heaviest.Got.Work {
			heaviest = r
		}
		memory = max(memory, r.Got.Memory)
	}
	v := s.verdict(heaviest)
	v.Passed, v.Skipped, v.Got.Memory = len(s.runs), len(s.skipped), memory
	return v
}

// explain finds out all that it can about the first failure.
func (s *session) explain() Verdict {
	if s.smallest.Kind == problem.NotAttempted {
		return s.verdict(s.smallest)
	}
	s.begin(Shrinking, 0)
	passed, slow, byParam := len(s.runs)-1, false, false
	switch {
	case s.varied: // a smaller input would fail only by luck
	case s.Problem.Programs != nil:
		slow = s.shrinkGenerated()
	default:
		slow, byParam = s.isSlow()
		if !slow {
			s.shrink()
		}
	}
	v := s.verdict(s.smallest)
	v.Slow, v.Varies = slow, s.varied
	if s.Shrunk != nil {
		s.Shrunk(v)
	}

	s.begin(Naming, 0)
	s.repeatFailure()
	switch {
	case s.varied:
	case slow:
		v.Mistake, v.Observations = s.slowMistake(byParam), []words.Text{words.Of(
			"Its answers were right on all the %d inputs before this one. It is only too slow.",
			"이 입력 전까지 %d개의 입력에서는 답이 모두 맞았습니다. 속도만 문제입니다.", passed)}
	case s.Problem.Programs == nil && !s.failsSlowly():
		v.Observations = s.firstWrongTick()
		v.Mistake = s.name()
		if v.Mistake == "" {
			v.Observations = append(v.Observations, s.observe()...)
		}
	}
	// After a time-out, the samples are not worth more waiting.
	v.PassesSamples = (slow || v.Kind != problem.Timeout) && s.passesSamples()
	if s.varied {
		v.Varies, v.Mistake, v.PassesSamples, v.Observations = true, "", false, []words.Text{Varying}
	}
	return v
}

// failsSlowly reports whether the failure is a crash that uses up the stack, the memory
// or a second even on a small input. The hundred runs that name a mistake would take minutes.
func (s *session) failsSlowly() bool {
	r := s.smallest
	if r.Kind != problem.Crash {
		return false
	}
	clues := r.Got.Clues()
	return clues.Deep || clues.Memory || r.Got.Work > time.Second && !s.isHeavy(r.Input)
}

func (s *session) passesSamples() bool {
	samples := Samples(s.Problem)
	if slices.ContainsFunc(samples, func(in problem.Input) bool { return s.byInput[fingerprint(in)].Failed() }) {
		return false
	}
	s.worked = 0
	return len(samples) > 0 && s.allPass(samples)
}

func (s *session) begin(stage Stage, total int) { s.stage, s.n, s.total, s.worked = stage, 0, total, 0 }

func (s *session) anyFails(inputs []problem.Input) bool {
	for r := range s.each(inputs) {
		if r.Failed() {
			return true
		}
	}
	return false
}

func (s *session) allPass(inputs []problem.Input) bool {
	notRun := func(in problem.Input) bool { return s.byInput[fingerprint(in)] == nil }
	return !s.anyFails(inputs) && !slices.ContainsFunc(inputs, notRun)
}

func (s *session) canRun() bool {
	return s.err == nil && s.timeoutsLeft > 0 && s.waited < maxWaiting && (s.stage == Testing || s.worked < maxStageWork)
}

func (s *session) announce() {
	s.n++
	if s.Progress != nil {
		s.Progress(s.stage, s.n, s.total)
	}
}

// run returns the run of an input, which is made only once. It returns nil if
// the input is skipped, or the session can run no more.
func (s *session) run(in problem.Input) *problem.Run {
	key := fingerprint(in)
	r := s.byInput[key]
	if r == nil {
		if !s.canRun() || s.skips(in) {
			return nil
		}
		r = &problem.Run{Input: in, Want: s.Problem.Solve(in)}
		if !s.takeFromAhead(r, key) {
			r.Got, s.err = s.Runner(s.caseOf(in))
		}
		if errors.Is(s.err, ErrSkipped) {
			s.skipped[key], s.err = s.load(in), nil
			return nil
		}
		if s.err != nil {
			return nil
		}
		r.Kind = s.judge(r, r.Got)
		if r.Kind == problem.Timeout {
			s.timeoutsLeft, s.waited = s.timeoutsLeft-1, s.waited+r.Got.Limit
		} else {
			s.worked += r.Got.Work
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

// skips reports whether an input has been skipped, or is now, because two that were no heavier have been.
func (s *session) skips(in problem.Input) bool {
	if len(s.skipped) == 0 {
		return false
	}
	key, load, lighter := fingerprint(in), s.load(in), 0
	for _, other := range s.skipped {
		lighter += problem.Bit(other <= load)
	}
	if lighter >= 2 {
		s.skipped[key] = load
	}
	_, skipped := s.skipped[key]
	return skipped
}

// judge judges an outcome on the input of r, without solving that again.
func (s *session) judge(r *problem.Run, got problem.Outcome) problem.Kind {
	if r.Text != nil {
		return s.caseOf(r.Input).Judge(got)
	}
	return got.Judge(r.Want.ToRows())
}

var textSeed = maphash.MakeSeed()

// fingerprint hashes an input.
func fingerprint(in problem.Input) (h uint64) {
	if in.Text != nil {
		return maphash.String(textSeed, in.Text.Input)
	}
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
