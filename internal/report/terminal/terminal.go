// Package terminal prints a verdict as aligned text.
package terminal

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/report"
)

// A grid with a longer side than mostShown is cut down to a part.
const mostShown, partSize = 12, 6

// Colours, as SGR parameters.
const (
	bold   = "1"
	faint  = "2"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

// Screen is where a report goes.
type Screen struct {
	Width int // in columns
	Color bool
}

func (s Screen) paint(style, text string) string {
	if !s.Color || style == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Columns returns the width of text on a terminal, where Hangul takes two columns a letter, and a colour none.
func Columns(text string) (n int) {
	for _, c := range colour.ReplaceAllString(text, "") {
		switch kind := width.LookupRune(c).Kind(); {
		case unicode.In(c, unicode.Mn, unicode.Me):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

var colour = regexp.MustCompile(`\x1b\[[\d;]*m`)

// padded returns text with spaces after it, up to that many columns.
func padded(text string, to int) string { return text + strings.Repeat(" ", max(to-Columns(text), 0)) }

// report returns r as text. Wrong cells are marked so*, and those that the notes speak of [so].
func (s Screen) report(r report.Report) string {
	style, headline := red, r.Headline
	if r.Doubtful {
		style = yellow
	} else if r.Kind == problem.Accepted {
		style = green
	}
	if r.Mistake != "" {
		headline += ": " + r.Mistake
	}
	opening := []string{s.paint(style, headline), s.wrap(r.Summary), s.wrap(strings.Join(r.Reading, "\n")), r.Message}
	parts := []string{strings.Join(slices.DeleteFunc(opening, func(line string) bool { return line == "" }), "\n")}
	parts = append(parts, s.panels(r.Panels)...)
	if len(r.Notes) > 0 {
		parts = append(parts, s.wrap(strings.Join(r.Notes, "\n")))
	}
	for _, quote := range r.Quotes {
		parts = append(parts, s.paint(bold, quote.Title)+"\n  "+strings.ReplaceAll(quote.Text, "\n", "\n  "))
	}
	if len(r.Observations) > 0 {
		parts = append(parts, s.paint(bold, s.wrap(strings.Join(r.Observations, "\n"))))
	}
	if r.Hint != "" {
		parts = append(parts, s.hint(r))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func (s Screen) hint(r report.Report) string {
	return s.wrap(r.Hint) + "\n" + r.ReadMore + " " + s.paint(bold, r.ChapterTitle) + " (" + r.Chapter + ")"
}

// wrap breaks lines between words.
func (s Screen) wrap(text string) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for i, word := range strings.Fields(paragraph) {
			if last := len(lines) - 1; i > 0 && Columns(lines[last])+1+Columns(word) <= min(s.Width, 100) {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
	}
	return strings.Join(lines, "\n")
}

// panels sets panels side by side, in as many bands as the screen needs.
func (s Screen) panels(panels []report.Panel) (bands []string) {
	const gap = 3
	var band []string
	left := 0
	for _, p := range panels {
		lines, widest := s.panel(p), 0
		for _, line := range lines {
			widest = max(widest, Columns(line))
		}
		if left == 0 || left+widest > s.Width {
			bands, band, left = append(bands, ""), nil, 0
		}
		band = append(band, make([]string, max(len(lines)-len(band), 0))...)
		for i, line := range lines {
			band[i] = strings.TrimRight(padded(band[i], left)+line, " ")
		}
		bands[len(bands)-1], left = strings.Join(band, "\n"), left+widest+gap
	}
	return bands
}

func (s Screen) panel(p report.Panel) []string {
	lines := []string{s.paint(bold, p.Title)}
	if p.Cells == nil {
		style := ""
		if p.IsWrong {
			style = red
		}
		for text := range strings.SplitSeq(p.Text, "\n") {
			lines = append(lines, s.paint(style, text))
		}
		return lines
	}
	from, to := p.Window(mostShown)
	if rows, cols := p.Size(); max(rows, cols) > mostShown {
		from, to = p.Window(partSize)
	}
	indexWidth, cellWidth := len(strconv.Itoa(to.Row-1)), len(strconv.Itoa(to.Col-1))
	for row := from.Row; row < to.Row; row++ {
		for col := from.Col; col < to.Col; col++ {
			cellWidth = max(cellWidth, len(p.Cell(gridlib.Pos{Row: row, Col: col})))
		}
	}
	heading := strings.Repeat(" ", indexWidth+1)
	for col := from.Col; col < to.Col; col++ {
		heading += fmt.Sprintf(" %*d ", cellWidth, col)
	}
	lines = append(lines, s.paint(faint, heading))
	for row := from.Row; row < to.Row; row++ {
		line := s.paint(faint, fmt.Sprintf("%*d|", indexWidth, row))
		for at := (gridlib.Pos{Row: row, Col: from.Col}); at.Col < to.Col; at.Col++ {
			style, text := "", " "+p.Cell(at)+" "
			if p.Wrong[at] {
				style, text = red, " "+p.Cell(at)+"*"
			} else if p.Marked[at] {
				style, text = yellow, "["+p.Cell(at)+"]"
			}
			line += s.paint(style, fmt.Sprintf("%*s", cellWidth+2, text))
		}
		lines = append(lines, line)
	}
	return lines
}
