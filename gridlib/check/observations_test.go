package check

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
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/words"
)

// wrongIf spoils the last value of the answer to some inputs.
func wrongIf(fails func(n, m, param int) bool) func(Case) Outcome {
	return func(c Case) Outcome {
		o := correct(c)
		if last := o.Rows[len(o.Rows)-1]; fails(c.Grid.Rows(), c.Grid.Cols(), c.Param) {
			last[len(last)-1] += 7 - 14*(c.Param%2)
			o.Rows[0][0] += 1000 * (len(o.Rows) - 1)
		}
		return o
	}
}

func printing(text func(answer gridlib.Grid[int]) string) func(Case) Outcome {
	return func(c Case) Outcome { return Printed(text(c.Answer())) }
}

// neverClearsItsCopy plays Life, but a cell that has lived in the second board stays alive there.
func neverClearsItsCopy(c Case) Outcome {
	second, generations := gridlib.New[int](c.Grid.Rows(), c.Grid.Cols()), c.Param
	for c.Param = 1; generations > 0; generations-- {
		for p, alive := range c.Answer().All() {
			second.Set(p, second.At(p)|alive)
		}
		c.Grid = second.Clone()
	}
	return Outcome{Rows: c.Grid.ToRows()}
}

func TestObservations(t *testing.T) {
	replacing := func(pairs ...string) func(Case) Outcome {
		return printing(func(g gridlib.Grid[int]) string { return strings.NewReplacer(pairs...).Replace(g.String()) })
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		problem judge.Problem
		solve   func(Case) Outcome
		want    string // "" for none
	}{
		{judge.Rotate, printing(func(gridlib.Grid[int]) string { return "" }), "It printed nothing"},
		{judge.Rotate, printing(func(g gridlib.Grid[int]) string { return fmt.Sprint(g.ToRows()) }), "Brackets and commas"},
		{judge.Rotate, replacing("\n", ""), "Some run together"},
		{judge.Rotate, replacing("\n", " "), "lines break in the wrong places"},
		{judge.Flags, printing(func(g gridlib.Grid[int]) string { return "answer: " + g.String() }), "no other text"},
		{judge.Flags, printing(func(gridlib.Grid[int]) string { return "0" }), "the same answer"},
		{judge.Rotate, func(c Case) Outcome { return Outcome{Rows: c.Grid.ToRows()} }, "the input, unchanged"},
		{judge.Rotate, func(c Case) Outcome {
			return Outcome{Rows: slices.Repeat(c.Answer().ToRows()[:1], c.Grid.Rows())}
		}, "all rows are equal"},
		{judge.Rotate, wrongIf(func(n, m, _ int) bool { return min(n, m) >= 4 }), "Only matrices with 2 or more rings failed"},
		{judge.Rotate, wrongIf(func(n, m, _ int) bool { return min(n, m) >= 6 }), "Only matrices with 3 or more rings failed"},
		{judge.Rotate, wrongIf(func(n, m, _ int) bool { return n != m }), "Only grids that are not square failed"},
		{judge.Rotate, wrongIf(func(n, m, _ int) bool { return 12 < n && n < m }), "Of those, only grids with more columns than rows"},
		{judge.Rotate, wrongIf(func(_, m, _ int) bool { return m > 21 && m%2 == 1 }), ""}, // it is caught, but no trait fits
		{judge.Flags, wrongIf(func(n, _, _ int) bool { return n >= 999 }), "Only inputs with N ≥ 999 failed"},
		{judge.Flags, func(c Case) Outcome {
			o := correct(c)
			for _, value := range gridlib.Flags(c.Grid).Row(0) {
				if value == c.Param {
					o.Rows[0][0]--
				}
			}
			return o
		}, "a flag to count on the top edge"},
		{"life", func(c Case) Outcome {
			o := correct(c)
			clear(o.Rows[len(o.Rows)-1])
			return o
		}, "only cells on the bottom edge"},
		{"life", neverClearsItsCopy, "Only inputs with T ≥ 2 failed"},   // its first failures happen to have equal rows
		{"life", wrongIf(func(_, m, _ int) bool { return m >= 2 }), ""}, // so small a size is no array's
		{judge.Rotate, wrongIf(func(int, int, int) bool { return random.IntN(4) == 0 }), ""},
	} {
		v, err := Program(test.problem, func(c Case) (Outcome, error) { return test.solve(c), nil }, Options{})
		var english, korean string
		for _, text := range v.Observations {
			english, korean = english+text.In(words.English), korean+text.In(words.Korean)
		}
		if err != nil || v.Kind != WrongAnswer || !strings.Contains(english, test.want) || (english == "") != (test.want == "") ||
			english != "" && korean == english || strings.Contains(english+korean, "%!") {
			t.Errorf("want %q; got %s %q on %q: %q, %q (%v)", test.want, v.Kind, v.Mistake, v.Case.Header(), english, korean, err)
		}
	}
}

func TestASlowSolutionCostsOneTimeOut(t *testing.T) {
	for problem, work := range map[judge.Problem]func(Case) int{
		judge.Rotate: func(c Case) int { return 40 * c.Input().Cells() * c.Param },
		judge.Flags:  func(c Case) int { return 1500 * c.Input().Cells() },
	} {
		timeouts := 0
		v, _ := simulate(t, problem, false, func(c Case) Outcome {
			o := correct(c)
			if o.Work = time.Duration(work(c)); o.Work > o.Limit {
				timeouts++
				return Outcome{Failure: Timeout, Work: o.Limit, Limit: o.Limit}
			}
			return o
		})
		if !v.Slow || timeouts != 1 || len(v.Observations) != 1 || !strings.Contains(v.Observations[0].English, "answers were right") {
			t.Errorf("%s: %d time-outs, and %+v", problem, timeouts, v.Observations)
		}
	}
}

func TestRunningSideBySideChangesNoVerdict(t *testing.T) {
	for name, solve := range map[string]func(Case) Outcome{
		"right":     correct,
		"clockwise": func(c Case) Outcome { return correct(c.withParam(-c.Param)) },
		"wide":      wrongIf(func(n, m, _ int) bool { return 12 < n && n < m }),
	} {
		want, _ := Program(judge.Rotate, func(c Case) (Outcome, error) { return solve(c), nil }, Options{})
		for _, neighbours := range []Kind{"", Crash, Timeout} {
			var running, overlaps atomic.Int32
			got, err := Program(judge.Rotate, func(c Case) (Outcome, error) {
				running.Add(1)
				defer running.Add(-1)
				time.Sleep(200 * time.Microsecond)
				if running.Load() > 1 && overlaps.Add(1) > 0 && neighbours != "" { // they share a file, or starve one another
					return Outcome{Failure: neighbours, Limit: time.Second}, nil
				}
				return solve(c), nil
			}, Options{Parallel: 3})
			if err != nil || !reflect.DeepEqual(got, want) || name == "right" && overlaps.Load() == 0 {
				t.Errorf("%s, with a %q beside another run: %s %q on %q, after %d overlaps (%v)", name, neighbours, got.Kind, got.Mistake, got.Case.Header(), overlaps.Load(), err)
			}
		}
	}
}

func TestAnUnknownProblemIsAnError(t *testing.T) {
	_, err := Program("spirals", func(c Case) (Outcome, error) { return correct(c), nil }, Options{})
	if err == nil || !strings.Contains(err.Error(), `no problem "spirals"`) {
		t.Errorf("the error is %v", err)
	}
}
