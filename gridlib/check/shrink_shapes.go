package check

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/gridlab/gridlib"
)

func (s shape) legal() bool { return min(s.rows, s.cols) >= 2 && min(s.rows, s.cols)%2 == 0 }

// reshaped returns a rotation like c in another shape. Plain values stay plain.
func (c Case) reshaped(to shape) Case {
	if len(c.oddCells()) == 0 {
		return rotation(gridlib.Sequence(to.rows, to.cols), c.Param)
	}
	return rotation(gridOf(to.rows, to.cols, func(p gridlib.Pos) int {
		return c.Grid.At(gridlib.Pos{Row: p.Row % c.Grid.Rows(), Col: p.Col % c.Grid.Cols()})
	}), c.Param)
}

// resizeMatrix takes columns away, then rows, then both at once.
func (s *session) resizeMatrix() {
	for _, step := range []shape{{0, 1}, {1, 0}, {1, 1}} {
		c := s.smallest.Case
		var smaller []shape
		for by := max(c.Grid.Rows(), c.Grid.Cols()); by > 0; by-- {
			if to := (shape{c.Grid.Rows() - by*step.rows, c.Grid.Cols() - by*step.cols}); to.legal() {
				smaller = append(smaller, to)
			}
		}
		if s.search(len(smaller), 3, s.steady, func(i int) []Case { return []Case{c.reshaped(smaller[i])} }) {
			return
		}
	}
}

// trySmallMatrices tries every small shape. A failure there may need another
// R than the one in hand, so cutting that one down would not find it.
func (s *session) trySmallMatrices() {
	const mostCells = 24
	for cells := 4; cells <= min(mostCells, s.smallest.cells()); cells++ {
		for rows := 2; rows < cells; rows++ {
			to := shape{rows, cells / rows}
			if cells%rows != 0 || !to.legal() {
				continue
			}
			c, lap := s.smallest.reshaped(to), 2*(to.rows+to.cols)-4
			for _, r := range []int{1, 2, lap, lap + 1, c.Param} {
				s.improves(c.withParam(r))
			}
			if cells == s.smallest.cells() {
				s.lowerParam(c)
			}
		}
	}
}

// resizeBoard cuts the board down to one of its corners, and then takes out
// single rows and columns.
func (s *session) resizeBoard() {
	const small = 20
	c := s.smallest.Case
	n := c.Grid.Rows()
	gradual := s.search(n-1, 3, s.steady, func(i int) (corners []Case) {
		size := i + 1
		for _, from := range []gridlib.Pos{{}, {Row: n - size, Col: n - size}, {Row: n - size}, {Col: n - size}} {
			corners = append(corners, counting(gridOf(size, size, func(p gridlib.Pos) int { return c.Grid.At(p.Add(from)) }), c.Param))
			if size > small {
				break
			}
		}
		return corners
	})
	for line := 1; !gradual && line < s.smallest.Grid.Rows()-1 && s.smallest.Grid.Rows() <= small; {
		c := s.smallest.Case
		n := c.Grid.Rows() - 1
		without := gridOf(n, n, func(p gridlib.Pos) int {
			return c.Grid.At(p.Add(gridlib.Pos{Row: bit(p.Row >= line), Col: bit(p.Col >= line)}))
		})
		if !s.improves(counting(without, c.Param)) {
			line++
		}
	}
}

// trySmallBoards tries every board up to 2×2, and some of 3×3 and 4×4.
func (s *session) trySmallBoards() {
	rng := rand.New(rand.NewPCG(3, 4))
	for n := 1; n <= 4; n++ {
		for k := 1; k <= maxK; k++ {
			if k > max(n*n-1, 1) && k != s.smallest.Param {
				continue
			}
			var boards []Case
			for clouds := range 1 << min(n*n, 9) {
				if n <= 2 || n == 3 && k == 1 && bits.OnesCount(uint(clouds)) == 1 {
					boards = append(boards, counting(boardOf(n, clouds), k))
				}
			}
			for tries, wanted := 0, len(boards)+4; n > 2 && len(boards) < wanted && tries < 100; tries++ {
				if c := counting(randomBoard(rng, n, k), k); gridlib.CountFlags(c.Grid, k) > 0 {
					boards = append(boards, c)
				}
			}
			if slices.ContainsFunc(inOrder(boards), s.improves) {
				return
			}
		}
	}
}
