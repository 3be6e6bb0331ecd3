package search

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/dev/testenv"
)

// wrongIf spoils the last value of the answer to some inputs.
func wrongIf(fails func(n, m, param int) bool) func(problem.Case) problem.Outcome {
	return func(c problem.Case) problem.Outcome {
		o := correct(c)
		if last := o.Rows[len(o.Rows)-1]; fails(c.Grid.Rows(), c.Grid.Cols(), c.Param) {
			last[len(last)-1] += 7 - 14*(c.Param%2)
			o.Rows[0][0] += 1000 * (len(o.Rows) - 1)
		}
		return o
	}
}

func printing(text func(answer gridlib.Grid[int]) string) func(problem.Case) problem.Outcome {
	return func(c problem.Case) problem.Outcome { return problem.Printed(text(c.Answer())) }
}

// neverClearsItsCopy plays Life, but a cell that has lived in the second board stays alive there.
func neverClearsItsCopy(c problem.Case) problem.Outcome {
	second, generations := gridlib.New[int](c.Grid.Rows(), c.Grid.Cols()), c.Param
	for c.Param = 1; generations > 0; generations-- {
		for p, alive := range c.Answer().All() {
			second.Set(p, second.At(p)|alive)
		}
		c.Grid = second.Clone()
	}
	return problem.Outcome{Rows: c.Grid.ToRows()}
}

func TestObservations(t *testing.T) {
	replacing := func(pairs ...string) func(problem.Case) problem.Outcome {
		return printing(func(g gridlib.Grid[int]) string { return strings.NewReplacer(pairs...).Replace(g.String()) })
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		name  string
		solve func(problem.Case) problem.Outcome
		want  string // "" for none
	}{
		{"rotate", printing(func(gridlib.Grid[int]) string { return "" }), "It printed nothing"},
		{"rotate", printing(func(g gridlib.Grid[int]) string { return fmt.Sprint(g.ToRows()) }), "Brackets and commas"},
		{"rotate", replacing("\n", ""), "Some run together"},
		{"rotate", replacing("\n", " "), "lines break in the wrong places"},
		{"flags", printing(func(g gridlib.Grid[int]) string { return "answer: " + g.String() }), "no other text"},
		{"flags", printing(func(gridlib.Grid[int]) string { return "0" }), "the same answer"},
		{"rotate", func(c problem.Case) problem.Outcome { return problem.Outcome{Rows: c.Grid.ToRows()} }, "the input, unchanged"},
		{"rotate", func(c problem.Case) problem.Outcome {
			return problem.Outcome{Rows: slices.Repeat(c.Answer().ToRows()[:1], c.Grid.Rows())}
		}, "all rows are equal"},
		{"rotate", wrongIf(func(n, m, _ int) bool { return min(n, m) >= 4 }), "Only matrices with 2 or more rings failed"},
		{"rotate", wrongIf(func(n, m, _ int) bool { return min(n, m) >= 6 }), "Only matrices with 3 or more rings failed"},
		{"rotate", wrongIf(func(n, m, _ int) bool { return n != m }), "Only grids that are not square failed"},
		{"rotate", wrongIf(func(n, m, _ int) bool { return 12 < n && n < m }), "Of those, only grids with more columns than rows"},
		{"rotate", wrongIf(func(_, m, _ int) bool { return m > 21 && m%2 == 1 }), ""}, // it is caught, but no trait fits
		{"flags", wrongIf(func(n, _, _ int) bool { return n >= 999 }), "Only inputs with N ≥ 999 failed"},
		{"flags", func(c problem.Case) problem.Outcome {
			o := correct(c)
			for _, value := range gridlib.Flags(c.Grid).Row(0) {
				if value == c.Param {
					o.Rows[0][0]--
				}
			}
			return o
		}, "a flag to count on the top edge"},
		{"life", func(c problem.Case) problem.Outcome {
			o := correct(c)
			clear(o.Rows[len(o.Rows)-1])
			return o
		}, "only cells on the bottom edge"},
		{"life", neverClearsItsCopy, "Only inputs with T ≥ 2 failed"},   // its first failures happen to have equal rows
		{"life", wrongIf(func(_, m, _ int) bool { return m >= 2 }), ""}, // so small a size is no array's
		{"rotate", wrongIf(func(int, int, int) bool { return random.IntN(4) == 0 }), "Its answers vary"},
	} {
		v, err := searchBy(test.name, func(c problem.Case) (problem.Outcome, error) { return test.solve(c), nil }, Search{})
		var english, korean string
		for _, text := range v.Observations {
			english, korean = english+text.In(words.English), korean+text.In(words.Korean)
		}
		if err != nil || v.Kind != problem.WrongAnswer || !strings.Contains(english, test.want) || (english == "") != (test.want == "") ||
			english != "" && korean == english || strings.Contains(english+korean, "%!") {
			t.Errorf("want %q; got %s %q on %q: %q, %q (%v)", test.want, v.Kind, v.Mistake, testenv.Header(v.Case), english, korean, err)
		}
	}
}

func TestASlowSolutionCostsOneTimeOut(t *testing.T) {
	for name, work := range map[string]func(problem.Case) int{
		"rotate": func(c problem.Case) int { return 40 * c.Cells() * c.Param },
		"flags":  func(c problem.Case) int { return 1500 * c.Cells() },
	} {
		timeouts := 0
		v, _ := simulate(t, name, false, func(c problem.Case) problem.Outcome {
			o := correct(c)
			if o.Work = time.Duration(work(c)); o.Work > o.Limit {
				timeouts++
				return problem.Outcome{Failure: problem.Timeout, Work: o.Limit, Limit: o.Limit}
			}
			return o
		})
		if !v.Slow || timeouts != 1 || len(v.Observations) != 1 || !strings.Contains(v.Observations[0].English, "answers were right") {
			t.Errorf("%s: %d time-outs, and %+v", name, timeouts, v.Observations)
		}
	}
}

func TestRunningSideBySideChangesNoVerdict(t *testing.T) {
	for name, solve := range map[string]func(problem.Case) problem.Outcome{
		"right":     correct,
		"clockwise": func(c problem.Case) problem.Outcome { return correct(withParam(c, -c.Param)) },
		"wide":      wrongIf(func(n, m, _ int) bool { return 12 < n && n < m }),
	} {
		want, _ := searchBy("rotate", func(c problem.Case) (problem.Outcome, error) { return solve(c), nil }, Search{})
		for _, neighbours := range []problem.Kind{"", problem.Crash, problem.Timeout} {
			var running, overlaps atomic.Int32
			got, err := searchBy("rotate", func(c problem.Case) (problem.Outcome, error) {
				running.Add(1)
				defer running.Add(-1)
				time.Sleep(200 * time.Microsecond)
				if running.Load() > 1 && overlaps.Add(1) > 0 && neighbours != "" { // they share a file, or starve one another
					return problem.Outcome{Failure: neighbours, Limit: time.Second}, nil
				}
				return solve(c), nil
			}, Search{Parallel: 3})
			got.Case.Problem = want.Case.Problem // the catalog makes each anew
			if err != nil || !reflect.DeepEqual(got, want) || name == "right" && overlaps.Load() == 0 {
				t.Errorf("%s, with a %q beside another run: %s %q on %q, after %d overlaps (%v)", name, neighbours, got.Kind, got.Mistake, testenv.Header(got.Case), overlaps.Load(), err)
			}
		}
	}
}

func TestAnUnknownProblemIsAnError(t *testing.T) {
	_, err := searchBy("spirals", func(c problem.Case) (problem.Outcome, error) { return correct(c), nil }, Search{})
	if err == nil || !strings.Contains(err.Error(), `no problem "spirals"`) {
		t.Errorf("the error is %v", err)
	}
}
