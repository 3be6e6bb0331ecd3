package report

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
)

type column struct{ Name, Text string }

// Sample returns the verdict on one of a judge's samples, with its input, the
// expected output and the actual one. Like a judge, it ignores spacing
// within a line, and blank lines at the end.
func Sample(l words.Lang, number int, sample problem.Sample, actual string) (html template.HTML, passed bool) {
	if want := problem.Printed(sample.Output); want.Garbled {
		passed = slices.Equal(strings.Fields(actual), strings.Fields(sample.Output))
	} else {
		passed = problem.Printed(actual).Judge(want.Rows) == problem.Accepted
	}
	verdict := l.Say("Sample %d passes", "예제 %d 통과", number)
	if !passed {
		verdict = l.Say("Sample %d fails", "예제 %d 실패", number)
	}
	return comparison(passed, verdict,
		column{l.Say("input", "입력"), sample.Input},
		column{l.Say("expected", "기대한 출력"), sample.Output},
		column{l.Say("actual", "실제 출력"), actual},
	), passed
}

// SampleOutcome is [Sample] for a function, which may have crashed or been stopped.
func SampleOutcome(
	l words.Lang, number int, sample problem.Sample, o problem.Outcome,
) (html template.HTML, passed bool) {
	r := newReport(l, o.Failure)
	r.outcome(o)
	actual := []string{cmp.Or(r.Summary, RowsText(o.Rows))}
	if o.Failure == problem.Crash {
		actual = []string{"panic: " + o.Cause}
	}
	html, passed = Sample(l, number, sample, strings.TrimSpace(strings.Join(append(actual, r.Notes...), "\n")))
	if o.Log != "" {
		html = explain.Text(o.Log) + html
	}
	return html, passed
}

// RowsText writes rows, even of unequal length, as a judge expects them.
func RowsText(rows [][]int) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Trim(fmt.Sprint(row), "[]")
	}
	return strings.Join(lines, "\n")
}

// Claim returns the verdict on a claim that two values, given as text, are the same.
func Claim(l words.Lang, claim, got, want string) (html template.HTML, holds bool) {
	if got == want {
		return comparison(true, claim), true
	}
	return comparison(false, l.Say("Not true: %s", "성립하지 않습니다: %s", claim),
		column{l.Say("expected", "기대한 값"), want},
		column{l.Say("actual", "실제 값"), got},
	), false
}

func comparison(same bool, verdict string, columns ...column) template.HTML {
	const most = 2000
	for i, c := range columns {
		text := []rune(strings.TrimRight(c.Text, "\n"))
		if len(text) > most {
			text = append(text[:most], '…')
		}
		columns[i].Text = string(text)
	}
	return render("comparison", map[string]any{"Same": same, "Verdict": verdict, "Columns": columns})
}
