package check

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

// Mistake is the id of a known mistake.
type Mistake string

// The mistakes in rotating rings.
const (
	Clockwise       Mistake = "clockwise"
	IgnoresR        Mistake = "ignores-r"
	QuarterTurn     Mistake = "quarter-turn"
	OuterRingOnly   Mistake = "outer-ring-only"
	RingCount       Mistake = "ring-count"
	OneModulus      Mistake = "one-modulus"
	RingLength      Mistake = "ring-length"
	CornerTwice     Mistake = "corner-twice"
	Overwrite       Mistake = "overwrite"
	RowsColsSwapped Mistake = "rows-cols-swapped"
	NegativeIndex   Mistake = "negative-index"
	StepByStep      Mistake = "step-by-step"
)

// The mistakes in counting flags.
const (
	FourNeighbors   Mistake = "four-neighbours"
	WrapsAround     Mistake = "wraps-around"
	BorderSkipped   Mistake = "border-skipped"
	LastLineSkipped Mistake = "last-line-skipped"
	InPlace         Mistake = "in-place"
	SetNotAdd       Mistake = "set-not-add"
	CloudsGetFlags  Mistake = "clouds-get-flags"
	AtLeastK        Mistake = "at-least-k"
	OutOfRange      Mistake = "out-of-range"
)

// minEvidence is how many failures a model must reproduce to give its name.
const minEvidence = 8

// fit is what one run says about a model.
type fit int

const (
	refutes   fit = iota // a solution with this mistake alone would not do that
	allows               // it would or it might, but that is no evidence
	confirms             // it fails in just the way that the model foretells
	surprises            // it passes where the model expects a failure, though not always
)

// model is one way to make a mistake. Most mistakes have several.
type model struct {
	mistake Mistake
	fit     func(*trial) fit
}

func modelsOf(problem judge.Problem) []model {
	if problem == judge.Flags {
		return flagsModels()
	}
	return slices.Concat(turnModels(), shapeModels(), lengthModels(), cornerModels(), overwriteModels(), negativeModels())
}

// gives is the fit of a model that answers g.
func (t *trial) gives(g gridlib.Grid[int]) fit {
	switch {
	case !t.answered(g):
		return refutes
	case t.failed():
		return confirms
	}
	return allows
}

// passes is the fit of a model that answers rightly.
func (t *trial) passes() fit { return t.gives(t.want) }

// crashes is the fit of a model whose index goes out of range.
func (t *trial) crashes() fit {
	if t.kind == Crash && !readCrash(t.got).otherCause {
		return confirms
	}
	return refutes
}

// spoils is the fit of a model that answers rightly outside the given cells.
// What they hold depends on details, such as the memory beside a C++ array.
func (t *trial) spoils(spoilt func(gridlib.Pos) bool) fit {
	if !t.failed() {
		return surprises
	}
	rows := t.got.Rows
	if t.kind != WrongAnswer || len(rows) != t.want.Rows() {
		return refutes
	}
	for p, v := range t.want.All() {
		if len(rows[p.Row]) != t.want.Cols() || rows[p.Row][p.Col] != v && !spoilt(p) {
			return refutes
		}
	}
	return confirms
}

// name returns the mistake whose model accounts for every run of the solution,
// on the whole suite. With a second bug, or with two mistakes that fit, there is none.
func (s *session) name(suite []Case) Mistake {
	if s.smallest.kind == Timeout {
		return s.nameTimeout(suite)
	}
	type candidate struct {
		model
		fits [surprises + 1]int
	}
	var candidates []*candidate
	for _, m := range modelsOf(s.smallest.Problem) {
		candidates = append(candidates, &candidate{model: m})
	}
	weigh := func(t *trial, weight int) {
		if t.kind == Timeout && t.Load() > 0.05 && t.Param <= maxR {
			return // a slow language on a large input is no second bug
		}
		candidates = slices.DeleteFunc(candidates, func(c *candidate) bool {
			f := c.fit(t)
			c.fits[f] += weight
			return f == refutes
		})
	}
	// What shrinking ran can refute a model, but is too much alike to count for one.
	weigh(s.smallest, 0)
	for _, t := range s.trials {
		weigh(t, 0)
	}
	if s.smallest.Problem == judge.Rotate {
		suite = suite[:len(suite)-1] // the last input tests only speed
	}
	for _, c := range suite {
		if len(candidates) == 0 {
			return ""
		}
		t := s.run(c)
		if t == nil {
			return ""
		}
		weigh(t, 1)
	}
	var name Mistake
	for _, c := range candidates {
		if c.fits[confirms] < max(minEvidence, c.fits[surprises]) {
			continue
		}
		if name != "" && name != c.mistake {
			return ""
		}
		name = c.mistake
	}
	return name
}

// nameTimeout knows one mistake: the answers are right, and the work grows
// with R until the time runs out. An endless loop does not come on gradually.
func (s *session) nameTimeout(suite []Case) Mistake {
	if !s.growsWithR {
		return ""
	}
	for _, c := range suite {
		if c.Param <= maxR && c.Load() < 0.5 && s.run(c) == nil {
			return ""
		}
	}
	if slices.ContainsFunc(s.trials, func(t *trial) bool { return t.failed() && t.kind != Timeout }) {
		return ""
	}
	return StepByStep
}
