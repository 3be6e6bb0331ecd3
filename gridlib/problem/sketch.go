package problem

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Sketch is a picture of a grid, as plain data, so that a problem can explain
// itself without linking any drawing code.
type Sketch struct {
	Title   words.Text
	Caption words.Text // a sentence on what it shows
	Grid    gridlib.Grid[int]
	Picture Picture
	Marked  []gridlib.Pos   // the cells that the caption speaks of
	Paths   [][]gridlib.Pos // each is drawn as arrows from cell to cell
}

// Picture is a way to draw a grid.
type Picture int

// The ways to draw a grid.
const (
	Numbers    Picture = iota // plain numbers
	Rings                     // numbers, with each ring in its own colour
	Clouds                    // a cloud on each cell that is not 0
	FlagValues                // -1 for a cloud, 0 for no flag, or a flag's value
	Filled                    // numbers, on a dark cell where they are not 0
	Blank                     // numbers that, in a trace, are faint until they are written
	Amounts                   // numbers, on a cell that darkens with them; -1 is a fixture, such as a cleaner
	Characters                // the character whose code each cell holds
)
