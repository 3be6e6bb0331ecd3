package explain

import (
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/tape"
)

// replay is a tape with all that is needed to show it, live or as pictures.
type replay struct {
	words.Lang
	*tape.Tape
	windows  []window
	shown    [][]int // for each step, the windows of its views
	captions []string
	changed  [][]bool       // for each step, which of its values are new
	digits   map[string]int // for each grid, the longest text that it ever shows
	written  map[int]bool   // the cells that any step writes
}

// window is the part of a view that is drawn. Of a large array it is the corner
// that is used, and of a large grid the cells round the latest one touched.
type window struct{ view, top, left, rows, cols int }

const (
	maxSide, maxStrip           = 24, 120 // what is drawn whole
	followedSide, followedStrip = 12, 40
)

func newReplay(l words.Lang, t *tape.Tape) *replay {
	p := &replay{Lang: l, Tape: t, digits: map[string]int{}, written: map[int]bool{}}
	p.chooseWindows()
	p.narrate()
	for _, w := range p.windows {
		view := p.Views[w.view]
		for _, span := range w.spans(view) {
			for cell := span.First; cell < span.First+span.Len; cell++ {
				p.digits[view.Name] = max(p.digits[view.Name], len(p.cellText(cell, p.Cells[cell].Value)))
			}
		}
	}
	for _, step := range p.Steps {
		for _, w := range step.Writes {
			p.written[w.Cell] = true
			for _, index := range step.Views {
				view := p.Views[index]
				if length := len(p.cellText(w.Cell, w.Value)); length > p.digits[view.Name] {
					if _, _, inView := view.Find(w.Cell); inView {
						p.digits[view.Name] = length
					}
				}
			}
		}
	}
	return p
}

// text returns a cell's value as a caption gives it.
func (p *replay) text(cell int, value int64) string {
	if cell < 0 {
		return tape.Int.Text(value)
	}
	return p.Cells[cell].Format.Text(value)
}

// cellText is shorter, to fit a cell.
func (p *replay) cellText(cell int, value int64) string {
	switch text := p.text(cell, value); text[0] {
	case '\'':
		return text[1:2]
	case 't', 'f':
		return strings.ToUpper(text[:1])
	default:
		return text
	}
}

// faint reports whether a cell's first value is only a zero that is spare, or waits to be overwritten.
func (p *replay) faint(w window, cell int) bool {
	view := p.Views[w.view]
	cropped := w.rows < len(view.Rows) || w.rows > 0 && w.cols < view.Rows[0].Len
	return view.Picture == problem.Blank || p.Cells[cell].Value == 0 && (cropped || p.written[cell] || p.Cells[cell].Format == tape.Bool)
}

func limits(view tape.View) (whole, followed int) {
	if len(view.Rows) == 1 {
		return maxStrip, followedStrip
	}
	return maxSide, followedSide
}

func (p *replay) chooseWindows() {
	widths, large := make([]int, len(p.Views)), make([]bool, len(p.Views))
	latest := map[string]tape.View{}
	for i, view := range p.Views {
		whole, _ := limits(view)
		widths[i] = view.Cols()
		if large[i] = max(len(view.Rows), widths[i]) > whole; large[i] {
			latest[view.Name] = view
		}
	}
	used := map[string]gridlib.Pos{} // the last row and column that matter
	use := func(name string, row, col int) {
		used[name] = gridlib.Pos{Row: max(used[name].Row, row), Col: max(used[name].Col, col)}
	}
	for name, view := range latest {
		for row, span := range view.Rows {
			for col, cell := range p.Cells[span.First : span.First+span.Len] {
				if cell.Value != 0 {
					use(name, row, col)
				}
			}
		}
	}
	// touched visits the places in a large view that a step touches, the one to follow last.
	touched := func(step tape.Step, index int, visit func(row, col int)) {
		for _, a := range slices.Concat(step.Reads, step.Writes) {
			if row, col, ok := p.Views[index].Find(a.Cell); ok {
				visit(row, col)
			}
		}
		if bad := step.Outside; bad != nil && bad.View == index {
			visit(min(max(bad.Row, 0), len(p.Views[index].Rows)), min(max(bad.Col, 0), widths[index]))
		}
	}
	for _, step := range p.Steps {
		for _, index := range step.Views {
			if large[index] {
				touched(step, index, func(row, col int) { use(p.Views[index].Name, row, col) })
			}
		}
	}

	numbers, corners := map[window]int{}, map[string]gridlib.Pos{}
	for _, step := range p.Steps {
		var shown []int
		for _, index := range step.Views {
			view := p.Views[index]
			w := window{view: index, rows: len(view.Rows), cols: widths[index]}
			if large[index] {
				corner := corners[view.Name]
				focus := corner
				touched(step, index, func(row, col int) { focus = gridlib.Pos{Row: row, Col: col} })
				w.top, w.rows = frameAxis(view, w.rows, used[view.Name].Row, corner.Row, focus.Row)
				w.left, w.cols = frameAxis(view, w.cols, used[view.Name].Col, corner.Col, focus.Col)
				corners[view.Name] = gridlib.Pos{Row: w.top, Col: w.left}
			}
			if _, known := numbers[w]; !known {
				numbers[w], p.windows = len(p.windows), append(p.windows, w)
			}
			shown = append(shown, numbers[w])
		}
		p.shown = append(p.shown, shown)
	}
}

// frameAxis chooses which of so many rows, or columns, to draw. It stays where
// it was for as long as the focus is in sight.
func frameAxis(view tape.View, count, lastUsed, was, focus int) (first, length int) {
	const least = 4
	whole, followed := limits(view)
	switch {
	case count <= followed:
		return 0, count
	case lastUsed < whole-1:
		return 0, min(count, max(lastUsed+2, least))
	case focus < was || focus >= was+followed:
		was = (focus - followed/4) / (followed / 2) * (followed / 2)
	}
	return min(max(was, 0), max(count-followed, 0)), min(followed, count)
}

// spans returns the cells in sight, row by row.
func (w window) spans(view tape.View) []tape.Span {
	spans := make([]tape.Span, w.rows)
	for i, row := range view.Rows[w.top : w.top+w.rows] {
		spans[i] = tape.Span{First: row.First + w.left, Len: min(max(row.Len-w.left, 0), w.cols)}
	}
	return spans
}

// cell returns the cell at a position in the window. A short row may have none.
func (w window) cell(view tape.View, at gridlib.Pos) (int, bool) {
	row := view.Rows[w.top+at.Row]
	return row.First + w.left + at.Col, w.left+at.Col < row.Len
}

// part says that a window is not the whole of its view.
func (p *replay) part(w window) string {
	switch view := p.Views[w.view]; {
	case w.rows == len(view.Rows) && w.cols == view.Cols():
		return ""
	case view.Strip:
		return p.Say("(part of %d)", "(%d칸 중 일부)", view.Cols())
	default:
		return p.Say("(part of %d×%d)", "(%d×%d 중 일부)", len(view.Rows), view.Cols())
	}
}

// beyond returns where, from the window's corner, the run ends on a bad index.
func (p *replay) beyond(w window) (gridlib.Pos, bool) {
	last := len(p.Steps) - 1
	bad := p.Steps[last].Outside
	if bad == nil || bad.View != w.view || !slices.ContainsFunc(p.shown[last], func(i int) bool { return p.windows[i] == w }) {
		return gridlib.Pos{}, false
	}
	return gridlib.Pos{Row: bad.Row - w.top, Col: bad.Col - w.left}, true
}

// spot is a position in one of a step's windows.
type spot struct {
	window int // an index into the step's windows
	gridlib.Pos
}

// arrow returns the way that a value took in a step, from a cell to another.
func (p *replay) arrow(i int) (from, to spot, ok bool) {
	step := p.Steps[i]
	source := len(step.Reads) - 1
	switch bad := step.Outside; {
	case source < 0:
		return from, to, false
	case bad != nil && bad.Write:
		to.window = slices.Index(step.Views, bad.View)
		to.Pos, ok = p.beyond(p.windows[p.shown[i][to.window]])
	case len(step.Writes) == 1:
		for source >= 0 && step.Reads[source].Value != step.Writes[0].Value {
			source--
		}
		to, ok = p.locate(i, step.Writes[0])
	}
	if !ok || source < 0 {
		return from, to, false
	}
	from, ok = p.locate(i, step.Reads[source])
	return from, to, ok && from != to
}

// locate finds a cell among a step's windows, under the name that the code used if it can.
func (p *replay) locate(i int, a tape.Access) (at spot, found bool) {
	for index, number := range p.shown[i] {
		w := p.windows[number]
		view := p.Views[w.view]
		row, col, ok := tape.View{Rows: w.spans(view)}.Find(a.Cell)
		if ok && (!found || strings.HasPrefix(a.Label, view.Name+"[")) {
			at, found = spot{index, gridlib.Pos{Row: row, Col: col}}, true
			for row := range w.rows { // rows may share memory
				if view.Label(w.top+row, w.left+col) == a.Label {
					at.Row = row
				}
			}
		}
	}
	return at, found
}
