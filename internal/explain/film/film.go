// Package film is a series of figures with their words: what a player or an
// animation shows.
package film

import (
	"gonum.org/v1/plot/vg"

	"example.com/gridlab/gridlib/gridplot"
)

// Film is a series of frames. A frame is made only when it is asked for, so a
// film may have millions.
type Film struct {
	Len    int // at least 1
	Frame  func(i int) Frame
	Notice string // what the viewer should know about the whole film
}

// Frame is one picture of a film, with its words.
type Frame struct {
	Step    int // its place in the film, from 0; [Film.Thin] fills it in
	Figure  gridplot.Figure
	Caption string // one line on what happens
	Note    string // the recorded code's own remark
	Source  string // the line of code that did it
	Values  string // named values, such as "row = 0   col = 2"
}

// Thin returns at most n frames (but at least the first and the last), with
// figures of one size. When some must go, it keeps a run at the start, where
// the pattern shows, and spaces the rest evenly.
func (f Film) Thin(n int) []Frame {
	n = min(max(n, 2), f.Len)
	run := max(n/3, 1)
	frames := make([]Frame, n)
	var size vg.Point
	for i := range frames {
		step := i
		if i >= run {
			step = run - 1 + (i-run+1)*(f.Len-run)/(n-run)
		}
		frames[i] = f.Frame(step)
		frames[i].Step = step
		w, h := frames[i].Figure.Size()
		size = vg.Point{X: max(size.X, w), Y: max(size.Y, h)}
	}
	for i, frame := range frames {
		frames[i].Figure = gridplot.Scene{Figures: []gridplot.Figure{frame.Figure}, MinSize: size}
	}
	return frames
}

// NeedsOverview reports whether g is better shown as a raster: it has too many
// cells, or so many long numbers that it is too tall to follow.
func NeedsOverview(g gridplot.Grid) bool {
	const tallest = 2600
	_, h := g.Size()
	return g.IsRaster() || h > tallest
}

// sceneWidth is the width past which a frame's grids go on a new line.
const sceneWidth = 700

// Scene returns the figures of one frame, side by side as far as they fit.
func Scene(figures ...gridplot.Figure) gridplot.Scene {
	return gridplot.Scene{Figures: figures, Wrap: sceneWidth}
}
