package rotate

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

// walk is an order in which to visit a ring.
type walk struct {
	corner int // the first: 0 to 3, clockwise from the top left
	step   int // 1 for clockwise, -1 for anticlockwise
}

func everyWalk() (walks []walk) {
	for corner := range 4 {
		walks = append(walks, walk{corner, 1}, walk{corner, -1})
	}
	return walks
}

// corners returns the indexes of a ring's corners, and then its length.
func corners(ring gridlib.Ring) [5]int {
	across, half := ring.Cols-1, ring.Len()/2
	return [5]int{0, across, half, half + across, ring.Len()}
}

func (w walk) cells(ring gridlib.Ring) []gridlib.Pos {
	cells, first := make([]gridlib.Pos, ring.Len()), corners(ring)[w.corner]
	for i := range cells {
		cells[i] = ring.At(first + i*w.step)
	}
	return cells
}

// cellsAndCorners is cells for a walk whose sides include both of their ends:
// the three corners where it turns, the one where it closes, or all four.
func (w walk) cellsAndCorners(ring gridlib.Ring, turns, closes bool) (strip []gridlib.Pos) {
	at := corners(ring)
	for i, p := range w.cells(ring) {
		strip = append(strip, p)
		if turns && i > 0 && slices.Contains(at[:], ring.Index(p)) {
			strip = append(strip, p)
		}
	}
	if closes {
		strip = append(strip, strip[0])
	}
	return strip
}

func mod(a, n int) int { return (a%n + n) % n }

// cornerTwice unrolls a ring into too long a strip.
func cornerTwice() (models []problem.Model) {
	for _, w := range everyWalk() {
		for variant := range 12 {
			// Writing back may repeat the corners or not, and R may first be reduced by the true length.
			writesOnce, reduces := variant&1 != 0, variant&2 != 0
			turns, closes := variant/4 != 1, variant/4 != 2
			models = append(models, problem.Answering(func(g grid, r int) grid {
				out := g.Clone()
				for ring := range g.Rings() {
					strip := w.cellsAndCorners(ring, turns, closes)
					targets, shift := strip, r
					if writesOnce {
						targets = w.cells(ring)
					}
					if reduces {
						shift %= ring.Len()
					}
					for i, p := range targets {
						out.Set(p, g.At(strip[mod(i+shift*w.step, len(strip))]))
					}
				}
				return out
			}))
		}
	}
	return models
}

// overwrite moves values within the one grid, and saves none first.
func overwrite() (models []problem.Model) {
	// stepping repeats one faulty step, R times or R modulo the ring's length.
	// The step works on a strip in walking order.
	stepping := func(step func(strip []int, at [5]int)) {
		for _, reduces := range []bool{false, true} {
			models = append(models, problem.Answering(func(g grid, r int) grid {
				out := g.Clone()
				for ring := range g.Rings() {
					from := make([]int, ring.Len())
					for i := range from {
						from[i] = i
					}
					step(from, corners(ring))
					times := r
					if reduces {
						times %= ring.Len()
					}
					for i, source := range repeat(from, times) {
						out.Set(ring.At(i), g.At(ring.At(source)))
					}
				}
				return out
			}))
		}
	}
	// A loop for each side, in any order.
	for code := range 4 * 4 * 4 * 4 {
		order := []int{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6}
		if 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] != 0b1111 {
			continue
		}
		stepping(func(strip []int, at [5]int) {
			for _, side := range order {
				for i := at[side]; i < at[side+1]; i++ {
					strip[i] = strip[(i+1)%len(strip)]
				}
			}
		})
	}
	// One loop from the top left that never writes its last cell. From another
	// corner, that could not be told from a side's loop that stops short.
	stepping(func(strip []int, _ [5]int) { copy(strip, strip[1:]) })
	// One loop the wrong way round, which smears a value over the whole ring.
	stepping(func(strip []int, _ [5]int) { clear(strip) })
	for _, w := range everyWalk() {
		// All R steps in one pass, in which each cell takes a value or gives one.
		for gives := range 2 {
			models = append(models, problem.Answering(func(g grid, r int) grid {
				out := g.Clone()
				for ring := range g.Rings() {
					for _, p := range w.cells(ring) {
						to := ring.Index(p) - gives*r
						out.Set(ring.At(to), out.At(ring.At(to+r)))
					}
				}
				return out
			}))
		}
	}
	return models
}

// repeat returns where each value comes from after some steps, given where it
// comes from after one. It squares, so a billion steps take no time.
func repeat(from []int, times int) []int {
	after := func(a, b []int) []int {
		both := make([]int, len(a))
		for i := range both {
			both[i] = a[b[i]]
		}
		return both
	}
	total := make([]int, len(from))
	for i := range total {
		total[i] = i
	}
	for ; times > 0; times /= 2 {
		if times%2 == 1 {
			total = after(total, from)
		}
		from = after(from, from)
	}
	return total
}

// negativeIndex subtracts R from an index and does not bring it back into range.
func negativeIndex() (models []problem.Model) {
	for variant, index := range []func(i, r, n int) int{
		func(i, r, n int) int { return (i - r) % n },
		func(i, r, n int) int { return (i - r%n) % n },
		func(i, r, n int) int { return (i - r + n) % n },
		func(i, r, n int) int { return i - r + n },
		func(i, r, n int) int { return i - r + 2*n }, // Python itself adds the length once more
	} {
		// firstBad returns the first negative index, or 0.
		firstBad := func(run *problem.Run) int {
			for ring := range run.Grid.Rings() {
				for i := range 2 {
					if bad := index(i, run.Param, ring.Len()); bad < 0 {
						return bad
					}
				}
			}
			return 0
		}
		models = append(models, func(run *problem.Run) problem.Fit {
			bad := firstBad(run)
			if bad == 0 {
				return run.Passes()
			}
			// The first variant always crashes, which is no pattern: only the index itself tells.
			if clue := run.Got.Clues(); clue.NotBelow || variant == 0 && clue.Index != bad {
				return problem.Refutes
			}
			return run.Crashes()
		})
		// C++ does not stop. It reads rubbish into a cell, or writes a value to nowhere.
		for _, reads := range []bool{true, false} {
			models = append(models, func(run *problem.Run) problem.Fit {
				if firstBad(run) == 0 {
					return run.Passes()
				}
				if run.Kind == problem.Crash && !run.Got.Clues().NotBelow {
					return problem.Allows
				}
				f := run.WrongOnlyAt(func(p gridlib.Pos) bool {
					ring, _ := run.Grid.RingAt(p)
					i := ring.Index(p) + run.Param
					if reads {
						i = -ring.Index(p)
					}
					return index(mod(i, ring.Len()), run.Param, ring.Len()) < 0
				})
				if f == problem.Confirms && !showsRubbish(run) {
					return problem.Allows
				}
				return f
			})
		}
	}
	return models
}

// showsRubbish reports whether the answer has a value that the input has not.
func showsRubbish(run *problem.Run) bool {
	known := map[int]bool{}
	for _, v := range run.Grid.All() {
		known[v] = true
	}
	return slices.ContainsFunc(slices.Concat(run.Got.Rows...), func(v int) bool { return !known[v] })
}
