// Package playground is the Go of the book's playground: it solves and draws an
// input, and judges a program with the command's own analyzers. Folder wasm gives
// it to the page, whose types are in ../web/globals.d.ts.
package playground

import (
	"errors"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/lang/form"
	"example.com/gridlab/internal/problems/folder"
)

// Problem is a problem as the page lists it.
type Problem struct {
	Name      string           `json:"name"`
	Title     string           `json:"title"`
	Statement template.HTML    `json:"statement"`
	Format    string           `json:"format"`
	Samples   []problem.Sample `json:"samples,omitzero"`
	Harder    string           `json:"harder,omitzero"` // its wider limits
	Own       *Own             `json:"own,omitzero"`
}

// Own is a problem that is a folder, with the text of its two programs in Python.
type Own struct {
	Folder              folder.Folder
	Solution, Generator string
}

// Problems lists the built-in problems.
func Problems(l words.Lang) (all []Problem) {
	for _, p := range catalog.All() {
		listed := Problem{Name: p.Name, Title: p.Title.In(l), Format: p.Format.Describe().In(l), Samples: p.Samples}
		for paragraph := range strings.SplitSeq(p.Statement.In(l), "\n\n") {
			listed.Statement += template.HTML("<p>" + template.HTMLEscapeString(paragraph) + "</p>")
		}
		if p.Harder != nil {
			listed.Harder = p.Harder.Limits.In(l)
		}
		all = append(all, listed)
	}
	return all
}

// The most rows or columns that get controls, and that are drawn at each key.
const (
	mostAdjusted = 20
	mostDrawn    = 50
)

// Solved is what comes of an input: a fault, or all the rest.
type Solved struct {
	Fault  string        `json:"fault,omitzero"`
	Answer string        `json:"answer,omitzero"`
	Figure template.HTML `json:"figure,omitzero"`
	Dials  []Dial        `json:"dials,omitzero"`
	Board  [][]int       `json:"board,omitzero"` // if its cells are 0 or 1
}

// Dial is a number of the header that the reader can change.
type Dial struct {
	Name  string `json:"name"`
	Value string `json:"value"` // as text, since JavaScript's numbers are exact only to 15 digits
	Min   int    `json:"min"`
	Max   int    `json:"max"`
}

// Solve solves an input of a built-in problem, and with draw draws it too.
func Solve(l words.Lang, name, input string, draw bool) Solved {
	p, in, err := read(name, input)
	if err != nil && p != nil {
		if several, err := form.ReadInput(p, input); err == nil {
			return Solved{Answer: several.Expected()}
		}
	}
	if err != nil {
		return Solved{Fault: tell(l, err)}
	}
	s := Solved{Answer: problem.Case{Problem: p, Input: in}.Expected()}
	side := max(in.Grid.Rows(), in.Grid.Cols())
	if !draw || side > mostDrawn {
		return s
	}
	drawing, err := explain.Drawing(l, judge.Problem(name), strings.NewReader(input))
	if err != nil {
		return Solved{Fault: tell(l, err)}
	}
	s.Figure = explain.Figures(l, drawing.Caption, drawing.Figures...)
	if side <= mostAdjusted {
		s.Dials = dials(p.Format, in)
		if p.Format.IsBoard() {
			s.Board = in.Grid.ToRows()
		}
	}
	return s
}

func read(name, input string) (*problem.Problem, problem.Input, error) {
	p, err := catalog.Find(name)
	if err != nil {
		return nil, problem.Input{}, err
	}
	in, err := judge.Problem(name).Read(strings.NewReader(input))
	return p, in, err
}

// tell returns an error's message in the reader's language.
func tell(l words.Lang, err error) string {
	if fault, ok := errors.AsType[*problem.Error](err); ok {
		return fault.In(l)
	}
	return err.Error()
}

// dials returns the header's numbers, unless lines follow the grid and depend on them.
func dials(f problem.Format, in problem.Input) (all []Dial) {
	if f.Line != nil {
		return nil
	}
	for _, n := range []problem.Number{f.Rows, f.Cols, f.Param} {
		if n.Name == "" {
			continue
		}
		value := f.Header(in)[len(all)]
		d := Dial{n.Name, strconv.Itoa(value), max(n.Min, 1), mostAdjusted}
		if n.Name == f.Param.Name {
			lap := 2 * (in.Grid.Rows() + in.Grid.Cols())
			d.Min, d.Max = n.Min, n.Min+lap
			if n.Min == 0 && n.Max == 0 { // it is free
				d.Min = -lap
			}
		}
		if n.Max > 0 {
			d.Max = min(d.Max, n.Max)
		}
		all = append(all, d)
	}
	return all
}

// Adjust returns an input after one control has set a value. The control is a
// [Dial]'s name, or "" to flip the cell of a board that has that number, row by row.
func Adjust(name, input, control string, value int) string {
	p, in, err := read(name, input)
	if err != nil {
		return input
	}
	rows, cols := in.Grid.Rows(), in.Grid.Cols()
	switch f := p.Format; {
	case control == "":
		in.Grid.Row(value / cols)[value%cols] ^= 1
	case control == f.Param.Name:
		in.Param = value
	case f.Cols.Name == "":
		in.Grid = resized(in.Grid, value, value, f)
	case control == f.Rows.Name:
		in.Grid = resized(in.Grid, value, cols, f)
	default:
		in.Grid = resized(in.Grid, rows, value, f)
	}
	return p.Format.Text(in)
}

// resized keeps a grid's values. 1, 2, 3… stays so, a grid of limited values
// grows by zeros, and any other by numbers that are not in use.
func resized(old gridlib.Grid[int], rows, cols int, f problem.Format) gridlib.Grid[int] {
	free := f.Cells.Min == 0 && f.Cells.Max == 0 && f.CheckGrid == nil
	if free && old.String() == gridlib.Sequence(old.Rows(), old.Cols()).String() {
		return gridlib.Sequence(rows, cols)
	}
	used, fresh := slices.Concat(old.ToRows()...), 0
	return problem.Fill(rows, cols, func(p gridlib.Pos) int {
		switch {
		case p.Row < old.Rows() && p.Col < old.Cols():
			return old.At(p)
		case !free:
			return max(f.Cells.Min, 0)
		}
		fresh++
		for slices.Contains(used, fresh) {
			fresh++
		}
		return fresh
	})
}
