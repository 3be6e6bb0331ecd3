package gridplot

import (
	"math"
	"strings"

	"example.com/gridlab/gridlib"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Scene is several figures as one, laid out left to right like words on a
// page, with arrows that may cross from one to another.
type Scene struct {
	Title   string
	Caption string // a sentence or two below the figures
	Figures []Figure
	Links   []Link
	Wrap    vg.Length // a figure that would end past this width starts a new line; 0 never wraps
	MinSize vg.Point  // the scene is at least this large, which keeps a series of figures one size
}

// Link is an arrow from a cell of one figure to a cell of the same or another.
// The two numbers index Scene.Figures, and both figures must be of type [Grid].
type Link struct {
	FromFigure int
	From       gridlib.Pos
	ToFigure   int
	To         gridlib.Pos
}

// Beside returns a scene of figures side by side.
func Beside(figures ...Figure) Scene { return Scene{Figures: figures} }

func (s Scene) place() (boxes []box, caption paragraph, w, h float64) {
	titleW, titleH := titleSize(s.Title)
	at := point{0, titleH}
	w, h = titleW+2*margin, titleH
	for _, f := range s.Figures {
		fw, fh := f.Size()
		if s.Wrap > 0 && at.x > 0 && vg.Length(at.x)+fw > s.Wrap {
			at = point{0, h - margin}
		}
		boxes = append(boxes, box{at, float64(fw), float64(fh)})
		at.x += float64(fw)
		w, h = max(w, at.x), max(h, at.y+float64(fh))
	}
	w = max(w, float64(s.MinSize.X))
	if caption = footnote(s.Caption, w); caption.h > 0 {
		w, h = max(w, caption.w+2*margin), h+caption.h+margin/2
	}
	return boxes, caption, math.Ceil(w), max(h, float64(s.MinSize.Y), 1)
}

// Size returns the scene's natural size.
func (s Scene) Size() (width, height vg.Length) {
	_, _, w, h := s.place()
	return vg.Length(w), vg.Length(h)
}

// Plot draws the scene. It implements plot.Plotter.
func (s Scene) Plot(c draw.Canvas, plt *plot.Plot) {
	p := newPen(c, s)
	p.title(s.Title)
	boxes, caption, _, _ := s.place()
	_, bottom := titleSize(s.Title)
	for i, f := range s.Figures {
		f.Plot(draw.Canvas{Canvas: c.Canvas, Rectangle: p.rectangle(boxes[i])}, plt)
		bottom = max(bottom, boxes[i].y+boxes[i].h)
	}
	p.paragraph(ink, caption, point{margin, bottom})
	cell := func(figure int, at gridlib.Pos) (box, bool) {
		l := s.Figures[figure].(Grid).layout()
		b := l.cell(at)
		b.point = b.plus(boxes[figure].point)
		return b, l.wide
	}
	for _, link := range s.Links {
		from, wide := cell(link.FromFigure, link.From)
		to, _ := cell(link.ToFigure, link.To)
		p.arrowBetween(writeColor, from, to, wide)
	}
}

// String joins the descriptions of the figures.
func (s Scene) String() string {
	var parts []string
	for _, f := range s.Figures {
		parts = append(parts, f.String())
	}
	return strings.TrimSpace(s.Title + " " + strings.Join(parts, "; ") + " " + s.Caption)
}
