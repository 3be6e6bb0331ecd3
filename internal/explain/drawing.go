package explain

import (
	"html/template"
	"io"
	"strings"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
	"example.com/gridlab/internal/problems"
	"example.com/gridlab/internal/problems/figures"
)

// Drawing is [Draw] for a problem of the catalog, with its sketches drawn as grids.
func Drawing(l words.Lang, name judge.Problem, input io.Reader) (film.Drawing, error) {
	p, err := catalog.Find(string(name))
	if err != nil {
		return film.Drawing{}, err
	}
	return Draw(l, p, input, nil)
}

// Painter returns the way to draw the sketches of a case, or nil to draw them as grids.
type Painter func(words.Lang, problem.Case) func(problem.Sketch) gridplot.Figure

// Draw reads an input of a problem, and returns its figures and films. painter may be nil.
func Draw(l words.Lang, p *problem.Problem, input io.Reader, painter Painter) (film.Drawing, error) {
	if draw := figures.Of(p.Name); draw != nil && p.Programs == nil {
		return draw(l, input)
	}
	c, err := problems.Read(p, input)
	if err != nil {
		return film.Drawing{}, err
	}
	if c.Text != nil {
		return drawText(l, c), nil
	}
	if painter != nil {
		if paint := painter(l, c); paint != nil {
			return sketched(l, c, paint), nil
		}
	}
	return sketched(l, c, func(s problem.Sketch) gridplot.Figure { return sketch(l, s) }), nil
}

// textGrids draws the grids that were found in an input that is a text.
func textGrids(l words.Lang, c problem.Case) (all []gridplot.Figure) {
	for _, g := range c.Text.Grids {
		s := problem.Sketch{Title: words.Of("input, from line %d", "입력 (%d번째 줄부터)", g.Line), Grid: g.Cells}
		if g.Characters {
			s.Picture = problem.Characters
		} else if (problem.Input{Grid: g.Cells}).Holds(0, 1) {
			s.Picture = problem.Filled
		}
		all = append(all, sketch(l, s))
	}
	return all
}

// drawText draws the input of a folder's problem, and its answer.
func drawText(l words.Lang, c problem.Case) film.Drawing {
	const longest = 4000
	abridged := func(text string) string {
		if len(text) > longest {
			return strings.ToValidUTF8(text[:longest], "") + " …"
		}
		return strings.TrimRight(text, "\n")
	}
	d := film.Drawing{Name: c.Problem.Title.In(l), Figures: textGrids(l, c), Caption: film.AnswerText(l, c.Expected())}
	if d.Figures == nil {
		d.Caption = l.Say("The input has no grid: %s. ", "입력에 배열이 없습니다: %s. ", film.OneLine(c.String())) + d.Caption
	}
	if answer := c.Answer(); answer.Rows() > 1 && answer.Cols() > 1 {
		d.Figures = append(d.Figures, sketch(l, problem.Sketch{Title: words.Of("answer", "정답"), Grid: answer}))
	}
	d.Film = film.Film{Len: 1, Frame: func(int) film.Frame {
		return film.Frame{Figure: film.Scene(d.Figures...), Caption: d.Caption}
	}}
	d.Sections = func() []film.Section {
		return []film.Section{
			{Heading: l.Say("The input", "입력"), Text: abridged(c.String())},
			{Heading: l.Say("The answer", "정답"), Text: abridged(c.Expected())},
		}
	}
	return d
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
