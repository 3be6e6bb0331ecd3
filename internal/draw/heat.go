package draw

import (
	"image/color"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/gridplot/heatmap"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// heatPainter draws a grid of amounts on gonum's heat map. All the sketches of a
// case have the input's scale, so that a colour means the same in every frame.
// It is here, and not in package explain, so that no notebook cell links gonum's plotter for it.
func heatPainter(l words.Lang, c problem.Case) func(problem.Sketch) gridplot.Figure {
	if c.Problem.Picture != problem.Amounts {
		return nil
	}
	most := 1
	for _, amount := range c.Grid.All() {
		most = max(most, amount)
	}
	const room = 600
	const shades = 256 // gonum leaves out the middle colour when it reverses an odd number
	rows, cols := vg.Length(c.Grid.Rows()), vg.Length(c.Grid.Cols())
	cell := vg.Length(max(42, 20+11*len(strconv.Itoa(most))))
	numbered := min(cell, room/max(rows, cols)) >= cell*3/4
	cell = min(cell, room/max(rows, cols))
	return func(s problem.Sketch) gridplot.Figure {
		// Even the darkest colour leaves black numbers easy to read.
		light, _ := moreland.NewLuminance([]color.Color{ // these grow lighter, as they must
			color.RGBA{R: 222, G: 110, B: 40, A: 255}, color.RGBA{R: 253, G: 200, B: 110, A: 255},
			color.RGBA{R: 255, G: 252, B: 240, A: 255},
		})
		colors := palette.Reverse(light)
		heat := heatmap.New(s.Grid, colors)
		heat.Palette = colors.Palette(shades)
		heat.Min, heat.Max = 0, float64(most)
		heat.Underflow, heat.Overflow = color.Gray{Y: 70}, heat.Palette.Colors()[shades-1]
		colors.SetMin(heat.Min)
		colors.SetMax(heat.Max)

		p := gridplot.NewPlot(heat)
		p.Title.Text = s.Title.In(l)
		addPaths(p, s.Paths, numbered)
		if numbered {
			p.Add(numbers(p, s.Grid, min(13, cell/3.2)))
		}
		width, height := max(cols*cell, 160)+40, max(rows*cell, 80)+56
		return gridplot.Scene{Figures: []gridplot.Figure{gridplot.Chart(p, width, height), heatmap.Bar(colors, height)}}
	}
}

// addPaths draws arrows from cell to cell or, where the cells are too small for those, a line.
func addPaths(p *plot.Plot, paths [][]gridlib.Pos, roomy bool) {
	for _, path := range paths {
		if roomy {
			p.Add(gridplot.Grid{}.Path(path...).Plotter())
			continue
		}
		line, _ := plotter.NewLine(gridplot.XYs(path...)) // positions are finite
		line.Color, line.Width = gridplot.Shade(0.9), 1.5
		p.Add(line)
	}
}

// numbers labels each cell with its amount.
func numbers(p *plot.Plot, g gridlib.Grid[int], size vg.Length) *plotter.Labels {
	labels := &plotter.Labels{}
	for at, amount := range g.All() {
		style := p.X.Tick.Label
		style.Font.Size, style.XAlign, style.YAlign, style.Color = size, draw.XCenter, draw.YCenter, color.Black
		if amount < 0 {
			style.Color = color.White
		} else if amount == 0 {
			style.Color = color.Gray{Y: 150}
		}
		labels.XYs = append(labels.XYs, plotter.XY{X: float64(at.Col), Y: float64(at.Row)})
		labels.Labels, labels.TextStyle = append(labels.Labels, strconv.Itoa(amount)), append(labels.TextStyle, style)
	}
	return labels
}
