package book

import (
	"html/template"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
)

// picture is a figure, ready for an <img>.
type picture struct {
	Source        template.URL
	Width, Height int
}

// Cover draws the front page's figures: each puzzle's question and its answer.
func (*page) Cover() map[string]picture {
	matrix := gridlib.Sequence(4, 4)
	board := gridlib.FromRows([][]int{{0, 0, 0, 1}, {0, 0, 1, 0}, {0, 0, 1, 0}, {0, 1, 1, 1}})
	pictures := map[string]picture{}
	for name, figure := range map[string]gridplot.Figure{
		"matrix":  gridplot.Rings(matrix).Directions(),
		"rotated": gridplot.Rings(gridlib.Rotate(matrix, 1)),
		"board":   gridplot.Clouds(board),
		"flags":   gridplot.Flags(gridlib.Flags(board)),
	} {
		width, height := figure.Size()
		pictures[name] = picture{template.URL(dataURL(svgType, gridplot.SVG(figure))), int(width), int(height)}
	}
	return pictures
}
