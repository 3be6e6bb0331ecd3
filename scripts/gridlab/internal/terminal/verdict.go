package terminal

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/explain"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

// ScreenOf returns the screen that f is. Only a terminal gets colour, and not under NO_COLOR.
func ScreenOf(f *os.File) Screen {
	s := Screen{Width: 100, Color: isTerminal(f) && os.Getenv("NO_COLOR") == ""}
	if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
		s.Width = width
	}
	return s
}

// Verdict returns the text for a verdict: its report, a key to the marks, and the input to paste.
func (s Screen) Verdict(lang explain.Lang, v check.Verdict) string {
	r := lang.Verdict(v)
	if v.Kind == check.Accepted {
		return s.report(r)
	}
	if v.Mistake != "" {
		r.Mistake += " (" + string(v.Mistake) + ")"
	}
	if key := r.Key(); key != "" {
		r.Notes = append(r.Notes, key)
	}
	if max(v.Case.Grid.Rows(), v.Case.Grid.Cols()) > mostShown {
		r.Notes = append(r.Notes, lang.Pick("Only a part of each grid is shown; --json prints the whole input.",
			"배열의 일부만 표시했습니다. 전체 입력은 --json으로 볼 수 있습니다."))
	} else {
		r.Quotes = append(r.Quotes, explain.Panel{Title: lang.Pick("The input, to paste", "붙여 넣을 입력"), Text: strings.TrimSpace(v.Case.String())})
	}
	return s.report(r)
}

// JSON returns a verdict as one line of JSON. Its texts are in the judge's formats.
func JSON(v check.Verdict) string {
	object := struct {
		Verdict  check.Kind    `json:"verdict"`
		Input    string        `json:"input"`
		Expected string        `json:"expected"`
		Got      string        `json:"got"`
		Mistake  check.Mistake `json:"mistake"`
	}{Verdict: v.Kind, Got: v.Got.Output, Mistake: v.Mistake}
	if v.Kind != check.Accepted {
		object.Input, object.Expected = v.Case.String(), v.Case.Answer().String()+"\n"
	}
	text, _ := json.Marshal(object) // strings cannot fail
	// JSON escapes the controls below the space, but a terminal obeys others too.
	var safe strings.Builder
	for _, c := range string(text) {
		if unicode.In(c, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&safe, `\u%04x`, c)
		} else {
			safe.WriteRune(c)
		}
	}
	return safe.String() + "\n"
}

// Progress tells how far a check has come: on one changing line of a terminal,
// and elsewhere with a line for each stage.
type Progress struct {
	to   *os.File
	lang explain.Lang
	live bool
}

// NewProgress returns a Progress that writes to a file.
func NewProgress(to *os.File, lang explain.Lang) Progress { return Progress{to, lang, isTerminal(to)} }

// Show is a [check.Options.Progress].
func (p Progress) Show(stage check.Stage, n, total int) {
	doing := p.lang.Pick("Testing", "채점 중")
	switch stage {
	case check.Shrinking:
		doing = p.lang.Pick("Found a failure; shrinking it", "반례를 찾았습니다. 더 작게 줄이는 중")
	case check.Naming:
		doing = p.lang.Pick("Comparing with known mistakes", "알려진 실수와 비교하는 중")
	}
	switch {
	case p.live && total > 0:
		fmt.Fprintf(p.to, "\r\x1b[K%s... %d/%d", doing, n, total)
	case p.live:
		fmt.Fprintf(p.to, "\r\x1b[K%s... %d", doing, n)
	case n == 1:
		fmt.Fprintf(p.to, "%s...\n", doing)
	}
}

// Clear removes the changing line.
func (p Progress) Clear() {
	if p.live {
		fmt.Fprint(p.to, "\r\x1b[K")
	}
}
