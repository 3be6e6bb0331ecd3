package report

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/explain/film"
)

// Drawing returns the report as figures, for a slide or a blog: the
// counterexample, the lines to look at, and the best sentence as their caption.
func (r Report) Drawing() film.Drawing {
	d := film.Drawing{Name: strings.TrimSuffix(r.Headline+": "+r.Mistake, ": "), Caption: r.Summary}
	panels := slices.Clone(r.Panels)
	if r.lines() != nil {
		panels = r.withoutAids()
	}
	for i, f := range r.found {
		panels = append(panels, r.Findings[i].Panels...)
		if f.Weight > 0 && len(d.Caption) < 400 || f.Grids != nil {
			d.Caption += " " + r.Findings[i].Sentence
		}
	}
	if r.lines() == nil {
		d.Caption = strings.Join(slices.Concat([]string{d.Caption}, r.Notes, r.Observations), " ")
	}
	for _, p := range panels {
		var f gridplot.Figure = textFigure(p.Text)
		if p.Cells != nil {
			f = p.figure()
		}
		d.Figures = append(d.Figures, gridplot.Scene{Title: p.Title, Figures: []gridplot.Figure{f}})
	}
	if code := listing(r.source, r.lines(), 2); code != nil {
		d.Figures = append(d.Figures, codeFigure{code, true})
	} else if r.Message != "" {
		d.Figures = append(d.Figures, textFigure(r.Message))
	}
	return d
}

// codeFigure is lines in a fixed-width font, as a [gridplot.Figure].
type codeFigure struct {
	lines    []CodeLine
	numbered bool
}

// The measures of a codeFigure, in points.
const codeSize, letterWidth, lineHeight, codeMargin = 12, 7.2, 17, 10

func textFigure(text string) (f codeFigure) {
	for line := range strings.SplitSeq(text, "\n") {
		f.lines = append(f.lines, CodeLine{Text: line})
	}
	return f
}

func (f codeFigure) text(line CodeLine) string {
	const mostLetters = (gridplot.Column - 2*codeMargin) * 10 / 72
	switch {
	case !f.numbered:
	case line.Number == 0:
		line.Text = "   ..."
	case line.Marked:
		line.Text = fmt.Sprintf(">%3d  %s", line.Number, line.Text)
	default:
		line.Text = fmt.Sprintf("%4d  %s", line.Number, line.Text)
	}
	return explain.Excerpt(line.Text, 1, mostLetters-3)
}

func (f codeFigure) Size() (width, height vg.Length) {
	for _, line := range f.lines {
		// Hangul has three bytes and the width of two letters.
		letters := (len(f.text(line)) + utf8.RuneCountInString(f.text(line))) / 2
		width = max(width, vg.Length(letters)*letterWidth+2*codeMargin)
	}
	if f.numbered {
		width = gridplot.Column // a listing has a row to itself
	}
	return width, vg.Length(len(f.lines)*lineHeight + 2*codeMargin)
}

func (f codeFigure) Plot(c draw.Canvas, _ *plot.Plot) {
	width, _ := f.Size()
	scale := c.Size().X / width
	face := font.DefaultCache.Lookup(font.Font{Typeface: "Liberation", Variant: "Mono"}, codeSize*scale)
	c = gridplot.Faithful(c)
	for i, line := range f.lines {
		top := c.Max.Y - vg.Length(codeMargin+i*lineHeight)*scale
		if line.Marked {
			c.SetColor(color.RGBA{0xfd, 0xe6, 0xa8, 0xff})
			c.Fill(vg.Rectangle{Min: vg.Point{X: c.Min.X, Y: top - lineHeight*scale}, Max: vg.Point{X: c.Max.X, Y: top}}.Path())
		}
		c.SetColor(color.RGBA{0x1f, 0x29, 0x33, 0xff})
		c.FillString(face, vg.Point{X: c.Min.X + codeMargin*scale, Y: top - (codeSize+1)*scale}, f.text(line))
	}
}

func (f codeFigure) String() string {
	var marked []string
	for _, line := range f.lines {
		if line.Marked || !f.numbered {
			marked = append(marked, f.text(line))
		}
	}
	return strings.Join(marked, "; ")
}
