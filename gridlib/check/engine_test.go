package check

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

func rotation(g gridlib.Grid[int], r int) Case { return Case{Problem: judge.Rotate, Grid: g, Param: r} }

func counting(k int, rows ...[]int) Case {
	return Case{Problem: judge.Flags, Grid: gridlib.FromRows(rows), Param: k}
}

func (c Case) withParam(param int) Case {
	c.Param = param
	return c
}

func isPlain(c Case) bool {
	return c.Input().Holds(0, 0) || gridlib.Equal(c.Grid, gridlib.Sequence(c.Grid.Rows(), c.Grid.Cols()))
}

func correct(c Case) Outcome { return Outcome{Rows: c.Answer().ToRows(), Limit: time.Second} }

// simulate checks a solution that exists only as its outcomes, so no test waits for a clock.
func simulate(t *testing.T, problem judge.Problem, largeR bool, solve func(Case) Outcome) (v Verdict, runs int) {
	t.Helper()
	v, err := Program(problem, func(c Case) (Outcome, error) {
		runs++
		n, m := c.Grid.Rows(), c.Grid.Cols()
		values := slices.Concat(c.Grid.ToRows()...)
		low, high := slices.Min(values), slices.Max(values)
		legal := n == m && n <= 1000 && 1 <= c.Param && c.Param <= 8 && low >= 0 && high <= 1
		if problem == judge.Rotate {
			legal = min(n, m) >= 2 && min(n, m)%2 == 0 && max(n, m) <= 300 && low >= 1 && high <= 1e8 &&
				c.Param >= 1 && (c.Param <= 1000 || largeR && c.Param <= 1e9)
		}
		if !legal {
			t.Errorf("%q, with values %d to %d, is outside the judge's limits", c.Header(), low, high)
		}
		return solve(c), nil
	}, Options{LargeR: largeR})
	if err != nil {
		t.Fatal(err)
	}
	return v, runs
}

func TestACorrectProgramNeedsFewRuns(t *testing.T) {
	for _, problem := range []judge.Problem{judge.Rotate, judge.Flags} {
		if v, runs := simulate(t, problem, true, correct); v.Kind != Accepted || v.Passed != runs || runs > 120 {
			t.Errorf("%s: %s, %d passed in %d runs", problem, v.Kind, v.Passed, runs)
		}
	}
}

func TestShrinkingFindsAThreshold(t *testing.T) {
	for _, test := range []struct {
		problem judge.Problem
		fails   func(n, m, param int) bool
		header  string
	}{
		{judge.Rotate, func(_, m, _ int) bool { return m > 256 }, "2 257 1"},
		{judge.Rotate, func(n, m, _ int) bool { return min(n, m) > 100 }, "102 102 1"},
		{judge.Rotate, func(n, _, r int) bool { return n > 6 && r > 77 }, "7 2 78"},
		{judge.Rotate, func(_, _, r int) bool { return r > 5000 }, "2 2 5001"},
		{judge.Flags, func(n, _, _ int) bool { return n > 500 }, "501 1"},
		{judge.Flags, func(n, _, k int) bool { return n > 9 && k > 4 }, "10 5"},
	} {
		for _, kind := range []Kind{Crash, Timeout} {
			v, _ := simulate(t, test.problem, true, func(c Case) Outcome {
				if test.fails(c.Grid.Rows(), c.Grid.Cols(), c.Param) {
					return Outcome{Failure: kind}
				}
				return correct(c)
			})
			if v.Kind != kind || v.Case.Header() != test.header || v.Mistake != "" || !isPlain(v.Case) {
				t.Errorf("want an unnamed %s on a plain %q; got %s %q on %q", kind, test.header, v.Kind, v.Mistake, v.Case.Header())
			}
		}
	}
}

// stepping takes a fixed time to move one value one cell.
func stepping(each time.Duration, answer func(Case) Outcome) func(Case) Outcome {
	return func(c Case) Outcome {
		o := answer(c)
		if o.Work = each * time.Duration(c.Input().Cells()*c.Param); o.Work > o.Limit {
			return Outcome{Failure: Timeout, Work: o.Limit, Limit: o.Limit}
		}
		return o
	}
}

func TestStepByStepIsTheSameAtAnySpeed(t *testing.T) {
	for _, each := range []time.Duration{1, 3, 10, 40, 200} {
		v, _ := simulate(t, judge.Rotate, true, stepping(each, correct))
		if v.Mistake != StepByStep || v.Case.Header() != "2 2 1000000000" {
			t.Errorf("%v a step: %q on %q", each, v.Mistake, v.Case.Header())
		}
	}
	if v, _ := simulate(t, judge.Rotate, false, stepping(10, correct)); v.Kind != Accepted {
		t.Errorf("with R up to 1,000: %s", v.Kind)
	}
	if v, _ := simulate(t, judge.Rotate, false, stepping(100, correct)); v.Mistake != StepByStep || !v.Slow {
		t.Errorf("too slow even for R up to 1,000: %q on %q", v.Mistake, v.Case.Header())
	}
}

func TestSlownessIsASecondBugOnlyWithLargeR(t *testing.T) {
	clockwise := stepping(100, func(c Case) Outcome { return correct(c.withParam(-c.Param)) })
	for largeR, want := range map[bool]Mistake{false: Clockwise, true: ""} {
		if v, _ := simulate(t, judge.Rotate, largeR, clockwise); v.Kind != WrongAnswer || v.Mistake != want {
			t.Errorf("large R %v: %s %q", largeR, v.Kind, v.Mistake)
		}
	}
}

func TestARunnersErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	for _, good := range []int{0, 5} {
		_, err := Program(judge.Rotate, func(c Case) (Outcome, error) {
			if good--; good < 0 {
				return Outcome{}, broken
			}
			return correct(c.withParam(1)), nil
		}, Options{})
		if !errors.Is(err, broken) {
			t.Errorf("the error is %v", err)
		}
	}
}

// The inputs that are known to expose each mistake, with their right answers.
func TestAnswers(t *testing.T) {
	seq := gridlib.Sequence
	for want, c := range map[string]Case{
		"2 4/1 3":                                rotation(seq(2, 2), 5),
		"4 3/2 1":                                rotation(seq(2, 2), 2),
		"1 2/3 4":                                rotation(seq(2, 2), 1e9),
		"2 3 6/1 4 5":                            rotation(seq(2, 3), 1),
		"3 6 5/2 1 4":                            rotation(seq(2, 3), 2),
		"5 4 1/6 3 2":                            rotation(seq(2, 3), 10),
		"2 4/1 6/3 8/5 7":                        rotation(seq(4, 2), 1),
		"2 3 4 8/1 7 11 12/5 6 10 16/9 13 14 15": rotation(seq(4, 4), 1),
		"1 2 3 4 5/6 9 14 13 10/11 8 7 12 15/16 17 18 19 20": rotation(seq(4, 5), 14),
		"3": counting(1, []int{0, 0}, []int{0, 1}),
		"2": counting(2, []int{0, 0}, []int{1, 1}),
		"0": counting(1, []int{0, 0}, []int{1, 1}),
	} {
		if got := strings.ReplaceAll(c.Answer().String(), "\n", "/"); got != want {
			t.Errorf("%q: %s, want %s", c, got, want)
		}
	}
}
