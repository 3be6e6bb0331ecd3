package explain

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// GridFigure draws a grid in one of the ways that a problem or an exercise can ask for.
func GridFigure(values gridlib.Grid[int], picture problem.Picture) gridplot.Grid {
	switch picture {
	case problem.Rings:
		return gridplot.Rings(values)
	case problem.Clouds:
		return gridplot.Clouds(values)
	case problem.FlagValues:
		g := gridplot.Flags(values)
		g.Note = words.Text{} // a learner's wrong values may be anything
		return g
	case problem.Amounts:
		return amounts(values)
	case problem.Characters:
		return characters(values)
	}
	g := gridplot.Values(values)
	if number := g.Look; picture == problem.Filled {
		g.Look = func(p gridlib.Pos) gridplot.Look {
			look := number(p)
			look.Fill, look.Faint = nil, values.At(p) == 0
			if !look.Faint {
				look.Fill = gridplot.Shade(0.8)
			}
			return look
		}
		const widest = 30 // a board that would be cut into bands loses its patterns, which matter more than its numbers
		g.Legend, g.Overview = nil, g.IsRaster() || g.Cols > widest
		if g.Overview {
			g = g.Keyed(gridplot.Look{}, words.Text{English: "0"})
			g = g.Keyed(gridplot.Look{Fill: gridplot.Shade(0.8)}, words.Of("not 0", "0이 아닌 칸"))
		}
	}
	return g
}

// amounts draws numbers on cells that darken with them.
func amounts(values gridlib.Grid[int]) gridplot.Grid {
	g, most := gridplot.Values(values), 1
	if g.IsRaster() {
		return g
	}
	for _, v := range values.All() {
		most = max(most, v)
	}
	g.Look = func(p gridlib.Pos) gridplot.Look {
		v := values.At(p)
		look := gridplot.Look{Text: strconv.Itoa(v), Faint: v == 0}
		if v > 0 {
			look.Fill = gridplot.Shade(0.7 * float64(v) / float64(most))
		} else if v < 0 {
			look.Fill = color.Gray{Y: 70}
		}
		return look
	}
	return g
}

// characters draws each character on a shade of its own, and a dot, which is mostly an empty cell, on none.
func characters(codes gridlib.Grid[int]) gridplot.Grid {
	kinds := slices.Compact(slices.Sorted(slices.Values(slices.Concat(codes.ToRows()...))))
	look := func(code int) gridplot.Look {
		look := gridplot.Look{Text: string(rune(code))}
		if i, _ := slices.BinarySearch(kinds, code); code != '.' {
			look.Fill = gridplot.Shade(0.8 * (1 - float64(i)/float64(len(kinds))))
		}
		return look
	}
	g := gridplot.Grid{Rows: codes.Rows(), Cols: codes.Cols()}
	g.Look = func(p gridlib.Pos) gridplot.Look { return look(codes.At(p)) }
	if g.IsRaster() && len(kinds) <= 10 {
		for _, code := range kinds {
			g = g.Keyed(gridplot.Look{Fill: look(code).Fill}, words.Text{English: string(rune(code))})
		}
	}
	return g
}

func sketch(l words.Lang, s problem.Sketch) gridplot.Grid {
	g := GridFigure(s.Grid, s.Picture)
	switch {
	case !film.NeedsOverview(g):
		for _, path := range s.Paths {
			g = g.Path(path...)
		}
	case len(s.Paths) > 0:
		g = shadedPaths(s)
	case s.Picture == problem.Numbers || s.Picture == problem.Rings:
		g = gridplot.Shades(s.Grid)
	}
	// A run of marked cells in a row gets one frame.
	for _, p := range s.Marked {
		if last := len(g.Marks) - 1; last >= 0 && g.Marks[last].To == (gridlib.Pos{Row: p.Row, Col: p.Col - 1}) {
			g.Marks[last].To = p
		} else {
			g = g.Mark(gridplot.Focus, p)
		}
	}
	return g.Titled(s.Title.In(l))
}

// shadedPaths draws paths where there is no room for arrows: each darkens from its start to its end.
func shadedPaths(s problem.Sketch) gridplot.Grid {
	shade := func(t float64) gridplot.Look { return gridplot.Look{Fill: gridplot.Shade(0.15 + 0.85*t)} }
	along := gridlib.New[float32](s.Grid.Rows(), s.Grid.Cols())
	for _, path := range s.Paths {
		for i, p := range path {
			if along.Contains(p) {
				along.Set(p, float32(i+1)/float32(len(path)))
			}
		}
	}
	return gridplot.Grid{Rows: along.Rows(), Cols: along.Cols(), Overview: true, Look: func(p gridlib.Pos) gridplot.Look {
		if t := along.At(p); t > 0 {
			return shade(float64(t))
		}
		return gridplot.Look{}
	}}.Keyed(shade(0), words.Of("the path starts", "경로의 시작")).Keyed(shade(1), words.Of("and ends", "경로의 끝"))
}

// conclusion returns the caption of a closing sketch, with the answer if it does not give that itself.
func conclusion(l words.Lang, s problem.Sketch, answer gridlib.Grid[int]) string {
	caption, cells := s.Caption.In(l), answer.Rows()*answer.Cols()
	switch isAnswer := len(s.Paths) == 0 && gridlib.Equal(s.Grid, answer); {
	case isAnswer && cells > 1:
		caption += l.Say(" The answer is the grid titled “%s”.", " “%s” 그림이 정답입니다.", s.Title)
	case isAnswer || cells == 0 || !strings.Contains(caption, strconv.Itoa(answer.At(gridlib.Pos{}))):
		caption += " " + film.Answer(l, answer)
	}
	return strings.TrimSpace(caption)
}

// sketched draws an input from what its problem offers: the input, the working
// or else the answer, and the steps.
func sketched(l words.Lang, c problem.Case, paint func(problem.Sketch) gridplot.Figure) film.Drawing {
	p, in, answer := c.Problem, c.Input, c.Answer()
	input := problem.Sketch{Title: words.Of("input", "입력"), Grid: in.Grid, Picture: p.Picture}
	result := problem.Sketch{Title: words.Of("answer", "정답"), Grid: answer, Picture: AnswerPicture(p, in, answer)}
	if p.Working != nil {
		result = p.Working(in)
	}
	count, step := 2, func(i int) problem.Sketch { return []problem.Sketch{input, result}[i] }
	if p.Steps != nil {
		count, step = p.Steps(in)
	}
	d := film.Drawing{
		Name:    cmp.Or(p.Title.In(l), p.Name) + ": " + strings.Join(c.Sizes(), ", "),
		Caption: conclusion(l, result, answer), Figures: []gridplot.Figure{paint(input), paint(result)},
		Film: film.Film{Len: count, Frame: func(i int) film.Frame {
			s := step(i)
			if i == count-1 {
				return film.Frame{Figure: paint(s), Caption: conclusion(l, s, answer)}
			}
			return film.Frame{Figure: paint(s), Caption: s.Caption.In(l)}
		}},
	}
	d.Sections = func() (sections []film.Section) {
		if p.Steps != nil {
			sections = append(sections, film.Section{Heading: l.Say("Step by step", "한 단계씩"), Film: &d.Film})
		}
		if cells := answer.Rows() * answer.Cols(); 0 < cells && cells <= 1600 {
			sections = append(sections, film.Section{Heading: l.Say("The answer", "정답"), Text: answer.String()})
		}
		return sections
	}
	return d
}

// AnswerPicture draws an answer as its input is drawn, if it is a grid of that kind.
func AnswerPicture(p *problem.Problem, in problem.Input, answer gridlib.Grid[int]) problem.Picture {
	if p.Picture == problem.Clouds || answer.Rows() != in.Grid.Rows() || answer.Cols() != in.Grid.Cols() {
		return problem.Numbers
	}
	return p.Picture
}
