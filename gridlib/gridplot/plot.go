package gridplot

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/gridlab/gridlib"
)

// The box that stands for a grid with no cells.
const emptyWidth, emptyHeight = 64, 40

// Plot draws the grid. It implements plot.Plotter.
func (g Grid) Plot(c draw.Canvas, _ *plot.Plot) {
	p, l := newPen(c, g), g.layout()
	p.title(g.Title)
	switch {
	case g.Rows == 0 || g.Cols == 0:
		if len(g.Marks) == 0 {
			b := box{l.corner, emptyWidth, emptyHeight}
			p.stroke(muted, 1, p.outline(b), 3, 3)
			p.text(muted, labelFont, b.centre(), centred, fmt.Sprintf("%d x %d", g.Rows, g.Cols))
		}
	case g.IsRaster():
		p.raster(g, l.spans(gridlib.Pos{}, g.last())[0])
	default:
		g.plotCells(p, l, l.font, gridlib.Pos{}, g.last())
	}
	g.plotIndexes(p, l)
	for _, m := range g.Marks {
		for _, b := range l.spans(m.From, m.To) {
			p.mark(m.Style, b, g.shape().Contains(m.From))
		}
	}
	for _, a := range g.Arrows {
		from, to := l.ends(a)
		p.arrowBetween(ink, from, to, l.wide)
	}
	p.legend(g.keys(), l.legend, g.IsRaster())
	p.paragraph(wrongColor, l.note, l.noteAt)
}

// tints colour the marked cells that have no fill yet.
var tints = map[Style]color.Color{Read: readTint, Write: writeTint, Written: writeTint, Wrong: wrongTint}

// A placement says where cells lie: in a figure's own layout, or on the axes of a plot.
type placement interface {
	cell(gridlib.Pos) box
	outline(p pen, from, to gridlib.Pos) vg.Path
}

// plotCells draws the cells from one corner to the other. With a font of size 0, it leaves out their text.
func (g Grid) plotCells(p pen, place placement, font lettering, from, to gridlib.Pos) {
	cols := to.Col - from.Col + 1
	looks := make([]Look, (to.Row-from.Row+1)*cols)
	boxes := make([]box, len(looks))
	for i := range looks {
		at := gridlib.Pos{Row: from.Row + i/cols, Col: from.Col + i%cols}
		looks[i], boxes[i] = g.look(at), place.cell(at)
	}
	for _, m := range g.Marks {
		if tint := tints[m.Style]; tint != nil && m.From == m.To && within(m.From, from, to) {
			if look := &looks[(m.From.Row-from.Row)*cols+m.From.Col-from.Col]; look.Fill == nil && look.Icon == NoIcon {
				look.Fill = tint
			}
		}
	}
	// One pass for each layer lets the SVG merge runs of like shapes.
	for i, b := range boxes {
		p.fill(looks[i].background(), p.outline(b.inset(min(1, b.w/16, b.h/16))))
	}
	for depth := 0; g.RingLines && 2*depth < min(g.Rows, g.Cols); depth++ {
		first, last := gridlib.Pos{Row: depth, Col: depth}, gridlib.Pos{Row: g.Rows - 1 - depth, Col: g.Cols - 1 - depth}
		p.stroke(muted, 1.6, place.outline(p, first, last))
	}
	for i, b := range boxes {
		p.icon(looks[i], b.square())
	}
	if font.size > 0 {
		for i, b := range boxes {
			p.value(looks[i], font, b.square())
		}
	}
}

func within(p, from, to gridlib.Pos) bool {
	return from.Row <= p.Row && p.Row <= to.Row && from.Col <= p.Col && p.Col <= to.Col
}

func (look Look) background() color.Color {
	if look.Fill == nil || look.Icon == FlagIcon {
		return plain
	}
	return look.Fill
}

func (p pen) icon(look Look, b box) {
	switch look.Icon {
	case CloudIcon:
		p.cloud(b)
	case FlagIcon:
		cloth := look.Fill
		if cloth == nil {
			cloth = paper
		}
		p.flag(b, cloth)
	case DotIcon:
		p.dot(muted, b.centre(), 2)
	}
}

func (p pen) value(look Look, font lettering, b box) {
	at, c := b.centre(), inkOn(look.background())
	if look.Icon == FlagIcon {
		at = b.at(0.62, 0.68)
	}
	if look.Faint {
		c = faint
	}
	p.text(c, font, at, centred, look.Text)
}

func (g Grid) plotIndexes(p pen, l layout) {
	if (g.Rows == 0 || g.Cols == 0) && len(g.Marks) == 0 {
		return
	}
	row := func(c color.Color, font lettering, i int) {
		for band := range l.bands() {
			y := (float64(l.rows.slot(i))+0.5)*l.rows.pitch + float64(band)*l.bandHeight()
			p.text(c, font, l.corner.moved(-6, y), rightAligned, g.rowLabel(i))
		}
	}
	col := func(c color.Color, font lettering, i int) {
		top := l.corner.y + float64(l.band(i))*l.bandHeight() - 10
		p.text(c, font, point{l.cell(gridlib.Pos{Col: i}).centre().x, top}, centred, strconv.Itoa(i+g.FirstIndex))
	}
	room, gap := 24.0, 10.0
	if g.IsRaster() {
		room, gap = 28, 12
	}
	for _, i := range l.rows.labelled(room) {
		row(muted, smallFont, i)
	}
	for _, i := range l.cols.labelled(max(room, l.cols.labelWidth(g.FirstIndex)+gap)) {
		col(muted, smallFont, i)
	}
	// The index of a marked cell beyond the border stands out.
	alarm := lettering{smallFont.size, true}
	for _, i := range l.rows.beyond {
		if slices.ContainsFunc(g.Marks, func(m Mark) bool { return m.Style != Blank && m.From.Row == i }) {
			row(wrongColor, alarm, i)
		}
	}
	for _, i := range l.cols.beyond {
		if slices.ContainsFunc(g.Marks, func(m Mark) bool { return m.Style != Blank && m.From.Col == i }) {
			col(wrongColor, alarm, i)
		}
	}
}

func (p pen) mark(style Style, b box, inside bool) {
	const smallest = 9 // a raster's cells are too small to frame
	if grow := smallest - min(b.w, b.h); grow > 0 {
		b = b.inset(-grow / 2)
	}
	frame := func(c color.Color, dashes ...float64) {
		// The white line keeps the frame apart from a dark fill.
		p.stroke(paper, 5, p.outline(b.inset(1.5)))
		p.stroke(c, 3, p.outline(b.inset(1.5)), dashes...)
	}
	switch {
	case style == Focus:
		frame(ink)
	case style == Read:
		frame(readColor, 6, 3)
	case style == Write:
		frame(writeColor)
	case style == WasRead:
		p.dot(readColor, b.at(0, 1).moved(7, -7), 3)
	case style == Written:
		corner := b.at(1, 1).moved(-1, -1)
		p.fill(writeColor, p.polygon(corner, corner.moved(-8, 0), corner.moved(0, -8)))
	case style == Wrong && inside:
		frame(wrongColor)
		p.cross(wrongColor, box{b.at(1, 0).moved(-12, 6), 6, 6})
	case style == Wrong:
		p.fill(wrongTint, p.outline(b.inset(2)))
		p.stroke(wrongColor, 2, p.outline(b.inset(2)), 4, 3)
		p.cross(wrongColor, b.square().inset(0.37*min(b.w, b.h)))
	}
}
