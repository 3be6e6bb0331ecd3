package gridplot

import (
	"image/color"
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// lettering is a size and weight of the figures' one typeface.
type lettering struct {
	size float64
	bold bool
}

var (
	titleFont = lettering{13, true}
	smallFont = lettering{11, false}
	labelFont = lettering{12, false}
	noteFont  = lettering{13, false}
)

func (l lettering) face(scale float64) font.Face {
	f := font.Font{Typeface: "Liberation", Variant: "Sans"}
	if l.bold {
		f.Weight = xfont.WeightBold
	}
	return font.DefaultCache.Lookup(f, vg.Length(l.size*scale))
}

// width measures s. What the typeface lacks, such as Hangul, comes from
// another font, and is about as wide as it is high.
func (l lettering) width(s string) float64 {
	face, width := l.face(1), 0.0
	for _, r := range s {
		switch {
		case '0' <= r && r <= '9':
			width += digitWidth * l.size
		case r > unicode.MaxLatin1 && !hasGlyph(face, r):
			width += l.size
		default:
			width += float64(face.Width(string(printable(r))))
		}
	}
	return width
}

// digitWidth is the width of a digit, as a share of the font's size.
const digitWidth = 0.556

// Where text lies in relation to its point.
const (
	leftAligned  = 0
	centred      = 0.5
	rightAligned = 1
)

// text writes s with the middle of its digits level with at.
func (p pen) text(c color.Color, l lettering, at point, align float64, s string) {
	if s == "" {
		return
	}
	p.canvas.SetColor(c)
	fillString(p.canvas, l.face(p.scale), p.pt(at.moved(-align*l.width(s), 0.35*l.size)), s)
}

// printable turns what is no character to draw, and cannot stand in XML, into a space.
func printable(r rune) rune {
	if unicode.IsControl(r) || r&0xfffe == 0xfffe {
		return ' '
	}
	return r
}

// A paragraph is text that has been broken into lines.
type paragraph struct {
	font  lettering
	lines []string
	w, h  float64
}

const (
	lineHeight = 18
	mostLines  = 12 // a longer text ends in an ellipsis
)

// wrap breaks text at newlines, at spaces, and inside a word that no line could hold.
func (l lettering) wrap(text string, width float64) paragraph {
	p := paragraph{font: l}
	for text != "" {
		line := text[:l.lineEnd(text, width)]
		if text = strings.TrimLeft(text[len(line):], " \r\n"); text != "" && len(p.lines) == mostLines-1 {
			line, text = line[:l.lineEnd(line, width-l.size)]+"…", ""
		}
		p.lines = append(p.lines, line)
		p.w, p.h = max(p.w, l.width(line)), float64(len(p.lines))*lineHeight+4
	}
	return p
}

// lineEnd returns how many bytes of text go on its first line.
func (l lettering) lineEnd(text string, width float64) int {
	space := 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		switch width -= l.width(string(r)); {
		case r == '\n':
			return i
		case width < 0 && space > 0:
			return space
		case width < 0 && i > 0:
			return i
		}
	}
	return len(text)
}

func (p pen) paragraph(c color.Color, text paragraph, corner point) {
	for i, line := range text.lines {
		p.text(c, text.font, corner.moved(0, 8+float64(i)*lineHeight), leftAligned, line)
	}
}

func heading(title string) paragraph { return titleFont.wrap(title, Column-2*margin) }

// titleSize returns the room that a figure's title takes, margins aside.
func titleSize(title string) (w, h float64) {
	text := heading(title)
	return text.w, text.h
}

func (p pen) title(title string) { p.paragraph(ink, heading(title), point{margin, margin}) }

// footnote wraps the text below a figure of the given width.
func footnote(text string, width float64) paragraph {
	const narrowest = 340
	return noteFont.wrap(text, min(max(width, narrowest), Column)-2*margin)
}
