package judge

import (
	"strings"
	"testing"
)

func TestReadMatrix(t *testing.T) {
	for want, inputs := range map[string][]string{
		"1 2\n3 -4": {
			"1 2\n3 -4\n", "예제 입력 1\n```\n1\t2\n3\t−4\n```", "Example 1\n1,2,\n3,-4,\n", "1. 예제\n1 2\n3 -4",
			"\t1\t2\t\n\t3\t-4\t\n", "1 2\n\t\t3 -4", "{\n\t{1,\t2},\n\t\t{3,\t-4}}",
			"[[1,2],[3,-4]]", "grid = [\n[1, 2],\n[3, -4]\n]", "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | -4 |",
		},
		"0 0 1\n1 1 0": {"001\n110\n", "0 0 1\n1 1 0"},
		"1\n10\n100":   {"1\n10\n100"},
		"10\n11":       {"+10\n11"},
		"10\n12":       {"10\n12"},
		"0\n1":         {"0\n1\n"},
		"10 11":        {"10 11"},
	} {
		for _, input := range inputs {
			if got, err := ReadMatrix(strings.NewReader(input)); err != nil || got.String() != want {
				t.Errorf("%q gave %q, %v; want %q", input, got, err, want)
			}
		}
	}
	wide := "0" + strings.Repeat("1", 99)
	if got, err := ReadMatrix(strings.NewReader(wide + "\n" + wide)); err != nil || got.Rows() != 2 || got.Cols() != 100 {
		t.Errorf("two rows of 100 cells gave %d×%d, %v", got.Rows(), got.Cols(), err)
	}
}

func TestReadMatrixDoesNotGuess(t *testing.T) {
	for input, want := range map[string]string{
		"":                           "line 1: expected rows of integers, but the input is empty",
		"hello\n\n":                  `line 1: expected rows of integers, found "hello"`,
		"1 2\n3\n":                   "line 2: expected 2 values in row 2, found 1",
		"2 2 1\n1 2\n3 4\n":          "if line 1 is a header, leave it out",
		"1 x\n3 4\n":                 `line 1: expected an integer at row 1, column 2, found "x"`,
		"x 2\n3 4\n":                 "line 1: expected an integer",
		"NaN 2 3\n4 5 6\n":           "line 1: expected an integer",
		"1.5 2.5\n3 4\n":             "line 1: expected an integer",
		"1. 2.\n3 4\n":               "line 1: expected an integer",
		"1,5 2,5\n":                  "may be one number",
		"1,000\n2,500\n":             "may be one number",
		"1 2\n3,5 4\n":               "line 2: expected plain integers",
		"1\u200B2 3\n":               `only a zero-width character after "1"`,
		"1\t\t3\n4\t5\t\n":           "line 1: expected a value at row 1, column 2, found an empty cell",
		"1\t2\t\n\t5\t6\n":           "line 2: expected a value at row 2, column 1, found an empty cell",
		"\t2\n3\t\n":                 "line 1: expected a value at row 1, column 1, found an empty cell",
		"11\n10\n":                   "may be one number or a row of cells",
		"001\n11\n":                  "line 2: expected 3 values in row 2, found 2",
		"1\n111111111111111111111\n": "line 2: expected an integer that fits",
		"1 2\n3 4\nOutput\n":         "line 3: expected an integer",
	} {
		_, err := ReadMatrix(strings.NewReader(input))
		checkFault(t, input, err, want)
	}
}
