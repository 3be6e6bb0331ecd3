package check

import (
	"errors"
	"slices"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

// maxTimeouts bounds the waiting: each time-out costs a whole time limit.
const maxTimeouts = 14

// errSpent is a Runner's way to say that it can run no more. The failure in
// hand is then reported as it is.
var errSpent = errors.New("check: no more runs are possible")

// trial is one run of the solution.
type trial struct {
	Case
	want gridlib.Grid[int]
	got  Outcome
	kind Kind
}

func (t *trial) failed() bool { return t != nil && t.kind != Accepted }

// session is one check in progress.
type session struct {
	Options
	runner Runner
	steady bool // the verdict must not depend on the machine's speed

	trials   []*trial
	byInput  map[uint64]*trial
	smallest *trial // of the failures
	timeouts int
	lightest time.Duration // the least work of any run, which is the cost of starting
	err      error

	tooSlow    bool // the time-out comes on gradually: it is no endless loop
	growsWithR bool // and it does so as R grows

	stage    Stage
	n, total int
}

// Program checks the solution that run runs. Its only errors are those of run.
func Program(problem judge.Problem, run Runner, options Options) (Verdict, error) {
	return (&session{Options: options, runner: run}).check(problem)
}

func (s *session) check(problem judge.Problem) (Verdict, error) {
	s.byInput = map[uint64]*trial{}
	v := Verdict{Kind: Accepted, Problem: problem, LargeR: s.LargeR && problem == judge.Rotate}
	suite := suiteOf(problem, s.LargeR)
	s.begin(Testing, len(suite))
	if !slices.ContainsFunc(suite, s.fails) {
		if s.err != nil {
			return Verdict{}, s.err
		}
		v.Passed = len(suite)
		return v, nil
	}
	if s.smallest.kind != NotAttempted {
		s.begin(Shrinking, 0)
		s.shrink()
		s.begin(Naming, 0)
		shown := s.smallest
		v.Mistake = s.name(suite)
		if s.smallest.kind == Timeout {
			s.smallest = shown // shrinking has set aside time-outs that depend on the machine
		}
		v.PassesSamples = s.passesSamples(problem)
	}
	if s.err != nil && !errors.Is(s.err, errSpent) {
		return Verdict{}, s.err
	}
	v.Kind, v.Case, v.Got = s.smallest.kind, s.smallest.Case, s.smallest.got
	return v, nil
}

func (s *session) passesSamples(problem judge.Problem) bool {
	shown := s.smallest
	defer func() { s.smallest = shown }()
	if shown.kind == Timeout && !s.tooSlow {
		return false // not worth more waiting
	}
	return !slices.ContainsFunc(samples(problem), func(c Case) bool {
		t := s.run(c)
		return t == nil || t.failed()
	})
}

func (s *session) begin(stage Stage, total int) { s.stage, s.n, s.total = stage, 0, total }

func (s *session) fails(c Case) bool { return s.run(c).failed() }

// run returns the trial of c, which is run only once. It returns nil when the
// session can run no more.
func (s *session) run(c Case) *trial {
	key := fingerprint(c)
	t := s.byInput[key]
	if t == nil {
		if s.err != nil || s.timeouts >= maxTimeouts {
			return nil
		}
		if s.n++; s.Progress != nil {
			s.Progress(s.stage, s.n, s.total)
		}
		got, err := s.runner(c)
		if err != nil {
			s.err = err
			return nil
		}
		t = newTrial(c, got)
		if t.kind == Timeout {
			s.timeouts++
		}
		if len(s.trials) == 0 || got.Work < s.lightest {
			s.lightest = got.Work
		}
		s.byInput[key], s.trials = t, append(s.trials, t)
	}
	if t.failed() && (s.smallest == nil || compareCases(c, s.smallest.Case) < 0) {
		s.smallest = t
	}
	return t
}

func newTrial(c Case, got Outcome) *trial {
	t := &trial{Case: c, want: c.Answer(), got: got, kind: got.Failure}
	switch {
	case t.kind != "":
	case t.answered(t.want):
		t.kind = Accepted
	default:
		t.kind = WrongAnswer
	}
	return t
}

// answered reports whether the solution's answer was g.
func (t *trial) answered(g gridlib.Grid[int]) bool {
	if t.got.Failure != "" || len(t.got.Rows) != g.Rows() {
		return false
	}
	for i, row := range t.got.Rows {
		if !slices.Equal(row, g.Row(i)) {
			return false
		}
	}
	return true
}

// fingerprint hashes an input.
func fingerprint(c Case) uint64 {
	var h uint64
	add := func(v int) {
		h = (h ^ uint64(v) + 1) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	add(c.Grid.Rows())
	add(c.Grid.Cols())
	add(c.Param)
	for _, v := range c.Grid.All() {
		add(v)
	}
	return h
}
