package gridplot

import (
	"image/color"
	"math"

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

// share returns a step in a direction, whose length is that share of the box's size.
func (b box) share(direction point, f float64) point {
	return point{direction.x * (f * b.w), direction.y * (f * b.h)}
}

// square returns the largest square in the middle of b.
func (b box) square() box {
	side := min(b.w, b.h)
	return box{b.moved((b.w-side)/2, (b.h-side)/2), side, side}
}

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
	if len(path) == 0 {
		return
	}
	style := draw.LineStyle{Color: c, Width: vg.Length(width * p.scale)}
	for _, d := range dashes {
		style.Dashes = append(style.Dashes, vg.Length(d*p.scale))
	}
	p.canvas.SetLineStyle(style)
	p.canvas.Stroke(path)
}
