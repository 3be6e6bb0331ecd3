package gridplot_test

import (
	"bytes"
	"fmt"
	"image/color"
	"log"
	"os"
	"path/filepath"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/gridplot/heatmap"
	"example.com/gridlab/gridlib/words"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"
)

func Example() {
	board := gridlib.FromRows([][]int{{0, 1, 0}, {0, 0, 1}})
	figure := gridplot.Heatmap(gridlib.Flags(board))
	fmt.Println(figure)

	// A figure is a plot.Plotter, so it also goes into a plot of your own.
	p := plot.New()
	p.Title.Text = "Flags"
	p.HideAxes()
	p.Add(figure)
	path := filepath.Join(os.TempDir(), "flags.png")
	fmt.Println(p.Save(300, 240, path), os.Remove(path))
	// Output:
	// 2×3: 1 ☁ 2 / 1 2 ☁
	// <nil> <nil>
}

// A gonum line runs along the outer ring, from its first cell to its last.
func ExampleGrid_Plotter() {
	a := gridlib.Sequence(4, 6)
	ring, _ := a.RingAt(gridlib.Pos{})
	var cells []gridlib.Pos
	for _, p := range ring.Cells() {
		cells = append(cells, p)
	}
	line, err := plotter.NewLine(gridplot.XYs(cells...))
	if err != nil {
		log.Fatal(err)
	}
	line.Color, line.Width = color.NRGBA{R: 0x9c, G: 0x1f, B: 0x74, A: 0x48}, 22
	start, err := plotter.NewScatter(gridplot.XYs(cells[0]))
	if err != nil {
		log.Fatal(err)
	}
	start.Shape, start.Radius = draw.RingGlyph{}, 15

	p := gridplot.NewPlot(gridplot.Rings(a).Plotter(), line, start)
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = "The outer ring", "col", "row"
	fmt.Println(p.X.Min, p.X.Max, p.Y.Min, p.Y.Max)
	fmt.Println(golden("ring-line", gridplot.Chart(p, 360, 270)))
	// Output:
	// -0.5 5.5 -0.5 3.5
	// as in testdata/ring-line.png
}

// A large board goes through gonum's own plotter.HeatMap, which package heatmap
// sets up from [gridplot.XYZ].
func ExampleXYZ() {
	board := gridlib.New[int](90, 120)
	for p := range board.All() {
		// The clouds thicken towards the top right.
		if (p.Row*p.Row*31+p.Col*p.Col*17+p.Row*p.Col)%211 < p.Col+90-p.Row {
			board.Set(p, 1)
		}
	}
	counts := gridlib.NeighborCounts(board)
	fmt.Println(gridplot.XYZ(counts).Dims())

	colors := moreland.SmoothBlueRed()
	p := gridplot.NewPlot(heatmap.New(counts, colors))
	p.Title.Text = "Clouds around each cell"
	fmt.Println(golden("large-board", gridplot.Beside(gridplot.Chart(p, 440, 345), heatmap.Bar(colors, 345))))
	// Output:
	// 120 90
	// as in testdata/large-board.png
}

func ExampleValues() {
	fmt.Println(gridplot.Values([][]int{{1, 2, 3}, {4, 5, 6}}).Titled("a"))
	// Output: a 2×3: 1 2 3 / 4 5 6
}

func ExampleRings() {
	figure := gridplot.Rings(gridlib.Sequence(2, 2)).Directions()
	for _, arrow := range figure.Arrows {
		fmt.Println(arrow.From, "→", arrow.To)
	}
	// Output:
	// (0, 0) → (1, 0)
	// (0, 1) → (0, 0)
	// (1, 1) → (0, 1)
	// (1, 0) → (1, 1)
}

func ExampleHeatmap() {
	board := gridlib.FromRows([][]int{{0, 1}, {0, 0}})
	fmt.Println(gridplot.Clouds(board))
	fmt.Println(gridplot.Heatmap(gridlib.Flags(board)))
	fmt.Println(gridplot.Heatmap(board).Note.English)
	// Output:
	// 2×2: · ☁ / · ·
	// 2×2: 1 ☁ / 1 1
	// Only 0s and 1s: is this a board? gridlib.Flags(board) gives its flag values, and gridplot.Clouds draws it as it is.
}

// A mark beyond the border shows where an index went wrong.
func ExampleGrid_Mark() {
	a := gridplot.Values(gridlib.Sequence(2, 3))
	fmt.Println(a.Size())
	fmt.Println(a.Mark(gridplot.Wrong, gridlib.Pos{Row: 0, Col: 3}).Size())
	// Output:
	// 159 120
	// 201 120
}

func ExampleBeside() {
	a := gridlib.Sequence(2, 2)
	fmt.Println(gridplot.Beside(gridplot.Rings(a).Titled("before"), gridplot.Rings(gridlib.Rotate(a, 1)).Titled("after")))
	// Output: before 2×2: 1 2 / 3 4; after 2×2: 2 4 / 1 3
}

func ExampleHistogram() {
	board := gridlib.FromRows([][]int{{0, 1, 0}, {0, 0, 1}})
	fmt.Println(gridplot.Histogram{Counts: gridlib.Histogram(board), K: 2})
	// Output: 1: 2, 2: 2, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0
}

func ExampleBars() {
	fmt.Println(gridplot.Bars{Unit: "steps", Bars: []gridplot.Bar{{Label: "R times", Value: 1000}, {Label: "R mod 12", Value: 4}}})
	// Output: R times: 1000 steps, R mod 12: 4 steps
}

func ExampleIn() {
	figure := gridplot.Values([][]int{{1}}).Keyed(gridplot.Look{Fill: gridplot.Shade(1)}, words.Of("visited", "방문함"))
	fmt.Println(bytes.Contains(gridplot.SVG(gridplot.In(words.Korean, figure)), []byte("방문함")))
	// Output: true
}

func ExampleSVG() {
	svg := gridplot.SVG(gridplot.Values([][]int{{7}}))
	fmt.Printf("%.62s\n", svg)
	// Output: <svg xmlns="http://www.w3.org/2000/svg" width="75" height="78"
}

func ExampleImage() {
	img, err := gridplot.Image(gridplot.Values([][]int{{7}}), 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(img.Bounds().Size()) // ready for png.Encode
	// Output: (150,156)
}
