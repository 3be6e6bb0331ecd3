// Package rotate is the problem of rotating the rings of a matrix: Baekjoon
// 16926, "배열 돌리기 1", whose printed samples it holds, and 16927.
package rotate

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

const (
	maxSide   = 300
	maxValue  = 100_000_000
	maxR      = 1000
	maxLargeR = 1_000_000_000
)

func format() problem.Format {
	return problem.Format{Rows: problem.Number{Name: "N"}, Cols: problem.Number{Name: "M"},
		Param: problem.Number{Name: "R"}, Sibling: "flags"}
}

// Problem returns the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "rotate", Title: words.Of("Ring rotation", "배열 돌리기"), Format: format(),
		Statement: words.Of(
			"An N×M matrix is a nest of rectangular rings. One rotation moves every value one cell anticlockwise "+
				"along its own ring. Print the matrix after R rotations.",
			"N×M 배열은 직사각형 테두리가 겹겹이 쌓인 모양입니다. 한 번 회전하면 모든 값이 자기 테두리를 따라 "+
				"반시계 방향으로 한 칸씩 움직입니다. R번 회전한 배열을 출력하세요."),
		Judge: problem.Baekjoon(16926),
		Samples: []problem.Sample{
			{Input: "4 4 2\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n", Output: "3 4 8 12\n2 11 10 16\n1 7 6 15\n5 9 13 14\n"},
			{Input: "5 4 7\n1 2 3 4\n7 8 9 10\n13 14 15 16\n19 20 21 22\n25 26 27 28\n",
				Output: "28 27 26 25\n22 9 15 19\n16 8 21 13\n10 14 20 7\n4 3 2 1\n"},
			{Input: "2 2 3\n1 1\n1 1\n", Output: "1 1\n1 1\n"},
		},
		Solve:  func(in problem.Input) grid { return gridlib.Rotate(in.Grid, in.Param) },
		Stream: stream,
		Allows: allows(maxR), Limits: words.Of("300×300 and R = 1,000", "300×300 배열과 R = 1,000"),
		Inputs: inputs, Load: load, Smaller: smallMatrices,
		Harder: &problem.Problem{
			Allows: allows(maxLargeR), Limits: words.Of("300×300 and R = 1,000,000,000", "300×300 배열과 R = 1,000,000,000"),
			Inputs: largeRInputs, Judge: problem.Baekjoon(16927),
		},
		Mistakes: mistakes(), Traits: traits(),
		Picture: problem.Rings,
		Source:  func(in problem.Input, cell gridlib.Pos) gridlib.Pos { return gridlib.Source(in.Grid, in.Param, cell) },
	}
}

func allows(mostR int) func(problem.Input) bool {
	return func(in problem.Input) bool {
		n, m := in.Grid.Rows(), in.Grid.Cols()
		return min(n, m) >= 2 && min(n, m)%2 == 0 && max(n, m) <= maxSide && 1 <= in.Param && in.Param <= mostR &&
			in.Holds(1, maxValue)
	}
}

// load counts R single steps, which the judge accepts.
func load(in problem.Input) float64 {
	const readAndPrint = 100 // a cell, in steps of rotation
	return float64(in.Cells()*(min(in.Param, maxR)+readAndPrint)) / (maxSide * maxSide * (maxR + readAndPrint))
}

func rings(in problem.Input) int { return min(in.Grid.Rows(), in.Grid.Cols()) / 2 }

func traits() []problem.Trait {
	return []problem.Trait{{
		Measure: rings,
		Inputs: func(least int) words.Text {
			return words.Of("matrices with %d or more rings", "테두리가 %d겹 이상인 배열", least)
		},
		Advice: words.Of("Look at what changes from one ring to the next: where it starts, and where it ends.",
			"테두리가 바뀔 때 달라지는 값, 즉 시작 위치와 끝 위치를 살펴보세요."),
	}, problem.Having(
		func(in problem.Input) bool { return in.Param >= 2*(in.Grid.Rows()+in.Grid.Cols())+4-8*rings(in) },
		words.Of("inputs in which a ring makes a whole lap", "테두리가 한 바퀴 이상 도는 입력"),
		words.Of("Look at how R is reduced.", "R을 줄이는 식을 살펴보세요."),
	)}
}
