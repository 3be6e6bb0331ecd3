package spiral

import (
	"math"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func mistakes() []problem.Mistake {
	return []problem.Mistake{{
		ID: "centre-twice", Models: centreTwice, Chapter: "10-beyond",
		Name: words.Of("The centre line is read twice", "가운데 줄을 두 번 읽습니다"),
		Hint: words.Of(
			"The rings are right, but a last single row or column is read there and back. "+
				"When only one line is left, which of your four sides should not run?",
			"테두리는 맞지만 마지막에 남은 한 행이나 한 열을 갔다가 되돌아오며 읽습니다. "+
				"한 줄만 남았을 때 네 변 가운데 어느 것을 건너뛰어야 할까요?"),
	}, {
		ID: "centre-missed", Models: centreMissed, Chapter: "10-beyond",
		Name: words.Of("The centre is left out", "가운데를 빠뜨립니다"),
		Hint: words.Of(
			"The rings are right, but your answer stops before the row, column or cell that is left inside them. "+
				"How many values do you print, and how many cells are there?",
			"테두리는 맞지만 그 안에 남는 행이나 열, 칸을 읽기 전에 끝납니다. 출력한 값은 몇 개이고, 칸은 모두 몇 개인가요?"),
	}, {
		ID: "anticlockwise", Models: anticlockwise, Chapter: "10-beyond",
		Name: words.Of("It goes anticlockwise", "반시계 방향으로 읽습니다"),
		Hint: words.Of("From the top-left you go down, and not right. Which index does your first step change?",
			"왼쪽 위에서 오른쪽이 아니라 아래로 내려갑니다. 첫걸음에서 바뀌는 것은 행인가요, 열인가요?"),
	}}
}

// reading is the model of a solution that reads each ring, and then the centre line, as centre says.
func reading(centre func(line []int, isRow bool) []int) problem.Model {
	return problem.Answering(func(g gridlib.Grid[int], _ int) gridlib.Grid[int] {
		values, short := solve(problem.Input{Grid: g}).Row(0), min(g.Rows(), g.Cols())
		rings := len(values) - short%2*(max(g.Rows(), g.Cols())-short+1)
		if rings == len(values) {
			return problem.Line(values...)
		}
		return problem.Line(slices.Concat(values[:rings], centre(values[rings:], g.Rows() == short))...)
	})
}

// centreTwice comes back along a row, a column or both. How far depends on which
// side each corner belongs to: all the way to the first cell, or one short of it.
func centreTwice() (models []problem.Model) {
	const never = math.MaxInt
	for _, rowEnd := range []int{0, 1, never} {
		for _, colEnd := range []int{0, 1, never} {
			models = append(models, reading(func(line []int, isRow bool) []int {
				read, end := slices.Clone(line), colEnd
				if isRow {
					end = rowEnd
				}
				for i := len(line) - 2; i >= end; i-- {
					read = append(read, line[i])
				}
				return read
			}))
		}
	}
	return models
}

// centreMissed leaves out any centre, or only one that is a single cell.
func centreMissed() []problem.Model {
	return []problem.Model{
		reading(func([]int, bool) []int { return nil }),
		reading(func(line []int, _ bool) []int { return line[:len(line)*problem.Bit(len(line) > 1)] }),
	}
}

func anticlockwise() []problem.Model {
	return []problem.Model{problem.Answering(func(g gridlib.Grid[int], _ int) gridlib.Grid[int] {
		mirrored := problem.Fill(g.Cols(), g.Rows(), func(p gridlib.Pos) int { return g.Row(p.Col)[p.Row] })
		return solve(problem.Input{Grid: mirrored})
	})}
}
