package check

import (
	"cmp"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

// compareCases orders inputs: fewest cells first, then the smallest R or K,
// then the simplest values.
func compareCases(a, b Case) int {
	if order := cmp.Or(cmp.Compare(a.cells(), b.cells()), cmp.Compare(a.Param, b.Param)); order != 0 {
		return order
	}
	sum := func(c Case) (total int) {
		for _, v := range c.Grid.All() {
			total += v
		}
		return total
	}
	return cmp.Or(cmp.Compare(len(a.oddCells()), len(b.oddCells())), cmp.Compare(sum(a), sum(b)))
}

// plain returns the simplest value for p: no cloud, or p's place in 1, 2, 3…,
// from which a reader can see where each value went.
func (c Case) plain(p gridlib.Pos) int {
	if c.Problem == judge.Flags {
		return 0
	}
	return p.Row*c.Grid.Cols() + p.Col + 1
}

// oddCells returns the cells that do not hold their plain value.
func (c Case) oddCells() (odd []gridlib.Pos) {
	for p, v := range c.Grid.All() {
		if v != c.plain(p) {
			odd = append(odd, p)
		}
	}
	return odd
}

func (c Case) withPlain(cells []gridlib.Pos) Case {
	c.Grid = c.Grid.Clone()
	for _, p := range cells {
		c.Grid.Set(p, c.plain(p))
	}
	return c
}

func (c Case) withParam(param int) Case {
	c.Param = param
	return c
}

// shrink makes s.smallest as small as it can. Any kind of failure will do.
func (s *session) shrink() {
	resize, trySmall := s.resizeMatrix, s.trySmallMatrices
	if s.smallest.Problem == judge.Flags {
		resize, trySmall = s.resizeBoard, s.trySmallBoards
	}
	for round := range 4 {
		before := s.smallest
		if before.Problem == judge.Rotate && before.Load() < 0.5 {
			s.improves(before.withPlain(before.oddCells()))
		}
		resize()
		if round == 0 && !s.tooSlow {
			trySmall()
		}
		s.lowerParam(s.smallest.Case)
		if s.tooSlow {
			return // near the time limit, a simpler input fails only by chance
		}
		s.simplifyValues()
		if s.smallest == before || round > 0 && s.smallest.cells() == before.cells() && s.smallest.Param == before.Param {
			return
		}
	}
}

// improves runs c if it is smaller than the failure in hand, and reports whether it fails.
func (s *session) improves(c Case) bool {
	return compareCases(c, s.smallest.Case) < 0 && s.fails(c)
}

// search looks for the least i below n for which one of candidates(i) fails.
// It tries the first few in turn, then doubles, then bisects.
//
// A solution that is merely slow has no least failing input: the boundary
// moves with the machine's load. search reports that, and does not bisect.
// It settles for the first doubling that times out, unless keep says to leave
// the failure in hand as it is.
func (s *session) search(n, few int, keep bool, candidates func(i int) []Case) (gradual bool) {
	start, laboured := s.smallest, 0
	fails := func(i int) bool {
		return slices.ContainsFunc(candidates(i), func(c Case) bool {
			t := s.run(c)
			if t == nil || s.smallest.kind != Timeout {
				return t.failed()
			}
			if s.labours(t) {
				laboured++
			} else if !t.failed() {
				laboured = 0
			}
			gradual = laboured > 1 || laboured == 1 && t.kind == Timeout
			return t.failed()
		})
	}
	passes, failing := -1, n
	for i := 0; i < failing && (!gradual || !keep); {
		if fails(i) {
			failing = i
		} else if passes = i; i < few {
			i++
		} else {
			i = 2*i + 1
		}
	}
	for failing-passes > 1 && !gradual {
		if middle := (passes + failing) / 2; fails(middle) {
			failing = middle
		} else {
			passes = middle
		}
	}
	if gradual = gradual && s.smallest.kind == Timeout; gradual && keep {
		s.smallest = start
	}
	s.tooSlow = s.tooSlow || gradual
	return gradual
}

// labours reports whether t passed, but with a fair part of the work that made
// the failure in hand time out. On a busy machine that is less than the limit.
func (s *session) labours(t *trial) bool {
	tooMuch := s.smallest.got.Work
	if tooMuch < 2*s.lightest+t.got.Limit/50 {
		tooMuch = t.got.Limit // it was waiting, not working
	}
	return !t.failed() && t.got.Work > 2*s.lightest+tooMuch/8
}

// lowerParam tries c with each R or K below that of the failure in hand.
func (s *session) lowerParam(c Case) {
	few := 40
	if c.cells() > 100 {
		few = maxK
	}
	if c.Problem == judge.Flags && s.tooSlow {
		return
	}
	gradual := s.search(s.smallest.Param-1, few, true, func(i int) []Case { return []Case{c.withParam(i + 1)} })
	s.growsWithR = gradual && c.Problem == judge.Rotate
}

// simplifyValues makes as many cells plain as it can, in ever smaller groups,
// and then lowers the values that are left.
func (s *session) simplifyValues() {
	budget, cost := 100, 1+s.smallest.cells()/10_000
	for size := len(s.smallest.oddCells()); size > 0 && budget > 0; size /= 2 {
		for group := range slices.Chunk(s.smallest.oddCells(), size) {
			s.improves(s.smallest.withPlain(group))
			if budget -= cost; budget <= 0 {
				break
			}
		}
	}
	odd := s.smallest.oddCells()
	if s.smallest.Problem == judge.Flags || len(odd) > 2 || cost > 1 {
		return
	}
	for _, p := range odd {
		c := s.smallest.Case
		s.search(c.Grid.At(p)-1, 0, true, func(i int) []Case {
			lower := rotation(c.Grid.Clone(), c.Param)
			lower.Grid.Set(p, i+1)
			return []Case{lower}
		})
	}
}
