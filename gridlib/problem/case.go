package problem

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Case is an input together with its problem.
type Case struct {
	Problem *Problem
	Input
}

// String returns the input as a judge gives it.
func (c Case) String() string {
	if c.Text != nil {
		return c.Text.Input
	}
	return c.Problem.Format.Text(c.Input)
}

// Answer returns the right output, one row for each of its lines. It is empty
// if the output is text that is no grid of integers.
func (c Case) Answer() gridlib.Grid[int] { return c.Problem.Solve(c.Input) }

// Expected returns the right output as a program prints it.
func (c Case) Expected() string {
	if c.Text != nil {
		return c.Text.Output
	}
	return c.Answer().String() + "\n"
}

// Judge says whether an outcome is right for c, or else how it fails.
// An answer that is text is compared word by word, wherever its lines break.
func (c Case) Judge(o Outcome) Kind {
	switch {
	case c.Text == nil:
		return o.Judge(c.Answer().ToRows())
	case o.Failure != "":
		return o.Failure
	case o.Flooded || !slices.Equal(strings.Fields(o.Output), strings.Fields(c.Text.Output)):
		return WrongAnswer
	}
	return Accepted
}

// Load returns the problem's Load of the input, or the default.
func (c Case) Load() float64 {
	if c.Problem.Load == nil {
		return min(float64(c.Cells())/100_000, 1)
	}
	return c.Problem.Load(c.Input)
}

// TimeLimit returns the time to allow a solution: least for an input of no
// work, and in proportion up to 15 seconds for the largest.
func (c Case) TimeLimit(least time.Duration) time.Duration {
	return least + time.Duration(c.Load()*float64(15*time.Second-least))
}

// Sizes returns the header of the input as "N = 2", "M = 3" and so on. Of a
// text, it returns the generator's arguments, if it has any.
func (c Case) Sizes() []string {
	if c.Text != nil {
		if c.Text.Size == 0 {
			return nil
		}
		return []string{"seed = " + strconv.Itoa(c.Text.Seed), "size = " + strconv.Itoa(c.Text.Size)}
	}
	names := c.Problem.Format.Names()
	for i, value := range c.Problem.Format.Header(c.Input) {
		names[i] += " = " + words.Grouped(value)
	}
	return names
}

// Stage is a grid that the usual method builds on its way to the answer.
type Stage struct {
	Name words.Text // a noun phrase, such as "the board after generation 2"
	Grid gridlib.Grid[int]
	// From is the index of the stage that it is made from, or -1 for the input.
	From int
	// Free are the cells that a right solution may fill in any way.
	Free []gridlib.Pos
}
