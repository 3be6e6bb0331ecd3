// Package tape is what a run of traced code leaves behind: its source, its
// cells as they began, and what each step changed. A tape holds no picture, no
// address and no time, so the same run always gives the same tape.
package tape

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"math"
	"os"
	"strconv"

	"example.com/gridlab/gridlib/problem"
)

// Tape is one recorded run.
type Tape struct {
	Source []Line
	// Cells is all the memory that was seen, before anything wrote to it. Rows
	// that shared memory in the program share cells here.
	Cells   []Cell
	Views   []View
	Steps   []Step // the last is of the kind End
	Unseen  int    // how many steps ran after the tape was full
	Ending  Ending
	Cause   string // the panic's message, or the exit status
	Printed string // the start of the standard output
	Wrong   *Wrong // nil unless the result is known to be wrong
}

// Wrong is the first wrong cell of a result.
type Wrong struct {
	Cell int    // an index into Cells
	Want string // what it should hold
}

// Line is a line of source. Its Number is 0 where numbers would mean nothing
// to the reader, as in a notebook.
type Line struct {
	Number int
	Text   string
}

// Cell is one element of a row.
type Cell struct {
	Value  int64
	Format Format
}

// Format says how to read the bits of a cell's value.
type Format uint8

// The formats.
const (
	Int Format = iota
	Uint
	Bool
	Float
	Char // a byte or a rune: a character if it is a visible one, or else a number
)

// Text returns a value as a cell shows it.
func (f Format) Text(value int64) string {
	switch {
	case f == Uint:
		return strconv.FormatUint(uint64(value), 10)
	case f == Bool:
		return strconv.FormatBool(value != 0)
	case f == Float:
		return strconv.FormatFloat(math.Float64frombits(uint64(value)), 'g', 6, 64)
	case f == Char && ' ' <= value && value <= '~':
		return "'" + string(rune(value)) + "'"
	}
	return strconv.FormatInt(value, 10)
}

// View is a variable that is drawn as a grid, or as a strip of one row.
type View struct {
	Name    string
	Rows    []Span
	Strip   bool
	Picture problem.Picture
}

// Span is a run of a tape's cells.
type Span struct{ First, Len int }

// Step is a line that has just run, and the state that it left.
type Step struct {
	Kind    Kind
	Line    int      // an index into Source, or -1
	Calls   []string // the innermost functions that are running, from the outside in
	Depth   int      // how many calls the step is inside
	Level   int      // how many calls and loops
	InLoop  bool     // the innermost of those is a loop
	Values  []Value
	Views   []int // indexes into Views
	Reads   []Access
	Writes  []Access
	Outside *Outside // the index on which the step failed
	Printed int      // how many bytes have been printed so far
	Note    string   // the code's own remark
}

// Kind is what a step was.
type Kind uint8

// The kinds of step.
const (
	Statement Kind = iota
	Start
	Call    // a function was entered
	Return  // and left
	Holds   // the condition of an if was true
	Fails   // or false
	Round   // a loop began a round
	LoopEnd // or ended
	Setup   // a whole loop that only makes rows or reads input
	Panic   // a panic that the code recovered from
	End
)

// Value is a variable that is shown as text.
type Value struct{ Name, Text string }

// Access is a read or a write.
type Access struct {
	Cell  int // an index into Cells, or -1 for memory that no view shows
	Value int64
	Label string // such as "a[1][2]"; empty for a write that no index made, such as copy's
}

// Outside is an index beyond the border of a view. In a strip, Row is 0.
type Outside struct {
	View, Row, Col int
	Label          string
	Write          bool
}

// Ending is the way in which a run ended.
type Ending uint8

// The endings. From Endless on, the code was stopped.
const (
	Returned Ending = iota
	Panicked
	Exited
	Endless
	Stalled // it waited, or ran in code that is not traced
	TooDeep
	Flooded // it printed too much
	TooLarge
)

// Save writes the tape to a file for [Load], in a form that is not for keeping.
func (t *Tape) Save(path string) error {
	var data bytes.Buffer
	return cmp.Or(gob.NewEncoder(&data).Encode(t), os.WriteFile(path, data.Bytes(), 0o600))
}

// Load reads what [Tape.Save] wrote.
func Load(path string) (t *Tape, err error) {
	data, err := os.ReadFile(path)
	if err := cmp.Or(err, gob.NewDecoder(bytes.NewReader(data)).Decode(&t)); err != nil {
		return nil, fmt.Errorf("reading a recording: %w", err)
	}
	return t, nil
}

// Find returns where a cell first appears in the view.
func (v View) Find(cell int) (row, col int, found bool) {
	for row, span := range v.Rows {
		if col := cell - span.First; 0 <= col && col < span.Len {
			return row, col, true
		}
	}
	return 0, 0, false
}

// Cols returns the length of the longest row.
func (v View) Cols() (cols int) {
	for _, span := range v.Rows {
		cols = max(cols, span.Len)
	}
	return cols
}

// Label returns how Go names a cell of the view.
func (v View) Label(row, col int) string {
	if v.Strip {
		return fmt.Sprintf("%s[%d]", v.Name, col)
	}
	return fmt.Sprintf("%s[%d][%d]", v.Name, row, col)
}
