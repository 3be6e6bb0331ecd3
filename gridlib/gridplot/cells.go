package gridplot

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/gridlab/gridlib"
)

// Cells is a grid as a plotter in data coordinates: x is the column and y the
// row, and a cell is the unit square around its position. Any other plotter can
// be laid over it, and narrowing the plot's axes shows a part of it.
//
// It draws the grid's cells, marks and arrows. The title and the indexes are
// the plot's to draw, and [NewPlot] makes one with row 0 at the top.
type Cells struct{ Grid Grid }

// Plotter returns g as a plotter in data coordinates.
func (g Grid) Plotter() Cells { return Cells{g} }

// DataRange covers the cells, and the marks and arrows beyond them. It implements plot.DataRanger.
func (cells Cells) DataRange() (xmin, xmax, ymin, ymax float64) {
	g := cells.Grid
	low, high := gridlib.Pos{}, gridlib.Pos{Row: max(g.Rows-1, 0), Col: max(g.Cols-1, 0)}
	for _, p := range g.annotated() {
		low = gridlib.Pos{Row: min(low.Row, p.Row), Col: min(low.Col, p.Col)}
		high = gridlib.Pos{Row: max(high.Row, p.Row), Col: max(high.Col, p.Col)}
	}
	return float64(low.Col) - 0.5, float64(high.Col) + 0.5, float64(low.Row) - 0.5, float64(high.Row) + 0.5
}

// Plot draws the cells whose centres lie within the axes. It implements plot.Plotter.
func (cells Cells) Plot(c draw.Canvas, plt *plot.Plot) {
	g, p, axes := cells.Grid, pen{canvas: c, scale: 1}, newOnAxes(c, plt)
	from := gridlib.Pos{Row: max(axes.from.Row, 0), Col: max(axes.from.Col, 0)}
	to := gridlib.Pos{Row: min(axes.to.Row, g.Rows-1), Col: min(axes.to.Col, g.Cols-1)}
	part := Grid{Rows: to.Row - from.Row + 1, Cols: to.Col - from.Col + 1, Detailed: g.Detailed, Overview: g.Overview}
	var wide bool
	switch {
	case part.Rows <= 0 || part.Cols <= 0:
	case part.IsRaster():
		part.Look = func(at gridlib.Pos) Look { return g.look(axes.fromTopLeft(at, from, to)) }
		p.raster(part, axes.span(from, to))
	default:
		const largest, smallest = 16, 6
		b, widest := axes.cell(gridlib.Pos{Row: (from.Row + to.Row) / 2, Col: (from.Col + to.Col) / 2}), g.widest(from, to)
		size := math.Floor(min(largest, 0.55*b.h, 0.8*b.w/widest))
		if size < smallest {
			size = 0
		}
		wide = widest*size > 0.5*b.w
		g.plotCells(p, axes, lettering{size: size}, from, to)
	}
	for _, m := range g.Marks {
		if axes.shows(m.From) || axes.shows(m.To) {
			p.mark(m.Style, axes.span(m.From, m.To), g.shape().Contains(m.From))
		}
	}
	for _, a := range g.Arrows {
		if axes.shows(a.From) && axes.shows(a.To) {
			p.arrowBetween(ink, axes.cell(a.From), axes.cell(a.To), wide)
		}
	}
}

// onAxes places cells by a plot's axes, for a pen whose origin is the canvas's.
type onAxes struct {
	canvas   draw.Canvas
	x, y     func(float64) vg.Length
	from, to gridlib.Pos // the least and the greatest position on the axes
}

func newOnAxes(c draw.Canvas, plt *plot.Plot) onAxes {
	x, y := plt.Transforms(&c)
	return onAxes{c, x, y,
		gridlib.Pos{Row: int(math.Ceil(plt.Y.Min)), Col: int(math.Ceil(plt.X.Min))},
		gridlib.Pos{Row: int(math.Floor(plt.Y.Max)), Col: int(math.Floor(plt.X.Max))}}
}

func (a onAxes) shows(p gridlib.Pos) bool { return within(p, a.from, a.to) }

func (a onAxes) cell(p gridlib.Pos) box { return a.span(p, p) }

// corners returns two opposite corners of the cells from one position to the other.
func (a onAxes) corners(from, to gridlib.Pos) (p, q vg.Point) {
	return vg.Point{X: a.x(float64(from.Col) - 0.5), Y: a.y(float64(from.Row) - 0.5)},
		vg.Point{X: a.x(float64(to.Col) + 0.5), Y: a.y(float64(to.Row) + 0.5)}
}

// span returns the part of those cells that lies on the canvas.
func (a onAxes) span(from, to gridlib.Pos) box {
	p, q := a.corners(from, to)
	left, right := max(min(p.X, q.X), a.canvas.Min.X), min(max(p.X, q.X), a.canvas.Max.X)
	bottom, top := max(min(p.Y, q.Y), a.canvas.Min.Y), min(max(p.Y, q.Y), a.canvas.Max.Y)
	return box{point{float64(left), float64(-top)}, float64(right - left), float64(top - bottom)}
}

func (a onAxes) outline(_ pen, from, to gridlib.Pos) (path vg.Path) {
	p, q := a.corners(from, to)
	roomy := draw.Crop(a.canvas, -1, 1, -1, 1) // the outermost ring lies on the very edge
	for _, line := range roomy.ClipLinesXY([]vg.Point{p, {X: q.X, Y: p.Y}, q, {X: p.X, Y: q.Y}, p}) {
		path.Move(line[0])
		for _, next := range line[1:] {
			path.Line(next)
		}
	}
	return path
}

// fromTopLeft returns the cell that is drawn so many rows and columns from the
// top left of those between from and to. Either axis may run either way.
func (a onAxes) fromTopLeft(offset, from, to gridlib.Pos) gridlib.Pos {
	at := gridlib.Pos{Row: from.Row + offset.Row, Col: from.Col + offset.Col}
	p, q := a.corners(from, to)
	if p.Y < q.Y {
		at.Row = to.Row - offset.Row
	}
	if p.X > q.X {
		at.Col = to.Col - offset.Col
	}
	return at
}
