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

// Show is a [check.Options.Progress].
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

// Search shows the search for a source's faulty line. It may take long, so it
// names the line where the program crashes or loops as soon as that is not 0.
func (p *Progress) Search(tried, total int, verifying bool, line int) {
	switch {
	case verifying:
		p.show(p.lang.Say("Trying a change on every input", "고친 코드를 모든 입력으로 채점하는 중"), 0, 0)
	case line > 0:
		p.show(p.lang.Say("Look at line %d meanwhile. Trying small changes", "그동안 %d번째 줄을 살펴보세요. 작은 수정을 시도하는 중", line), tried, total)
	default:
		p.show(p.lang.Say("Looking for the line", "틀린 줄을 찾는 중"), tried, total)
	}
}

func (p *Progress) show(stage string, n, total int) {
	text := p.file + stage + "..."
	if total > 0 && p.live {
		text += fmt.Sprintf(" %d/%d", n, total)
	} else if n > 0 && p.live {
		text += fmt.Sprintf(" %d", n)
	}
	if p.live { // a line that wrapped could not be written over
		for letters, width := []rune(text), ScreenOf(p.to).Width; columns(text) >= width; text = string(letters) {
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
