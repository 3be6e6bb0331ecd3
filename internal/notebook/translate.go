package notebook

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// divider stands between the English and the Korean half of a string or a comment.
const divider = " ‖ "

// quoted matches what Go does not read as code: raw strings, runes, strings and comments.
var quoted = regexp.MustCompile("`[^`]*`" + `|'(?:\\.|[^'\\\n])[^'\n]{0,8}'|"(?:\\.|[^"\\\n])*"|//.*|(?s:/\*.*?\*/)`)

// translate keeps one half, 0 or 1, of each divided string and comment in code.
func translate(code string, half int) (string, error) {
	if !strings.Contains(code, "‖") {
		return code, nil
	}
	code = quoted.ReplaceAllStringFunc(code, func(token string) string {
		var open, end string
		switch {
		case token[0] == '"':
			open, end = `"`, `"`
		case strings.HasPrefix(token, "//"):
			open = token[:len(token)-len(strings.TrimLeft(token[2:], " \t"))]
		default:
			return token
		}
		halves := strings.Split(token[len(open):len(token)-len(end)], divider)
		if len(halves) != 2 {
			return token
		}
		return open + halves[half] + end
	})
	for line := range strings.Lines(code) {
		if strings.Contains(line, "‖") {
			return "", fmt.Errorf("‖ must stand once, with a space on each side, in a \"string\" or a // comment: %s",
				strings.TrimSpace(line))
		}
	}
	return realign(code), nil
}

// realign lines up comments and values as gofmt would, now that strings have
// new lengths. It changes nothing but the gaps inside lines.
func realign(code string) string {
	lines, aligned := strings.Split(code, "\n"), strings.Split(layOut(code), "\n")
	if len(lines) != len(aligned) {
		return code
	}
	for i, line := range lines {
		if slices.Equal(strings.Fields(line), strings.Fields(aligned[i])) {
			margin := len(line) - len(strings.TrimLeft(line, " \t"))
			lines[i] = line[:margin] + strings.TrimLeft(aligned[i], " \t")
		}
	}
	return strings.Join(lines, "\n")
}
