package explain

import (
	"html/template"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/judge"
)

type column struct{ Name, Text string }

// Sample returns the verdict on one of a judge's samples, with its input, the
// expected output and the actual one. Like a judge, it ignores spaces at the
// ends of lines and blank lines at the end.
func (l Lang) Sample(number int, sample judge.Sample, actual string) (html template.HTML, passed bool) {
	passed = slices.Equal(lines(sample.Output), lines(actual))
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

func lines(text string) []string {
	all := strings.Split(strings.TrimRight(text, " \t\r\n"), "\n")
	for i, line := range all {
		all[i] = strings.TrimRight(line, " \t\r")
	}
	return all
}
