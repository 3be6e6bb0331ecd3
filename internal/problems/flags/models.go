package flags

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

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
	steps := all[:8-4*problem.Bit(c.noDiagonals)]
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
			count += problem.Bit(c.cloudIsFlag != nil && c.cloudIsFlag(value, k))
		case c.isFlagWanted != nil:
			count += problem.Bit(c.isFlagWanted(value, k))
		default:
			count += problem.Bit(value == k)
		}
	}
	return count
}

func mod(a, n int) int { return (a%n + n) % n }

// The places where an index off the board may land.
func pythonIndex(p gridlib.Pos, n int) gridlib.Pos {
	return gridlib.Pos{Row: p.Row + n*problem.Bit(p.Row < 0), Col: p.Col + n*problem.Bit(p.Col < 0)}
}

func flatIndex(p gridlib.Pos, n int) gridlib.Pos {
	return gridlib.Pos{Row: p.Row - problem.Bit(p.Col < 0) + problem.Bit(p.Col >= n), Col: mod(p.Col, n)}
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

// counting returns the models that answer as the functions do.
func counting(counts ...func(board gridlib.Grid[int], k int) int) (models []problem.Model) {
	for _, count := range counts {
		models = append(models, func(run *problem.Run) problem.Fit {
			return run.Gives(problem.Line(count(run.Grid, run.Param)))
		})
	}
	return models
}

func fourNeighbors() []problem.Model { return counting(counter{noDiagonals: true}.count) }

func setNotAdd() []problem.Model {
	return counting(counter{isFlagWanted: func(value, k int) bool { return min(value, 1) == k }}.count)
}

func atLeastK() []problem.Model {
	return counting(counter{isFlagWanted: func(value, k int) bool { return value >= k }}.count)
}

// cloudsGetFlags lets a cloud's cell start from 0, from its own 1 or from the mark -1, or just stay 1.
func cloudsGetFlags() (models []problem.Model) {
	for start := -1; start <= 1; start++ {
		models = append(models,
			counting(counter{cloudIsFlag: func(around, k int) bool { return start+around == k }}.count)...)
	}
	return append(models, counting(counter{cloudIsFlag: func(_, k int) bool { return k == 1 }}.count)...)
}

func wrapsAround() (models []problem.Model) {
	for _, locate := range wrappings() {
		models = append(models, counting(counter{locate: locate}.count, counter{locate: locate, scatters: true}.count)...)
	}
	return models
}

func borderSkipped() []problem.Model { return skipping(allSides) }
func lastLineSkipped() []problem.Model {
	return slices.Concat(skipping(bottom), skipping(right), skipping(bottom|right))
}

func skipping(s sides) []problem.Model {
	return counting(counter{skipCells: s}.count, counter{skipClouds: s}.count, counter{skipCells: s, skipClouds: s}.count)
}

func inPlace() (models []problem.Model) {
	for _, cloudsCount := range []bool{false, true} {
		models = append(models, counting(
			gatherInPlace(func(v int) int { return problem.Bit(v == 1) }, cloudsCount),
			gatherInPlace(func(v int) int { return problem.Bit(v != 0) }, cloudsCount),
			gatherInPlace(func(v int) int { return v }, cloudsCount))...)
		for _, mark := range []int{1, gridlib.Cloud} {
			models = append(models,
				counting(scatterInPlace(mark, false, cloudsCount), scatterInPlace(mark, true, cloudsCount))...)
		}
	}
	return models
}

// countEqual counts the cells of work that hold k, on the clouds of board too or not.
func countEqual(work, board gridlib.Grid[int], k int, cloudsCount bool) (count int) {
	for p, v := range work.All() {
		count += problem.Bit(v == k && (cloudsCount || board.At(p) == 0))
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
func sidesHolding(board gridlib.Grid[int], value int) sides {
	return sidesWhere(board.Rows(), func(p gridlib.Pos) bool { return board.At(p) == value })
}

func sidesWhere(n int, is func(gridlib.Pos) bool) (found sides) {
	for i := range n {
		for _, p := range [4]gridlib.Pos{{Col: i}, {Row: i}, {Row: n - 1, Col: i}, {Row: i, Col: n - 1}} {
			if is(p) {
				found |= sidesAt(p, n)
			}
		}
	}
	return found
}

// outOfRange steps off the board from a cloud (scatter) or from a clear cell
// (gather), so the edges of a board decide whether it crashes.
func outOfRange() (models []problem.Model) {
	for from := range 2 {
		add := func(unchecked sides, otherwise func(*problem.Run) problem.Fit) {
			models = append(models, func(run *problem.Run) problem.Fit {
				if sidesHolding(run.Grid, from)&unchecked != 0 {
					return run.Crashes()
				}
				return min(otherwise(run), problem.Allows)
			})
		}
		landing := func(locate func(gridlib.Pos, int) gridlib.Pos) func(*problem.Run) problem.Fit {
			return func(run *problem.Run) problem.Fit {
				return run.Gives(problem.Line(counter{locate: locate, scatters: from == 1}.count(run.Grid, run.Param)))
			}
		}
		for unchecked := top; unchecked <= allSides; unchecked++ {
			add(unchecked, (*problem.Run).Passes)
		}
		add(bottom|right, landing(pythonIndex))
		// In a flat array, the cells just after the first row and before the last fall off too.
		models = append(models, func(run *problem.Run) problem.Fit {
			n := run.Grid.Rows()
			if sidesHolding(run.Grid, from)&(top|bottom) != 0 ||
				n > 1 && (run.Grid.Row(1)[0] == from || run.Grid.Row(n - 2)[n-1] == from) {
				return run.Crashes()
			}
			return min(landing(flatIndex)(run), problem.Allows)
		})
		// C++ is only likely to crash.
		models = append(models, func(run *problem.Run) problem.Fit {
			switch {
			case sidesHolding(run.Grid, from) == 0:
				return run.Passes()
			case run.Kind == problem.Crash && !run.Got.Clues().HasIndex:
				return run.Crashes()
			case run.Kind == problem.Accepted || run.Kind == problem.WrongAnswer:
				return problem.Escapes
			}
			return problem.Refutes
		})
	}
	// Looking round every cell always crashes, but so does a slip in reading the
	// board. Only a function, which reads nothing, can be told by its index.
	return append(models, func(run *problem.Run) problem.Fit {
		if clue := run.Got.Clues(); run.Got.Source != "" && clue.HasIndex && (clue.Index == -1 || run.Cells() == 1) {
			return run.Crashes()
		}
		return problem.Refutes
	})
}
