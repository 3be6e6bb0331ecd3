package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/tape"
)

// replay is a tape with all that is needed to show it, live or as pictures.
type replay struct {
	words.Lang
	*tape.Tape
	places   map[int]int // in Source, of each line's number
	windows  []window
	shown    [][]int // for each step, the windows of its views
	captions []string
	changed  [][]bool       // for each step, which of its values are new
	digits   map[string]int // for each grid, the longest text that it ever shows
	written  map[int]bool   // the cells that any step writes
}

// window is the part of a view that is drawn. Of a large grid it is the cells
// round the latest one touched.
type window struct{ view, top, left, rows, cols int }

const (
	maxSide, maxStrip           = 24, 120 // what is drawn whole
	followedSide, followedStrip = 12, 40
)

func newReplay(l words.Lang, t *tape.Tape) *replay {
	p := &replay{Lang: l, Tape: t, digits: map[string]int{}, written: map[int]bool{}}
	p.places = map[int]int{}
	for i, line := range t.Source {
		p.places[line.Number] = i
	}
	p.chooseWindows()
	p.narrate()
	for _, w := range p.windows {
		view := p.Views[w.view]
		for _, span := range w.spans(view) {
			for cell := span.First; cell < span.First+span.Len; cell++ {
				p.digits[view.Name] = max(p.digits[view.Name], textWidth(p.Cells[cell].Value))
			}
		}
	}
	for _, step := range p.Steps {
		for _, w := range step.Writes {
			p.written[w.Cell] = true
			for _, index := range step.Views {
				view := p.Views[index]
				if length := textWidth(w.Value); length > p.digits[view.Name] {
					if _, _, inView := view.Find(w.Cell); inView {
						p.digits[view.Name] = length
					}
				}
			}
		}
	}
	return p
}

// place returns where a step's line is in the listing, or -1.
func (p *replay) place(step tape.Step) int {
	if at, listed := p.places[step.Line]; listed && step.Line > 0 {
		return at
	}
	return -1
}

// cellText shortens a value to fit a cell.
func cellText(value string) string {
	const longest, longestNumber = 12, 9
	if len(value) > longestNumber {
		if number, err := strconv.ParseFloat(value, 64); err == nil {
			return strings.Replace(strconv.FormatFloat(number, 'g', 2, 64), "e+", "e", 1)
		}
	}
	switch runes := []rune(value); {
	case strings.EqualFold(value, "true"), strings.EqualFold(value, "false"):
		return strings.ToUpper(value[:1])
	case len(runes) > longest:
		return string(runes[:longest-1]) + "…"
	}
	return value
}

// textWidth returns about how many digits wide a value is in its cell. Hangul takes three bytes, and two digits.
func textWidth(value string) int {
	text := cellText(value)
	return (len(text) + utf8.RuneCountInString(text)) / 2
}

// faint reports whether a cell's first value is only a zero that is spare, or waits to be overwritten.
func (p *replay) faint(w window, cell int) bool {
	view, value := p.Views[w.view], p.Cells[cell].Value
	rows, cols := size(view)
	cropped := w.rows < rows || w.cols < cols
	return view.Picture == problem.Blank || tape.Zero(value) && (cropped || p.written[cell] || value != "0")
}

func limits(view tape.View) (whole, followed int) {
	if len(view.Rows) == 1 {
		return maxStrip, followedStrip
	}
	return maxSide, followedSide
}

func (p *replay) chooseWindows() {
	widths, large := make([]int, len(p.Views)), make([]bool, len(p.Views))
	for i, view := range p.Views {
		whole, _ := limits(view)
		widths[i] = view.Cols()
		large[i] = max(len(view.Rows), widths[i]) > whole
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
				w.top, w.rows = frameAxis(view, w.rows, corner.Row, focus.Row)
				w.left, w.cols = frameAxis(view, w.cols, corner.Col, focus.Col)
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
func frameAxis(view tape.View, count, was, focus int) (first, length int) {
	whole, followed := limits(view)
	switch {
	case count <= whole:
		return 0, count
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
	view := p.Views[w.view]
	switch rows, cols := size(view); {
	case w.rows == rows && w.cols == cols:
		return ""
	case view.Strip:
		return p.Say("(part of %d)", "(%d칸 중 일부)", cols)
	default:
		return p.Say("(part of %d×%d)", "(%d×%d 중 일부)", rows, cols)
	}
}

// size returns how large a view is in the program.
func size(view tape.View) (rows, cols int) {
	return cmp.Or(view.Whole.Rows, len(view.Rows)), cmp.Or(view.Whole.Cols, view.Cols())
}

// beyond returns where, from the window's corner, the run ends on a bad index.
func (p *replay) beyond(w window) (gridlib.Pos, bool) {
	last := len(p.Steps) - 1
	bad := p.Steps[last].Outside
	shown := slices.ContainsFunc(p.shown[last], func(i int) bool { return p.windows[i] == w })
	if bad == nil || bad.View != w.view || !shown {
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
