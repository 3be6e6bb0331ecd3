package gridplot

import (
	"image/color"
	"math"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// margin is the blank border of every figure.
const margin = 10

// point is a place in a figure at its natural size. As in a grid, and unlike
// on a gonum canvas, y grows downwards.
type point struct{ x, y float64 }

func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) times(f float64) point    { return point{p.x * f, p.y * f} }
func (p point) length() float64          { return math.Hypot(p.x, p.y) }
func (p point) unit() point              { return p.times(1 / p.length()) }
func (p point) leftward() point          { return point{p.y, -p.x} }
func (p point) moved(x, y float64) point { return point{p.x + x, p.y + y} }

// box is a rectangle, given by its top-left corner and its size.
type box struct {
	point
	w, h float64
}

func (b box) centre() point       { return b.moved(b.w/2, b.h/2) }
func (b box) inset(d float64) box { return box{b.moved(d, d), b.w - 2*d, b.h - 2*d} }

// at returns the point that lies the given fractions across and down the box.
func (b box) at(x, y float64) point { return b.moved(x*b.w, y*b.h) }

// pen draws a figure, scaled to fit and centred, on a canvas.
type pen struct {
	canvas  draw.Canvas
	topLeft vg.Point
	scale   float64
}

func newPen(c draw.Canvas, f Figure) pen {
	w, h := f.Size()
	scale := min(c.Size().X/w, c.Size().Y/h)
	return pen{c, c.Center().Add(vg.Point{X: -w * scale / 2, Y: h * scale / 2}), float64(scale)}
}

func (p pen) pt(q point) vg.Point {
	return p.topLeft.Add(vg.Point{X: vg.Length(q.x * p.scale), Y: vg.Length(-q.y * p.scale)})
}

func (p pen) rectangle(b box) vg.Rectangle {
	return vg.Rectangle{Min: p.pt(b.at(0, 1)), Max: p.pt(b.at(1, 0))}
}

func (p pen) line(points ...point) vg.Path {
	var path vg.Path
	path.Move(p.pt(points[0]))
	for _, q := range points[1:] {
		path.Line(p.pt(q))
	}
	return path
}

func (p pen) polygon(points ...point) vg.Path {
	path := p.line(points...)
	path.Close()
	return path
}

func (p pen) outline(b box) vg.Path {
	return p.polygon(b.at(0, 0), b.at(1, 0), b.at(1, 1), b.at(0, 1))
}

func (p pen) fill(c color.Color, path vg.Path) {
	p.canvas.SetColor(c)
	p.canvas.Fill(path)
}

func (p pen) stroke(c color.Color, width float64, path vg.Path, dashes ...float64) {
	style := draw.LineStyle{Color: c, Width: vg.Length(width * p.scale)}
	for _, d := range dashes {
		style.Dashes = append(style.Dashes, vg.Length(d*p.scale))
	}
	p.canvas.SetLineStyle(style)
	p.canvas.Stroke(path)
}

// lettering is a size and weight of the figures' one typeface.
type lettering struct {
	size float64
	bold bool
}

var (
	titleFont = lettering{13, true}
	smallFont = lettering{11, false}
	labelFont = lettering{12, false}
)

func (l lettering) face(scale float64) font.Face {
	f := font.Font{Typeface: "Liberation", Variant: "Sans"}
	if l.bold {
		f.Weight = xfont.WeightBold
	}
	return font.DefaultCache.Lookup(f, vg.Length(l.size*scale))
}

// width measures s. The typeface has no Hangul, which in an SVG the viewer's
// own fonts draw about as wide as it is high.
func (l lettering) width(s string) float64 {
	face, width := l.face(1), 0.0
	for _, r := range s {
		switch {
		case '0' <= r && r <= '9':
			width += digitWidth * l.size
		case unicode.In(r, unicode.Hangul, unicode.Han):
			width += l.size
		default:
			width += float64(face.Width(string(r)))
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

// titleSize returns the room that a figure's title takes, margins aside.
func titleSize(title string) (w, h float64) {
	if title == "" {
		return 0, 0
	}
	return titleFont.width(title), 22
}

func (p pen) title(title string) {
	p.text(ink, titleFont, point{margin, margin + 8}, leftAligned, title)
}
