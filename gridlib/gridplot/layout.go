package gridplot

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.com/gridlab/gridlib"
)

// layout says where the parts of a Grid lie at its natural size.
type layout struct {
	rows, cols axis
	corner     point     // of the first cell, which may lie beyond the border
	perBand    int       // a wide grid is cut into bands of so many columns, one below another
	font       lettering // of the values
	wide       bool      // the values fill their cells from side to side
	legend     point
	note       paragraph
	noteAt     point
	w, h       float64
}

// axis lays out the rows, or the columns.
type axis struct {
	count  int
	pitch  float64 // the size of a cell
	beyond []int   // the marked indexes outside the grid, in order; each gets one cell's room
}

// slot returns the place of index i, in cells from the first that is drawn.
func (a axis) slot(i int) int {
	n, _ := slices.BinarySearch(a.beyond, i)
	return n + min(max(i, 0), a.count)
}

func (a axis) slots() int { return a.count + len(a.beyond) }

func (a *axis) include(i int) {
	if at, found := slices.BinarySearch(a.beyond, i); !found && (i < 0 || i >= a.count) {
		a.beyond = slices.Insert(a.beyond, at, i)
	}
}

// labelled returns the indexes that get a label: every one, or every 2nd, 5th,
// 10th… when labels need more room than a cell has.
func (a axis) labelled(room float64) []int {
	step := int(roundStep(room / a.pitch))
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
	var widest float64
	if g.IsRaster() {
		// A very thin board is drawn thicker than it is, so that it can be seen.
		const longSide, thinnest = 360.0, 12.0
		pitch := min(longSide/float64(max(g.Rows, g.Cols, 1)), usualPitch)
		l.rows.pitch = max(pitch, thinnest/float64(max(g.Rows, 1)))
		l.cols.pitch = max(pitch, thinnest/float64(max(g.Cols, 1)))
	} else {
		widest = g.widest(gridlib.Pos{}, g.last())
		l.fitValues(g, widest)
	}
	for _, p := range g.annotated() {
		l.rows.include(p.Row)
		l.cols.include(p.Col)
	}

	titleW, titleH := titleSize(g.Title)
	gutter := l.rows.labelWidth(g.FirstIndex)
	for _, name := range g.RowNames {
		gutter = max(gutter, math.Ceil(smallFont.width(name)))
	}
	l.corner, l.perBand = point{margin + gutter + 6, margin + titleH + 16}, max(l.cols.slots(), 1)
	if !g.IsRaster() {
		l.fitWidth(g, widest, float64(cmp.Or(g.MaxWidth, Column))-l.corner.x-margin)
	}
	end := l.corner.moved(float64(min(l.perBand, l.cols.slots()))*l.cols.pitch, float64(l.bands())*l.bandHeight()-bandGap)
	if g.Rows == 0 || g.Cols == 0 {
		end = point{max(end.x, l.corner.x+emptyWidth), max(end.y, l.corner.y+emptyHeight)}
	}
	if g.IsRaster() {
		end = end.moved(l.cols.labelWidth(g.FirstIndex)/2, 0) // the last label may overhang
	}
	l.legend = point{l.corner.x + 1, end.y + 10}
	_, legendW, legendH := placeKeys(g.keys())
	width := max(end.x, margin+titleW, l.legend.x+legendW)
	l.note, l.noteAt = footnote(g.Note.In(g.lang), width+margin), point{margin, end.y + legendH + 6}
	l.w = math.Ceil(max(width, margin+l.note.w) + margin)
	l.h = math.Ceil(end.y + legendH + l.note.h + margin)
	return l
}

const (
	usualPitch = 42.0
	bandGap    = 28 // leaves room for the indexes of the next band
)

func (l layout) bands() int          { return max(1, (l.cols.slots()+l.perBand-1)/l.perBand) }
func (l layout) band(col int) int    { return l.cols.slot(col) / l.perBand }
func (l layout) bandHeight() float64 { return float64(l.rows.slots())*l.rows.pitch + bandGap }

// fitWidth brings the columns within room. A matrix first gets tighter cells,
// since its shape matters more than a strip's.
func (l *layout) fitWidth(g Grid, widest, room float64) {
	const padding, smallest, tightest, lowRow = 6, 11, 24, 34
	if float64(l.cols.slots())*l.cols.pitch <= room {
		return
	}
	pitch := l.cols.pitch
	if g.Rows > 1 {
		pitch = max(tightest, math.Ceil(widest*smallest+padding))
	}
	l.perBand = max(1, int(room/pitch))
	l.perBand = max(1, (l.cols.slots()+l.bands()-1)/l.bands()) // bands of even length
	if pitch = max(pitch, math.Floor(room/float64(l.perBand))); pitch < l.cols.pitch {
		size := math.Floor(min(l.font.size, max(smallest, min((pitch-padding-2)/widest, pitch/2))))
		l.rows.pitch, l.cols.pitch, l.font, l.wide = pitch, pitch, lettering{size: size}, widest*size > 0.5*pitch
	}
	if l.bands() > 1 && l.rows.pitch > usualPitch {
		l.rows.pitch = lowRow // long values need wide cells, but not high ones
	}
}

// widest returns the width of the widest text from one cell to another, in a font of size 1.
func (g Grid) widest(from, to gridlib.Pos) float64 {
	widest := float64(g.Digits) * digitWidth
	for row := from.Row; row <= to.Row; row++ {
		for col := from.Col; col <= to.Col; col++ {
			widest = max(widest, lettering{size: 1}.width(g.look(gridlib.Pos{Row: row, Col: col}).Text))
		}
	}
	return widest
}

func (g Grid) last() gridlib.Pos { return gridlib.Pos{Row: g.Rows - 1, Col: g.Cols - 1} }

// fitValues chooses the size of the cells and of their text. Long values
// first get a smaller font, and then larger cells.
func (l *layout) fitValues(g Grid, widest float64) {
	const padding, smallest = 10, 12
	pitch, size := usualPitch, 16.0
	if max(g.Rows, g.Cols) > 12 {
		pitch, size = 30, 13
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
	x, y := float64(l.cols.slot(p.Col)%l.perBand)*l.cols.pitch, float64(l.rows.slot(p.Row))*l.rows.pitch
	return box{l.corner.moved(x, y+float64(l.band(p.Col))*l.bandHeight()), l.cols.pitch, l.rows.pitch}
}

// spans returns the boxes, one in each band, that cover the cells from one corner to the other.
func (l layout) spans(from, to gridlib.Pos) (boxes []box) {
	start, end := l.cell(from).point, l.cell(to).at(1, 1)
	for bands := l.band(to.Col) - l.band(from.Col); bands > 0; bands-- {
		right := l.corner.x + float64(l.perBand)*l.cols.pitch
		boxes = append(boxes, box{start, right - start.x, end.y - start.y - float64(bands)*l.bandHeight()})
		start = point{l.corner.x, start.y + l.bandHeight()}
	}
	return append(boxes, box{start, end.x - start.x, end.y - start.y})
}

// outline goes round the same cells, and is open where they continue in another band.
func (l layout) outline(p pen, from, to gridlib.Pos) (path vg.Path) {
	boxes := l.spans(from, to)
	if len(boxes) == 1 {
		return p.outline(boxes[0])
	}
	for _, b := range boxes {
		path = slices.Concat(path, p.line(b.at(0, 0), b.at(1, 0)), p.line(b.at(0, 1), b.at(1, 1)))
	}
	first, last := boxes[0], boxes[len(boxes)-1]
	return slices.Concat(path, p.line(first.at(0, 0), first.at(0, 1)), p.line(last.at(1, 0), last.at(1, 1)))
}

// ends returns the boxes that an arrow joins. One that steps into another band points
// off the edge of its own, and stops within the margin.
func (l layout) ends(a Arrow) (from, to box) {
	from, to = l.cell(a.From), l.cell(a.To)
	if across := a.To.Col - a.From.Col; across*across == 1 && l.band(a.From.Col) != l.band(a.To.Col) {
		to.point = point{from.x + float64(across)*min(from.w, 0.78*from.w+margin-2),
			l.cell(gridlib.Pos{Row: a.To.Row, Col: a.From.Col}).y}
	}
	return from, to
}

// Size returns the figure's natural size.
func (g Grid) Size() (width, height vg.Length) {
	l := g.layout()
	return vg.Length(l.w), vg.Length(l.h)
}
