package report_test

import (
	"strings"
	"testing"
	"time"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/report/terminal"
)

func TestAnAcceptedProgramStandsBesideTheJudgesLimits(t *testing.T) {
	for want, got := range map[string]problem.Outcome{
		"✓ Accepted": {Work: 1400 * time.Millisecond},
		"took 0.25 s, and the most memory held was 12 MB": {Work: 250 * time.Millisecond, Memory: 12 << 20},
		"allows 1 s and 512 MB":                           {Work: time.Second},
		"very likely too slow":                            {Work: 2 * time.Second},
		"very likely too much memory":                     {Work: time.Second, Memory: 600 << 20},
	} {
		r := diagnose.Result{Verdict: failure(2, 2, got), Allowed: time.Second}
		r.Kind = problem.Accepted
		if html := string(report.Result(words.English, r).HTML(false)); !strings.Contains(html, want) {
			t.Errorf("no %q in %s", want, html)
		}
		if json := terminal.JSON(words.English, r, false); strings.Contains(json, `"doubt"`) != strings.HasPrefix(want, "very") {
			t.Errorf("%q, but %s", want, json)
		}
	}
}

func TestEveryOutputTellsAnyFindingAsText(t *testing.T) {
	r := diagnose.Result{
		Verdict: failure(2, 2, problem.Printed("1 2\n3 4\n")), Path: "<i>.py", Source: "first\nsecond <b>\x1b[2J\nthird\n", Finished: true,
		Findings: []diagnose.Finding{{Evidence: "new", Sentence: words.Of("Look <u>here\x1b.", "여기"), Lines: []int{2}, Weight: 0.5}},
	}
	var svg string
	for _, figure := range report.Result(words.English, r).Drawing().Figures {
		svg += string(gridplot.SVG(figure))
	}
	page := string(report.Page(words.English, []diagnose.Result{r}, nil))
	if !strings.Contains(page, "Look &lt;u&gt;here") || !strings.Contains(page, "▸2</span>second &lt;b&gt;") ||
		!strings.Contains(svg, "&gt;  2  second &lt;b&gt;") || strings.Contains(page+svg, "\x1b") || strings.Contains(page, "<i>") {
		t.Errorf("got\n%s\n%s", page, svg)
	}
}

func TestAFailureWithNoLineStillShowsItsSource(t *testing.T) {
	r := diagnose.Result{Verdict: failure(2, 2, problem.Printed("")), Source: "first\nlast\n", Finished: true}
	if html := string(report.Result(words.English, r).HTML(false)); !strings.Contains(html, "2</span>last") {
		t.Errorf("got %s", html)
	}
}

func TestAShortLimitIsNotRounded(t *testing.T) {
	v := failure(2, 2, problem.Outcome{Failure: problem.Timeout, Limit: 250 * time.Millisecond})
	if notes := strings.Join(report.Verdict(words.English, v).Notes, " "); !strings.Contains(notes, "0.25 s") {
		t.Errorf("got %s", notes)
	}
}
