package search

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/dev/testenv"
)

func rotation(g gridlib.Grid[int], r int) problem.Case { return testenv.Case("rotate", g, r) }

func counting(k int, rows ...[]int) problem.Case {
	return testenv.Case("flags", gridlib.FromRows(rows), k)
}

func withParam(c problem.Case, param int) problem.Case {
	c.Param = param
	return c
}

func isPlain(c problem.Case) bool {
	return c.Holds(0, 0) || gridlib.Equal(c.Grid, gridlib.Sequence(c.Grid.Rows(), c.Grid.Cols()))
}

func correct(c problem.Case) problem.Outcome {
	return problem.Outcome{Rows: c.Answer().ToRows(), Limit: time.Second}
}

// simulate checks a solution that exists only as its outcomes, so no test waits for a clock.
func simulate(t *testing.T, name string, largeR bool, solve func(problem.Case) problem.Outcome) (v Verdict, runs int) {
	t.Helper()
	v, err := searchBy(name, func(c problem.Case) (problem.Outcome, error) {
		runs++
		n, m := c.Grid.Rows(), c.Grid.Cols()
		values := slices.Concat(c.Grid.ToRows()...)
		low, high := slices.Min(values), slices.Max(values)
		legal := n == m && n <= 1000 && 1 <= c.Param && c.Param <= 8 && low >= 0 && high <= 1
		if name == "rotate" {
			legal = min(n, m) >= 2 && min(n, m)%2 == 0 && max(n, m) <= 300 && low >= 1 && high <= 1e8 &&
				c.Param >= 1 && (c.Param <= 1000 || largeR && c.Param <= 1e9)
		}
		if !legal {
			t.Errorf("%q, with values %d to %d, is outside the judge's limits", testenv.Header(c), low, high)
		}
		return solve(c), nil
	}, Search{Harder: largeR})
	if err != nil {
		t.Fatal(err)
	}
	return v, runs
}

func TestACorrectProgramNeedsFewRuns(t *testing.T) {
	for _, name := range []string{"rotate", "flags"} {
		if v, runs := simulate(t, name, true, correct); v.Kind != problem.Accepted || v.Passed != runs || runs > 120 {
			t.Errorf("%s: %s, %d passed in %d runs", name, v.Kind, v.Passed, runs)
		}
	}
}

func TestShrinkingFindsAThreshold(t *testing.T) {
	for _, test := range []struct {
		name   string
		fails  func(n, m, param int) bool
		header string
	}{
		{"rotate", func(_, m, _ int) bool { return m > 256 }, "2 257 1"},
		{"rotate", func(n, m, _ int) bool { return min(n, m) > 100 }, "102 102 1"},
		{"rotate", func(n, _, r int) bool { return n > 6 && r > 77 }, "7 2 78"},
		{"rotate", func(_, _, r int) bool { return r > 5000 }, "2 2 5001"},
		{"flags", func(n, _, _ int) bool { return n > 500 }, "501 1"},
		{"flags", func(n, _, k int) bool { return n > 9 && k > 4 }, "10 5"},
	} {
		for _, kind := range []problem.Kind{problem.Crash, problem.Timeout} {
			v, _ := simulate(t, test.name, true, func(c problem.Case) problem.Outcome {
				if test.fails(c.Grid.Rows(), c.Grid.Cols(), c.Param) {
					return problem.Outcome{Failure: kind}
				}
				return correct(c)
			})
			if v.Kind != kind || testenv.Header(v.Case) != test.header || v.Mistake != "" || !isPlain(v.Case) {
				t.Errorf("want an unnamed %s on a plain %q; got %s %q on %q", kind, test.header, v.Kind, v.Mistake, testenv.Header(v.Case))
			}
		}
	}
}

// stepping takes a fixed time to move one value one cell.
func stepping(each time.Duration, answer func(problem.Case) problem.Outcome) func(problem.Case) problem.Outcome {
	return func(c problem.Case) problem.Outcome {
		o := answer(c)
		if o.Work = each * time.Duration(c.Cells()*c.Param); o.Work > o.Limit {
			return problem.Outcome{Failure: problem.Timeout, Work: o.Limit, Limit: o.Limit}
		}
		return o
	}
}

func TestStepByStepIsTheSameAtAnySpeed(t *testing.T) {
	for _, each := range []time.Duration{1, 3, 10, 40, 200} {
		v, _ := simulate(t, "rotate", true, stepping(each, correct))
		if v.Mistake != "step-by-step" || testenv.Header(v.Case) != "2 2 1000000000" {
			t.Errorf("%v a step: %q on %q", each, v.Mistake, testenv.Header(v.Case))
		}
	}
	if v, _ := simulate(t, "rotate", false, stepping(10, correct)); v.Kind != problem.Accepted {
		t.Errorf("with R up to 1,000: %s", v.Kind)
	}
	if v, _ := simulate(t, "rotate", false, stepping(100, correct)); v.Mistake != "step-by-step" || !v.Slow {
		t.Errorf("too slow even for R up to 1,000: %q on %q", v.Mistake, testenv.Header(v.Case))
	}
}

func TestSlownessIsASecondBugOnlyWithLargeR(t *testing.T) {
	clockwise := stepping(100, func(c problem.Case) problem.Outcome { return correct(withParam(c, -c.Param)) })
	for largeR, want := range map[bool]string{false: "clockwise", true: ""} {
		if v, _ := simulate(t, "rotate", largeR, clockwise); v.Kind != problem.WrongAnswer || v.Mistake != want {
			t.Errorf("large R %v: %s %q", largeR, v.Kind, v.Mistake)
		}
	}
}

func TestARunnersErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	for _, good := range []int{0, 5} {
		_, err := searchBy("rotate", func(c problem.Case) (problem.Outcome, error) {
			if good--; good < 0 {
				return problem.Outcome{}, broken
			}
			return correct(withParam(c, 1)), nil
		}, Search{})
		if !errors.Is(err, broken) {
			t.Errorf("the error is %v", err)
		}
	}
}

// The inputs that are known to expose each mistake, with their right answers.
func TestAnswers(t *testing.T) {
	seq := gridlib.Sequence
	for want, c := range map[string]problem.Case{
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

func searchBy(name string, run func(problem.Case) (problem.Outcome, error), s Search) (v Verdict, err error) {
	if s.Problem, err = catalog.Find(name); err != nil {
		return v, err
	}
	s.Runner, s.Prints = run, true
	return s.Run()
}
