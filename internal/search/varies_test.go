package search

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/testenv"
)

func TestOneFailureIsNeverForgotten(t *testing.T) {
	for _, parallel := range []int{1, 2} {
		for _, unlucky := range []int32{1, 2, 17, 60} {
			for _, failure := range []problem.Kind{"", problem.Crash} {
				var runs atomic.Int32
				v, err := searchBy("spiral", func(c problem.Case) (problem.Outcome, error) {
					if runs.Add(1) == unlucky {
						return problem.Outcome{Failure: failure, Rows: [][]int{{-1}}}, nil
					}
					return correct(c), nil
				}, Search{Parallel: parallel})
				if err != nil || !v.HasCounterexample() || !v.Varies || !slices.Contains(v.Observations, Varying) {
					t.Errorf("run %d fails, %d at once: %s, varies %v (%v)", unlucky, parallel, v.Kind, v.Varies, err)
				}
			}
		}
	}
}

func TestAFailureThatTakesSecondsIsNotRunAgainAndAgain(t *testing.T) {
	for _, kind := range []problem.Kind{problem.Crash, ""} {
		var spent time.Duration
		v, _ := searchBy("rotate", func(problem.Case) (problem.Outcome, error) {
			spent += 1800 * time.Millisecond
			return problem.Outcome{Failure: kind, Work: 1800 * time.Millisecond}, nil
		}, Search{})
		if most := map[problem.Kind]time.Duration{problem.Crash: 6, "": 22}[kind] * time.Second; !v.HasCounterexample() || spent > most {
			t.Errorf("%s after %v", v.Kind, spent)
		}
	}
}

func TestAnAcceptedVerdictHasTheHeaviestRun(t *testing.T) {
	v, _ := searchBy("life", func(c problem.Case) (problem.Outcome, error) {
		o := correct(c)
		o.Work, o.Memory = time.Duration(c.Cells()*c.Param), int64(1000-c.Cells())
		return o, nil
	}, Search{})
	if v.Kind != problem.Accepted || v.Case.Load() != 1 || v.Got.Work != 100*100*100 || v.Got.Memory != 999 {
		t.Errorf("%s on %v, in %v and %d bytes", v.Kind, v.Case.Sizes(), v.Got.Work, v.Got.Memory)
	}
}

func TestSkippedInputsCountForNothing(t *testing.T) {
	refused := 0
	v, err := searchBy("spiral", func(c problem.Case) (problem.Outcome, error) {
		if c.Cells() > 500 {
			refused++
			return problem.Outcome{}, ErrSkipped
		}
		return correct(c), nil
	}, Search{})
	all := len(Suite(v.Case.Problem, false))
	if err != nil || v.Kind != problem.Accepted || refused != 2 || v.Skipped != 6 || v.Passed != all-6 {
		t.Errorf("%s: %d passed and %d skipped of %d, after %d refusals (%v)", v.Kind, v.Passed, v.Skipped, all, refused, err)
	}
}

func TestTheInputsReachTheExtremesOfTheAnswer(t *testing.T) {
	for name, want := range map[string][2]int{"flags": {0, 1000*1000 - 334*334}, "squares": {3, 5000}, "dust": {0, 2_496_000}} {
		var answers []int
		for _, c := range Cases(testenv.Problem(name), false) {
			answers = append(answers, c.Answer().Row(0)[0])
		}
		if got := [2]int{slices.Min(answers), slices.Max(answers)}; got != want {
			t.Errorf("the answers of %s span %v, not %v", name, got, want)
		}
	}
}
