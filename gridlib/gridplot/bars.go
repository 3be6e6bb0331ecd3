package gridplot

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Histogram is a figure of how many flags have each value, in the heatmap's colours.
type Histogram struct {
	Title  string
	Counts [9]int // as gridlib.Histogram returns them
	K      int    // the value to highlight, or 0 for none
}

const tallestBar = 124

// pitch returns the width of a column, which must fit its count.
func (h Histogram) pitch() float64 {
	return max(25, math.Ceil(smallFont.width(strconv.Itoa(slices.Max(h.Counts[1:])))+6))
}

// Size returns the figure's natural size.
func (h Histogram) Size() (width, height vg.Length) {
	titleW, titleH := titleSize(h.Title)
	return vg.Length(math.Ceil(max(8*h.pitch(), titleW) + 2*margin)), vg.Length(titleH + tallestBar + 60 + 2*margin)
}

// Plot draws the histogram. It implements plot.Plotter.
func (h Histogram) Plot(c draw.Canvas, _ *plot.Plot) {
	p, pitch := newPen(c, h), h.pitch()
	p.title(h.Title)
	_, titleH := titleSize(h.Title)
	floor, most := margin+titleH+18+tallestBar, max(slices.Max(h.Counts[1:]), 1)
	for i, count := range h.Counts[1:] {
		height := math.Ceil(tallestBar * float64(max(count, 0)) / float64(most))
		bar := box{point{margin + float64(i)*pitch + 3, floor - height}, pitch - 6, height}
		p.fill(heat[i], p.outline(bar))
		p.stroke(muted, 0.8, p.outline(bar))
		p.text(ink, lettering{smallFont.size, i+1 == h.K}, bar.at(0.5, 0).moved(0, -9), centred, strconv.Itoa(count))

		key := box{point{bar.centre().x - swatch/2, floor + 5}, swatch, swatch}
		p.fill(heat[i], p.outline(key))
		p.value(HeatLook(i+1), labelFont, key)
		if i+1 == h.K {
			p.stroke(ink, 2.5, p.outline(key.inset(-1)))
			p.text(ink, lettering{labelFont.size, true}, key.at(0.5, 1).moved(0, 12), centred, "K = "+strconv.Itoa(h.K))
		}
	}
}

// String lists the count for each value.
func (h Histogram) String() string {
	var parts []string
	for i, count := range h.Counts[1:] {
		parts = append(parts, fmt.Sprintf("%d: %d", i+1, count))
	}
	return strings.TrimSpace(h.Title + " " + strings.Join(parts, ", "))
}

// Bars is a figure that compares a few amounts, as level bars that start at zero.
type Bars struct {
	Title string
	Unit  string // follows each value, such as "ms"
	Bars  []Bar
}

// Bar is one amount. An infinite one is as long as the longest, and one that is
// negative or not a number has no length.
type Bar struct {
	Label string
	Value float64
}

const longestBar, barPitch = 260, 28

func (b Bars) amount(bar Bar) string {
	var text string
	switch size := math.Abs(bar.Value); {
	case math.IsInf(size, 0):
		text = "∞"
		if bar.Value < 0 {
			text = "-∞"
		}
	case size == math.Trunc(size) && size < 1e15:
		text = strconv.FormatFloat(bar.Value, 'f', 0, 64)
	case 1e-9 < size && size < 1e15:
		text = strconv.FormatFloat(bar.Value, 'f', max(0, 2-int(math.Floor(math.Log10(size)))), 64) // three figures
	default:
		text = strconv.FormatFloat(bar.Value, 'g', 3, 64)
	}
	return strings.TrimSpace(text + " " + b.Unit)
}

func (b Bars) measure() (labels, amounts, most float64) {
	for _, bar := range b.Bars {
		labels, amounts = max(labels, labelFont.width(bar.Label)), max(amounts, labelFont.width(b.amount(bar)))
		if most < bar.Value && bar.Value <= math.MaxFloat64 {
			most = bar.Value
		}
	}
	return math.Ceil(labels) + 10, amounts + 8, most
}

// Size returns the figure's natural size.
func (b Bars) Size() (width, height vg.Length) {
	labels, amounts, _ := b.measure()
	titleW, titleH := titleSize(b.Title)
	return vg.Length(math.Ceil(max(labels+longestBar+amounts, titleW) + 2*margin)),
		vg.Length(titleH + float64(len(b.Bars))*barPitch + 2*margin)
}

// Plot draws the bars. It implements plot.Plotter.
func (b Bars) Plot(c draw.Canvas, _ *plot.Plot) {
	p := newPen(c, b)
	p.title(b.Title)
	labels, _, most := b.measure()
	_, titleH := titleSize(b.Title)
	for i, bar := range b.Bars {
		shape := box{point{margin + labels, margin + titleH + float64(i)*barPitch + 4}, 1, barPitch - 8}
		if bar.Value > 0 {
			shape.w = max(1, longestBar*min(bar.Value/most, 1))
		}
		p.fill(readColor, p.outline(shape))
		p.text(ink, labelFont, point{margin, shape.centre().y}, leftAligned, bar.Label)
		p.text(ink, labelFont, shape.at(1, 0.5).moved(6, 0), leftAligned, b.amount(bar))
	}
}

// String lists the amounts.
func (b Bars) String() string {
	var parts []string
	for _, bar := range b.Bars {
		parts = append(parts, bar.Label+": "+b.amount(bar))
	}
	return strings.TrimSpace(b.Title + " " + strings.Join(parts, ", "))
}
