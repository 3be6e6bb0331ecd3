package report_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/search"
)

func failure(rows, cols int, got problem.Outcome) check.Verdict {
	v := check.Verdict{Kind: check.WrongAnswer, Got: got}
	if got.Failure != "" {
		v.Kind = got.Failure
	}
	v.Case = testenv.Case("rotate", gridlib.Sequence(rows, cols), 1)
	return v
}

func TestEveryMistakeHasAHintInBothLanguages(t *testing.T) {
	hangul := func(text string) bool {
		return strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Hangul, c) })
	}
	for _, p := range catalog.All() {
		cases := search.Cases(p, false)
		for _, mistake := range p.Mistakes {
			for _, lang := range []words.Lang{words.English, words.Korean} {
				r := report.Verdict(lang, check.Verdict{Kind: check.WrongAnswer, Case: cases[0], Mistake: mistake.ID})
				_, err := os.Stat("../../notebooks/src/" + mistake.Chapter + ".md")
				if korean := lang == words.Korean; err != nil || r.Mistake == "" || hangul(r.Mistake) != korean || hangul(r.Hint) != korean ||
					hangul(r.ChapterTitle) != korean || !strings.Contains(string(r.HTML(true)), `href="`+mistake.Chapter+`.ipynb"`) {
					t.Errorf("%s in %s: %q, %q, %q, %v", mistake.ID, lang, r.Mistake, r.Hint, r.Chapter, err)
				}
			}
		}
	}
}

func TestVerdictsSayWhatWentWrong(t *testing.T) {
	large := gridlib.Rotate(gridlib.Sequence(40, 30), 1).ToRows()
	large[39][28] = -7
	flags := check.Verdict{Kind: check.WrongAnswer, Got: problem.Outcome{Rows: [][]int{{2}}}}
	flags.Case = testenv.Case("flags", gridlib.FromRows([][]int{{0, 0}, {0, 1}}), 1)
	for want, v := range map[string]check.Verdict{
		"Cell (1, 0) should hold 1, which comes from (0, 0) of the input. Yours holds 3, from (1, 0).": failure(2, 2, problem.Outcome{Rows: [][]int{{2, 4}, {3, 1}}}),

		"The answer is empty":        failure(2, 2, problem.Outcome{Rows: [][]int{nil, nil}}),
		"The length of row 1 is 1":   failure(2, 2, problem.Outcome{Rows: [][]int{{2, 4}, {1}}}),
		"only the rows break":        failure(2, 2, problem.Outcome{Rows: [][]int{{2, 4, 1, 3}}}),
		`#fde0dd">-7<`:               failure(40, 30, problem.Outcome{Rows: large}),
		`&lt;script&gt;\x1b[2J`:      failure(2, 2, problem.Outcome{Garbled: true, Output: "<script>\x1b[2J"}),
		`&lt;img&gt;\u009b`:          failure(2, 2, problem.Outcome{Failure: check.Crash, Log: "<img>\u009b"}),
		"what must happen to end it": failure(2, 2, problem.Outcome{Failure: check.Timeout}),
		"It ran out of memory":       failure(2, 2, problem.Outcome{Failure: check.Crash, Log: "MemoryError"}),
		"whose value is 1":           flags,
		"gl-verdict gl-accepted":     {Kind: check.Accepted},
		"gl-verdict gl-your-turn":    {Kind: check.NotAttempted},
	} {
		if html := string(report.Verdict(words.English, v).HTML(true)); !strings.Contains(html, want) || strings.Count(html, "gl-verdict") != 1 {
			t.Errorf("no %q in one verdict: %.2000s", want, html)
		}
		if html := string(report.Verdict(words.Korean, v).HTML(true)); strings.Contains(html, "%!") {
			t.Errorf("%q is badly formatted in Korean", want)
		}
	}
}

func TestExerciseVerdicts(t *testing.T) {
	task := check.Task[func([][]int, int) [][]int]{
		Params: []string{"a", "n"}, KeepsInput: true, FreshResult: true,
		Inputs:    slices.Values([][]any{{[][]int{{1, 2}}, 7}}),
		Reference: func([][]int, int) [][]int { return [][]int{{1, 2}} },
	}
	for want, f := range map[string]func([][]int, int) [][]int{
		"Wrong cells: 1 of 2":          func([][]int, int) [][]int { return [][]int{{1, 3}} },
		">nil<":                        func([][]int, int) [][]int { return nil },
		"a after the call":             func(a [][]int, _ int) [][]int { a[0] = nil; return [][]int{{1, 2}} },
		"shares memory with the input": func(a [][]int, _ int) [][]int { return a },
		"indexes run from 0 to 1":      func(a [][]int, n int) [][]int { return [][]int{{a[0][n]}} },
		"n = 7":                        func([][]int, int) [][]int { panic("no") },
		"All passed":                   task.Reference,
	} {
		if html := string(report.Exercise(words.English, check.Exercise(task, f, check.Options{})).HTML(true)); !strings.Contains(html, want) {
			t.Errorf("no %q in %.2000s", want, html)
		}
	}
}
