// Package problem says what a problem is. Each problem is one [Problem] value in
// a folder of its own, and package catalog lists them. The reader, the checker,
// the figures and the command work from that value alone.
//
// docs/adding-a-problem.md builds one from the start.
package problem

import (
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Problem is everything that gridlab knows of one problem.
type Problem struct {
	Name    string // as it is typed in a command: lower-case letters, digits and hyphens
	Title   words.Text
	Format  Format
	Samples []Sample

	// Solve returns the answer, one row for each line of output. It must leave
	// the input as it is, unless the problem is listed by catalog.Add.
	Solve func(in Input) gridlib.Grid[int]
	// Allows reports whether an input is within the judge's limits, which may be
	// narrower than the Format's. A solution is tried on no other input.
	Allows func(in Input) bool
	// Inputs returns what a solution is tried on beside the samples, in any
	// order. Keep to about a hundred, as each may start a Java virtual machine.
	Inputs func(random *rand.Rand) []Input

	// The rest is optional.

	// Statement says in a few sentences what is asked. Format.Describe adds what the input is.
	Statement words.Text
	// Judge is the site that sets the problem, if there is one.
	Judge Judge
	// Limits completes "All 80 inputs passed, up to …".
	Limits words.Text
	// Load says how much work an input gives the slowest method that a judge
	// accepts, from 0 to 1 for the largest. Time limits grow with it. By
	// default it is the number of cells, as a share of 100,000.
	Load func(in Input) float64
	// Harder is the problem under the wider limits that --large-r asks for. Its
	// Inputs are tried as well as this problem's; only they, Allows, Limits and Judge count.
	Harder *Problem
	// Smaller returns inputs that may fail if in does, most promising first.
	// Cutting the grid down, lowering Param and simplifying the values are
	// tried anyway. What is not allowed, or not smaller, is passed over.
	Smaller func(in Input) []Input
	// Plain returns the simplest grid of g's shape, towards which a failing input
	// is shrunk. By default it is an empty board, or else 1, 2, 3…
	Plain func(g gridlib.Grid[int]) gridlib.Grid[int]
	// Tick is what Param counts, such as "second", in a problem that runs for
	// Param steps. The solver is then told the first step whose answer is wrong.
	Tick words.Text
	// Stages returns the grids that the usual method builds, each after the one
	// that it is made from. It is called on small inputs only.
	Stages func(in Input) []Stage
	// Mistakes are the mistakes that have a name.
	Mistakes []Mistake
	// Traits may tell failing inputs from passing ones, as sizes and shapes do.
	Traits []Trait

	// Picture is how the grid is drawn, and the answer if it has the same shape.
	Picture Picture
	// Source returns the cell of the input that a cell of the answer comes
	// from, in a problem that only moves values.
	Source func(in Input, cell gridlib.Pos) gridlib.Pos
	// Working draws what lies between the input and its answer.
	Working func(in Input) Sketch
	// Steps returns a film of n sketches in which the input is solved.
	Steps func(in Input) (n int, step func(i int) Sketch)

	// Stream is a faster way to read an input, solve it and print the answer.
	Stream func(w io.Writer, r io.Reader) error

	// Programs is set in a problem that is a folder, whose inputs and answers are
	// any text. Such a problem has no Format, Inputs or Allows.
	Programs Programs
}

// Judge is a site that judges a problem, with its limits for C and C++. It may
// allow other languages more. A limit that is not known is 0.
type Judge struct {
	Name   words.Text // such as "Baekjoon 16926"
	Time   time.Duration
	Memory int64 // in bytes
}

// Baekjoon returns that judge's problem of a number, with a limit of 1 second and 512 MB.
func Baekjoon(number int) Judge {
	return Judge{Name: words.Of("Baekjoon %d", "백준 %d번", number), Time: time.Second, Memory: 512 << 20}
}

// Programs are the generator and the right solution of a problem that is a
// folder. Each input that they return has its Text. Their errors blame them.
type Programs interface {
	// Generate returns the generator's input for a seed and a size from 1 to 100.
	Generate(seed, size int) (Input, error)
	// Read returns any text as an input.
	Read(text string) (Input, error)
}

// Sample is an input that a judge prints with its problem, and the output that
// it expects. Both end with a newline.
type Sample struct{ Input, Output string }

// Input is one input of a problem. Its [Format] says which parts it has.
type Input struct {
	Grid  gridlib.Grid[int]
	Param int     // the header's number that is no size, such as R or K
	Lines [][]int // the lines after the grid; there are Param of them

	// Text is the whole input of a problem that is a folder, and otherwise nil.
	// Grid is then the first of its Grids, or empty.
	Text *Text
}

// Text is an input that may be any text, with its answer.
type Text struct {
	Sample
	Seed, Size int           // the generator's arguments; Size is 0 if the input is not the generator's
	Work       time.Duration // the processor time that the right solution took
	Grids      []TextGrid    // those that were found in the input
}

// TextGrid is a grid within a text.
type TextGrid struct {
	Line       int // of its first row, from 1
	Cells      gridlib.Grid[int]
	Characters bool // each cell is a character's code, and not a number
}

// Cells returns the number of cells in the grid.
func (in Input) Cells() int { return in.Grid.Rows() * in.Grid.Cols() }

// WithGrid returns the input with another grid.
func (in Input) WithGrid(g gridlib.Grid[int]) Input {
	in.Grid = g
	return in
}

// WithParam returns the input with another Param, and no more Lines than that.
func (in Input) WithParam(param int) Input {
	in.Param, in.Lines = param, slices.Clip(in.Lines[:max(min(param, len(in.Lines)), 0)])
	return in
}

// Holds reports whether every value of the grid lies from least to most.
func (in Input) Holds(least, most int) bool {
	for row := range in.Grid.Rows() {
		if cells := in.Grid.Row(row); slices.Min(cells) < least || slices.Max(cells) > most {
			return false
		}
	}
	return true
}

// Fill returns a grid that holds value(p) at each p.
func Fill(rows, cols int, value func(p gridlib.Pos) int) gridlib.Grid[int] {
	g := gridlib.New[int](rows, cols)
	for row := range rows {
		for col, cells := 0, g.Row(row); col < cols; col++ {
			cells[col] = value(gridlib.Pos{Row: row, Col: col})
		}
	}
	return g
}

// Random returns a grid of values from 1 to most. The first is most itself,
// which therefore survives when shrinking cuts the grid down.
func Random(random *rand.Rand, rows, cols, most int) gridlib.Grid[int] {
	g := Fill(rows, cols, func(gridlib.Pos) int { return 1 + random.IntN(most) })
	g.Set(gridlib.Pos{}, most)
	return g
}

// Line returns an answer of one line.
func Line(values ...int) gridlib.Grid[int] { return gridlib.FromSlice(1, len(values), values) }

// Bit returns 1 for true and 0 for false.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
