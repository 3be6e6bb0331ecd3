// Package gridplot draws grids, rings, clouds, flags and heatmaps with gonum/plot.
//
// Every [Figure] is a plot.Plotter. It scales itself to the space that it is
// given, keeps its cells square with row 0 on top, and draws its own indexes,
// so in a plot of your own, call HideAxes. [SVG], [Image] and [PDF] render a
// figure at its natural size with no plot around it.
//
// To lay other plotters over a grid, take its [Grid.Plotter], which lives in
// data coordinates, and put it in a [NewPlot].
//
// No meaning rests on colour alone: each colour comes with a number, a shape
// or a line style.
package gridplot

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Figure is a plotter that has a natural size and can describe itself.
type Figure interface {
	plot.Plotter
	// Size returns the natural size. One point becomes one CSS pixel.
	Size() (width, height vg.Length)
	// String tells in a line what the figure holds, for use as alt text.
	String() string
}

// Column is the width of a blog's column, which a grid or a title stays within.
const Column = 760

// In returns f with its legends and notes in the language.
func In(lang words.Lang, f Figure) Figure {
	switch f := f.(type) {
	case Scene:
		f.Figures = slices.Clone(f.Figures)
		for i, part := range f.Figures {
			f.Figures[i] = In(lang, part)
		}
		return f
	case Grid:
		f.lang = lang
		return f
	}
	return f
}

// Chart turns an ordinary gonum plot into a figure of the given size.
func Chart(p *plot.Plot, width, height vg.Length) Figure { return chart{p, width, height} }

type chart struct {
	plot          *plot.Plot
	width, height vg.Length
}

func (c chart) Plot(canvas draw.Canvas, _ *plot.Plot) {
	const edge = margin / 2
	c.plot.Draw(draw.Crop(Faithful(canvas), edge, -margin, edge, -edge))
}
func (c chart) Size() (width, height vg.Length) { return c.width, c.height }
func (c chart) String() string                  { return c.plot.Title.Text }
