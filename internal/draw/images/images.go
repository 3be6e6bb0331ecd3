// Package images draws the standing figures of the README and the chapters.
package images

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/draw"
	clouds "example.com/gridlab/internal/problems/flags/figures"
)

// All returns the content of each file in images/, by name. The figures have
// no words, so that both editions can use them.
func All() (map[string][]byte, error) {
	a := gridlib.Sequence(4, 5)
	board := gridlib.FromRows([][]int{
		{0, 1, 0, 0, 0, 1},
		{0, 0, 1, 0, 1, 0},
		{1, 0, 1, 1, 0, 0},
		{0, 1, 0, 0, 0, 0},
	})

	// The outer ring makes one lap while the clouds take their turns.
	const lap = 14
	scatter := clouds.Scatter(words.English, gridlib.Pack(board))
	var frames []gridplot.Figure
	for r := range lap + 1 {
		outer, _ := a.RingAt(gridlib.Pos{})
		rings := gridplot.Rings(gridlib.Rotate(a, r)).Directions().Mark(gridplot.Focus, outer.At(-r))
		clouds := scatter.Frame(min((r+1)/2, scatter.Len-1)).Figure
		if r == lap {
			clouds = scatter.Frame(scatter.Len - 1).Figure
		}
		frames = append(frames, gridplot.Beside(rings, withoutLegend(clouds)))
	}
	animation, err := draw.GIF(frames, 2)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{
		"puzzles.gif": animation,
		"puzzles.svg": gridplot.SVG(gridplot.Beside(gridplot.Rings(a).Directions(), gridplot.Flags(gridlib.Flags(board)))),
	}, nil
}

func withoutLegend(f gridplot.Figure) gridplot.Figure {
	g := f.(gridplot.Grid)
	g.Legend = nil
	return g
}
