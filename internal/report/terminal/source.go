package terminal

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
)

// Source returns the text for the verdict of a source. [Screen.Findings] follows it.
func (s Screen) Source(lang words.Lang, r diagnose.Result) string {
	if r.Kind == diagnose.CompileError {
		return s.paint(red, r.Headline(lang)) + "\n" + r.SafeMessage() + "\n"
	}
	return s.verdict(lang, r.Verdict, r.Report(lang, false))
}

// Findings returns the text for the lines that were found in a source.
func (s Screen) Findings(lang words.Lang, r diagnose.Result, showFix bool) string {
	if r.Kind == diagnose.CompileError {
		return ""
	}
	text, hasFix := s.findings(lang, r, showFix)
	if hasFix && !showFix {
		text += "\n" + s.wrap(lang.Say("Try to find the change yourself. To see it, add --show-fix.",
			"어떻게 고칠지 먼저 직접 찾아보세요. --show-fix를 붙이면 고친 내용을 보여 줍니다.")) + "\n"
	}
	if late := r.Report(lang, true); late.Hint != r.Report(lang, false).Hint {
		text += "\n" + s.hint(late) + "\n"
	}
	return text
}

func (s Screen) findings(lang words.Lang, r diagnose.Result, showFix bool) (text string, hasFix bool) {
	for _, finding := range r.Findings(lang) {
		text += "\n" + s.paint(bold, s.wrap(strings.Join(finding.Sentences, "\n"))) + "\n"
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
		if hasFix = hasFix || finding.Fix != nil; showFix && finding.Fix != nil {
			text += lang.Say("The change:", "고친 내용:") + "\n"
			for _, edit := range finding.Fix {
				text += s.paint(red, fmt.Sprintf("-%4d | %s", edit.Line, edit.Before)) + "\n" + s.paint(green, fmt.Sprintf("+%4d | %s", edit.Line, edit.After)) + "\n"
			}
		}
	}
	return text, hasFix
}

// Summary returns the table for several sources.
func (s Screen) Summary(lang words.Lang, results []diagnose.Result, showFix bool) string {
	rows := diagnose.Summary(lang, results)
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columns(cell))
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
		total += lang.Say(" For the details, check one file alone, or read the page that --report writes.", " 자세한 내용은 파일을 하나씩 채점하거나 --report로 만든 페이지에서 보세요.")
	}
	text += "\n" + s.wrap(total) + "\n"
	for n, r := range results {
		if found, hasFix := s.findings(lang, r, true); showFix && hasFix {
			text += "\n" + s.paint(bold, rows[n+1][0]) + found
		} else if r.Kind == diagnose.NotChecked {
			text += r.SafeMessage() + "\n"
		}
	}
	return text
}
