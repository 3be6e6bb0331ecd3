package gridlib

import "iter"

// around holds the steps to the eight neighbours, laid out as they lie.
var around = [...]Pos{
	{-1, -1}, {-1, 0}, {-1, +1},
	{0, -1} /*    */, {0, +1},
	{+1, -1}, {+1, 0}, {+1, +1},
}

// Neighbors yields the cells of the grid that touch p by a side or a corner,
// row after row: eight in the middle, five on an edge and three in a corner.
func (g Grid[T]) Neighbors(p Pos) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for _, step := range around {
			if q := p.Add(step); g.Contains(q) && !yield(q) {
				return
			}
		}
	}
}

// NeighborCounts returns, for every cell, how many of its neighbours are not 0.
func NeighborCounts(board Grid[int]) Grid[int] {
	counts := New[int](board.rows, board.cols)
	for p := range board.All() {
		count := 0
		for q := range board.Neighbors(p) {
			if board.At(q) != 0 {
				count++
			}
		}
		counts.Set(p, count)
	}
	return counts
}
