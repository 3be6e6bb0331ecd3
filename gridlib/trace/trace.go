// Package trace records what a piece of code does to its grids, one read or
// write at a time, with the line of source that did it.
//
// The code may be wrong. An index outside a grid, a panic or an endless loop
// ends the recording, and the recording says how.
package trace

import (
	"fmt"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/tape"
)

// Grid is a grid whose reads and writes are recorded.
type Grid struct {
	recorder *Recorder
	name     string
	firstRow int64 // the id of its first row
	cells    gridlib.Grid[int]
}

// Grid returns a traced copy of rows.
func (r *Recorder) Grid(name string, rows [][]int) *Grid {
	return r.add(name, problem.Numbers, gridlib.FromRows(rows))
}

// Blank returns a traced grid of zeros, which are drawn faintly until they are written.
func (r *Recorder) Blank(name string, rows, cols int) *Grid {
	return r.add(name, problem.Blank, gridlib.New[int](rows, cols))
}

// Clouds returns a traced copy of a board, in which 1 is drawn as a cloud.
func (r *Recorder) Clouds(name string, board [][]int) *Grid {
	return r.add(name, problem.Clouds, gridlib.FromRows(board))
}

// Flags returns a traced copy of values that is drawn as a heatmap, with -1 as a cloud.
func (r *Recorder) Flags(name string, values [][]int) *Grid {
	return r.add(name, problem.FlagValues, gridlib.FromRows(values))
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
	r.whileRecording(func() {
		r.closeReads()
		r.builder.Add(tape.Event{Do: "note", Text: note})
	})
}

// Let shows a named value, such as a loop's variable, on every step from now
// on. A later call with the same name replaces it.
func (r *Recorder) Let(name string, value any) {
	text := fmt.Sprint(value)
	r.whileRecording(func() {
		r.closeReads()
		r.builder.Add(tape.Event{Do: "value", Name: name, Text: text})
	})
}
