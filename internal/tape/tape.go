// Package tape is what a recorded run leaves behind: its source, its cells as
// they began, and what each step changed. A recorder in any language sends
// each [Event] to a [Builder], which makes the [Tape]. A tape holds no picture,
// no address and no time, so the same run always gives the same tape.
package tape

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"sort"
	"strings"

	"example.com/gridlab/gridlib/problem"
)

// Tape is one recorded run.
type Tape struct {
	Source     []Line
	Unnumbered bool // the lines' numbers would mean nothing to the reader, as in a notebook
	// Cells is all the memory that was seen, before anything wrote to it. Rows
	// that shared memory in the program share cells here.
	Cells   []Cell
	Views   []View
	Steps   []Step      // the last is of the kind End
	Unseen  int         // how many steps ran after the tape was full
	Counts  []int64     // how many steps each line made, seen or not, by its number
	Times   []int64     // how many microseconds each line took, if the run was timed
	Caught  []Exception // the first few that the program caught
	Ending  Ending
	Cause   string  // the exception's message, or the exit status
	Printed string  // the standard output, up to MaxPrinted bytes
	Pieces  []Piece // the parts of it that were put in a buffer before they were printed
}

// Line is a line of source. A Number of 0 marks a gap in the listing.
type Line struct {
	Number int
	Text   string
}

// Piece is a part of the output, from one offset to another, and the step that made it.
type Piece struct{ From, To, Step int }

// Exception is an exception or a panic, and the line that threw it.
type Exception struct {
	Line int
	Text string
}

// Cell is one element of a row.
type Cell struct {
	Value string // as the program would print it
	Born  int    // the step that first showed it, which is the one that made its row
}

// Zero reports whether a value is what a cell holds before it is used.
func Zero(value string) bool {
	switch value {
	case "0", "0.0", "", "false", "False", "None", "null":
		return true
	}
	return false
}

// View is a variable that is drawn as a grid, or as a strip of one row. When
// the variable gets other rows, or a row another length, it gets another view.
type View struct {
	Name    string
	Rows    []Span
	Strip   bool
	Picture problem.Picture
	// Whole is the size of a large array of which Rows is only the corner that
	// the run used, with a spare row and column. It is zero if Rows is all.
	Whole struct{ Rows, Cols int }
}

// Span is a run of a tape's cells.
type Span struct{ First, Len int }

// Step is a line that has just run, and the state that it left.
type Step struct {
	Kind    Kind
	Line    int      // its number in the source, or 0 if it is not the reader's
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
	Note    string   // the code's own remark, or the message of what it caught
}

// Value is a variable that is shown as text.
type Value struct{ Name, Text string }

// Access is a read or a write.
type Access struct {
	Cell  int // an index into Cells, or -1 for memory that no view shows
	Value string
	Label string // such as "a[1][2]"; empty for a write that no index made, such as a sort's
	Line  int    // the step's, except in a step that stands for a whole loop
}

// InGrid reports whether the code reached the cell by a row and a column.
func (a Access) InGrid() bool { return strings.Count(a.Label, "[") > 1 }

// Outside is an index beyond the border of a view. In a strip, Row is 0.
type Outside struct {
	View, Row, Col int
	Label          string
	Write          bool
}

// Printer returns the step that printed the byte at an offset of t.Printed, or
// that put it in a buffer. What came after the tape was full belongs to the last step.
func (t *Tape) Printer(offset int) int {
	for _, piece := range t.Pieces {
		if piece.From <= offset && offset < piece.To {
			return piece.Step
		}
	}
	return sort.Search(len(t.Steps)-1, func(i int) bool { return t.Steps[i].Printed > offset })
}

// Label names a cell as the code did, or else as the innermost view of the step that holds it would.
func (t *Tape) Label(step Step, a Access) string {
	for i := len(step.Views) - 1; i >= 0 && a.Label == ""; i-- {
		view := t.Views[step.Views[i]]
		if row, col, ok := view.Find(a.Cell); ok {
			return view.Label(row, col)
		}
	}
	return a.Label
}

// Finished reports whether the program ended well: it returned, or exited with status 0.
func (t *Tape) Finished() bool { return t.Ending == Returned || t.Ending == Exited && t.Cause == "0" }

// Prints reports whether the recorded run printed what a plain run did, apart
// from how lines end. Of a run that was cut short, either may lack the end.
func (t *Tape) Prints(output string) bool {
	plain := func(text string) string { return strings.ToValidUTF8(strings.ReplaceAll(text, "\r", ""), "\uFFFD") }
	recorded, output := plain(t.Printed), plain(output)
	shared := min(len(recorded), len(output))
	return recorded == output || !t.Finished() && recorded[:shared] == output[:shared]
}

// Save writes the tape to a file for [Load], in a form that is not for keeping.
func (t *Tape) Save(path string) error {
	var data bytes.Buffer
	return cmp.Or(gob.NewEncoder(&data).Encode(t), os.WriteFile(path, data.Bytes(), 0o600))
}

// Load reads the file that [Tape.Save] wrote.
func Load(path string) (*Tape, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Read(bytes.NewReader(data))
}

// Read is [Load] for a file that is open.
func Read(saved io.Reader) (t *Tape, err error) {
	if err := gob.NewDecoder(saved).Decode(&t); err != nil {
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

// Label returns how code names a cell of the view.
func (v View) Label(row, col int) string {
	if v.Strip {
		return label(v.Name, []int{col})
	}
	return label(v.Name, []int{row, col})
}
