package check

import "example.com/gridlab/gridlib"

// counter is a solution to the flags problem, with a place for each slip.
// The zero counter is right.
type counter struct {
	noDiagonals  bool
	skipCells    sides                                  // edges whose flags are not counted
	skipClouds   sides                                  // edges whose clouds are not seen
	locate       func(p gridlib.Pos, n int) gridlib.Pos // where an index off the board lands
	scatters     bool                                   // clouds add to cells; otherwise cells look for clouds
	cloudIsFlag  func(around, k int) bool
	isFlagWanted func(value, k int) bool
}

func offsets() [8]gridlib.Pos {
	return [8]gridlib.Pos{
		{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1},
		{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1},
	}
}

func (c counter) count(board gridlib.Grid[int], k int) (count int) {
	n, all := board.Rows(), offsets()
	steps := all[:8-4*bit(c.noDiagonals)]
	around := gridlib.New[int](n, n)
	for p, v := range board.All() {
		if c.scatters && v == 0 {
			continue
		}
		for _, step := range steps {
			q := p.Add(step)
			if !board.Contains(q) {
				if c.locate == nil {
					continue
				}
				if q = c.locate(q, n); !board.Contains(q) {
					continue
				}
			}
			cell, cloud := p, q
			if c.scatters {
				cell, cloud = q, p
			}
			if board.At(cloud) != 0 && (c.skipClouds == 0 || sidesAt(cloud, n)&c.skipClouds == 0) {
				around.Row(cell.Row)[cell.Col]++
			}
		}
	}
	for p, value := range around.All() {
		switch {
		case sidesAt(p, n)&c.skipCells != 0:
		case board.At(p) != 0:
			count += bit(c.cloudIsFlag != nil && c.cloudIsFlag(value, k))
		case c.isFlagWanted != nil:
			count += bit(c.isFlagWanted(value, k))
		default:
			count += bit(value == k)
		}
	}
	return count
}

func number(n int) gridlib.Grid[int] { return gridlib.FromSlice(1, 1, []int{n}) }

// The places where an index off the board may land.
func pythonIndex(p gridlib.Pos, n int) gridlib.Pos {
	return gridlib.Pos{Row: p.Row + n*bit(p.Row < 0), Col: p.Col + n*bit(p.Col < 0)}
}

func flatIndex(p gridlib.Pos, n int) gridlib.Pos {
	return gridlib.Pos{Row: p.Row - bit(p.Col < 0) + bit(p.Col >= n), Col: mod(p.Col, n)}
}

func wrappings() []func(gridlib.Pos, int) gridlib.Pos {
	return []func(gridlib.Pos, int) gridlib.Pos{
		pythonIndex,
		flatIndex,
		func(p gridlib.Pos, n int) gridlib.Pos { // a flat array whose rows are checked
			if p.Row < 0 || p.Row >= n {
				return p
			}
			return flatIndex(p, n)
		},
		func(p gridlib.Pos, n int) gridlib.Pos { return gridlib.Pos{Row: mod(p.Row, n), Col: mod(p.Col, n)} },
		func(p gridlib.Pos, n int) gridlib.Pos { return gridlib.Pos{Row: mod(p.Row, n), Col: p.Col} },
		func(p gridlib.Pos, n int) gridlib.Pos { return gridlib.Pos{Row: p.Row, Col: mod(p.Col, n)} },
		func(p gridlib.Pos, n int) gridlib.Pos { return gridlib.Pos{Row: pythonIndex(p, n).Row, Col: p.Col} },
		func(p gridlib.Pos, n int) gridlib.Pos { return gridlib.Pos{Row: p.Row, Col: pythonIndex(p, n).Col} },
	}
}

func flagsModels() (models []model) {
	add := func(mistake Mistake, count func(gridlib.Grid[int], int) int) {
		models = append(models, answering(mistake, func(g gridlib.Grid[int], k int) gridlib.Grid[int] { return number(count(g, k)) }))
	}
	add(FourNeighbors, counter{noDiagonals: true}.count)
	add(SetNotAdd, counter{isFlagWanted: func(value, k int) bool { return min(value, 1) == k }}.count)
	add(AtLeastK, counter{isFlagWanted: func(value, k int) bool { return value >= k }}.count)
	// A cloud's cell starts from 0, from its own 1 or from the mark -1, or it just stays 1.
	for start := -1; start <= 1; start++ {
		add(CloudsGetFlags, counter{cloudIsFlag: func(around, k int) bool { return start+around == k }}.count)
	}
	add(CloudsGetFlags, counter{cloudIsFlag: func(_, k int) bool { return k == 1 }}.count)
	for _, locate := range wrappings() {
		add(WrapsAround, counter{locate: locate}.count)
		add(WrapsAround, counter{locate: locate, scatters: true}.count)
	}
	for _, skipped := range []sides{allSides, bottom, right, bottom | right} {
		mistake := LastLineSkipped
		if skipped == allSides {
			mistake = BorderSkipped
		}
		add(mistake, counter{skipCells: skipped}.count)
		add(mistake, counter{skipClouds: skipped}.count)
		add(mistake, counter{skipCells: skipped, skipClouds: skipped}.count)
	}
	for _, cloudsCount := range []bool{false, true} {
		add(InPlace, gatherInPlace(func(v int) int { return bit(v == 1) }, cloudsCount))
		add(InPlace, gatherInPlace(func(v int) int { return bit(v != 0) }, cloudsCount))
		add(InPlace, gatherInPlace(func(v int) int { return v }, cloudsCount))
		for _, mark := range []int{1, gridlib.Cloud} {
			add(InPlace, scatterInPlace(mark, false, cloudsCount))
			add(InPlace, scatterInPlace(mark, true, cloudsCount))
		}
	}
	return append(models, rangeModels()...)
}

// countEqual counts the cells of work that hold k, on the clouds of board too or not.
func countEqual(work, board gridlib.Grid[int], k int, cloudsCount bool) (count int) {
	for p, v := range work.All() {
		count += bit(v == k && (cloudsCount || board.At(p) == 0))
	}
	return count
}

// gatherInPlace writes each count into the board, where later cells read it.
func gatherInPlace(clouds func(cell int) int, cloudsCount bool) func(gridlib.Grid[int], int) int {
	return func(board gridlib.Grid[int], k int) int {
		work := board.Clone()
		for p, v := range board.All() {
			if v == 0 {
				sum := 0
				for q := range work.Neighbors(p) {
					sum += clouds(work.At(q))
				}
				work.Set(p, sum)
			}
		}
		return countEqual(work, board, k, cloudsCount)
	}
}

// scatterInPlace looks for clouds in the board that it is adding to. A cloud
// that has been dealt with holds mark.
func scatterInPlace(mark int, knowsClouds, cloudsCount bool) func(gridlib.Grid[int], int) int {
	return func(board gridlib.Grid[int], k int) int {
		work := board.Clone()
		for p := range board.All() {
			if work.At(p) != 1 {
				continue
			}
			work.Set(p, mark)
			for q := range work.Neighbors(p) {
				if v := work.At(q); knowsClouds && board.At(q) == 0 || !knowsClouds && v != 1 && v != mark {
					work.Set(q, v+1)
				}
			}
		}
		return countEqual(work, board, k, cloudsCount)
	}
}

// sidesHolding returns the edges of the board that have a cell equal to value.
func sidesHolding(board gridlib.Grid[int], value int) (found sides) {
	n := board.Rows()
	for i := range n {
		for _, p := range [4]gridlib.Pos{{Col: i}, {Row: i}, {Row: n - 1, Col: i}, {Row: i, Col: n - 1}} {
			if board.At(p) == value {
				found |= sidesAt(p, n)
			}
		}
	}
	return found
}

// rangeModels step off the board from a cloud (scatter) or from a clear cell
// (gather), so the edges of a board decide whether they crash.
func rangeModels() (models []model) {
	for from := range 2 {
		add := func(unchecked sides, otherwise func(*trial) fit) {
			models = append(models, model{OutOfRange, func(t *trial) fit {
				if sidesHolding(t.Grid, from)&unchecked != 0 {
					return t.crashes()
				}
				return min(otherwise(t), allows)
			}})
		}
		landing := func(locate func(gridlib.Pos, int) gridlib.Pos) func(*trial) fit {
			return func(t *trial) fit {
				return t.gives(number(counter{locate: locate, scatters: from == 1}.count(t.Grid, t.Param)))
			}
		}
		for unchecked := top; unchecked <= allSides; unchecked++ {
			add(unchecked, (*trial).passes)
		}
		add(bottom|right, landing(pythonIndex))
		// In a flat array, the cells just after the first row and before the last fall off too.
		models = append(models, model{OutOfRange, func(t *trial) fit {
			n := t.Grid.Rows()
			if sidesHolding(t.Grid, from)&(top|bottom) != 0 ||
				n > 1 && (t.Grid.Row(1)[0] == from || t.Grid.Row(n - 2)[n-1] == from) {
				return t.crashes()
			}
			return min(landing(flatIndex)(t), allows)
		}})
		// C++ is only likely to crash.
		models = append(models, model{OutOfRange, func(t *trial) fit {
			switch {
			case sidesHolding(t.Grid, from) == 0:
				return t.passes()
			case t.kind == Crash && !readCrash(t.got).hasIndex:
				return t.crashes()
			case t.kind == Accepted || t.kind == WrongAnswer:
				return surprises
			}
			return refutes
		}})
	}
	// Looking round every cell always crashes, which is no pattern: only the index itself tells.
	return append(models, model{OutOfRange, func(t *trial) fit {
		if clue := readCrash(t.got); clue.hasIndex && (clue.index == -1 || t.cells() == 1) {
			return t.crashes()
		}
		return refutes
	}})
}
