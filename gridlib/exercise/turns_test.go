package exercise_test

import (
	"reflect"
	"testing"

	"example.com/gridlab/gridlib/exercise"
)

// The chapter on turns and flips quotes these answers when it sets its exercises.
func TestTurnExercisesGiveTheQuotedAnswers(t *testing.T) {
	minimums := exercise.BorderMinimums.Reference(6, 6, [][]int{{2, 2, 5, 4}, {3, 3, 6, 6}, {5, 1, 6, 3}})
	if want := []int{8, 10, 25}; !reflect.DeepEqual(minimums, want) {
		t.Errorf("BorderMinimums gives %v, want %v", minimums, want)
	}
	turned := exercise.TurnLeft.Reference([][]int{{1, 2}, {3, 4}})
	if want := [][]int{{2, 4}, {1, 3}}; !reflect.DeepEqual(turned, want) {
		t.Errorf("TurnLeft gives %v, want %v", turned, want)
	}
}
