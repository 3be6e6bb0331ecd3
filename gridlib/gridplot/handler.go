package gridplot

import (
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// A plot's own Save leaves out, with no error, whatever its typeface lacks.
// So a program that imports gridplot has the text of its plots drawn here.
func init() { plot.DefaultTextHandler = textHandler{text.Plain{Fonts: font.DefaultCache}} }

// textHandler is gonum's plain text, with the [Fallback].
type textHandler struct{ text.Plain }

func (h textHandler) Box(line string, f font.Font) (width, height, depth vg.Length) {
	width, height, depth = h.Plain.Box(line, f)
	if extra := extraWidth(h.Fonts.Lookup(f, f.Size), line); extra != 0 {
		return width + extra, height + f.Size/8, depth // Hangul is taller than a capital
	}
	return width, height, depth
}

func (h textHandler) Draw(c vg.Canvas, lines string, style text.Style, at vg.Point) {
	h.Plain.Draw(aligned{c, vg.Length(style.XAlign)}, lines, style, at)
}

// extraWidth returns how much wider a line is than face says. What face lacks is about as wide as it is high.
func extraWidth(face font.Face, line string) (extra vg.Length) {
	for _, r := range line {
		if r > unicode.MaxLatin1 && !hasGlyph(face, r) {
			extra += face.Font.Size - face.Width(string(r))
		}
	}
	return extra
}

// aligned is a canvas for lines that were placed by the width which their face gives.
type aligned struct {
	vg.Canvas
	align vg.Length
}

// FillString panics on text that the picture would lack, since gonum gives it no other way to fail.
func (c aligned) FillString(face font.Face, at vg.Point, line string) {
	switch device(c.Canvas).(type) {
	case *svgCanvas, *glyphChecker, *vgsvg.Canvas: // the viewer's fonts draw it, or the caller gets an error
	default:
		if err := checkGlyphs(face, line); err != nil {
			panic(err)
		}
	}
	at.X += c.align * extraWidth(face, line)
	fillString(c.Canvas, face, at, line)
}
