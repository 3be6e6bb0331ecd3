package terminal

import (
	"os"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/search"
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

// verdict returns the text for a verdict: its report, a key to the marks, and the input to paste.
func (s Screen) verdict(lang words.Lang, v search.Verdict, r report.Report) string {
	if !v.HasCounterexample() {
		return s.report(r)
	}
	if v.Mistake != "" {
		r.Mistake += " (" + v.Mistake + ")"
	}
	if key := r.Key(); key != "" {
		r.Notes = append(r.Notes, key)
	}
	rows, cols := v.Case.Grid.Rows(), v.Case.Grid.Cols()
	if rows*cols > mostShown*mostShown || len(r.Paste) > 2000 {
		r.Notes = append(r.Notes, lang.Say("Only a part of each grid is shown; --json prints the whole input.",
			"배열의 일부만 표시했습니다. 전체 입력은 --json으로 볼 수 있습니다."))
	} else {
		if max(rows, cols) > mostShown {
			r.Notes = append(r.Notes, lang.Say("Only a part of each grid is shown.", "배열의 일부만 표시했습니다."))
		}
		r.Quotes = append(r.Quotes,
			report.Panel{Title: lang.Say("The input, to paste", "붙여 넣을 입력"), Text: explain.Excerpt(r.Paste, 200, 2000)})
	}
	return s.report(r)
}
