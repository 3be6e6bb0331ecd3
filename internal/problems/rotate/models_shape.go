package rotate

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

// shiftRings turns each ring of g by a number of steps of its own.
func shiftRings(g grid, steps func(gridlib.Ring) int) grid {
	out := g.Clone()
	for ring := range g.Rings() {
		shift := steps(ring)
		for i, p := range ring.Cells() {
			out.Set(p, g.At(ring.At(i+shift)))
		}
	}
	return out
}

func anyRing(g grid, is func(gridlib.Ring) bool) bool {
	return slices.ContainsFunc(slices.Collect(g.Rings()), is)
}

// reflow returns the values of g, in reading order, in another shape.
func reflow(g grid, rows, cols int) grid {
	return gridlib.FromSlice(rows, cols, slices.Concat(g.ToRows()...)[:rows*cols])
}

// window returns the top-left rows×cols of g, as if g lay in a large array of zeros.
func window(g grid, rows, cols int) grid {
	return problem.Fill(rows, cols, func(p gridlib.Pos) int {
		if !g.Contains(p) {
			return 0
		}
		return g.At(p)
	})
}

// overlay returns under with the cells of over on its top-left corner.
func overlay(under, over grid) grid {
	return problem.Fill(under.Rows(), under.Cols(), func(p gridlib.Pos) int {
		if over.Contains(p) {
			return over.At(p)
		}
		return under.At(p)
	})
}

type grid = gridlib.Grid[int]

func clockwise() []problem.Model {
	return []problem.Model{problem.Answering(func(g grid, r int) grid { return gridlib.Rotate(g, -r) })}
}

func ignoresR() []problem.Model {
	return []problem.Model{problem.Answering(func(g grid, _ int) grid { return gridlib.Rotate(g, 1) })}
}

// outerRingOnly leaves the inner rings as they are, or never copies them into a fresh grid.
func outerRingOnly() (models []problem.Model) {
	for keep := range 2 {
		models = append(models, problem.Answering(func(g grid, r int) grid {
			return problem.Fill(g.Rows(), g.Cols(), func(p gridlib.Pos) int {
				if ring, _ := g.RingAt(p); ring.Depth > 0 {
					return keep * g.At(p)
				}
				return g.At(gridlib.Source(g, r, p))
			})
		}))
	}
	return models
}

// quarterTurn goes either way round, R times or once.
func quarterTurn() (models []problem.Model) {
	for _, quarters := range []func(r int) int{
		func(r int) int { return r % 4 }, func(r int) int { return 3 * (r % 4) % 4 },
		func(int) int { return 1 }, func(int) int { return 3 },
	} {
		models = append(models, func(run *problem.Run) problem.Fit {
			g := run.Grid
			for range quarters(run.Param) {
				old := g
				g = problem.Fill(old.Cols(), old.Rows(), func(p gridlib.Pos) int {
					return old.At(gridlib.Pos{Row: p.Col, Col: old.Cols() - 1 - p.Row})
				})
			}
			if f := run.Gives(g); f != problem.Refutes || g.Rows() == g.Cols() {
				return f
			}
			return problem.Allows // an oblong, once turned, does not fit the arrays that held it
		})
	}
	return models
}

// ringCount takes too many rings. The extra ones are inside out, and what that
// does depends on each loop's form, but they reach only the middle of the long
// side. From there, each further rotation may carry the damage one cell on.
func ringCount() (models []problem.Model) {
	for _, counted := range []struct{ rows, cols int }{{1, 0}, {0, 1}, {1, 1}} {
		models = append(models, func(run *problem.Run) problem.Fit {
			n, m := run.Grid.Rows(), run.Grid.Cols()
			short, long := min(n, m), max(n*counted.rows, m*counted.cols)
			switch {
			case long/2 <= short/2:
				return run.Passes()
			case run.Kind == problem.Crash:
				return problem.Confirms // an index, or a division by a length of 0
			}
			f := run.WrongOnlyAt(func(p gridlib.Pos) bool {
				along := p.Row
				if m > n {
					along = p.Col
				}
				spread := run.Param - 1
				return short/2-spread <= along && along < long-short/2+spread
			})
			if f == problem.Refutes && run.Kind == problem.WrongAnswer && long/2 > short {
				return problem.Allows // the extra rings leave the grid, and C++ lets them
			}
			return f
		})
	}
	return models
}

// rowsColsSwapped is right on squares, and mixes up N and M elsewhere.
func rowsColsSwapped() (models []problem.Model) {
	oblong := func(fits func(run *problem.Run, n, m int) problem.Fit) {
		models = append(models, func(run *problem.Run) problem.Fit {
			if run.Grid.Rows() == run.Grid.Cols() {
				return run.Passes()
			}
			return fits(run, run.Grid.Rows(), run.Grid.Cols())
		})
	}
	oblong(func(run *problem.Run, _, _ int) problem.Fit { return run.Crashes() })
	// The header is read as "M N".
	oblong(func(run *problem.Run, n, m int) problem.Fit {
		return run.Gives(gridlib.Rotate(reflow(run.Grid, m, n), run.Param))
	})
	oblong(func(run *problem.Run, n, m int) problem.Fit {
		return run.Gives(reflow(gridlib.Rotate(reflow(run.Grid, m, n), run.Param), n, m))
	})
	// Only the rotation, or only the printing, has them swapped, in a large array.
	oblong(func(run *problem.Run, n, m int) problem.Fit {
		return run.Gives(overlay(run.Grid, gridlib.Rotate(window(run.Grid, m, n), run.Param)))
	})
	oblong(func(run *problem.Run, n, m int) problem.Fit { return run.Gives(window(run.Want, m, n)) })
	// One of the two serves as both.
	for _, side := range []func(grid) int{grid.Rows, grid.Cols} {
		oblong(func(run *problem.Run, n, m int) problem.Fit {
			size := side(run.Grid)
			if size > min(n, m) {
				if run.Failed() {
					return problem.Allows // it reads past the input
				}
				return problem.Refutes
			}
			square := gridlib.Rotate(window(run.Grid, size, size), run.Param)
			return max(run.Gives(square), run.Gives(overlay(run.Grid, square)), run.Gives(window(square, n, m)),
				run.Gives(gridlib.Rotate(reflow(run.Grid, size, size), run.Param)))
		})
	}
	return models
}

// oneModulus reduces R by the outer ring's length.
func oneModulus() []problem.Model {
	outer := func(ring gridlib.Ring) int { return ring.Len() + 8*ring.Depth }
	return []problem.Model{
		problem.Answering(func(g grid, r int) grid {
			return shiftRings(g, func(ring gridlib.Ring) int { return r % outer(ring) })
		}),
		// strip[r:] + strip[:r] does nothing in Python when r is past the end, and panics in Go.
		problem.Answering(func(g grid, r int) grid {
			return shiftRings(g, func(ring gridlib.Ring) int { return min(r%outer(ring), ring.Len()) })
		}),
		func(run *problem.Run) problem.Fit {
			if anyRing(run.Grid, func(ring gridlib.Ring) bool { return run.Param%outer(ring) > ring.Len() }) {
				return run.Crashes()
			}
			return run.Gives(shiftRings(run.Grid, func(ring gridlib.Ring) int { return run.Param % outer(ring) }))
		},
	}
}

// ringLength reduces R by a number that is not the ring's length.
func ringLength() (models []problem.Model) {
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
			problem.Answering(func(g grid, r int) grid {
				return shiftRings(g, func(ring gridlib.Ring) int { return r % length(ring) })
			}),
			problem.Answering(func(g grid, r int) grid {
				return shiftRings(g, func(ring gridlib.Ring) int { return min(r%length(ring), ring.Len()) })
			}))
	}
	return models
}
