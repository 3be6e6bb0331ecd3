package check

import (
	"iter"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/guard"
)

// YourTurn is what the starter of an exercise panics with. It is no failure:
// it says that the exercise has not been attempted.
var YourTurn = guard.YourTurn //nolint:revive,staticcheck // learners read it as a phrase

// Task is an exercise: a function to write, and the inputs to try it on.
type Task[F any] struct {
	// Params names the parameters of F, for the verdict.
	Params []string
	// Reference is a right answer. F is any function type with one or more
	// results. They are compared deeply, and nil and empty slices are alike.
	Reference F
	// Inputs yields argument lists, smallest first. The first that fails is shown.
	Inputs iter.Seq[[]any]
	// KeepsInput requires that the function leaves its arguments as they were.
	KeepsInput bool
	// FreshResult requires that no slice in a result shares memory with an
	// argument, or with another slice in the results.
	FreshResult bool
	// Pictures says how to draw a [][]int. Its keys are names from Params, and
	// "result" for the results. The default is Numbers.
	Pictures map[string]Picture
}

// Picture is a way to draw a grid.
type Picture = problem.Picture

// The ways to draw a grid.
const (
	Numbers    = problem.Numbers
	Rings      = problem.Rings
	Clouds     = problem.Clouds
	FlagValues = problem.FlagValues
)
