// Package trace records what a piece of code does to its grids, one read or
// write at a time, with the line of source that did it.
//
// The code may be wrong. An index outside a grid, a panic or an endless loop
// ends the recording, and the recording says how.
package trace

import (
	"fmt"
	"slices"

	"example.com/gridlab/gridlib"
)

// Recording is everything that the code did.
type Recording struct {
	Grids  []Start // in the order in which the code made them
	Steps  []Step
	Ending Ending
	// Last is the step that could not be finished, when Ending is [OutOfRange]
	// or [Panicked]. Its Write, or else the last of its Reads, lies outside
	// the grid; a panic has only a Source.
	Last  Step
	Panic string // the panic's message, when Ending is [Panicked]
}

// Start is a grid as it was before the first step.
type Start struct {
	Name  string
	Kind  Kind
	Cells gridlib.Grid[int]
}

// Kind says what a grid's numbers mean, and so how to draw them.
type Kind int

// The kinds of grid.
const (
	Numbers Kind = iota
	Blank        // numbers that mean nothing until they are written
	Clouds       // 1 is a cloud
	Flags        // -1 is a cloud, and 1 to 8 are flag values
)

// Step is what one line of source did: some reads, and at most one write.
type Step struct {
	Reads  []Access
	Write  *Access
	Source string // the line, or "" if its file cannot be read
	Note   string
	Values []Value
}

// Access is one read or write of a cell.
type Access struct {
	Grid  int // an index into Recording.Grids
	Pos   gridlib.Pos
	Value int
}

// Value is a named value, as given to [Recorder.Let].
type Value struct{ Name, Text string }

// Ending is the way in which a recording ended.
type Ending int

// The endings.
const (
	Returned   Ending = iota
	OutOfRange        // the code used an index outside a grid
	Panicked
	StepLimit // the code made MaxAccesses reads and writes
	Stalled   // the code ran on for seconds without touching a grid
)

// MaxAccesses is the number of reads and writes at which a recording stops.
const MaxAccesses = 100_000

// Grid is a grid whose reads and writes are recorded.
type Grid struct {
	recorder *Recorder
	index    int
	cells    gridlib.Grid[int]
}

// Grid returns a traced copy of rows.
func (r *Recorder) Grid(name string, rows [][]int) *Grid {
	return r.add(name, Numbers, gridlib.FromRows(rows))
}

// Blank returns a traced grid of zeros, which are drawn faintly until they are written.
func (r *Recorder) Blank(name string, rows, cols int) *Grid {
	return r.add(name, Blank, gridlib.New[int](rows, cols))
}

// Clouds returns a traced copy of a board, in which 1 is drawn as a cloud.
func (r *Recorder) Clouds(name string, board [][]int) *Grid {
	return r.add(name, Clouds, gridlib.FromRows(board))
}

// Flags returns a traced copy of values that is drawn as a heatmap, with -1 as a cloud.
func (r *Recorder) Flags(name string, values [][]int) *Grid {
	return r.add(name, Flags, gridlib.FromRows(values))
}

// Rows returns the number of rows.
func (g *Grid) Rows() int { return g.cells.Rows() }

// Cols returns the number of columns.
func (g *Grid) Cols() int { return g.cells.Cols() }

// At reads a cell. It stands for g[row][col].
func (g *Grid) At(row, col int) int {
	return g.recorder.access(g, gridlib.Pos{Row: row, Col: col}, nil)
}

// Set writes a cell. It stands for g[row][col] = value.
func (g *Grid) Set(row, col, value int) {
	g.recorder.access(g, gridlib.Pos{Row: row, Col: col}, &value)
}

// Note attaches a remark, formatted as by fmt.Sprintf, to the next step.
func (r *Recorder) Note(format string, args ...any) {
	note := fmt.Sprintf(format, args...)
	r.whileRecording(func() { r.note = note })
}

// Let shows a named value, such as a loop's variable, on every step from now
// on. A later call with the same name replaces it.
func (r *Recorder) Let(name string, value any) {
	text := fmt.Sprint(value)
	r.whileRecording(func() {
		r.values = slices.Clone(r.values) // earlier steps share the old slice
		if i := slices.IndexFunc(r.values, func(v Value) bool { return v.Name == name }); i >= 0 {
			r.values[i].Text = text
		} else {
			r.values = append(r.values, Value{name, text})
		}
	})
}
