package dust

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

// winds returns the two paths of the wind. Each starts at the cell to the right
// of the cleaner, and ends in the cleaner.
func winds(g grid) [2][]gridlib.Pos {
	upper := upperRow(g)
	above := gridlib.Ring{Rows: upper + 1, Cols: g.Cols()}
	below := gridlib.Ring{Rows: g.Rows() - upper - 1, Cols: g.Cols()}
	// A ring counts clockwise from its top-left, so its bottom-left is Rows-1 steps before that.
	var paths [2][]gridlib.Pos
	for i := 1; i <= above.Len(); i++ {
		paths[0] = append(paths[0], above.At(1-above.Rows-i))
	}
	for i := 1; i <= below.Len(); i++ {
		paths[1] = append(paths[1], below.At(i).Add(gridlib.Pos{Row: upper + 1}))
	}
	return paths
}

// room is a room laid out for speed: one flat slice with a wall of empty cells
// round it, so that the neighbours of cell i are i±1 and i±stride, with no tests.
// The walls and the cleaner always hold 0.
type room struct {
	rows, cols, stride int
	upper              int
	dust               []uint32
	share              []uint32 // what each cell gives to each neighbour
	open               []uint32 // how many neighbours take that
	winds              [2][]int
}

func newRoom(g grid) *room {
	r := &room{rows: g.Rows(), cols: g.Cols(), stride: g.Cols() + 2, upper: upperRow(g)}
	r.dust = make([]uint32, (r.rows+2)*r.stride)
	r.share, r.open = slices.Clone(r.dust), slices.Clone(r.dust)
	for p, amount := range g.All() {
		r.dust[r.index(p)] = uint32(max(amount, 0))
		for _, step := range sides {
			if q := p.Add(step); g.Contains(q) && g.At(q) != cleaner {
				r.open[r.index(p)]++
			}
		}
	}
	for i, path := range winds(g) {
		for _, p := range path {
			r.winds[i] = append(r.winds[i], r.index(p))
		}
	}
	return r
}

var sides = [4]gridlib.Pos{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

func (r *room) index(p gridlib.Pos) int { return (p.Row+1)*r.stride + p.Col + 1 }

func (r *room) grid() grid {
	g := problem.Fill(r.rows, r.cols, func(p gridlib.Pos) int { return int(r.dust[r.index(p)]) })
	g.Set(gridlib.Pos{Row: r.upper}, cleaner)
	g.Set(gridlib.Pos{Row: r.upper + 1}, cleaner)
	return g
}

// spread works out every share before it changes a cell, and each cell then gathers its neighbours'.
func (r *room) spread() {
	shares := r.share[:len(r.dust)]
	for i, amount := range r.dust {
		shares[i] = amount / 5
	}
	for row := range r.rows {
		// Slices of one length let the compiler drop its bounds checks.
		at, n := r.index(gridlib.Pos{Row: row}), r.cols
		dust, open := r.dust[at:][:n], r.open[at:][:n]
		above, below, right := shares[at-r.stride:][:n], shares[at+r.stride:][:n], shares[at+1:][:n]
		left, own := uint32(0), shares[at]
		for col := range dust {
			dust[col] += above[col] + below[col] + left + right[col] - own*open[col]
			left, own = own, right[col]
		}
	}
	r.dust[r.index(gridlib.Pos{Row: r.upper})] = 0
	r.dust[r.index(gridlib.Pos{Row: r.upper + 1})] = 0
}

// blow carries each amount one cell along its path. What the last cell before the cleaner held is dropped.
func (r *room) blow() {
	for _, path := range r.winds {
		var carried uint32
		for _, i := range path[:len(path)-1] {
			r.dust[i], carried = carried, r.dust[i]
		}
	}
}
