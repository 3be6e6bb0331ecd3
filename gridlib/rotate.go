package gridlib

// Rotate returns a copy of g in which every value has moved r cells
// anticlockwise along its ring. A negative r turns clockwise. A centre line,
// which is no ring, stays where it is.
//
// It takes O(rows·cols) time, whatever r is.
func Rotate[T any](g Grid[T], r int) Grid[T] {
	rotated := g.Clone()
	for ring := range g.Rings() {
		// A whole lap changes nothing, and each ring has a lap of its own.
		shift := r % ring.Len()
		for i, p := range ring.Cells() {
			// The walk runs clockwise, so a value that arrives anticlockwise
			// comes from further along the walk.
			rotated.Set(p, g.At(ring.At(i+shift)))
		}
	}
	return rotated
}

// Source returns the cell of g whose value [Rotate](g, r) puts at p.
func Source[T any](g Grid[T], r int, p Pos) Pos {
	ring, ok := g.RingAt(p)
	if !ok {
		return p
	}
	return ring.At(ring.Index(p) + r%ring.Len())
}
