package report

import (
	"slices"
	"strconv"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
)

// Panel is a grid or a text, with a title.
type Panel struct {
	Title   string
	Text    string     // shown if there are no Cells
	Cells   [][]string // they may be ragged
	Wrong   map[gridlib.Pos]bool
	Marked  map[gridlib.Pos]bool // the cells that the notes speak of
	Focus   gridlib.Pos          // the cell to show, if the grid is too large to show whole
	IsWrong bool                 // the Text is a wrong answer

	isAid   bool // it is the working, or the sources of the cells, and gives way to what was found
	rows    [][]int
	picture problem.Picture
	strong  map[gridlib.Pos]bool // of a grid of texts; the others are faint
	arrowTo *gridlib.Pos         // from Focus
}

// Window returns the corners of the part of the grid to show: size rows and
// columns at most, around Focus. The second corner is just outside.
func (p Panel) Window(size int) (from, to gridlib.Pos) {
	span := func(focus, count int) (int, int) {
		first := max(min(focus-size/2, count-size), 0)
		return first, min(first+size, count)
	}
	from.Row, to.Row = span(p.Focus.Row, len(p.Cells))
	from.Col, to.Col = span(p.Focus.Col, p.width())
	return from, to
}

// Cell returns the text of a cell, which is empty past the end of a short row.
func (p Panel) Cell(at gridlib.Pos) string {
	if at.Col >= len(p.Cells[at.Row]) {
		return ""
	}
	return p.Cells[at.Row][at.Col]
}

// Size returns the number of rows, and the length of the longest.
func (p Panel) Size() (rows, cols int) { return len(p.Cells), p.width() }

func (p Panel) width() (cols int) {
	for _, row := range p.Cells {
		cols = max(cols, len(row))
	}
	return cols
}

func gridPanel(title string, rows [][]int, picture problem.Picture) Panel {
	p := Panel{Title: title, rows: rows, picture: picture, Wrong: map[gridlib.Pos]bool{}, Marked: map[gridlib.Pos]bool{}}
	for _, row := range rows {
		cells := make([]string, len(row))
		for col, v := range row {
			switch cells[col] = strconv.Itoa(v); {
			case picture == problem.FlagValues && v == gridlib.Cloud:
				cells[col] = "#"
			case picture == problem.FlagValues && v == gridlib.NoFlag:
				cells[col] = "."
			case picture == problem.Characters:
				cells[col] = explain.Excerpt(string(rune(v)), 1, 1)
			}
		}
		p.Cells = append(p.Cells, cells)
	}
	return p
}

// sketchPanel returns the panel of a sketch.
func sketchPanel(l words.Lang, s problem.Sketch) Panel {
	p := gridPanel(s.Title.In(l), s.Grid.ToRows(), s.Picture)
	for _, cell := range slices.Backward(s.Marked) {
		p.Marked[cell], p.Focus = true, cell
	}
	return p
}

// Key explains the signs in the panels' Cells, for a report that is shown as text.
func (r Report) Key() string {
	switch {
	case slices.ContainsFunc(r.Panels, func(p Panel) bool { return p.picture == problem.FlagValues }):
		return r.lang.Say("Key: # cloud, . no flag, [ ] flag to count.", "기호: # 구름, . 깃발 없음, [ ] 세어야 할 깃발")
	case slices.ContainsFunc(r.Panels, func(p Panel) bool { return len(p.Wrong) > 0 }):
		return r.lang.Say("A * marks a wrong cell.", "* 표시는 틀린 칸입니다.")
	}
	return ""
}
