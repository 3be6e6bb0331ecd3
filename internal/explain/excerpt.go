package explain

import (
	"strconv"
	"strings"
	"unicode"
)

// Excerpt returns the start of a learner's text, made safe to print: whatever
// a terminal might obey is spelt out.
func Excerpt(text string, mostLines, mostColumns int) string {
	lines := strings.SplitN(strings.TrimRight(text, " \r\n"), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "..."
	}
	for i, line := range lines {
		var safe []rune
		for _, c := range strings.TrimSuffix(line, "\r") {
			if len(safe) >= mostColumns {
				safe = append(safe, []rune("...")...)
				break
			}
			switch {
			case c == '\t':
				safe = append(safe, []rune("    ")...)
			case unicode.IsGraphic(c):
				safe = append(safe, c)
			default:
				safe = append(safe, []rune(strings.Trim(strconv.QuoteRune(c), "'"))...)
			}
		}
		lines[i] = string(safe)
	}
	return strings.Join(lines, "\n")
}
