package explain

import (
	"cmp"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/film"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// gridFigure draws a grid in one of the ways that a problem or an exercise can ask for.
func gridFigure(values gridlib.Grid[int], picture problem.Picture) gridplot.Grid {
	switch picture {
	case problem.Rings:
		return gridplot.Rings(values)
	case problem.Clouds:
		return gridplot.Clouds(values)
	case problem.FlagValues:
		return gridplot.Flags(values)
	}
	g := gridplot.Values(values)
	if number := g.Look; picture == problem.Filled {
		g.Look = func(p gridlib.Pos) gridplot.Look {
			look := number(p)
			if look.Fill, look.Faint = nil, values.At(p) == 0; !look.Faint {
				look.Fill = gridplot.Shade(0.8)
			}
			return look
		}
	}
	return g
}

func (l Lang) sketch(s problem.Sketch) gridplot.Grid {
	g := gridFigure(s.Grid, s.Picture).Titled(s.Title.In(words.Lang(l)))
	if g.IsRaster() {
		return g // its cells are too small for marks
	}
	for _, path := range s.Paths {
		g = g.Path(path...)
	}
	return g.Mark(gridplot.Focus, s.Marked...)
}

// sketched draws an input from what its problem offers: the input, the working
// or else the answer, and the steps.
func (l Lang) sketched(p *problem.Problem, in problem.Input) film.Drawing {
	lang, answer := words.Lang(l), p.Solve(in)
	input := problem.Sketch{Title: words.Of("input", "입력"), Grid: in.Grid, Picture: p.Picture}
	result := problem.Sketch{Title: words.Of("answer", "정답"), Grid: answer, Picture: answerPicture(p, in, answer)}
	if p.Working != nil {
		result = p.Working(in)
	}
	count, step := 2, func(i int) problem.Sketch { return []problem.Sketch{input, result}[i] }
	if p.Steps != nil {
		count, step = p.Steps(in)
	}
	d := film.Drawing{
		Name:    cmp.Or(p.Title.In(lang), p.Name) + ": " + strings.Join(sizes(p, in), ", "),
		Caption: result.Caption.In(lang), Figures: []gridplot.Figure{l.sketch(input), l.sketch(result)},
		Film: Film{Len: count, Frame: func(i int) Frame {
			s := step(i)
			return Frame{Figure: l.sketch(s), Caption: s.Caption.In(lang)}
		}},
	}
	d.Sections = func() []film.Section {
		sections := []film.Section{{Heading: l.say("Step by step", "한 단계씩"), Film: &d.Film}}
		if answer.Rows()*answer.Cols() <= 1600 {
			sections = append(sections, film.Section{Heading: l.say("The answer", "정답"), Text: answer.String()})
		}
		return sections
	}
	return d
}

// answerPicture draws an answer as its input is drawn, if it is a grid of that kind.
func answerPicture(p *problem.Problem, in problem.Input, answer gridlib.Grid[int]) problem.Picture {
	if p.Picture == problem.Clouds || answer.Rows() != in.Grid.Rows() || answer.Cols() != in.Grid.Cols() {
		return problem.Numbers
	}
	return p.Picture
}

// sizes returns the header of an input as "N = 2", "M = 3" and so on.
func sizes(p *problem.Problem, in problem.Input) []string {
	names := p.Format.Names()
	for i, value := range p.Format.Header(in) {
		names[i] += " = " + words.Grouped(value)
	}
	return names
}
