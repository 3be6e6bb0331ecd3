package problem

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Mistake is a mistake that has a name. It is given only to a solution that
// behaves on every run as one of its models does.
type Mistake struct {
	ID      string // what "check --json" prints
	Name    words.Text
	Hint    words.Text // says what the runs showed and asks a question; it gives no code
	Chapter string     // the notebook to read, such as "02-rings"
	// Models returns one model for each common way to make the mistake.
	Models func() []Model
	// Slow takes the place of Models: the answers are right, but the work grows
	// with the input's Param until the time runs out.
	Slow bool
}

// Model says how well a run fits one way to make a mistake.
type Model func(r *Run) Fit

// Fit is what one run says about a model.
type Fit int

// The fits.
const (
	Refutes  Fit = iota // a solution with this mistake alone would not do that
	Allows              // it would or it might, but that is no evidence
	Confirms            // it fails in just the way that the model foretells
	Escapes             // it does not fail as foretold, but the model is only likely to
)

// Answering returns the model of a solution that always gives an answer.
func Answering(answer func(g gridlib.Grid[int], param int) gridlib.Grid[int]) Model {
	return func(r *Run) Fit { return r.Gives(answer(r.Grid, r.Param)) }
}

// Gives is the fit of a model that answers g.
func (r *Run) Gives(g gridlib.Grid[int]) Fit {
	switch {
	case r.Got.Judge(g.ToRows()) != Accepted:
		return Refutes
	case r.Failed():
		return Confirms
	}
	return Allows
}

// Passes is the fit of a model that answers rightly.
func (r *Run) Passes() Fit { return r.Gives(r.Want) }

// Crashes is the fit of a model whose index goes out of range.
func (r *Run) Crashes() Fit {
	if r.Kind == Crash && !r.Got.Clues().OtherCause {
		return Confirms
	}
	return Refutes
}

// WrongOnlyAt is the fit of a model that answers rightly outside some cells.
// What those hold depends on details, such as the memory beside a C++ array.
func (r *Run) WrongOnlyAt(mayBeWrong func(gridlib.Pos) bool) Fit {
	if !r.Failed() {
		return Escapes
	}
	rows := r.Got.Rows
	if r.Kind != WrongAnswer || len(rows) != r.Want.Rows() {
		return Refutes
	}
	for p, v := range r.Want.All() {
		if len(rows[p.Row]) != r.Want.Cols() || rows[p.Row][p.Col] != v && !mayBeWrong(p) {
			return Refutes
		}
	}
	return Confirms
}

// Trait is a measure of an input. If every failing input measures at least
// some amount, and most inputs that do so fail, the solver is told.
type Trait struct {
	Measure func(in Input) int
	// Inputs completes "Only … failed" for inputs that measure least or more.
	// In Korean it is a noun phrase too.
	Inputs func(least int) words.Text
	Advice words.Text // where to look
}

// Having returns a trait that an input has or lacks.
func Having(has func(in Input) bool, inputs, advice words.Text) Trait {
	return Trait{func(in Input) int { return Bit(has(in)) }, func(int) words.Text { return inputs }, advice}
}
