package squares

import (
	"cmp"
	"math"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func mistakes() []problem.Mistake {
	const chapter = "10-beyond"
	return []problem.Mistake{{
		ID: "not-restored", Models: answering(neverUndone, neverReset), Chapter: chapter,
		Name: words.Of("The matrix is not restored for the next order", "다음 순서를 시도하기 전에 배열을 되돌리지 않습니다"),
		Hint: words.Of(
			"The first order is right, but the next starts from a matrix that is already turned. "+
				"What does your matrix hold when the second order begins?",
			"첫 순서는 맞지만 다음 순서가 이미 돌린 배열에서 시작합니다. 두 번째 순서를 시작할 때 배열에는 무엇이 들어 있나요?"),
	}, {
		ID: "one-order", Models: answering(givenOrder, reversedOrder), Chapter: chapter,
		Name: words.Of("Only one order counts", "한 가지 순서만 반영됩니다"),
		Hint: words.Of(
			"The turns are right, but your answer is always that of one order. "+
				"How many different orders do you try, and does each of them reach the minimum?",
			"회전은 맞지만 답이 언제나 한 가지 순서의 결과입니다. 서로 다른 순서를 몇 가지 시도하나요? 그 결과가 모두 최솟값에 반영되나요?"),
	}, {
		ID: "anticlockwise", Models: answering(everyOrder(turnedBack)), Chapter: "03-rotate-once",
		Name: words.Of("The squares turn anticlockwise", "정사각형이 반시계 방향으로 돕니다"),
		Hint: words.Of("This problem turns clockwise. Where does your code send the top-left value of a square?",
			"이 문제는 시계 방향으로 돌립니다. 정사각형의 왼쪽 위 값을 내 코드는 어디로 보내나요?"),
	}, {
		ID: "outer-ring-only", Models: answering(everyOrder(outerTurned)), Chapter: "03-rotate-once",
		Name: words.Of("Only the outer ring of a square turns", "정사각형의 바깥 테두리만 돕니다"),
		Hint: words.Of("Your answers fit squares whose inner rings stay put. How many rings has a square with s = 2?",
			"안쪽 테두리가 그대로 있을 때의 답과 같습니다. s = 2인 정사각형에는 테두리가 몇 겹 있나요?"),
	}, {
		ID: "best-starts-low", Models: capped, Chapter: chapter,
		Name: words.Of("The answer cannot rise above a fixed number", "답이 일정한 값을 넘지 못합니다"),
		Hint: words.Of(
			"Small answers are right, and every larger one comes out as the same number. "+
				"What does your minimum start from, and how large can the sum of a row be?",
			"작은 답은 맞지만 그보다 큰 답은 모두 같은 수로 나옵니다. 최솟값의 초깃값은 얼마인가요? 한 행의 합은 얼마까지 커질 수 있나요?"),
	}}
}

// A method returns its answer for a matrix and its turns.
type method func(a matrix, turns [][]int) int

func answering(methods ...method) func() []problem.Model {
	return func() (models []problem.Model) {
		for _, m := range methods {
			models = append(models, func(r *problem.Run) problem.Fit { return r.Gives(problem.Line(m(r.Grid, r.Lines))) })
		}
		return models
	}
}

// explore goes through the orders depth first, as bestOrder does. It calls enter
// for each turn on the way down, and leaf at the end of each order.
func explore(made, left [][]int, enter func(turn []int), leaf func(order [][]int) int) int {
	if len(left) == 0 {
		return leaf(made)
	}
	best := math.MaxInt
	for i, turn := range left {
		enter(turn)
		best = min(best, explore(append(slices.Clip(made), turn), slices.Concat(left[:i], left[i+1:]), enter, leaf))
	}
	return best
}

// value returns the smallest row sum after some turns, and the matrix then.
func value(a matrix, order [][]int, turn func(matrix, []int) matrix) (int, matrix) {
	for _, t := range order {
		a = turn(a, t)
	}
	sum, _ := smallestRow(a)
	return sum, a
}

func everyOrder(turn func(matrix, []int) matrix) method {
	return func(a matrix, turns [][]int) int {
		return explore(nil, turns, func([]int) {}, func(order [][]int) int {
			sum, _ := value(a, order, turn)
			return sum
		})
	}
}

// neverUndone turns one matrix on the way down the search, and not back.
func neverUndone(a matrix, turns [][]int) int {
	return explore(nil, turns, func(turn []int) { a = turned(a, turn) }, func([][]int) int {
		sum, _ := smallestRow(a)
		return sum
	})
}

// neverReset makes each whole order on what the last one left.
func neverReset(a matrix, turns [][]int) int {
	return explore(nil, turns, func([]int) {}, func(order [][]int) (sum int) {
		sum, a = value(a, order, turned)
		return sum
	})
}

func givenOrder(a matrix, turns [][]int) int {
	sum, _ := value(a, turns, turned)
	return sum
}

// reversedOrder keeps only the last order of the search.
func reversedOrder(a matrix, turns [][]int) int {
	order := slices.Clone(turns)
	slices.Reverse(order)
	return givenOrder(a, order)
}

func turnedBack(a matrix, turn []int) matrix { return shifted(a, turn, 1, -1) }

func outerTurned(a matrix, turn []int) matrix { return shifted(a, turn, turn[2], 1) }

// capped is the model of a minimum that starts too low. The first wrong answer tells from what.
func capped() []problem.Model {
	start := 0
	return []problem.Model{func(r *problem.Run) problem.Fit {
		want, got := r.Want.Row(0)[0], slices.Concat(r.Got.Rows...)
		if start == 0 && len(got) == 1 && maxValue <= got[0] && got[0] < want {
			start = got[0]
		}
		return r.Gives(problem.Line(min(want, cmp.Or(start, want))))
	}}
}
