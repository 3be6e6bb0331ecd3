package heatmap_test

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/gridplot/heatmap"
)

func Example() {
	colors := moreland.Kindlmann()
	p := gridplot.NewPlot(heatmap.New(gridlib.Sequence(300, 300), colors))
	figure := gridplot.Beside(gridplot.Chart(p, 360, 350), heatmap.Bar(colors, 350))
	fmt.Println(colors.Min(), colors.Max(), len(gridplot.SVG(figure)) < 100_000)
	// Output: 1 90000 true
}

// Each cell has the colour that gonum's plain, shape by shape drawing gives it.
func TestAgainstGonumsOwnDrawing(t *testing.T) {
	for name, m := range map[string][][]int{
		"3×4": gridlib.Sequence(3, 4).ToRows(), "one cell": {{5}}, "one row": {{3, -1, 2}}, "one column": {{3}, {-1}, {2}}, "constant": {{2, 2}, {2, 2}},
	} {
		for _, view := range []string{"whole", "row 0 at the bottom", "cropped"} {
			var centres [2][]color.Color
			for i := range centres {
				h := heatmap.New(m, moreland.SmoothBlueRed())
				var plotter plot.Plotter = h
				if i == 1 {
					h.Rasterized, plotter = false, h.HeatMap
				}
				p := gridplot.NewPlot(plotter)
				if view == "row 0 at the bottom" {
					p.Y.Scale = plot.LinearScale{}
				} else if view == "cropped" && len(m) > 1 {
					p.Y.Min = 0.5
				}
				centres[i] = coloursAtCentres(p)
			}
			if fmt.Sprint(centres[0]) != fmt.Sprint(centres[1]) || centres[0][0] == (color.RGBA{255, 255, 255, 255}) {
				t.Errorf("%s, %s: got %v, want %v", name, view, centres[0], centres[1])
			}
		}
	}
}

func TestAReversedMapHasEveryColour(t *testing.T) {
	h := heatmap.New([][]int{{0, 1, 2}}, palette.Reverse(moreland.Kindlmann()))
	if i := slices.Index(h.Palette.Colors(), nil); i >= 0 {
		t.Errorf("colour %d is missing", i)
	}
}

func coloursAtCentres(p *plot.Plot) (colours []color.Color) {
	const side = 200
	img := vgimg.NewWith(vgimg.UseWH(side, side), vgimg.UseDPI(72))
	p.Draw(draw.New(img))
	data := p.DataCanvas(draw.New(img))
	x, y := p.Transforms(&data)
	for row := p.Y.Min + 0.5; row < p.Y.Max; row++ {
		for col := p.X.Min + 0.5; col < p.X.Max; col++ {
			colours = append(colours, img.Image().At(int(x(col)), int(side-y(row))))
		}
	}
	return colours
}

func TestNoValuesAndHugeOnes(t *testing.T) {
	for _, m := range [][][]int{{}, {{}}, {{1 << 62}}, {{-1 << 63, 1<<63 - 1}}} {
		colors := moreland.Kindlmann()
		p := gridplot.NewPlot(heatmap.New(m, colors))
		if _, err := gridplot.PDF(gridplot.Beside(gridplot.Chart(p, 100, 100), heatmap.Bar(colors, 100))); err != nil || colors.Min() >= colors.Max() {
			t.Errorf("%v: colours from %v to %v: %v", m, colors.Min(), colors.Max(), err)
		}
	}
}
