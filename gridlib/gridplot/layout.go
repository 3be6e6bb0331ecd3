package gridplot

import (
	"math"
	"slices"
	"strconv"

	"example.com/gridlab/gridlib"
	"gonum.org/v1/plot/vg"
)

// layout says where the parts of a Grid lie at its natural size.
type layout struct {
	rows, cols axis
	cells      box       // all the cells of the grid proper
	font       lettering // of the values
	wide       bool      // the values fill their cells from side to side
	legend     point
	w, h       float64
}

// axis lays out the rows, or the columns.
type axis struct {
	count  int
	pitch  float64 // the size of a cell
	beyond []int   // the marked indexes outside the grid, in order; each gets one cell's room
}

// slot returns the place of index i, in cells from index 0.
func (a axis) slot(i int) float64 {
	if 0 <= i && i < a.count {
		return float64(i)
	}
	slot := slices.Index(a.beyond, i) - a.before()
	if i >= 0 {
		slot += a.count
	}
	return float64(slot)
}

func (a axis) before() int {
	n, _ := slices.BinarySearch(a.beyond, 0)
	return n
}

func (a axis) extent() float64 { return float64(a.count+len(a.beyond)) * a.pitch }

func (a *axis) include(i int) {
	if at, found := slices.BinarySearch(a.beyond, i); !found && (i < 0 || i >= a.count) {
		a.beyond = slices.Insert(a.beyond, at, i)
	}
}

// labelled returns the indexes that get a label: every one, or every 2nd, 5th,
// 10th… when labels need more room than a cell has.
func (a axis) labelled(room float64) []int {
	step := 1
	for n := 0; float64(step)*a.pitch < room; n++ {
		step = []int{2, 5, 10}[n%3] * int(math.Pow10(n/3))
	}
	var indexes []int
	for i := 0; i < a.count; i += step {
		indexes = append(indexes, i)
	}
	return indexes
}

// labelWidth returns the width of the widest label.
func (a axis) labelWidth(first int) float64 {
	width := 0.0
	for _, i := range append([]int{0, max(a.count-1, 0)}, a.beyond...) {
		width = max(width, smallFont.width(strconv.Itoa(i+first)))
	}
	return math.Ceil(width)
}

func (g Grid) layout() layout {
	l := layout{rows: axis{count: g.Rows}, cols: axis{count: g.Cols}}
	if g.IsRaster() {
		// A very thin board is drawn thicker than it is, so that it can be seen.
		const longSide, thinnest = 360.0, 12.0
		pitch := longSide / float64(max(g.Rows, g.Cols))
		l.rows.pitch = max(pitch, thinnest/float64(max(g.Rows, 1)))
		l.cols.pitch = max(pitch, thinnest/float64(max(g.Cols, 1)))
	} else {
		l.fitValues(g)
	}
	include := func(p gridlib.Pos) { l.rows.include(p.Row); l.cols.include(p.Col) }
	for _, m := range g.Marks {
		include(m.From)
		include(m.To)
	}
	for _, a := range g.Arrows {
		include(a.From)
		include(a.To)
	}

	titleW, titleH := titleSize(g.Title)
	gutter := l.rows.labelWidth(g.FirstIndex)
	for _, name := range g.RowNames {
		gutter = max(gutter, math.Ceil(smallFont.width(name)))
	}
	corner := point{margin + gutter + 6, margin + titleH + 16}
	l.cells = box{
		corner.moved(float64(l.cols.before())*l.cols.pitch, float64(l.rows.before())*l.rows.pitch),
		float64(g.Cols) * l.cols.pitch, float64(g.Rows) * l.rows.pitch,
	}
	end := corner.moved(l.cols.extent(), l.rows.extent())
	if g.Rows == 0 || g.Cols == 0 {
		end = point{max(end.x, corner.x+emptyWidth), max(end.y, corner.y+emptyHeight)}
	}
	if g.IsRaster() {
		end = end.moved(l.cols.labelWidth(g.FirstIndex)/2, 0) // the last label may overhang
	}
	l.legend = point{corner.x + 1, end.y + 10}
	legendW, legendH := legendSize(g.Legend)
	l.w = math.Ceil(max(end.x, margin+titleW, l.legend.x+legendW) + margin)
	l.h = math.Ceil(end.y + legendH + margin)
	return l
}

// fitValues chooses the size of the cells and of their text. Long values
// first get a smaller font, and then larger cells.
func (l *layout) fitValues(g Grid) {
	const padding, smallest = 10, 12
	pitch, size := 42.0, 16.0
	if max(g.Rows, g.Cols) > 12 {
		pitch, size = 30, 13
	}
	unit := lettering{size: 1}
	widest := float64(g.Digits) * digitWidth
	for p := range g.shape().All() {
		widest = max(widest, unit.width(g.look(p).Text))
	}
	if widest*size > pitch-padding {
		size = max(math.Floor((pitch-padding)/widest), smallest)
		pitch = max(pitch, 2*math.Ceil((widest*size+padding)/2))
	}
	l.rows.pitch, l.cols.pitch, l.font = pitch, pitch, lettering{size: size}
	l.wide = widest*size > 0.5*pitch
}

// cell returns the box of p, gaps included.
func (l layout) cell(p gridlib.Pos) box {
	return box{l.cells.moved(l.cols.slot(p.Col)*l.cols.pitch, l.rows.slot(p.Row)*l.rows.pitch), l.cols.pitch, l.rows.pitch}
}

// span returns the box that covers the cells from one corner to the other.
func (l layout) span(from, to gridlib.Pos) box {
	start := l.cell(from).point
	size := l.cell(to).at(1, 1).minus(start)
	return box{start, size.x, size.y}
}

// Size returns the figure's natural size.
func (g Grid) Size() (width, height vg.Length) {
	l := g.layout()
	return vg.Length(l.w), vg.Length(l.h)
}
