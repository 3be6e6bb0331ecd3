package rotate

import (
	"slices"
	"testing"
)

func TestRepeatAgreesWithSingleSteps(t *testing.T) {
	step, slow := []int{1, 2, 3, 1, 0}, []int{0, 1, 2, 3, 4}
	for times := range 20 {
		if got := repeat(step, times); !slices.Equal(got, slow) {
			t.Fatalf("%d steps: %v, want %v", times, got, slow)
		}
		slow = []int{slow[1], slow[2], slow[3], slow[1], slow[0]}
	}
}
