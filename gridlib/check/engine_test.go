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
			if v.Kind != kind || v.Case.Header() != test.header || v.Mistake != "" || len(v.Case.oddCells()) > 0 {
				t.Errorf("want an unnamed %s on a plain %q; got %s %q on %q", kind, test.header, v.Kind, v.Mistake, v.Case.Header())
			}
		}
	}
}

// stepping takes a fixed time to move one value one cell.
func stepping(each time.Duration, answer func(Case) Outcome) func(Case) Outcome {
	return func(c Case) Outcome {
		o := answer(c)
		if o.Work = each * time.Duration(c.cells()*c.Param); o.Work > o.Limit {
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
	if v, _ := simulate(t, judge.Rotate, false, stepping(100, correct)); v.Mistake != StepByStep || v.Case.cells() >= maxSide*maxSide {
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

func TestReadCrash(t *testing.T) {
	for log, want := range map[string]clues{
		"panic: runtime error: index out of range [-3]":                                {hasIndex: true, index: -3},
		"panic: runtime error: slice bounds out of range [5:4]":                        {hasIndex: true, index: 5, notBelow: true},
		"java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds":              {hasIndex: true, index: 4, notBelow: true},
		"vector::_M_range_check: __n (which is 18446744073709551615) >= this":          {hasIndex: true, index: -1},
		"File \"my-a.py\", line 3\n x = s[i - r]\nIndexError: list index out of range": {},
		"File \"my-a.py\", line 3\n x = s[i + r]\nIndexError: list index out of range": {notBelow: true},
		"ZeroDivisionError: integer modulo by zero":                                    {otherCause: true},
		"signal: segmentation fault":                                                   {},
	} {
		if got := readCrash(Outcome{Log: log}); got != want {
			t.Errorf("%q: %+v", log, got)
		}
	}
}

func TestRepeatAgreesWithSingleSteps(t *testing.T) {
	step, slow := []int{1, 2, 3, 1, 0}, []int{0, 1, 2, 3, 4}
	for times := range 20 {
		if got := repeat(step, times); !slices.Equal(got, slow) {
			t.Fatalf("%d steps: %v, want %v", times, got, slow)
		}
		slow = []int{slow[1], slow[2], slow[3], slow[1], slow[0]}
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
		"3": counting(boardOf(2, 0b1000), 1),
		"2": counting(boardOf(2, 0b1100), 2),
		"0": counting(boardOf(2, 0b1100), 1),
	} {
		if got := strings.ReplaceAll(c.Answer().String(), "\n", "/"); got != want {
			t.Errorf("%q: %s, want %s", c, got, want)
		}
	}
}

func TestPrintedTextIsSplitByCall(t *testing.T) {
	for _, length := range []int{0, 5, 4090, 4096, 9000} {
		calls := make(chan printed, 3)
		text := strings.Repeat("x", length)
		splitCalls(strings.NewReader(text+endOfCall+"a\nbruntime: goroutine stack exceeds 1\nsp=0xc000\n"), calls)
		if first, second := <-calls, <-calls; first != (printed{text: text[:min(length, maxPrinted)]}) || second != (printed{"a\nb", StackOverflow}) {
			t.Errorf("%d bytes: %d kept, then %q", length, len(first.text), second)
		}
	}
}
