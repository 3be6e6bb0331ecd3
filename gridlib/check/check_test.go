package check_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/testenv"
)

func ExampleRotate() {
	lazy := func(a [][]int, _ int) [][]int { return cursor(a, 1) }
	v := check.Rotate(lazy, check.Options{})
	fmt.Print(v.Kind, ": ", v.Mistake, "\n", v.Case)
	// Output:
	// wrong-answer: ignores-r
	// 2 2 2
	// 1 2
	// 3 4
}

type want struct {
	kind    problem.Kind
	mistake string
	header  string
}

func (w want) verify(t *testing.T, v check.Verdict) {
	t.Helper()
	got := want{v.Kind, v.Mistake, ""}
	if v.Kind != check.Accepted {
		got.header = testenv.Header(v.Case)
	}
	if got != w {
		t.Errorf("got %v, want %v", got, w)
	}
}

const wrong, crash = check.WrongAnswer, check.Crash

func TestRotate(t *testing.T) {
	strips := func(b ...string) func([][]int, int) [][]int { return bugs(b).strips }
	sides := func(b ...string) func([][]int, int) [][]int { return bugs(b).sides }
	for name, test := range map[string]struct {
		f func([][]int, int) [][]int
		want
	}{
		"cursor": {cursor, want{kind: check.Accepted}},
		"strips": {strips(), want{kind: check.Accepted}},
		"sides":  {sides(), want{kind: check.Accepted}},

		"clockwise":           {strips("clockwise"), want{wrong, "clockwise", "2 2 1"}},
		"once":                {strips("once"), want{wrong, "ignores-r", "2 2 2"}},
		"quarter turns":       {quarterTurns, want{wrong, "quarter-turn", "2 3 1"}},
		"outer ring":          {strips("outer"), want{wrong, "outer-ring-only", "4 4 1"}},
		"n/2 strips":          {strips("n/2"), want{wrong, "ring-count", "4 2 1"}},
		"m/2 strips":          {strips("m/2"), want{wrong, "ring-count", "2 4 1"}},
		"n/2 sides":           {sides("n/2"), want{wrong, "ring-count", "4 2 1"}},
		"n/2 divides by zero": {sides("n/2", "reduces"), want{crash, "ring-count", "4 2 1"}},
		"one modulus":         {strips("one-modulus"), want{wrong, "one-modulus", "4 5 14"}},
		"2(h+w)":              {strips("2(h+w)"), want{wrong, "ring-length", "2 3 10"}},
		"corners":             {strips("corners"), want{wrong, "corner-twice", "2 2 1"}},
		"loses first":         {sides("loses first"), want{wrong, "overwrite", "2 2 1"}},
		"no strip":            {strips("no strip"), want{wrong, "overwrite", "2 2 1"}},
		"swapped":             {strips("swapped"), want{crash, "rows-cols-swapped", "2 3 1"}},
		"square":              {strips("square"), want{wrong, "rows-cols-swapped", "2 3 1"}},
		"bare %":              {strips("bare %"), want{crash, "negative-index", "2 2 1"}},
		"reduced %":           {strips("reduced %"), want{crash, "negative-index", "2 2 1"}},
		"adds once":           {strips("adds once"), want{crash, "negative-index", "2 2 5"}},

		"stops short":    {sides("stops short"), want{wrong, "", "2 2 1"}},
		"r+1":            {strips("r+1"), want{wrong, "", "2 2 1"}},
		"r in a byte":    {strips("r-in-a-byte"), want{wrong, "", "2 3 256"}},
		"alternate":      {strips("alternate"), want{wrong, "", "4 4 1"}},
		"innermost":      {strips("innermost"), want{wrong, "", "4 4 1"}},
		"subtracts once": {strips("subtracts once"), want{crash, "", "2 2 5"}},
		"i-1":            {strips("i-1"), want{crash, "", "2 2 1"}},
		"array of 100":   {strips("array-of-100"), want{crash, "", "101 2 1"}},
		"nil":            {func([][]int, int) [][]int { return nil }, want{wrong, "", "2 2 1"}},
		"unchanged":      {func(a [][]int, _ int) [][]int { return a }, want{wrong, "", "2 2 1"}},
		"your turn":      {func([][]int, int) [][]int { panic(check.YourTurn) }, want{check.NotAttempted, "", "2 2 1"}},
	} {
		t.Run(name, func(t *testing.T) { test.verify(t, check.Rotate(test.f, check.Options{})) })
	}
}

func TestFlags(t *testing.T) {
	gather := func(b ...string) func([][]int, int) int { return bugs(b).gather }
	scatter := func(b ...string) func([][]int, int) int { return bugs(b).scatter }
	for name, test := range map[string]struct {
		f func([][]int, int) int
		want
	}{
		"gather":  {gather(), want{kind: check.Accepted}},
		"scatter": {scatter(), want{kind: check.Accepted}},

		"four":              {gather("four"), want{wrong, "four-neighbours", "2 1"}},
		"torus":             {gather("torus"), want{wrong, "wraps-around", "2 1"}},
		"border":            {gather("border"), want{wrong, "border-skipped", "2 1"}},
		"last":              {gather("last"), want{wrong, "last-line-skipped", "2 1"}},
		"< n-1":             {scatter("< n-1"), want{wrong, "last-line-skipped", "2 1"}},
		"in place":          {gather("in place"), want{wrong, "in-place", "2 1"}},
		"sets":              {scatter("sets"), want{wrong, "set-not-add", "2 1"}},
		"gather on clouds":  {gather("clouds"), want{wrong, "clouds-get-flags", "2 1"}},
		"scatter on clouds": {scatter("clouds"), want{wrong, "clouds-get-flags", "2 1"}},
		">=":                {gather(">="), want{wrong, "at-least-k", "2 1"}},
		"gather unchecked":  {gather("unchecked"), want{crash, "out-of-range", "1 1"}},
		"scatter unchecked": {scatter("unchecked"), want{crash, "out-of-range", "1 1"}},
		"<= n":              {scatter("<= n"), want{crash, "out-of-range", "1 1"}},

		"first":         {gather("first"), want{wrong, "", "2 1"}},
		"<=":            {gather("<="), want{wrong, "", "1 1"}},
		"typo":          {scatter("typo"), want{wrong, "", "2 1"}},
		"from 64":       {gather("from 64"), want{wrong, "", "65 1"}},
		"zero":          {func([][]int, int) int { return 0 }, want{wrong, "", "2 1"}},
		"always panics": {func([][]int, int) int { panic("no") }, want{crash, "", "1 1"}},
	} {
		t.Run(name, func(t *testing.T) { test.verify(t, check.Flags(test.f, check.Options{})) })
	}
}

func TestTwoBugsGetNoName(t *testing.T) {
	unnamed := func(b bugs, v check.Verdict) {
		if v.Kind == check.Accepted || v.Mistake != "" {
			t.Errorf("%q: %s, named %q", b, v.Kind, v.Mistake)
		}
	}
	for _, first := range []string{"clockwise", "corners", "no strip"} {
		for _, second := range []string{"outer", "one-modulus", "once", "n/2", "swapped", "int16", "array-of-100", "r-in-a-byte"} {
			b := bugs{first, second}
			unnamed(b, check.Rotate(b.strips, check.Options{}))
		}
	}
	for _, b := range []bugs{{"n/2", "one-modulus"}, {"n/2", "adds once"}, {"swapped", "outer"}, {"adds once", "outer"}, {"n/2", "int16"}} {
		unnamed(b, check.Rotate(b.strips, check.Options{}))
	}
	slips := []string{"four", "torus", "in place", ">=", "last"}
	for i, first := range slips {
		for _, second := range append(bugs{"clouds"}, slips[:i]...) {
			b := bugs{first, second}
			unnamed(b, check.Flags(b.gather, check.Options{}))
		}
	}
	for _, b := range []bugs{{"unchecked", "four"}, {"unchecked", ">="}, {"four", "from 64"}} {
		unnamed(b, check.Flags(b.gather, check.Options{}))
	}
}

func TestValuesShrink(t *testing.T) {
	v := check.Rotate(bugs{"int16"}.strips, check.Options{})
	if got := v.Case.String(); !strings.HasPrefix(got, "2 2 1\n") || !strings.Contains(got, "32768") || len(got) != len("2 2 1\n32768 2\n3 4\n") {
		t.Errorf("the counterexample is\n%s", got)
	}
	if got := check.Flags(bugs{"from 64"}.gather, check.Options{}).Case.Grid.String(); strings.Count(got, "1") != 1 {
		t.Errorf("one cloud is enough, but the board is\n%s", got)
	}
}

func TestVerdictsRepeatAndMentionTheSamples(t *testing.T) {
	f := bugs{"one-modulus"}.strips
	a, b := check.Rotate(f, check.Options{}), check.Rotate(f, check.Options{})
	a.Case.Problem = b.Case.Problem // it holds functions, which are never equal
	if a.Got.Work, b.Got.Work = 0, 0; !reflect.DeepEqual(a, b) {
		t.Errorf("first %v, then %v", a, b)
	}
	if !a.PassesSamples || check.Rotate(bugs{"clockwise"}.strips, check.Options{}).PassesSamples {
		t.Error("one modulus passes the samples, and clockwise does not")
	}
}

func TestPanicQuotesTheLine(t *testing.T) {
	got := check.Rotate(bugs{"adds once"}.strips, check.Options{}).Got
	if got.Source != "*cells[(i-k+size)%size] = strip[i]" || got.Cause != "runtime error: index out of range [-1]" {
		t.Errorf("%q on %q", got.Cause, got.Source)
	}
}

func BenchmarkCorrect(b *testing.B) {
	for name, run := range map[string]func(){
		"cursor":  func() { check.Rotate(cursor, check.Options{}) },
		"strips":  func() { check.Rotate(bugs{}.strips, check.Options{}) },
		"scatter": func() { check.Flags(bugs{}.scatter, check.Options{}) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
