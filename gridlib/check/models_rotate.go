package check

import (
	"slices"

	"example.com/gridlab/gridlib"
)

// answering is a model that always gives an answer.
func answering(mistake Mistake, answer func(g gridlib.Grid[int], param int) gridlib.Grid[int]) model {
	return model{mistake, func(t *trial) fit { return t.gives(answer(t.Grid, t.Param)) }}
}

// shiftRings turns each ring of g by a number of steps of its own.
func shiftRings(g gridlib.Grid[int], steps func(gridlib.Ring) int) gridlib.Grid[int] {
	out := g.Clone()
	for ring := range g.Rings() {
		shift := steps(ring)
		for i, p := range ring.Cells() {
			out.Set(p, g.At(ring.At(i+shift)))
		}
	}
	return out
}

func anyRing(g gridlib.Grid[int], is func(gridlib.Ring) bool) bool {
	return slices.ContainsFunc(slices.Collect(g.Rings()), is)
}

// reflow returns the values of g, in reading order, in another shape.
func reflow(g gridlib.Grid[int], rows, cols int) gridlib.Grid[int] {
	return gridlib.FromSlice(rows, cols, slices.Concat(g.ToRows()...)[:rows*cols])
}

// window returns the top-left rows×cols of g, as if g lay in a large array of zeros.
func window(g gridlib.Grid[int], rows, cols int) gridlib.Grid[int] {
	return gridOf(rows, cols, func(p gridlib.Pos) int {
		if !g.Contains(p) {
			return 0
		}
		return g.At(p)
	})
}

// overlay returns under with the cells of over on its top-left corner.
func overlay(under, over gridlib.Grid[int]) gridlib.Grid[int] {
	return gridOf(under.Rows(), under.Cols(), func(p gridlib.Pos) int {
		if over.Contains(p) {
			return over.At(p)
		}
		return under.At(p)
	})
}

// turnModels misread what a rotation is.
func turnModels() []model {
	models := []model{
		answering(Clockwise, func(g gridlib.Grid[int], r int) gridlib.Grid[int] { return gridlib.Rotate(g, -r) }),
		answering(IgnoresR, func(g gridlib.Grid[int], _ int) gridlib.Grid[int] { return gridlib.Rotate(g, 1) }),
	}
	// The inner rings keep their values, or are never copied into a fresh grid.
	for keep := range 2 {
		models = append(models, answering(OuterRingOnly, func(g gridlib.Grid[int], r int) gridlib.Grid[int] {
			return gridOf(g.Rows(), g.Cols(), func(p gridlib.Pos) int {
				if ring, _ := g.RingAt(p); ring.Depth > 0 {
					return keep * g.At(p)
				}
				return g.At(gridlib.Source(g, r, p))
			})
		}))
	}
	// Either way round, R times or once.
	for _, quarters := range []func(r int) int{
		func(r int) int { return r % 4 }, func(r int) int { return 3 * (r % 4) % 4 },
		func(int) int { return 1 }, func(int) int { return 3 },
	} {
		models = append(models, model{QuarterTurn, func(t *trial) fit {
			g := t.Grid
			for range quarters(t.Param) {
				old := g
				g = gridOf(old.Cols(), old.Rows(), func(p gridlib.Pos) int {
					return old.At(gridlib.Pos{Row: p.Col, Col: old.Cols() - 1 - p.Row})
				})
			}
			if f := t.gives(g); f != refutes || g.Rows() == g.Cols() {
				return f
			}
			return allows // an oblong, once turned, does not fit the arrays that held it
		}})
	}
	return models
}

// shapeModels are right on squares, and mix up N and M elsewhere.
func shapeModels() []model {
	var models []model
	// Too many rings. The extra ones are inside out, and what that does depends
	// on each loop's form, but they reach only the middle of the long side. From
	// there, each further rotation may carry the damage one cell on.
	for _, counted := range []shape{{1, 0}, {0, 1}, {1, 1}} {
		models = append(models, model{RingCount, func(t *trial) fit {
			n, m := t.Grid.Rows(), t.Grid.Cols()
			short, long := min(n, m), max(n*counted.rows, m*counted.cols)
			switch {
			case long/2 <= short/2:
				return t.passes()
			case t.kind == Crash:
				return confirms // an index, or a division by a length of 0
			}
			f := t.spoils(func(p gridlib.Pos) bool {
				along := p.Row
				if m > n {
					along = p.Col
				}
				spread := t.Param - 1
				return short/2-spread <= along && along < long-short/2+spread
			})
			if f == refutes && t.kind == WrongAnswer && long/2 > short {
				return allows // the extra rings leave the grid, and C++ lets them
			}
			return f
		}})
	}

	oblong := func(fits func(t *trial, n, m int) fit) {
		models = append(models, model{RowsColsSwapped, func(t *trial) fit {
			if t.Grid.Rows() == t.Grid.Cols() {
				return t.passes()
			}
			return fits(t, t.Grid.Rows(), t.Grid.Cols())
		}})
	}
	oblong(func(t *trial, _, _ int) fit { return t.crashes() })
	// The header is read as "M N".
	oblong(func(t *trial, n, m int) fit { return t.gives(gridlib.Rotate(reflow(t.Grid, m, n), t.Param)) })
	oblong(func(t *trial, n, m int) fit {
		return t.gives(reflow(gridlib.Rotate(reflow(t.Grid, m, n), t.Param), n, m))
	})
	// Only the rotation, or only the printing, has them swapped, in a large array.
	oblong(func(t *trial, n, m int) fit {
		return t.gives(overlay(t.Grid, gridlib.Rotate(window(t.Grid, m, n), t.Param)))
	})
	oblong(func(t *trial, n, m int) fit { return t.gives(window(t.want, m, n)) })
	// One of the two serves as both.
	for _, side := range []func(gridlib.Grid[int]) int{gridlib.Grid[int].Rows, gridlib.Grid[int].Cols} {
		oblong(func(t *trial, n, m int) fit {
			size := side(t.Grid)
			if size > min(n, m) {
				if t.failed() {
					return allows // it reads past the input
				}
				return refutes
			}
			square := gridlib.Rotate(window(t.Grid, size, size), t.Param)
			return max(t.gives(square), t.gives(overlay(t.Grid, square)), t.gives(window(square, n, m)),
				t.gives(gridlib.Rotate(reflow(t.Grid, size, size), t.Param)))
		})
	}
	return models
}

// lengthModels reduce R by the wrong number.
func lengthModels() []model {
	outer := func(ring gridlib.Ring) int { return ring.Len() + 8*ring.Depth }
	models := []model{
		answering(OneModulus, func(g gridlib.Grid[int], r int) gridlib.Grid[int] {
			return shiftRings(g, func(ring gridlib.Ring) int { return r % outer(ring) })
		}),
		// strip[r:] + strip[:r] does nothing in Python when r is past the end, and panics in Go.
		answering(OneModulus, func(g gridlib.Grid[int], r int) gridlib.Grid[int] {
			return shiftRings(g, func(ring gridlib.Ring) int { return min(r%outer(ring), ring.Len()) })
		}),
		{OneModulus, func(t *trial) fit {
			if anyRing(t.Grid, func(ring gridlib.Ring) bool { return t.Param%outer(ring) > ring.Len() }) {
				return t.crashes()
			}
			return t.gives(shiftRings(t.Grid, func(ring gridlib.Ring) int { return t.Param % outer(ring) }))
		}},
	}
	lengths := []func(gridlib.Ring) int{
		func(ring gridlib.Ring) int { return ring.Rows * ring.Cols },
		func(ring gridlib.Ring) int { return ring.Rows + ring.Cols },
		func(ring gridlib.Ring) int { return ring.Len() / 2 },
		func(ring gridlib.Ring) int { return 4 * (ring.Rows - 1) },
		func(ring gridlib.Ring) int { return 4 * (ring.Cols - 1) },
		func(ring gridlib.Ring) int { return ring.Len() + 4*ring.Depth }, // sides shrink by 1 a ring, not 2
	}
	for _, extra := range []int{4, 3, 2, 1, -1, -2} {
		lengths = append(lengths, func(ring gridlib.Ring) int { return ring.Len() + extra })
	}
	for _, length := range lengths {
		models = append(models,
			answering(RingLength, func(g gridlib.Grid[int], r int) gridlib.Grid[int] {
				return shiftRings(g, func(ring gridlib.Ring) int { return r % length(ring) })
			}),
			answering(RingLength, func(g gridlib.Grid[int], r int) gridlib.Grid[int] {
				return shiftRings(g, func(ring gridlib.Ring) int { return min(r%length(ring), ring.Len()) })
			}))
	}
	return models
}
