package gridplot

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// Fill merges only opaque convex shapes that wind the same way. Within one
// path, translucent shapes would not darken each other, and opposite windings
// would cancel into a hole.
func (c *svgCanvas) Fill(path vg.Path) {
	if !c.drawable(path) {
		return
	}
	winding := c.windingOf(path)
	if !c.opaque() || winding == 0 || winding != c.winding {
		c.begin("", "")
	}
	c.winding = winding
	c.begin(`<path `+c.paint("fill")+` d="`, `"/>`)
	c.path(path)
}

func (c *svgCanvas) opaque() bool {
	_, _, _, alpha := c.state.color.RGBA()
	return alpha == 0xffff
}

// drawable reports whether path has points, and all of them are finite.
func (c *svgCanvas) drawable(path vg.Path) bool {
	return len(path) > 0 && !slices.ContainsFunc(path, func(part vg.PathComp) bool { return !c.place(part.Pos).finite() })
}

func (p point) finite() bool { return math.Abs(p.x)+math.Abs(p.y) <= math.MaxFloat64 }

// windingOf returns 1 or -1 for a convex shape of three or four corners, and 0 for any other.
func (c *svgCanvas) windingOf(path vg.Path) (winding int) {
	if path[len(path)-1].Type == vg.CloseComp {
		path = path[:len(path)-1]
	}
	if len(path) < 3 || len(path) > 4 ||
		slices.ContainsFunc(path[1:], func(part vg.PathComp) bool { return part.Type != vg.LineComp }) {
		return 0
	}
	for i := range path {
		corner := c.place(path[(i+1)%len(path)].Pos)
		in, out := corner.minus(c.place(path[i].Pos)), c.place(path[(i+2)%len(path)].Pos).minus(corner)
		winding += cmp.Compare(in.x*out.y, in.y*out.x)
	}
	return winding / len(path)
}

// scaled returns a length as the current transformation stretches it.
func (c *svgCanvas) scaled(length vg.Length) string {
	return number(float64(length) * math.Hypot(c.state.matrix[0], c.state.matrix[1]))
}

func (c *svgCanvas) Stroke(path vg.Path) {
	if c.state.width <= 0 || !c.drawable(path) {
		return
	}
	if !c.opaque() {
		c.begin("", "")
	}
	style := c.paint("stroke") + ` stroke-width="` + c.scaled(c.state.width) + `"`
	if len(c.state.dashes) > 0 {
		var dashes []string
		for _, d := range c.state.dashes {
			dashes = append(dashes, c.scaled(d))
		}
		style += ` stroke-dasharray="` + strings.Join(dashes, " ") + `"`
	}
	c.begin(`<path fill="none" `+style+` d="`, `"/>`)
	c.path(path)
}

func (c *svgCanvas) path(path vg.Path) {
	var at, start point
	started := false
	lineTo := func(to point) {
		switch step := to.minus(at); {
		case !started:
			c.out.WriteString("M" + pair(to))
			start, started = to, true
		case step.y == 0:
			c.out.WriteString("h" + number(step.x))
		case step.x == 0:
			c.out.WriteString("v" + number(step.y))
		default:
			c.out.WriteString("l" + pair(step))
		}
		at = to
	}
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			started = false
			lineTo(c.place(part.Pos))
		case vg.LineComp:
			lineTo(c.place(part.Pos))
		case vg.ArcComp:
			pieces := int(min(max(24, part.Radius), 360))
			for i := range pieces + 1 {
				sin, cos := math.Sincos(part.Start + part.Angle*float64(i)/float64(pieces))
				lineTo(c.place(part.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(part.Radius))))
			}
		case vg.CurveComp:
			c.out.WriteByte("qc"[len(part.Control)-1])
			for _, control := range part.Control {
				c.out.WriteString(pair(c.place(control).minus(at)) + " ")
			}
			c.out.WriteString(pair(c.place(part.Pos).minus(at)))
			at = c.place(part.Pos)
		case vg.CloseComp:
			c.out.WriteByte('z')
			at = start
		}
	}
}
