package gridplot_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

func TestEachCellLiesAtItsCoordinates(t *testing.T) {
	fill := func(p gridlib.Pos) color.RGBA {
		return color.RGBA{R: uint8(p.Row % 10 * 25), G: uint8(p.Col % 10 * 25), A: 255}
	}
	for name, adjust := range map[string]func(*plot.Plot){
		"as it comes":         func(*plot.Plot) {},
		"row 0 at the bottom": func(p *plot.Plot) { p.Y.Scale = plot.LinearScale{} },
		"right to left":       func(p *plot.Plot) { p.X.Scale = p.Y.Scale },
		"cropped":             func(p *plot.Plot) { p.X.Min, p.Y.Max = min(1.5, p.X.Max-1), min(2.5, p.Y.Max) },
	} {
		for _, size := range []gridlib.Pos{at(1, 1), at(3, 5), at(45, 70)} {
			g := gridplot.Grid{Rows: size.Row, Cols: size.Col, Look: func(p gridlib.Pos) gridplot.Look { return gridplot.Look{Fill: fill(p)} }}
			p := gridplot.NewPlot(g.Plotter())
			adjust(p)
			const side = 500
			img := vgimg.NewWith(vgimg.UseWH(side, side), vgimg.UseDPI(72))
			p.Draw(draw.New(img))
			data := p.DataCanvas(draw.New(img))
			x, y := p.Transforms(&data)
			for cell := range gridlib.New[int](size.Row, size.Col).All() {
				col, row := gridplot.XYs(cell).XY(0)
				if got := img.Image().At(int(x(col)), int(side-y(row))); col > p.X.Min && row < p.Y.Max && got != fill(cell) {
					t.Fatalf("%s, of %v: the cell %v is %v", name, size, cell, got)
				}
			}
			if name == "as it comes" && y(0) <= y(1) {
				t.Error("row 0 is not at the top")
			}
		}
	}
}

func TestZoomingInOnARasterShowsItsNumbers(t *testing.T) {
	p := gridplot.NewPlot(gridplot.Rings(gridlib.Sequence(300, 300)).Plotter())
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 9.5, 11.5, 0.5, 1.5
	if got := texts(t, gridplot.Chart(p, 200, 100)); got != "10|11|1|311|312" {
		t.Errorf("texts: %s", got)
	}
}

func TestDataRangeTakesInMarksBeyondTheBorder(t *testing.T) {
	cells := gridplot.Values(gridlib.Sequence(2, 3)).Mark(gridplot.Wrong, at(-1, 0), at(1, 3)).Plotter()
	if got := fmt.Sprint(cells.DataRange()); got != "-0.5 3.5 -1.5 1.5" {
		t.Errorf("got %s", got)
	}
}

func TestWholeTicks(t *testing.T) {
	for span, want := range map[[2]float64]string{
		{-0.5, 0.5}: "0", {-1.5, 2.5}: "-1 0 1 2", {-0.5, 14.5}: "0 2 4 6 8 10 12 14", {-0.5, 299.5}: "0 50 100 150 200 250", {0.2, 0.8}: "",
	} {
		var labels []string
		for _, tick := range (gridplot.WholeTicks{}).Ticks(span[0], span[1]) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%v: got %q, want %q", span, got, want)
		}
	}
}
