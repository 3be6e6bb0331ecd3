package terminal

import (
	"fmt"
	"os"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/search"
)

// Progress tells how far a check has come: on one changing line of a terminal,
// and elsewhere with a line for each stage.
type Progress struct {
	to   *os.File
	lang words.Lang
	live bool

	file  string // which of several, to go before the stage
	stage string // the last that was shown
}

// NewProgress returns a Progress that writes to a file.
func NewProgress(to *os.File, lang words.Lang) *Progress {
	return &Progress{to: to, lang: lang, live: isTerminal(to)}
}

// File starts on the nth of several files.
func (p *Progress) File(path string, n, total int) {
	p.file, p.stage = fmt.Sprintf("[%d/%d] %s: ", n, total, explain.Excerpt(path, 1, 200)), ""
}

// Show is a [search.Search.Progress].
func (p *Progress) Show(stage search.Stage, n, total int) {
	doing := p.lang.Say("Testing", "채점 중")
	switch stage {
	case search.Shrinking:
		doing = p.lang.Say("Found a failure; shrinking it", "반례를 찾았습니다. 더 작게 줄이는 중")
	case search.Naming:
		doing = p.lang.Say("Comparing with known mistakes", "알려진 실수와 비교하는 중")
	}
	p.show(doing, n, total)
}

// Doing shows what is being done after the verdict.
func (p *Progress) Doing(doing words.Text, n, total int) { p.show(doing.In(p.lang), n, total) }

func (p *Progress) show(stage string, n, total int) {
	text := p.file + stage + "..."
	if total > 0 && p.live {
		text += fmt.Sprintf(" %d/%d", n, total)
	} else if n > 0 && p.live {
		text += fmt.Sprintf(" %d", n)
	}
	if p.live { // a line that wrapped could not be written over
		for letters, width := []rune(text), ScreenOf(p.to).Width; Columns(text) >= width; text = string(letters) {
			letters = letters[1:]
		}
		fmt.Fprint(p.to, "\r\x1b[K", text)
	} else if stage != p.stage {
		fmt.Fprintln(p.to, text)
	}
	p.stage = stage
}

// Clear removes the changing line.
func (p *Progress) Clear() {
	if p.live {
		fmt.Fprint(p.to, "\r\x1b[K")
	}
}
