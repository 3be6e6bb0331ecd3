package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

func ExampleExercise() {
	task := check.Task[func(a, n int) int]{
		Params:    []string{"a", "n"},
		Reference: func(a, n int) int { return (a%n + n) % n },
		Inputs:    slices.Values([][]any{{5, 4}, {-1, 4}, {-9, 4}}),
	}
	v := check.Exercise(task, func(a, n int) int { return a % n }, check.Options{})
	fmt.Println(v.Kind, "for a =", v.Args[0].Text, "want", v.Expected[0].Text, "got", v.Got[0].Text)
	// Output: wrong-answer for a = -1 want 3 got -1
}

func TestCopyingAGrid(t *testing.T) {
	input := [][]int{{1, 2}, {1, 2}}
	task := check.Task[func([][]int) [][]int]{
		Params: []string{"a"}, Reference: clone, Inputs: slices.Values([][]any{{input}}), KeepsInput: true, FreshResult: true,
	}
	for want, f := range map[string]func([][]int) [][]int{
		"accepted 0 false false":     func(a [][]int) [][]int { flat := slices.Concat(a...); return [][]int{flat[:2], flat[2:]} },
		"wrong-answer 0 true false":  slices.Clone[[][]int],
		"wrong-answer 0 false true":  func(a [][]int) [][]int { row := slices.Clone(a[0]); return [][]int{row, row} },
		"wrong-answer 1 false false": func(a [][]int) [][]int { b := clone(a); a[0][0] = 9; return b },
		"wrong-answer 0 false false": func([][]int) [][]int { return nil },
		"crash 0 false false":        nil,
		"your-turn 0 false false":    func([][]int) [][]int { panic(check.YourTurn) },
	} {
		v := check.Exercise(task, f, check.Options{})
		if got := fmt.Sprintf("%s %d %v %v", v.Kind, len(v.Changed), v.SharesInput, v.SharesItself); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if input[0][0] != 1 {
		t.Error("a function reached the task's own input")
	}
}

func TestValuesOfAnyType(t *testing.T) {
	type f = func(gridlib.Grid[int], map[string][]int) ([]int, map[string]*gridlib.Pos)
	grid, names := gridlib.Sequence(1, 2), map[string][]int{"a": {1}}
	answer := func(empty []int, col int) f {
		return func(g gridlib.Grid[int], m map[string][]int) ([]int, map[string]*gridlib.Pos) {
			g.Row(0)[0]++
			m["a"][0]++
			return empty, map[string]*gridlib.Pos{"b": {Row: g.Row(0)[0] + m["a"][0], Col: col}, "a": nil}
		}
	}
	task := check.Task[f]{Params: []string{"g", "m"}, Reference: answer(nil, 1), Inputs: slices.Values([][]any{{grid, names}})}
	if v := check.Exercise(task, answer([]int{}, 1), check.Options{}); v.Kind != check.Accepted {
		t.Errorf("nil and empty differ, or the calls share their arguments: %+v", v)
	}
	v := check.Exercise(task, answer(nil, 2), check.Options{})
	if want := `map[string]*gridlib.Pos{"a": nil, "b": &{4, 2}}`; v.Got[0].Wrong || !v.Got[1].Wrong || v.Got[1].Text != want || !v.Args[0].IsGrid {
		t.Errorf("%+v", v)
	}
}

func TestAFaultyTaskPanics(t *testing.T) {
	same := func(n int) int { return n }
	for want, task := range map[string]check.Task[func(int) int]{
		"needs a Reference": {},
		"a name for each":   {Reference: same, Inputs: slices.Values([][]any{{1}})},
		"no inputs":         {Reference: same, Params: []string{"n"}, Inputs: slices.Values([][]any{})},
		"has 2 arguments":   {Reference: same, Params: []string{"n"}, Inputs: slices.Values([][]any{{1, 2}})},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %q, want %q", got, want)
				}
			}()
			check.Exercise(task, same, check.Options{})
		}()
	}
}
