// Package check finds the smallest input on which a solution fails, and names
// the mistake when it can. It returns data; package explain draws it.
//
// [Rotate] and [Flags] check a Go function, [Program] checks anything that a
// [Runner] can run, and [Exercise] compares a function with a reference.
package check

import (
	"fmt"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

// Kind is the result of a check, in a word.
type Kind string

// The kinds of verdict.
const (
	Accepted     Kind = "accepted"
	WrongAnswer  Kind = "wrong-answer"
	Crash        Kind = "crash"
	Timeout      Kind = "timeout"
	NotAttempted Kind = "your-turn" // the function panicked with YourTurn
)

// The judges' limits. Every input that the checker makes is within them.
const (
	maxSide   = 300
	maxValue  = 100_000_000
	maxR      = 1000
	maxLargeR = 1_000_000_000
	maxBoard  = 1000
	maxK      = 8
)

// Case is one input of a problem.
type Case struct {
	Problem judge.Problem
	Grid    gridlib.Grid[int]
	Param   int // R or K
}

// Header returns the first line of the input: "N M R" or "N K".
func (c Case) Header() string {
	if c.Problem == judge.Flags {
		return fmt.Sprintf("%d %d", c.Grid.Rows(), c.Param)
	}
	return fmt.Sprintf("%d %d %d", c.Grid.Rows(), c.Grid.Cols(), c.Param)
}

// String returns the input as a judge gives it.
func (c Case) String() string { return c.Header() + "\n" + c.Grid.String() + "\n" }

// Answer returns the right output. That of flags is one row of one number.
func (c Case) Answer() gridlib.Grid[int] {
	if c.Problem == judge.Flags {
		return gridlib.FromSlice(1, 1, []int{gridlib.Pack(c.Grid).CountFlags(c.Param)})
	}
	return gridlib.Rotate(c.Grid, c.Param)
}

// Load says how much work c gives the slowest method that a judge accepts,
// from 0 for none to 1 for the judge's largest input. Time limits grow with it.
func (c Case) Load() float64 {
	if c.Problem == judge.Flags {
		return float64(c.cells()) / (maxBoard * maxBoard)
	}
	const readAndPrint = 100 // a cell, in steps of rotation
	return float64(c.cells()*(min(c.Param, maxR)+readAndPrint)) / (maxSide * maxSide * (maxR + readAndPrint))
}

func (c Case) cells() int { return c.Grid.Rows() * c.Grid.Cols() }

// Outcome is what a solution did with one input.
type Outcome struct {
	Failure Kind    // Crash, Timeout or NotAttempted; empty if it answered
	Rows    [][]int // the answer, in whatever shape it came
	Output  string  // a program's standard output
	Garbled bool    // Output holds more than lines of integers, so there are no Rows
	Flooded bool    // the program was stopped for printing too much
	Cause   string  // of a crash: the panic, the signal or the exit status
	Source  string  // the line of Go that panicked, if it is known
	Log     string  // a program's standard error, or what a function printed

	Work  time.Duration // the processor time used
	Limit time.Duration // the time allowed
}

// StackOverflow is the Cause of a crash in a Go function that calls itself without end.
const StackOverflow = "stack overflow"

// Runner runs a solution on one input. An error is no verdict: it ends the check.
type Runner func(Case) (Outcome, error)

// Verdict is the result of checking a solution to one of the two problems.
type Verdict struct {
	Kind    Kind
	Problem judge.Problem
	LargeR  bool // R went up to 10^9
	Passed  int  // the number of inputs of an accepted solution

	// The rest describes a failure.
	Case          Case    // the smallest failing input that was found
	Got           Outcome // what the solution did with it
	Mistake       Mistake // empty if no known pattern fits
	PassesSamples bool    // the judge's samples do not show the failure
}

// Stage is a part of a check.
type Stage int

// The stages, in order. An accepted solution sees only the first.
const (
	Testing Stage = iota
	Shrinking
	Naming
)

// Options adjusts a check. The zero value is ready to use.
type Options struct {
	// LargeR lets R go up to 10^9, as in Baekjoon 16927, and not only to 1,000.
	LargeR bool

	// Progress is called before each run, which is the nth of its stage.
	// The total is 0 when it is not known.
	Progress func(stage Stage, n, total int)

	// WorkerEnv, if it is not nil, has a Go function called in a second copy of
	// this program, with this environment. The copy runs main again as far as
	// the same check. An endless loop, a stack overflow or os.Exit then ends
	// only the copy, and what the function prints is caught.
	//
	// Otherwise the function is called in a goroutine. One that never returns
	// is left running, and its input is not shrunk.
	WorkerEnv []string
}
