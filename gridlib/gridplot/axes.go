package gridplot

import (
	"math"
	"strconv"

	"example.com/gridlab/gridlib"
	"gonum.org/v1/plot"
)

// NewPlot returns a plot of the plotters, on [GridAxes].
func NewPlot(plotters ...plot.Plotter) *plot.Plot {
	p := plot.New()
	GridAxes(p)
	p.Add(plotters...)
	return p
}

// GridAxes makes x the column and y the row: row 0 is at the top, the ticks are
// whole numbers, and the lettering is that of the other figures.
func GridAxes(p *plot.Plot) {
	p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	p.Title.TextStyle.Font, p.Title.TextStyle.Color, p.Title.Padding = noteFont.face(1).Font, ink, 6
	p.Legend.TextStyle.Font = labelFont.face(1).Font
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Padding, axis.Color = 3, muted
		axis.Label.TextStyle.Font, axis.Label.TextStyle.Color = labelFont.face(1).Font, ink
		axis.Tick.Label.Font, axis.Tick.Label.Color = smallFont.face(1).Font, muted
		axis.Tick.Marker, axis.Tick.Length, axis.Tick.Color = WholeTicks{}, 4, muted
	}
}

// WholeTicks is a plot.Ticker that marks only whole numbers: every one, or
// every 2nd, 5th, 10th… so that there are a dozen at most.
type WholeTicks struct{}

// Ticks returns the ticks from low to high.
func (WholeTicks) Ticks(low, high float64) (ticks []plot.Tick) {
	const most = 12
	step := roundStep((high - low) / most)
	for i := range most + 1 {
		if value := (math.Ceil(low/step) + float64(i)) * step; value <= high {
			ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', 0, 64)})
		}
	}
	return ticks
}

// roundStep returns the first of 1, 2, 5, 10, 20… that reaches least.
func roundStep(least float64) float64 {
	step := 1.0
	for n := 0; step < least; n++ {
		step = []float64{2, 5, 10}[n%3] * math.Pow10(n/3)
	}
	return step
}

// Positions is a plotter.XYer of cells, for a line or a scatter over [Cells].
type Positions []gridlib.Pos

// XYs returns the cells as a plotter.XYer.
func XYs(cells ...gridlib.Pos) Positions { return cells }

// Len returns the number of cells.
func (ps Positions) Len() int { return len(ps) }

// XY returns the column and the row of cell i.
func (ps Positions) XY(i int) (x, y float64) { return float64(ps[i].Col), float64(ps[i].Row) }

// GridXYZ is a matrix as a plotter.GridXYZ, in the coordinates of [Cells].
// Like gonum, and unlike the rest of gridlib, it puts the column first.
type GridXYZ struct{ values gridlib.Grid[int] }

// XYZ returns a copy of m for plotter.NewHeatMap or plotter.NewContour.
func XYZ[M Matrix](m M) GridXYZ { return GridXYZ{copyOf(m)} }

// Dims returns the number of columns and of rows.
func (g GridXYZ) Dims() (cols, rows int) { return g.values.Cols(), g.values.Rows() }

// Z returns the value of a cell.
func (g GridXYZ) Z(col, row int) float64 {
	return float64(g.values.At(gridlib.Pos{Row: row, Col: col}))
}

// X returns the coordinate of a column, which is its index.
func (GridXYZ) X(col int) float64 { return float64(col) }

// Y returns the coordinate of a row, which is its index.
func (GridXYZ) Y(row int) float64 { return float64(row) }
