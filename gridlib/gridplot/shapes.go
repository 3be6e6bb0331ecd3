package gridplot

import "image/color"

// The shapes are paths, not characters, because the typeface has no cloud or flag.

func (p pen) cloud(b box) {
	path := p.line(b.at(0.28, 0.72))
	for _, c := range [][6]float64{
		{0.08, 0.72, 0.08, 0.45, 0.27, 0.45},
		{0.28, 0.22, 0.60, 0.18, 0.67, 0.42},
		{0.92, 0.38, 0.96, 0.72, 0.72, 0.72},
	} {
		path.CubeTo(p.pt(b.at(c[0], c[1])), p.pt(b.at(c[2], c[3])), p.pt(b.at(c[4], c[5])))
	}
	path.Close()
	p.fill(paper, path)
	p.stroke(cloudEdge, 1.2, path)
}

// flag stands at the left of b, and leaves the lower right for its value.
func (p pen) flag(b box, cloth color.Color) {
	top, foot := b.at(0.24, 0.14), b.at(0.24, 0.86)
	pennant := p.polygon(top, b.at(0.72, 0.30), b.at(0.24, 0.48))
	p.fill(cloth, pennant)
	p.stroke(ink, 1.2, append(pennant, p.line(top, foot)...))
}

func (p pen) dot(c color.Color, at point, radius float64) {
	p.fill(c, p.polygon(at.moved(-radius, 0), at.moved(0, -radius), at.moved(radius, 0), at.moved(0, radius)))
}

func (p pen) cross(c color.Color, b box) {
	p.stroke(c, 2, append(p.line(b.at(0, 0), b.at(1, 1)), p.line(b.at(1, 0), b.at(0, 1))...))
}

// arrow bows to its left by bend, as a share of its length.
func (p pen) arrow(c color.Color, from, to point, bend float64) {
	const head = 8.0
	along := to.minus(from)
	if along.length() < 1 {
		return
	}
	control := from.plus(along.times(0.5)).plus(along.leftward().times(bend))
	heading := to.minus(control).unit()
	neck, wing := to.minus(heading.times(head)), heading.leftward().times(head/2)
	shaft := p.line(from, neck)
	if bend != 0 {
		shaft = p.line(from)
		shaft.QuadTo(p.pt(control), p.pt(neck))
	}
	p.stroke(c, 1.8, shaft)
	p.fill(c, p.polygon(to, neck.plus(wing), neck.minus(wing)))
}

// arrowBetween joins two cells, and keeps clear of the values at their centres.
// With wide values, a level arrow runs above them.
func (p pen) arrowBetween(c color.Color, from, to box, wide bool) {
	a, b := from.centre(), to.centre()
	if a == b {
		return
	}
	if wide && a.y == b.y {
		a, b = a.moved(0, -0.26*from.h), b.moved(0, -0.26*to.h)
	}
	heading, bend := b.minus(a).unit(), 0.0
	if (point{(b.x - a.x) / from.w, (b.y - a.y) / from.h}).length() > 1.5 {
		// A long arrow arches over the values on its way, and so leaves and
		// arrives at a slant.
		side := heading.leftward()
		if bend = min(0.16, 36/b.minus(a).length()); side.y > 0 {
			side, bend = side.times(-1), -bend
		}
		a, b = a.plus(from.share(side, 0.24)), b.plus(to.share(side, 0.24))
	}
	p.arrow(c, a.plus(from.share(heading, 0.28)), b.minus(to.share(heading, 0.28)), bend)
}
