package gridplot

import (
	"bytes"
	"fmt"
	"image"
	"unicode/utf8"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// Image renders f with zoom pixels to a point. It fails if f has text that
// the typeface cannot draw, such as Hangul, which gonum would leave blank.
func Image(f Figure, zoom float64) (*image.RGBA, error) {
	if err := checkGlyphs(f); err != nil {
		return nil, err
	}
	c := vgimg.NewWith(vgimg.UseWH(f.Size()), vgimg.UseDPI(int(72*zoom)))
	f.Plot(draw.New(c), nil)
	return c.Image().(*image.RGBA), nil
}

// PDF renders f as one page. Like [Image], it fails on text that it cannot draw.
func PDF(f Figure) ([]byte, error) {
	if err := checkGlyphs(f); err != nil {
		return nil, err
	}
	c := vgpdf.New(f.Size())
	f.Plot(draw.New(c), nil)
	var out bytes.Buffer
	_, err := c.WriteTo(&out)
	return out.Bytes(), err
}

func checkGlyphs(f Figure) error {
	var c glyphChecker
	w, h := f.Size()
	f.Plot(draw.NewCanvas(&c, w, h), nil)
	return c.err
}

// glyphChecker is a canvas that notes the first character that its font lacks.
type glyphChecker struct {
	svgCanvas
	err error
}

func (c *glyphChecker) FillString(face font.Face, _ vg.Point, text string) {
	for _, r := range text {
		if glyph, _ := face.Face.GlyphIndex(nil, r); glyph == 0 && c.err == nil {
			c.err = fmt.Errorf("the figures' font cannot draw %q in %q; SVG and HTML can", r, text)
		}
	}
}

// device returns the canvas that lies under any number of cropped ones.
func device(c vg.Canvas) vg.Canvas {
	for {
		cropped, ok := c.(draw.Canvas)
		if !ok {
			return c
		}
		c = cropped.Canvas
	}
}

// fillString writes text. gonum's PDF canvas fails on a bold font and garbles
// all but ASCII, so there such text is filled as outlines.
func fillString(c draw.Canvas, face font.Face, at vg.Point, text string) {
	_, pdf := device(c).(*vgpdf.Canvas)
	if simple := face.Font.Weight == xfont.WeightNormal && len(text) == utf8.RuneCountInString(text); simple || !pdf {
		c.FillString(face, at, text)
		return
	}
	const em = 1000
	place := func(p fixed.Point26_6) vg.Point {
		return at.Add(vg.Point{X: vg.Length(p.X), Y: vg.Length(-p.Y)}.Scale(face.Font.Size / (64 * em)))
	}
	var path vg.Path
	for _, r := range text {
		glyph, _ := face.Face.GlyphIndex(nil, r) // on an error, glyph 0 draws a box
		segments, _ := face.Face.LoadGlyph(nil, glyph, fixed.I(em), nil)
		var last vg.Point
		for _, s := range segments {
			a, b := place(s.Args[0]), place(s.Args[1])
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(a)
			case sfnt.SegmentOpLineTo:
				path.Line(a)
			case sfnt.SegmentOpQuadTo: // PDF has only cubic curves
				path.CubeTo(last.Add(a.Scale(2)).Scale(1.0/3), b.Add(a.Scale(2)).Scale(1.0/3), b)
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(a, b, place(s.Args[2]))
			}
			last = path[len(path)-1].Pos
		}
		at.X += face.Width(string(r))
	}
	if len(path) > 0 {
		c.Fill(path)
	}
}
