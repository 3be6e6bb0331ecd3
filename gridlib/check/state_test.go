package check_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/check"
)

func TestAStraySettingMakesNoWorker(t *testing.T) {
	t.Setenv("GRIDLAB_CHECK_WORKER", "9")
	if v := check.Flags(func([][]int, int) int { return -1 }, check.Options{}); v.Kind != check.WrongAnswer {
		t.Errorf("%s on %d inputs", v.Kind, v.Passed)
	}
}

func TestNaNIsItsOwnAnswer(t *testing.T) {
	task := check.Task[func(float64) float64]{Params: []string{"x"}, Reference: math.Sqrt, Inputs: slices.Values([][]any{{4.0}, {-1.0}})}
	if v := check.Exercise(task, math.Sqrt, check.Options{}); v.Kind != check.Accepted {
		t.Errorf("the reference is a %s", v.Kind)
	}
	if v := check.Exercise(task, func(x float64) float64 { return math.Sqrt(math.Abs(x)) }, check.Options{}); v.Kind != check.WrongAnswer || v.KeepsState {
		t.Errorf("1 for NaN is %s", v.Kind)
	}
}

// With no second process there is no starting afresh; worker_test.go has that.
func TestLeftoverStateIsToldInOneProcess(t *testing.T) {
	total := 0
	v := check.Flags(func(board [][]int, k int) int {
		total += bugs{}.gather(board, k)
		return total
	}, check.Options{})
	if len(v.Observations) != 1 || !strings.Contains(v.Observations[0].English, "from one call to the next") {
		t.Errorf("%s: %v", v.Kind, v.Observations)
	}
}

func TestAFunctionOfTheWrongTypeIsRefused(t *testing.T) {
	defer func() {
		if got, _ := recover().(string); !strings.Contains(got, "is a func([][]int, [][]int) that returns") {
			t.Errorf("the panic is %q", got)
		}
	}()
	check.Function("squares", cursor, check.Options{})
}
