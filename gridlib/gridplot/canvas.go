package gridplot

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgeps"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"example.com/gridlab/internal/draw/hangul"
)

// Fallback names the typeface that draws what a text's own lacks, such as
// Hangul. Unless a program has added one to font.DefaultCache, it is a Korean
// font of the system, which is looked for when it is first needed.
const Fallback = hangul.Typeface

// Faithful returns c with the gaps in gonum's canvases filled: text may be
// bold, beyond ASCII, or need the [Fallback], and an image has sharp pixels in
// every format. [Chart] draws on such a canvas.
func Faithful(c draw.Canvas) draw.Canvas {
	return draw.Canvas{Canvas: faithful{device(c)}, Rectangle: c.Rectangle}
}

type faithful struct{ vg.Canvas }

func (c faithful) FillString(face font.Face, at vg.Point, text string) { fillString(c, face, at, text) }
func (c faithful) DrawImage(r vg.Rectangle, img image.Image)           { drawImage(c, r, img) }

// SetColor makes up for the PDF canvas, which takes premultiplied colours for plain ones,
// and so darkens what is translucent.
func (c faithful) SetColor(ink color.Color) {
	if _, isPDF := c.Canvas.(*vgpdf.Canvas); isPDF && ink != nil {
		ink = color.RGBA(color.NRGBAModel.Convert(ink).(color.NRGBA))
	}
	c.Canvas.SetColor(ink)
}

// device returns the canvas that lies under any number of wrappings.
func device(c vg.Canvas) vg.Canvas {
	switch c := c.(type) {
	case draw.Canvas:
		return device(c.Canvas)
	case *draw.Canvas:
		return device(c.Canvas)
	case faithful:
		return device(c.Canvas)
	}
	return c
}

func hasGlyph(face font.Face, r rune) bool {
	glyph, _ := face.Face.GlyphIndex(nil, r)
	return glyph != 0
}

// faceFor returns face, or the fallback if only that can draw r.
func faceFor(face font.Face, r rune) font.Face {
	fallback := font.Font{Typeface: Fallback, Weight: face.Font.Weight}
	if r < utf8.RuneSelf || hasGlyph(face, r) {
		return face
	}
	if !font.DefaultCache.Has(font.Font{Typeface: Fallback}) && hangul.Load() != nil {
		return face
	}
	if !font.DefaultCache.Has(fallback) {
		fallback.Weight = xfont.WeightNormal
	}
	return font.DefaultCache.Lookup(fallback, face.Font.Size)
}

// fillString writes text. gonum's canvases know no fallback, and its PDF and
// EPS garble all but ASCII; the PDF also fails on a bold or italic font. Such
// text is filled as outlines.
func fillString(c vg.Canvas, face font.Face, at vg.Point, text string) {
	c, text = device(c), strings.Map(printable, text)
	var outlines bool
	switch c.(type) {
	case *svgCanvas, *glyphChecker, *vgsvg.Canvas:
	case *vgpdf.Canvas, *vgeps.Canvas:
		outlines = face.Font.Weight != xfont.WeightNormal || face.Font.Style != xfont.StyleNormal ||
			len(text) != utf8.RuneCountInString(text)
	default:
		outlines = strings.ContainsFunc(text, func(r rune) bool { return faceFor(face, r) != face })
	}
	if outlines {
		fillOutlines(c, face, at, text)
	} else {
		c.FillString(face, at, text)
	}
}

func fillOutlines(c vg.Canvas, face font.Face, at vg.Point, text string) {
	const em = 1000
	place := func(p fixed.Point26_6) vg.Point {
		return at.Add(vg.Point{X: vg.Length(p.X), Y: vg.Length(-p.Y)}.Scale(face.Font.Size / (64 * em)))
	}
	var path vg.Path
	for _, r := range text {
		face := faceFor(face, r)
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

// drawImage draws img with sharp pixels. Our SVG keeps them so at any size.
// Other canvases blur a small image when they stretch it, so there each pixel
// becomes a block; the PDF takes only 8 bits a colour and draws upside down,
// and the EPS takes no image.
func drawImage(c vg.Canvas, r vg.Rectangle, img image.Image) {
	bounds := img.Bounds()
	if bounds.Empty() {
		return
	}
	zoomX, zoomY := max(1, int(2*r.Size().X)/bounds.Dx()), max(1, int(2*r.Size().Y)/bounds.Dy())
	switch c = device(c); c.(type) {
	case *vgeps.Canvas:
		fillPixels(c, r, img)
		return
	case *svgCanvas, *glyphChecker:
		zoomX, zoomY = 1, 1
	}
	_, flip := c.(*vgpdf.Canvas)
	c.DrawImage(r, enlarged(img, zoomX, zoomY, flip))
}

// enlarged returns img with each pixel repeated, in 8 bits a colour or its own palette.
func enlarged(img image.Image, zoomX, zoomY int, flip bool) image.Image {
	from := img.Bounds()
	to := image.Rect(0, 0, from.Dx()*zoomX, from.Dy()*zoomY)
	row := func(y int) int {
		if flip {
			y = to.Dy() - 1 - y
		}
		return from.Min.Y + y/zoomY
	}
	if small, ok := img.(*image.Paletted); ok {
		large := image.NewPaletted(to, small.Palette)
		for i := range large.Pix {
			large.Pix[i] = small.ColorIndexAt(from.Min.X+i%to.Dx()/zoomX, row(i/to.Dx()))
		}
		return large
	}
	large := image.NewNRGBA(to)
	for y := range to.Dy() {
		for x := range to.Dx() {
			large.Set(x, y, img.At(from.Min.X+x/zoomX, row(y)))
		}
	}
	return large
}

// fillPixels draws img as one rectangle for each run of a colour.
func fillPixels(c vg.Canvas, r vg.Rectangle, img image.Image) {
	bounds := img.Bounds()
	corner := func(x, y int) vg.Point {
		return vg.Point{
			X: r.Min.X + r.Size().X*vg.Length(x-bounds.Min.X)/vg.Length(bounds.Dx()),
			Y: r.Max.Y - r.Size().Y*vg.Length(y-bounds.Min.Y)/vg.Length(bounds.Dy()),
		}
	}
	at := func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA) }
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for start, x := bounds.Min.X, bounds.Min.X+1; x <= bounds.Max.X; x++ {
			if fill := at(start, y); x == bounds.Max.X || at(x, y) != fill {
				if fill.A > 0 {
					c.SetColor(fill)
					c.Fill(vg.Rectangle{Min: corner(start, y+1), Max: corner(x, y)}.Path())
				}
				start = x
			}
		}
	}
}
