package book

import (
	"fmt"
	"html/template"
	"image/color"
	"strings"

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

// palette returns the figures' colours as CSS, for the playground's cells.
func palette() string {
	var css strings.Builder
	rule := func(selector string, fill color.Color) {
		r, g, b, _ := fill.RGBA()
		fmt.Fprintf(&css, "%s { --fill: rgb(%d %d %d); }\n", selector, r>>8, g>>8, b>>8)
	}
	rule(`[data-value="-1"]`, gridplot.HeatLook(gridlib.Cloud).Fill)
	for value := 1; value <= 8; value++ {
		rule(fmt.Sprintf(`[data-value="%d"]`, value), gridplot.HeatLook(value).Fill)
	}
	for ring := range gridlib.New[int](largestSide, largestSide).Rings() {
		rule(fmt.Sprintf(`[data-ring="%d"]`, ring.Depth), gridplot.RingLook(ring, 0).Fill)
	}
	return css.String()
}

// largestSide is the most rows or columns that the playground draws. A larger
// grid could not be taken in at a glance.
const largestSide = 20

// LargestSide returns the limit of the playground's figures and size sliders.
func (*page) LargestSide() int { return largestSide }
