package catalog_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/search"
)

// TestConformance holds every problem to what the engines expect of one.
func TestConformance(t *testing.T) {
	for _, p := range catalog.All() {
		t.Run(p.Name, func(t *testing.T) {
			if !regexp.MustCompile(`^[a-z][a-z0-9-]*$`).MatchString(p.Name) || p.Title.English == "" {
				t.Fatal("a problem needs a Title, and a Name of lower-case letters, digits and hyphens")
			}
			cases := search.Cases(p, false)
			if err := search.Verify(p); err != nil {
				t.Fatal(err)
			}
			for name, test := range map[string]func(*testing.T, *problem.Problem, []problem.Case){
				"samples": testSamples, "inputs": testInputs, "slips": testSlips, "verdicts": testVerdicts, "drawings": testDrawings,
				"stages": testStages,
			} {
				t.Run(name, func(t *testing.T) { test(t, p, cases) })
			}
		})
	}
}

func header(c problem.Case) string { return strings.Join(c.Sizes(), ", ") }

func solve(p *problem.Problem, input string) (string, error) {
	var out strings.Builder
	err := judge.Problem(p.Name).Solve(&out, strings.NewReader(input))
	return out.String(), err
}

func testSamples(t *testing.T, p *problem.Problem, _ []problem.Case) {
	for i, sample := range p.Samples {
		if got, err := solve(p, sample.Input); got != strings.TrimSpace(sample.Output)+"\n" || err != nil {
			t.Errorf("sample %d gives %q, %v; want %q", i+1, got, err, sample.Output)
		}
	}
}

func testInputs(t *testing.T, p *problem.Problem, cases []problem.Case) {
	if len(cases) > 130 {
		t.Errorf("%d inputs make a check slow", len(cases))
	}
	for _, c := range cases {
		text := c.String()
		if !p.Allows(c.Input) || c.Load() < 0 || c.Load() > 1 {
			t.Errorf("%q is outside the limits, or its load of %g is not from 0 to 1", header(c), c.Load())
		}
		if got, err := solve(p, text); got != c.Answer().String()+"\n" || err != nil {
			t.Errorf("%q is solved differently when it is read from its text (%v)", header(c), err)
		}
		if c.String() != text {
			t.Errorf("solving %q changed it", header(c))
		}
	}
}

// testSlips spoils a sample in each place, and wants an error with that line.
func testSlips(t *testing.T, p *problem.Problem, _ []problem.Case) {
	lines := strings.SplitAfter(p.Samples[0].Input, "\n")
	for i := 1; i < len(lines)-1; i++ {
		for _, slip := range []string{"x" + lines[i], "1 " + lines[i], "1.5" + strings.TrimLeft(lines[i], "-0123456789")} {
			input := strings.Join(lines[:i], "") + slip + strings.Join(lines[i+1:], "")
			_, err := solve(p, input)
			if fault, ok := errors.AsType[*problem.Error](err); !ok || fault.Line != i+1 || strings.Contains(fault.Error()+fault.Korean(), "%!") {
				t.Errorf("%q gives %v; want a fault on line %d", input, err, i+1)
			}
		}
		if _, err := solve(p, strings.Join(lines[:i], "")); err == nil {
			t.Errorf("the first %d lines pass for the whole input", i)
		}
	}
}

// testVerdicts checks solutions that exist only as their outcomes.
func testVerdicts(t *testing.T, p *problem.Problem, cases []problem.Case) {
	middling := cases[len(cases)/2].Cells()
	for want, spoil := range map[problem.Kind]func(*problem.Outcome){
		check.Accepted:    func(*problem.Outcome) {},
		check.WrongAnswer: spoilAnswer,
		check.Crash:       func(o *problem.Outcome) { o.Failure = check.Crash },
	} {
		v, err := search.Search{Problem: p, Prints: true, Runner: func(c problem.Case) (problem.Outcome, error) {
			if !p.Allows(c.Input) {
				t.Errorf("the search left the limits: %.200q", c)
			}
			o := problem.Printed(c.Answer().String())
			if c.Input.Cells() >= middling {
				spoil(&o)
			}
			return o, nil
		}}.Run()
		if err != nil || v.Kind != want || v.Mistake != "" || v.HasCounterexample() && v.Case.Cells() > middling {
			t.Errorf("want an unnamed %s on %d cells; got %s %q on %q (%v)", want, middling, v.Kind, v.Mistake, header(v.Case), err)
		}
		for _, lang := range []words.Lang{words.English, words.Korean} {
			if r := report.Verdict(lang, v); r.Summary == "" || strings.Contains(string(r.HTML(true)), "%!") {
				t.Errorf("the %s report in %s is damaged: %+v", want, lang, r)
			}
		}
	}
}

// testStages wants each stage after the one that it is made from, with a name.
func testStages(t *testing.T, p *problem.Problem, cases []problem.Case) {
	if p.Stages == nil {
		return
	}
	for _, c := range cases[:len(cases)/2] {
		text := c.String()
		for i, stage := range p.Stages(c.Input) {
			outside := slices.ContainsFunc(stage.Free, func(at gridlib.Pos) bool { return !stage.Grid.Contains(at) })
			if stage.From < -1 || stage.From >= i || stage.Name.English == "" || outside || c.String() != text {
				t.Errorf("stage %d of %q is damaged: %+v", i, header(c), stage)
			}
		}
	}
}

func spoilAnswer(o *problem.Outcome) {
	if len(o.Rows) == 0 {
		o.Rows = [][]int{{0}}
	}
	o.Rows[0][0]++
}

func testDrawings(t *testing.T, p *problem.Problem, cases []problem.Case) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []problem.Case{cases[0], cases[len(cases)/2], cases[len(cases)-1]} {
		for _, lang := range []words.Lang{words.English, words.Korean} {
			d, err := explain.Drawing(lang, judge.Problem(p.Name), strings.NewReader(c.String()))
			if err != nil || len(d.Figures) == 0 || p.Steps != nil && len(d.Sections()) == 0 {
				t.Fatalf("%s %q cannot be drawn: %v", p.Name, header(c), err)
			}
			for _, i := range []int{0, random.IntN(d.Film.Len), d.Film.Len - 1} {
				frame := d.Film.Frame(i)
				if width, _ := frame.Figure.Size(); width <= 0 || strings.Contains(d.Name+d.Caption+frame.Caption, "%!") {
					t.Errorf("frame %d of %q is damaged: %q, %q", i, header(c), d.Caption, frame.Caption)
				}
			}
		}
	}
}

func TestAddRefusesWhatWouldFailLater(t *testing.T) {
	for want, p := range map[string]*problem.Problem{"already": catalog.All()[0], "needs a Name": {Name: "bare"}} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			catalog.Add(p)
		}()
	}
}
