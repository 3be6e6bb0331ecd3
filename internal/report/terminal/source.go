package terminal

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/report"
)

// Teller tells of one result as it grows. Each call returns only what is new.
type Teller struct {
	Screen
	Lang    words.Lang
	ShowFix bool
	Reports bool // a report is being written

	begun    bool
	hinted   bool
	findings int // told so far
}

// Tell returns the text that follows what has been told.
func (t *Teller) Tell(result diagnose.Result) (text string) {
	r := report.Result(t.Lang, result)
	if !t.begun {
		text, t.begun, t.hinted = t.verdict(t.Lang, result.Verdict, r), true, r.Hint != ""
	}
	text += t.Screen.findings(t.Lang, r.Findings[t.findings:], t.ShowFix)
	t.findings = len(r.Findings)
	if !result.Finished {
		return text
	}
	if lines := r.LookAt(); lines != "" {
		text += "\n" + t.paint(yellow, lines) + "\n"
	}
	if hasFix(r) && !t.ShowFix {
		text += t.wrap(t.Lang.Say("Try to find the change yourself. To see it, add --show-fix.",
			"어떻게 고칠지 먼저 직접 찾아보세요. --show-fix를 붙이면 고친 내용을 보여 줍니다.")) + "\n"
	}
	if result.Tape != nil && !t.Reports {
		text += t.wrap(t.Lang.Say("To step through this run, add --report report.html.",
			"--report report.html을 붙이면 이 실행을 한 줄씩 따라가 볼 수 있습니다.")) + "\n"
	}
	if r.Hint != "" && !t.hinted {
		text += "\n" + t.hint(r) + "\n"
	}
	return text
}

func hasFix(r report.Report) bool {
	return slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return f.Fix != nil })
}

func (s Screen) findings(lang words.Lang, findings []report.Finding, showFix bool) (text string) {
	for _, finding := range findings {
		text += "\n" + s.paint(bold, s.wrap(finding.Sentence)) + "\n"
		for _, band := range s.panels(finding.Panels) {
			text += band + "\n"
		}
		for _, line := range finding.Code {
			numbered := strings.TrimRight(fmt.Sprintf("%4d | %s", line.Number, line.Text), " ")
			switch {
			case line.Number == 0:
				text += "  ...\n"
			case line.Marked:
				text += s.paint(yellow, ">"+numbered) + "\n"
			default:
				text += " " + numbered + "\n"
			}
		}
		if showFix && finding.Fix != nil {
			text += lang.Say("The change:", "고친 내용:") + "\n"
			for _, edit := range finding.Fix {
				text += s.paint(red, fmt.Sprintf("-%4d | %s", edit.Line, edit.Before)) + "\n"
				for line := range strings.Lines(edit.After) {
					text += s.paint(green, fmt.Sprintf("+%4d | %s", edit.Line, strings.TrimSuffix(line, "\n"))) + "\n"
				}
			}
		}
	}
	return text
}

// Summary returns the table for several sources.
func (s Screen) Summary(lang words.Lang, results []diagnose.Result, showFix bool) string {
	rows := report.Summary(lang, results)
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], Columns(cell))
		}
	}
	var text string
	accepted := 0
	for n, row := range rows {
		styles := slices.Repeat([]string{bold}, len(row))
		if n > 0 {
			clear(styles)
			if styles[1] = red; results[n-1].Kind == problem.Accepted {
				styles[1], accepted = green, accepted+1
			}
		}
		var line string
		for i, cell := range row {
			line += padded(s.paint(styles[i], cell), widths[i]+3)
		}
		text += strings.TrimRight(line, " ") + "\n"
	}
	total := lang.Say("Accepted: %[1]d of %[2]d.", "%[2]d개 가운데 %[1]d개가 맞았습니다.", accepted, len(results))
	if accepted < len(results) {
		total += lang.Say(" For the details, check one file alone, or read the page that --report writes.",
			" 자세한 내용은 파일을 하나씩 채점하거나 --report로 만든 페이지에서 보세요.")
	}
	text += "\n" + s.wrap(total) + "\n"
	for n, result := range results {
		r := report.Result(lang, result)
		if showFix && hasFix(r) {
			text += "\n" + s.paint(bold, rows[n+1][0]) + s.findings(lang, r.Findings, true)
		} else if r.Kind == diagnose.NotChecked {
			text += rows[n+1][0] + ": " + strings.TrimPrefix(r.Message, result.Path+": ") + "\n"
		}
	}
	return text
}
