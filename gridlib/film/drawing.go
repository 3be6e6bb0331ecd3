package film

import "example.com/gridlab/gridlib/gridplot"

// Drawing is one input of a problem, with the ways to show it.
type Drawing struct {
	Name    string // the problem and its sizes
	Caption string // of the figures
	Figures []gridplot.Figure
	Film    Film
	// Sections returns the parts of a walk-through, which follow the figures.
	Sections func() []Section
}

// Section is a heading above whichever of a table, a film and a text it has.
type Section struct {
	Heading string
	Table   [][]any // the first row is its heading
	Film    *Film
	Text    string
}
