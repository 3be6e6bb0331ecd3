package judge_test

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
)

func ExampleProblem_Solve() {
	sample := judge.Rotate.Samples()[0]
	if err := judge.Rotate.Solve(os.Stdout, strings.NewReader(sample.Input)); err != nil {
		fmt.Println(err)
	}
	// Output:
	// 3 4 8 12
	// 2 11 10 16
	// 1 7 6 15
	// 5 9 13 14
}

func ExampleReadRotate() {
	a, turns, err := judge.ReadRotate(strings.NewReader("예제 입력 1\n2 3 5\n[[1,2,3],[4,5,6]]"))
	fmt.Println(turns, err)
	fmt.Println(a)
	// Output:
	// 5 <nil>
	// 1 2 3
	// 4 5 6
}

func ExampleReadFlags() {
	board, k, err := judge.ReadFlags(strings.NewReader("4 2\n0001\n0010\n0010\n0111\n"))
	fmt.Println(board.CountFlags(k), err)
	// Output: 2 <nil>
}

func ExampleReadMatrix() {
	a, err := judge.ReadMatrix(strings.NewReader("1,2,3\n4,5,6\n"))
	fmt.Println(a.Rows(), a.Cols(), err)
	// Output: 2 3 <nil>
}

func ExampleError() {
	_, _, err := judge.ReadRotate(strings.NewReader("2 3 1\n1 2 3\n4 5\n"))
	if fault, ok := errors.AsType[*problem.Error](err); ok {
		fmt.Println(fault)
		fmt.Println(fault.Korean())
	}
	// Output:
	// line 3: expected 3 values in row 2, found 2
	// 3번째 줄: 2행에는 값이 3개 있어야 하는데 2개입니다
}
