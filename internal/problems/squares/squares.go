// Package squares is the problem of turning squares in the best order: Baekjoon
// 17406, "배열 돌리기 4", whose printed sample it holds. It practises turning a
// ring that does not start at the matrix's corner, and trying every order.
package squares

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

const maxSide, maxK, maxValue = 50, 6, 100

type matrix = gridlib.Grid[int]

// Problem returns the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "squares", Title: words.Of("Turning squares", "배열 돌리기 4"),
		Statement: words.Of(
			`The turn "r c s" moves every ring of the square of radius s around row r, column c one step clockwise; `+
				"rows and columns count from 1. All K turns are made, each once, in any order. "+
				"Print the smallest sum that a row can then have.",
			`회전 "r c s"는 r행 c열을 중심으로 반지름이 s인 정사각형의 모든 테두리를 시계 방향으로 한 칸씩 돌립니다. `+
				"행과 열은 1부터 셉니다. K개의 회전을 원하는 순서로 한 번씩 모두 한 뒤, "+
				"한 행의 합이 될 수 있는 가장 작은 값을 출력하세요."),
		Judge: problem.Baekjoon(17406),
		Format: problem.Format{
			Rows: problem.Number{Name: "N", Max: 100}, Cols: problem.Number{Name: "M", Max: 100},
			Param: problem.Number{Name: "K", Max: 7, Why: words.Of("every order of the turns is tried", "회전 순서를 모두 시도하기 때문입니다")},
			Cells: problem.Number{Min: -10_000_000, Max: 10_000_000},
			Line:  []problem.Number{{Name: "r", Min: 1, Max: 100}, {Name: "c", Min: 1, Max: 100}, {Name: "s", Min: 1, Max: 49}},
			CheckLine: func(rows, cols int, turn []int) (why words.Text) {
				if r, c, s := turn[0], turn[1], turn[2]; !fits(rows, cols, turn) {
					why = words.Of(
						"expected a square inside the %d×%d matrix, found one from row %d, column %d to row %d, column %d; "+
							"r and c count from 1",
						"정사각형은 %d×%d 배열 안에 있어야 하는데 %d행 %d열부터 %d행 %d열까지입니다. r과 c는 1부터 셉니다", rows, cols, r-s, c-s, r+s, c+s)
				}
				return why
			},
		},
		Samples: []problem.Sample{{
			Input: "5 6 2\n1 2 3 2 5 6\n3 8 7 2 1 3\n8 2 3 1 4 5\n3 4 5 1 1 1\n9 3 2 1 4 3\n3 4 2\n4 2 1\n", Output: "12\n",
		}},
		Solve: func(in problem.Input) matrix {
			sum, _ := bestOrder(in.Grid, in.Lines)
			return problem.Line(sum)
		},
		Allows: allows, Limits: words.Of("50×50 and K = 6", "50×50 배열과 K = 6"),
		Inputs: inputs, Smaller: smaller, Load: load,
		Traits: []problem.Trait{{
			Measure: widest,
			Inputs: func(least int) words.Text {
				return words.Of("inputs with a turn of s ≥ %d", "s ≥ %d인 회전이 있는 입력", least)
			},
			Advice: words.Of("Look at what changes from one ring of a square to the next.", "정사각형의 테두리가 바뀔 때 달라지는 값을 살펴보세요."),
		}},
		Working: working, Steps: steps, Stages: stages, Mistakes: mistakes(),
	}
}

// fits reports whether the square of a turn lies inside the matrix.
func fits(rows, cols int, turn []int) bool {
	r, c, s := turn[0], turn[1], turn[2]
	return s >= 1 && min(r, c) > s && r+s <= rows && c+s <= cols
}

// ring returns the cells at a distance from a turn's centre, clockwise from the top-left.
func ring(turn []int, distance int) (cells []gridlib.Pos) {
	corner := gridlib.Pos{Row: turn[0] - 1 - distance, Col: turn[1] - 1 - distance}
	for _, p := range (gridlib.Ring{Rows: 2*distance + 1, Cols: 2*distance + 1}).Cells() {
		cells = append(cells, corner.Add(p))
	}
	return cells
}

// turned returns a after one turn, which moves every ring of its square a step clockwise.
func turned(a matrix, turn []int) matrix { return shifted(a, turn, 1, 1) }

// shifted moves the rings of a turn's square, from the innermost given outwards, by a step of 1 or -1.
func shifted(a matrix, turn []int, innermost, step int) matrix {
	next := a.Clone()
	for distance := innermost; distance <= turn[2]; distance++ {
		cells := ring(turn, distance)
		for i, p := range cells {
			next.Set(cells[(i+step+len(cells))%len(cells)], a.At(p))
		}
	}
	return next
}

// smallestRow returns the smallest sum of a row, and the first row that has it.
func smallestRow(a matrix) (sum, row int) {
	sums := make([]int, a.Rows())
	for i := range sums {
		for _, v := range a.Row(i) {
			sums[i] += v
		}
	}
	return slices.Min(sums), slices.Index(sums, slices.Min(sums))
}

// bestOrder tries each turn first, and returns the smallest row sum and its order.
func bestOrder(a matrix, turns [][]int) (best int, order [][]int) {
	best, _ = smallestRow(a)
	for i, turn := range turns {
		if sum, rest := bestOrder(turned(a, turn), slices.Concat(turns[:i], turns[i+1:])); i == 0 || sum < best {
			best, order = sum, append([][]int{turn}, rest...)
		}
	}
	return best, order
}

// stages returns the matrix after each turn of each order. Orders that begin alike share those stages.
func stages(in problem.Input) (all []problem.Stage) {
	var extend func(a matrix, from int, made []string)
	extend = func(a matrix, from int, made []string) {
		for i, turn := range in.Lines {
			number := strconv.Itoa(i + 1)
			if slices.Contains(made, number) {
				continue
			}
			order, next := append(slices.Clip(made), number), turned(a, turn)
			name := words.Of("the matrix after turn %s", "%s번 회전을 한 배열", strings.Join(order, " → "))
			all = append(all, problem.Stage{Name: name, Grid: next, From: from})
			extend(next, len(all)-1, order)
		}
	}
	extend(in.Grid, -1, nil)
	return all
}
