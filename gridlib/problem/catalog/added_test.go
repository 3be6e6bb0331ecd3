package catalog_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/search"
)

func init() { catalog.Add(atLeast()) }

// atLeast prints the values that are K or more. It is written as a problem of one's
// own may well be: its limits have no Max, its sample has no last newline, its
// Solve works in place, and its answer may be empty.
func atLeast() *problem.Problem {
	return &problem.Problem{
		Name: "test-at-least", Title: words.Text{English: "At least K"},
		Format: problem.Format{
			Rows: problem.Number{Name: "N"}, Cols: problem.Number{Name: "M"},
			Param: problem.Number{Name: "K", Min: 1}, Cells: problem.Number{Min: 1},
		},
		Samples: []problem.Sample{{Input: "2 2 3\n1 9\n3 7", Output: "9 3 7"}},
		Solve: func(in problem.Input) gridlib.Grid[int] {
			kept := keep(in.Grid.ToRows(), in.Param)
			clear(in.Grid.Row(0))
			if in.Param == 404 { // no input of the problem's own has that K
				_ = kept[0]
			}
			return problem.Line(kept...)
		},
		Allows: func(in problem.Input) bool { return in.Param >= 1 && in.Holds(1, 100) },
		Inputs: func(random *rand.Rand) (all []problem.Input) {
			for n := range 6 {
				all = append(all, problem.Input{Grid: problem.Random(random, 1+n/2, 1+n%2, 90), Param: 91 - 10*n})
			}
			return all
		},
	}
}

func keep(a [][]int, k int) (kept []int) {
	for _, v := range gridlib.FromRows(a).All() {
		if v >= k {
			kept = append(kept, v)
		}
	}
	return kept
}

func TestAnAnswerMayBeEmpty(t *testing.T) {
	if v := check.Function("test-at-least", keep, check.Options{}); v.Kind != check.Accepted {
		t.Errorf("a right function gets %s on %q", v.Kind, v.Case)
	}
	added, _ := catalog.Find("test-at-least")
	empty := problem.Case{Problem: added, Input: problem.Input{Grid: gridlib.Sequence(1, 1), Param: 2}}
	for want, outcomes := range map[problem.Kind][]problem.Outcome{
		check.Accepted:    {problem.Printed(""), problem.Printed("\r\n")},
		check.WrongAnswer: {problem.Printed("none"), problem.Printed("0"), {Flooded: true}},
	} {
		for _, o := range outcomes {
			if got := empty.Judge(o); got != want {
				t.Errorf("%+v is %s, want %s", o, got, want)
			}
		}
	}
	report := report.Verdict(words.English, check.Function("test-at-least", func([][]int, int) []int { return []int{4, 5} }, check.Options{}))
	if html := string(report.HTML(true)); !strings.Contains(html, "4 5") || strings.Contains(html, "is empty") {
		t.Errorf("an answer of too many values is not shown: %+v", report)
	}
}

func TestParamAndValuesShrinkTogether(t *testing.T) {
	v := check.Function("test-at-least", func(a [][]int, k int) []int { return keep(a, k-1) }, check.Options{})
	if got := v.Case.String(); got != "1 1 2\n1\n" {
		t.Errorf("the failure shrinks to %q", got)
	}
	if expected := report.Verdict(words.English, v).Panels[1]; expected.Text != "(nothing)" {
		t.Errorf("the empty answer is shown as %+v", expected)
	}
}

func TestAMinNeedsNoMax(t *testing.T) {
	for input, want := range map[string]string{
		"1 1 0\n5\n":   "line 1: expected K to be at least 1, found 0",
		"1 2 1\n5 0\n": "line 2: expected a value at row 1, column 2 to be at least 1, found 0",
	} {
		if _, err := solve(atLeast(), input); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %s", input, err, want)
		}
	}
}

func TestAProblemMustPassItsOwnSamples(t *testing.T) {
	for want, samples := range map[string][]problem.Sample{
		"needs at least one": nil,
		"sample 1 of the problem test-at-least does not fit its Format: line 2": {{Input: "1 2 1\n5\n"}},
		`has the Output "4", but its Solve gives "5"`:                           {{Input: "1 1 1\n5\n", Output: "4\n"}},
	} {
		p := atLeast()
		p.Samples = samples
		if err := search.Verify(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASolveThatPanicsNamesItsInput(t *testing.T) {
	for input, want := range map[string]string{
		"1 2 404\n5 6\n": "its Solve panics (runtime error: index out of range [0] with length 0) on this input:\n1 2 404\n5 6\n",
		"1 900 404\n" + strings.Repeat("5 ", 900): "5 5  …\n",
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "the problem test-at-least ") || !strings.HasSuffix(got, want) {
					t.Errorf("got %q, want it to end in %q", got, want)
				}
			}()
			_, _ = solve(atLeast(), input)
		}()
	}
}
