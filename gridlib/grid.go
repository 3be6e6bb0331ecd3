// Package gridlib solves two grid problems: rotating the rings of a matrix,
// and counting the clouds around each cell to place flags.
//
// A position is a row and then a column. Both count from 0, and row 0 is the
// top row. A position outside a grid is a programmer's mistake: it panics, and
// the message names the position and the grid's size.
//
// Read the package in this order: grid.go, ring.go, rotate.go, neighbors.go,
// flags.go, bitboard.go.
package gridlib

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
)

// Pos is the position of a cell, or a step from one cell to another.
type Pos struct{ Row, Col int }

// Add returns the position one step away from p.
func (p Pos) Add(step Pos) Pos { return Pos{p.Row + step.Row, p.Col + step.Col} }

// String returns the position as "(row, col)".
func (p Pos) String() string { return fmt.Sprintf("(%d, %d)", p.Row, p.Col) }

// Grid is a rectangle of cells, stored row after row in one slice.
//
// Like a slice, a Grid refers to its cells: after b := a, both see the same
// cells. Use [Grid.Clone] for a copy. The zero Grid has no cells.
type Grid[T any] struct {
	rows, cols int
	cells      []T // the cell (row, col) is cells[row*cols+col]
}

// New returns a grid of zero values. Neither size may be negative.
func New[T any](rows, cols int) Grid[T] {
	return Grid[T]{rows, cols, make([]T, area(rows, cols))}
}

// FromSlice returns a grid that uses cells, row after row, as its storage.
// The slice must hold exactly rows×cols values.
func FromSlice[T any](rows, cols int, cells []T) Grid[T] {
	if len(cells) != area(rows, cols) {
		panic(fmt.Sprintf("gridlib: %d values do not fill a %d×%d grid", len(cells), rows, cols))
	}
	return Grid[T]{rows, cols, cells}
}

// FromRows copies a slice of rows into a new grid. The rows must be equally long.
func FromRows[T any](rows [][]T) Grid[T] {
	if len(rows) == 0 {
		return Grid[T]{}
	}
	g := New[T](len(rows), len(rows[0]))
	for r, row := range rows {
		if len(row) != g.cols {
			panic(fmt.Sprintf("gridlib: row %d has %d values, but row 0 has %d", r, len(row), g.cols))
		}
		copy(g.Row(r), row)
	}
	return g
}

// Sequence returns a grid filled with 1, 2, 3… row after row. Every value is
// different, so a picture of the grid shows where each one went.
func Sequence(rows, cols int) Grid[int] {
	g := New[int](rows, cols)
	for i := range g.cells {
		g.cells[i] = i + 1
	}
	return g
}

func area(rows, cols int) int {
	if rows < 0 || cols < 0 || (cols > 0 && rows > math.MaxInt/cols) {
		panic(fmt.Sprintf("gridlib: a grid cannot be %d×%d", rows, cols))
	}
	return rows * cols
}

// Rows returns the number of rows: the problems' N.
func (g Grid[T]) Rows() int { return g.rows }

// Cols returns the number of columns: the rotation problem's M.
func (g Grid[T]) Cols() int { return g.cols }

// Contains reports whether p is a cell of the grid.
func (g Grid[T]) Contains(p Pos) bool {
	return 0 <= p.Row && p.Row < g.rows && 0 <= p.Col && p.Col < g.cols
}

// At returns the value at p, which must be in the grid.
func (g Grid[T]) At(p Pos) T { return g.cells[g.index(p)] }

// Set stores v at p, which must be in the grid.
func (g Grid[T]) Set(p Pos, v T) { g.cells[g.index(p)] = v }

// index checks the row and the column separately. The slice's own check is
// not enough: it would let a column that is too large read the next row.
func (g Grid[T]) index(p Pos) int {
	if !g.Contains(p) {
		panic(fmt.Sprintf("gridlib: %v is outside the %d×%d grid", p, g.rows, g.cols))
	}
	return p.Row*g.cols + p.Col
}

// Row returns one row. It is not a copy: writing to it changes the grid.
func (g Grid[T]) Row(row int) []T {
	if row < 0 || row >= g.rows {
		panic(fmt.Sprintf("gridlib: row %d is outside the %d×%d grid", row, g.rows, g.cols))
	}
	start, end := row*g.cols, (row+1)*g.cols
	return g.cells[start:end:end]
}

// All yields every position and its value, row after row.
func (g Grid[T]) All() iter.Seq2[Pos, T] {
	return func(yield func(Pos, T) bool) {
		for row := range g.rows {
			for col, v := range g.Row(row) {
				if !yield(Pos{row, col}, v) {
					return
				}
			}
		}
	}
}

// Clone returns a copy that shares no cells with g.
func (g Grid[T]) Clone() Grid[T] { return Grid[T]{g.rows, g.cols, slices.Clone(g.cells)} }

// ToRows copies the grid into a slice of rows, the form that a submission uses.
func (g Grid[T]) ToRows() [][]T {
	rows := make([][]T, g.rows)
	for r := range rows {
		rows[r] = slices.Clone(g.Row(r))
	}
	return rows
}

// String returns the grid as a judge prints it: a line for each row, with
// values one space apart. There is no newline after the last row.
func (g Grid[T]) String() string {
	var text strings.Builder
	for p, v := range g.All() {
		switch {
		case p.Col > 0:
			text.WriteByte(' ')
		case p.Row > 0:
			text.WriteByte('\n')
		}
		fmt.Fprint(&text, v)
	}
	return text.String()
}

// Equal reports whether a and b have the same shape and the same values.
func Equal[T comparable](a, b Grid[T]) bool {
	return a.rows == b.rows && a.cols == b.cols && slices.Equal(a.cells, b.cells)
}
