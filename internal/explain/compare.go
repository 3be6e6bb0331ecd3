package explain

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
)

type column struct{ Name, Text string }

// Sample returns the verdict on one of a judge's samples, with its input, the
// expected output and the actual one. Like a judge, it ignores spacing
// within a line, and blank lines at the end.
func (l Lang) Sample(number int, sample judge.Sample, actual string) (html template.HTML, passed bool) {
	if want := check.Printed(sample.Output); want.Garbled {
		passed = slices.Equal(strings.Fields(actual), strings.Fields(sample.Output))
	} else {
		passed = check.Printed(actual).Judge(want.Rows) == check.Accepted
	}
	verdict := l.say("Sample %d passes", "예제 %d 통과", number)
	if !passed {
		verdict = l.say("Sample %d fails", "예제 %d 실패", number)
	}
	return comparison(passed, verdict,
		column{l.say("input", "입력"), sample.Input},
		column{l.say("expected", "기대한 출력"), sample.Output},
		column{l.say("actual", "실제 출력"), actual},
	), passed
}

// SampleOutcome is [Lang.Sample] for a function, which may have crashed or been stopped.
func (l Lang) SampleOutcome(number int, sample judge.Sample, o check.Outcome) (html template.HTML, passed bool) {
	r := l.report(o.Failure)
	r.outcome(o)
	actual := []string{cmp.Or(r.Summary, RowsText(o.Rows))}
	if o.Failure == check.Crash {
		actual = []string{"panic: " + o.Cause}
	}
	html, passed = l.Sample(number, sample, strings.TrimSpace(strings.Join(append(actual, r.Notes...), "\n")))
	if o.Log != "" {
		html = Text(o.Log) + html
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
func (l Lang) Claim(claim, got, want string) (html template.HTML, holds bool) {
	if got == want {
		return comparison(true, claim), true
	}
	return comparison(false, l.say("Not true: %s", "성립하지 않습니다: %s", claim),
		column{l.say("expected", "기대한 값"), want},
		column{l.say("actual", "실제 값"), got},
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
