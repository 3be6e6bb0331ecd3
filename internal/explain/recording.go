package explain

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/explain/film"
	"example.com/gridlab/internal/tape"
)

// trail is what the steps so far have done to a cell.
type trail struct {
	value         string
	read, written bool
	changed       bool // written, if only by reading the input
}

func (p *replay) frame(i int) film.Frame {
	trails := map[int]trail{}
	for _, step := range p.Steps[:i+1] {
		for _, a := range step.Reads {
			t := trails[a.Cell]
			trails[a.Cell] = trail{t.value, true, t.written, t.changed}
		}
		for _, a := range step.Writes {
			trails[a.Cell] = trail{a.Value, trails[a.Cell].read, step.Kind != tape.Setup, true}
		}
	}
	step, scene := p.Steps[i], film.Scene()
	for _, w := range p.shown[i] {
		scene.Figures = append(scene.Figures, p.grid(p.windows[w], step, trails))
	}
	if len(scene.Figures) > 0 && !slices.ContainsFunc(p.shown[i], func(w int) bool { return p.windows[w].rows > 1 }) {
		scene.Wrap = 1 // strips are easier to compare one above the other
	}
	if from, to, ok := p.arrow(i); ok {
		scene.Links = []gridplot.Link{{FromFigure: from.window, From: from.Pos, ToFigure: to.window, To: to.Pos}}
	}
	frame := film.Frame{Figure: scene, Caption: p.captions[i], Note: step.Note}
	if at := p.place(step); at >= 0 {
		frame.Source = strings.TrimSpace(p.Source[at].Text)
	}
	var values []string
	for _, v := range step.Values {
		values = append(values, v.Name+" = "+v.Text)
	}
	frame.Values = strings.Join(values, "   ")
	return frame
}

// grid draws a window as it is after a step.
func (p *replay) grid(w window, step tape.Step, trails map[int]trail) gridplot.Grid {
	view := p.Views[w.view]
	g := gridplot.Grid{Rows: w.rows, Cols: w.cols}
	value := func(cell int) string {
		if trails[cell].changed {
			return trails[cell].value
		}
		return p.Cells[cell].Value
	}
	if view.Picture == problem.FlagValues {
		g = gridplot.HeatmapFunc(w.rows, w.cols, nil)
	}
	g.Title, g.Digits, g.FirstIndex = strings.TrimSpace(view.Name+" "+p.part(w)), p.digits[view.Name], w.left
	g.Look = func(at gridlib.Pos) gridplot.Look {
		cell, ok := w.cell(view, at)
		switch {
		case !ok:
			return gridplot.Look{Fill: color.White}
		case view.Picture == problem.FlagValues:
			flags, _ := strconv.Atoi(value(cell))
			return gridplot.HeatLook(flags)
		case view.Picture == problem.Clouds && value(cell) == "1":
			return gridplot.HeatLook(gridlib.Cloud)
		case view.Picture == problem.Clouds && value(cell) == "0":
			return gridplot.Look{}
		}
		return gridplot.Look{Text: cellText(value(cell)), Faint: p.faint(w, cell) && !trails[cell].changed}
	}
	for row := range w.rows {
		g.RowNames = append(g.RowNames, strconv.Itoa(w.top+row))
	}
	if view.Strip {
		g.RowNames = []string{""}
	}
	mark := func(style gridplot.Style, such func(cell int) bool) {
		for at := range gridlib.New[struct{}](w.rows, w.cols).All() {
			if cell, ok := w.cell(view, at); ok && such(cell) {
				g.Marks = append(g.Marks, gridplot.Mark{Style: style, From: at, To: at})
			}
		}
	}
	among := func(accesses []tape.Access) func(int) bool {
		return func(cell int) bool {
			return slices.ContainsFunc(accesses, func(a tape.Access) bool { return a.Cell == cell })
		}
	}
	mark(gridplot.WasRead, func(cell int) bool { return trails[cell].read })
	mark(gridplot.Written, func(cell int) bool { return trails[cell].written })
	mark(gridplot.Read, among(step.Reads))
	mark(gridplot.Write, among(step.Writes))
	if bad, ok := p.beyond(w); ok {
		if g = g.Mark(gridplot.Blank, bad); step.Outside != nil {
			g = g.Mark(gridplot.Wrong, bad)
		}
	}
	return g
}
