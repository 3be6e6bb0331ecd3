package explain

import (
	"html/template"
	"io"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
	"example.com/gridlab/internal/problems/figures"
	clouds "example.com/gridlab/internal/problems/flags/figures"
	rings "example.com/gridlab/internal/problems/rotate/figures"
)

// Drawing reads an input of a problem, and returns its figures and films.
func (l Lang) Drawing(name judge.Problem, input io.Reader) (film.Drawing, error) {
	if draw := figures.Of(string(name)); draw != nil {
		return draw(words.Lang(l), input)
	}
	in, err := name.Read(input)
	if err != nil {
		return film.Drawing{}, err
	}
	p, _ := catalog.Find(string(name)) // Read has found it
	return l.sketched(p, in), nil
}

// Walkthrough returns the figures of a drawing, and then its sections.
func (l Lang) Walkthrough(d film.Drawing) []template.HTML {
	parts := []template.HTML{l.Figures(d.Caption, d.Figures...)}
	for _, s := range d.Sections() {
		parts = append(parts, Heading(s.Heading), Table(s.Table))
		if s.Film != nil {
			parts = append(parts, l.Player(*s.Film))
		}
		if strings.Contains(strings.TrimSpace(s.Text), "\n") { // a wrapped row would read as two
			parts = append(parts, render("rows", s.Text))
		} else if s.Text != "" {
			parts = append(parts, Text(s.Text))
		}
	}
	return parts
}

// Rotation returns the figures of a before and after r rotations, and their caption.
func (l Lang) Rotation(a gridlib.Grid[int], r int) (caption string, figures []gridplot.Figure) {
	return rings.Rotation(words.Lang(l), a, r)
}

// Shifts returns a table of each ring's length and of how far r rotations shift it.
func (l Lang) Shifts(a gridlib.Grid[int], r int) template.HTML {
	return Table(rings.Shifts(words.Lang(l), a, r))
}

// Walk returns the film of one rotation, cell by cell.
func (l Lang) Walk(a gridlib.Grid[int]) Film { return rings.Walk(words.Lang(l), a) }

// Unroll returns the film of r rotations, a ring at a time.
func (l Lang) Unroll(a gridlib.Grid[int], r int) Film { return rings.Unroll(words.Lang(l), a, r) }

// Scatter returns the film of the scatter method, cloud by cloud.
func (l Lang) Scatter(board *gridlib.BitBoard) Film { return clouds.Scatter(words.Lang(l), board) }

// Gather returns the film of the gather method, cell by cell.
func (l Lang) Gather(board *gridlib.BitBoard) Film { return clouds.Gather(words.Lang(l), board) }

// Count returns the heatmap with the flags of value k marked, the histogram of
// the flags, and their caption.
func (l Lang) Count(board *gridlib.BitBoard, k int) (caption string, figures []gridplot.Figure) {
	return clouds.Count(words.Lang(l), board, k)
}
