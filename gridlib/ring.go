package gridlib

import (
	"fmt"
	"iter"
)

// Ring is the border of a rectangle that is at least 2×2. Ring 0 is the
// border of the whole grid, ring 1 lies just inside it, and so on.
//
// Its cells are numbered in walking order: from the top-left corner, right,
// down, left and up.
type Ring struct {
	Depth      int // the ring's number; its top-left corner is (Depth, Depth)
	Rows, Cols int // the size of its rectangle
}

// Rings yields the rings of the grid from the outside in.
//
// Each ring uses up two rows and two columns, so there are min(rows, cols)/2.
// When that minimum is odd, a centre line is left over. It is no ring.
func (g Grid[T]) Rings() iter.Seq[Ring] {
	return func(yield func(Ring) bool) {
		for depth := range min(g.rows, g.cols) / 2 {
			if !yield(g.ring(depth)) {
				return
			}
		}
	}
}

// RingAt returns the ring through p, which must be in the grid. On the centre
// line there is none, and ok is false.
func (g Grid[T]) RingAt(p Pos) (ring Ring, ok bool) {
	g.index(p)
	// A cell's depth is its distance from the nearest edge.
	depth := min(p.Row, p.Col, g.rows-1-p.Row, g.cols-1-p.Col)
	if depth >= min(g.rows, g.cols)/2 {
		return Ring{}, false
	}
	return g.ring(depth), true
}

func (g Grid[T]) ring(depth int) Ring { return Ring{depth, g.rows - 2*depth, g.cols - 2*depth} }

// Len returns the number of cells in the ring. Each side stops one cell short
// of the next corner, so that no corner is counted twice.
func (r Ring) Len() int { return 2*(r.Rows-1) + 2*(r.Cols-1) }

// At returns the cell that is i steps from the top-left corner. The walk goes
// round and round, so i may be any number; a negative i walks backwards.
func (r Ring) At(i int) Pos {
	i = mod(i, r.Len())
	down, across := r.Rows-1, r.Cols-1
	corner := Pos{r.Depth, r.Depth}
	switch {
	case i < across: // the top side
		return corner.Add(Pos{0, i})
	case i < across+down: // the right side
		return corner.Add(Pos{i - across, across})
	case i < 2*across+down: // the bottom side
		return corner.Add(Pos{down, 2*across + down - i})
	default: // the left side
		return corner.Add(Pos{r.Len() - i, 0})
	}
}

// Index is the inverse of [Ring.At]: the number of steps from the top-left
// corner to p, which must be on the ring.
func (r Ring) Index(p Pos) int {
	i := (p.Row - r.Depth) + (p.Col - r.Depth) // right for the top and right sides
	if p.Row != r.Depth && p.Col != r.Depth+r.Cols-1 {
		i = r.Len() - i // the other two sides lead back to the corner
	}
	if r.At(i) != p {
		panic(fmt.Sprintf("gridlib: %v is not on the %d×%d ring at depth %d", p, r.Rows, r.Cols, r.Depth))
	}
	return i
}

// Cells yields the ring's cells in walking order, each with its index.
func (r Ring) Cells() iter.Seq2[int, Pos] {
	return func(yield func(int, Pos) bool) {
		for i := range r.Len() {
			if !yield(i, r.At(i)) {
				return
			}
		}
	}
}

// mod returns a modulo n, from 0 to n-1. Go's % alone will not do: it keeps
// the sign of a, so -1 % 4 is -1.
func mod(a, n int) int {
	if a %= n; a < 0 {
		return a + n
	}
	return a
}
