package explain

import (
	"html/template"
	"io"
	"strings"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
	"example.com/gridlab/internal/problems/figures"
)

// Drawing reads an input of a problem, and returns its figures and films.
func Drawing(l words.Lang, name judge.Problem, input io.Reader) (film.Drawing, error) {
	if draw := figures.Of(string(name)); draw != nil {
		return draw(l, input)
	}
	in, err := name.Read(input)
	if err != nil {
		return film.Drawing{}, err
	}
	p, _ := catalog.Find(string(name)) // Read has found it
	return sketched(l, p, in), nil
}

// Walkthrough returns the figures of a drawing, and then its sections.
func Walkthrough(l words.Lang, d film.Drawing) []template.HTML {
	parts := []template.HTML{Figures(l, d.Caption, d.Figures...)}
	for _, s := range d.Sections() {
		parts = append(parts, Heading(s.Heading), Table(s.Table))
		if s.Film != nil {
			parts = append(parts, Player(l, *s.Film))
		}
		if strings.Contains(strings.TrimSpace(s.Text), "\n") { // a wrapped row would read as two
			parts = append(parts, render("rows", s.Text))
		} else if s.Text != "" {
			parts = append(parts, Text(s.Text))
		}
	}
	return parts
}
