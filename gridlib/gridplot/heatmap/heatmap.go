// Package heatmap draws a matrix of any size through gonum's plotter.HeatMap,
// in the coordinates of [gridplot.Cells], with a colour bar.
//
// It is apart from gridplot so that only the notebook cells that use it link
// gonum's plotter package.
package heatmap

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/gridlab/gridlib/gridplot"
)

// Plotter is a plotter.HeatMap that also draws as one image, which keeps a
// large board small, when row 0 is at the top.
type Plotter struct{ *plotter.HeatMap }

// New returns a heat map of m. It sets the range of colors to that of the
// values, or a little wider if they are all alike, so that a [Bar] agrees with it.
func New[M gridplot.Matrix](m M, colors palette.ColorMap) Plotter {
	return fromXYZ(gridplot.XYZ(m), colors)
}

// shades is even, because of an odd number gonum's palette.Reverse leaves the middle one out.
const shades = 254

func fromXYZ(values gridplot.GridXYZ, colors palette.ColorMap) Plotter {
	colors.SetMin(0)
	colors.SetMax(1)
	h := plotter.NewHeatMap(values, colors.Palette(shades))
	switch {
	case h.Min > h.Max: // there are no values
		h.Min, h.Max = 0, 1
	case h.Min == h.Max:
		margin := max(1, h.Max*1e-9, -h.Max*1e-9)
		h.Min, h.Max = h.Min-margin, h.Max+margin
	}
	colors.SetMin(h.Min)
	colors.SetMax(h.Max)
	h.Rasterized = true
	return Plotter{h}
}

// Plot draws the cells whose centres lie within the axes. It implements plot.Plotter.
func (p Plotter) Plot(c draw.Canvas, plt *plot.Plot) {
	// gonum draws nothing of an image on an inverted axis, and does not crop one.
	// So it gets the visible part alone, and a plain axis on which y is -row.
	part, upright := visible(p.GridXYZ, plt), *plt
	if part.cols == 0 || part.rows == 0 {
		return
	}
	if inverted, ok := plt.Y.Scale.(plot.InvertedScale); ok {
		upright.Y.Scale, upright.Y.Min, upright.Y.Max = inverted.Normalizer, -plt.Y.Max, -plt.Y.Min
		part.mirrored = true
	}
	h := *p.HeatMap
	h.GridXYZ = part
	h.Plot(gridplot.Faithful(c), &upright)
}

// GlyphBoxes returns none, where a plotter.HeatMap makes one for every cell. It implements plot.GlyphBoxer.
func (Plotter) GlyphBoxes(*plot.Plot) []plot.GlyphBox { return nil }

// window is a rectangular part of a grid.
type window struct {
	all                  plotter.GridXYZ
	col, row, cols, rows int
	mirrored             bool // in the x axis
}

func visible(all plotter.GridXYZ, plt *plot.Plot) window {
	within := func(n int, at func(int) float64, axis *plot.Axis) (first, count int) {
		for i := range n {
			if at(i) < axis.Min {
				first++
			} else if at(i) <= axis.Max {
				count++
			}
		}
		return first, count
	}
	w := window{all: all}
	cols, rows := all.Dims()
	w.col, w.cols = within(cols, all.X, &plt.X)
	w.row, w.rows = within(rows, all.Y, &plt.Y)
	return w
}

func (w window) rowOf(r int) int {
	if w.mirrored {
		r = w.rows - 1 - r
	}
	return w.row + r
}

func (w window) Dims() (c, r int)   { return w.cols, w.rows }
func (w window) Z(c, r int) float64 { return w.all.Z(w.col+c, w.rowOf(r)) }
func (w window) X(c int) float64    { return w.all.X(w.col + c) }

func (w window) Y(r int) float64 {
	if w.mirrored {
		return -w.all.Y(w.rowOf(r))
	}
	return w.all.Y(w.rowOf(r))
}

// Bar returns an upright colour bar of the given height, to stand beside a heat
// map's chart. Call [New] first, which sets the range of colors.
func Bar(colors palette.ColorMap, height vg.Length) gridplot.Figure {
	p := gridplot.NewPlot(&plotter.ColorBar{ColorMap: colors, Vertical: true, Colors: shades})
	p.Y.Scale = plot.LinearScale{}
	p.HideX()
	var labels vg.Length
	for _, tick := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
		labels = max(labels, p.Y.Tick.Label.Width(tick.Label))
	}
	const barAndMargins = 42
	return gridplot.Chart(p, labels+barAndMargins, height)
}
