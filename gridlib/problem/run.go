package problem

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib"
)

// Kind is the result of a check, or of one run, in a word.
type Kind string

// The kinds of result.
const (
	Accepted     Kind = "accepted"
	WrongAnswer  Kind = "wrong-answer"
	Crash        Kind = "crash"
	Timeout      Kind = "timeout"
	NotAttempted Kind = "your-turn"
)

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

	Work   time.Duration // the processor time used
	Limit  time.Duration // the time allowed
	Memory int64         // the most bytes held, or 0 if that is not known
}

// Printed returns the outcome of a program that printed output and ended well.
// Blanks, carriage returns and empty lines at the end do not matter. Like a
// judge, it takes neither "+7" nor "07" for 7.
func Printed(output string) Outcome {
	const blanks = " \t\r\n"
	o := Outcome{Output: output}
	for line := range strings.Lines(strings.TrimRight(output, blanks)) {
		var row []int
		for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(blanks, c) }) {
			v, err := strconv.Atoi(word)
			if err != nil || strconv.Itoa(v) != word {
				return Outcome{Output: output, Garbled: true}
			}
			row = append(row, v)
		}
		o.Rows = append(o.Rows, row)
	}
	return o
}

// Judge compares the outcome with the right answer. Answers that hold no values
// are all the same.
func (o Outcome) Judge(answer [][]int) Kind {
	switch {
	case o.Failure != "":
		return o.Failure
	case o.Garbled || o.Flooded:
	case slices.EqualFunc(o.Rows, answer, slices.Equal), !hasValues(o.Rows) && !hasValues(answer):
		return Accepted
	}
	return WrongAnswer
}

func hasValues(rows [][]int) bool {
	return slices.ContainsFunc(rows, func(row []int) bool { return len(row) > 0 })
}

// Run is one run of a solution, judged.
type Run struct {
	Input
	Want gridlib.Grid[int]
	Got  Outcome
	Kind Kind
}

// Failed reports whether r is a failure. A nil Run is none.
func (r *Run) Failed() bool { return r != nil && r.Kind != Accepted }
