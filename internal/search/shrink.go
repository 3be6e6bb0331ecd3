package search

import (
	"slices"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// shrink makes s.smallest as small as it can. Any kind of failure will do. Each
// step only runs inputs; it is the session that keeps the smallest that fails.
func (s *session) shrink() {
	defer s.findFirstTick()
	for round := range 4 {
		before := s.smallest
		if !s.isHeavy(before.Input) {
			s.tryPlain(oddCells(s.Problem, before.Input))
		}
		s.cutDown(0, 1)
		s.cutDown(1, 0)
		s.cutDown(1, 1)
		s.followProblem()
		s.lowerParam(s.smallest.Input)
		s.tryOtherGrids()
		s.simplifyValues()
		sameSize := s.smallest.Cells() == before.Cells() && s.smallest.Param == before.Param
		if s.smallest == before || sameSize && (round > 0 || s.startsSlowly()) {
			return
		}
	}
}

// startsSlowly reports whether each run costs much, as on a Java virtual machine.
// The reader is waiting, so less is then spent on making the values pretty.
func (s *session) startsSlowly() bool { return s.lightest > 50*time.Millisecond }

// earlierTicks returns the failure in hand with each lower Param, if that counts steps and is not too high.
func (s *session) earlierTicks() (inputs []problem.Input, ok bool) {
	const most = 100
	if s.Problem.Tick.English == "" || s.smallest.Kind != problem.WrongAnswer || s.smallest.Param > most {
		return nil, false
	}
	for t := 1; t < s.smallest.Param; t++ {
		inputs = append(inputs, s.smallest.WithParam(t))
	}
	return inputs, true
}

// findFirstTick lowers Param to the first step whose answer is wrong. A bisection
// may pass over it, as a wrong answer can come right again.
func (s *session) findFirstTick() {
	earlier, _ := s.earlierTicks()
	s.try(earlier...)
}

// firstWrongTick says after which step the answer is first wrong.
func (s *session) firstWrongTick() []words.Text {
	earlier, ok := s.earlierTicks()
	switch tick, t := s.Problem.Tick, s.smallest.Param; {
	case !ok || t < 1 || !s.allPass(earlier):
		return nil
	case t == 1:
		return []words.Text{words.Of("The answer is wrong already after %s 1.", "1%s 뒤의 답부터 틀립니다.", tick)}
	default:
		return []words.Text{words.Of(
			"On this grid the answer is first wrong after %[1]s %[2]d. It is right after each %[1]s before that.",
			"이 배열에서는 %[2]d%[1]s 뒤의 답이 처음으로 틀립니다. 그 전까지의 답은 모두 맞습니다.", tick, t)}
	}
}

// try runs those inputs that would be an improvement, until one fails.
func (s *session) try(inputs ...problem.Input) (failed bool) {
	return s.anyFails(slices.DeleteFunc(inputs, func(in problem.Input) bool {
		return compare(s.Problem, in, s.smallest.Input) >= 0 || !s.allows(in)
	}))
}

// least looks for the least i below n at which fails(i) holds. It tries the
// first few in turn, then doubles, then bisects.
func least(n, few int, fails func(i int) bool) {
	passing, failing := -1, n
	for i := 0; i < failing; {
		switch {
		case fails(i):
			failing = i
		case i < few:
			passing, i = i, i+1
		default:
			passing, i = i, 2*i+1
		}
	}
	for failing-passing > 1 {
		if middle := (passing + failing) / 2; fails(middle) {
			failing = middle
		} else {
			passing = middle
		}
	}
}

// cutDown takes rows and columns away, in the given proportion.
func (s *session) cutDown(rowStep, colStep int) {
	in := s.smallest.Input
	var shapes [][2]int // those allowed, smallest first
	for by := max(in.Grid.Rows(), in.Grid.Cols()); by > 0; by-- {
		rows, cols := in.Grid.Rows()-by*rowStep, in.Grid.Cols()-by*colStep
		if rows > 0 && cols > 0 && s.allowsShape(in, rows, cols) {
			shapes = append(shapes, [2]int{rows, cols})
		}
	}
	least(len(shapes), 3, func(i int) bool { return s.try(s.cuts(in, shapes[i][0], shapes[i][1])...) })
}

// allowsShape reports whether in could be cut to that shape. There may be a
// thousand large shapes to ask about, so the cells are only borrowed.
func (s *session) allowsShape(in problem.Input, rows, cols int) bool {
	if s.Problem.Format.Cols.Name == "" && rows != cols {
		return false
	}
	if len(s.borrowed) < rows*cols {
		s.borrowed = slices.Repeat([]int{in.Grid.At(gridlib.Pos{})}, in.Cells())
	}
	return s.allows(in.WithGrid(gridlib.FromSlice(rows, cols, s.borrowed[:rows*cols])))
}

// cuts returns in with a smaller grid. Plain values stay plain; others come from
// the top-left corner, and on a small board from the other corners too.
func (s *session) cuts(in problem.Input, rows, cols int) (cuts []problem.Input) {
	if len(oddCells(s.Problem, in)) == 0 {
		return []problem.Input{in.WithGrid(plain(s.Problem, gridlib.New[int](rows, cols)))}
	}
	down, across := in.Grid.Rows()-rows, in.Grid.Cols()-cols
	corners := []gridlib.Pos{{}, {Row: down, Col: across}, {Row: down}, {Col: across}}
	if !s.Problem.Format.IsBoard() || max(rows, cols) > 20 {
		corners = corners[:1]
	}
	for _, corner := range corners {
		cut := problem.Fill(rows, cols, func(p gridlib.Pos) int { return in.Grid.At(p.Add(corner)) })
		cuts = append(cuts, in.WithGrid(cut))
	}
	return cuts
}

// followProblem takes the problem's own suggestions, for as long as one fails.
func (s *session) followProblem() {
	for s.Problem.Smaller != nil && s.try(s.Problem.Smaller(s.smallest.Input)...) {
	}
}

// lowerParam tries in with each Param below that of the failure in hand.
func (s *session) lowerParam(in problem.Input) {
	few := 40
	if in.Cells() > 100 {
		few = 8
	}
	first := problem.Bit(!s.allows(in.WithParam(0)))
	least(s.smallest.Param-first, few, func(i int) bool { return s.try(in.WithParam(first + i)) })
}

// tryOtherGrids looks for a lower Param on a plain grid, since Param and the values
// may have to come down together. If the grid is plain already, it is transposed.
func (s *session) tryOtherGrids() {
	in := s.smallest.Input
	rows, cols := in.Grid.Rows(), in.Grid.Cols()
	switch isPlain := len(oddCells(s.Problem, in)) == 0; {
	case in.Cells() > 100:
	case isPlain && rows != cols:
		s.lowerParam(in.WithGrid(plain(s.Problem, gridlib.New[int](cols, rows))))
	case !isPlain && !s.Problem.Format.IsBoard() && s.Problem.Plain == nil:
		s.lowerParam(in.WithGrid(plain(s.Problem, in.Grid)))
	}
}

// tryPlain gives some cells of the failure in hand their plain values.
func (s *session) tryPlain(cells []gridlib.Pos) {
	g := s.smallest.Grid.Clone()
	values := plain(s.Problem, g)
	for _, p := range cells {
		g.Set(p, values.At(p))
	}
	s.try(s.smallest.WithGrid(g))
}

// simplifyValues makes as many cells plain as it can, in ever smaller groups,
// and then lowers the values that are left.
func (s *session) simplifyValues() {
	odd := func() []gridlib.Pos { return oddCells(s.Problem, s.smallest.Input) }
	budget, cost := 100, 1+s.smallest.Cells()/5_000
	if s.startsSlowly() {
		cost *= 10
	}
	for size := len(odd()); size > 0 && budget > 0; size /= 2 {
		for group := range slices.Chunk(odd(), size) {
			budget -= cost
			if budget >= 0 {
				s.tryPlain(group)
			}
		}
	}
	if len(odd()) > 2 || cost > 1 {
		return
	}
	for _, p := range odd() {
		in := s.smallest.Input
		least(in.Grid.At(p)-1, 0, func(i int) bool {
			lower := in.Grid.Clone()
			lower.Set(p, i+1)
			return s.try(in.WithGrid(lower))
		})
	}
}
