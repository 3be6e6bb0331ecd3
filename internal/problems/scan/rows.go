package scan

import (
	"bytes"

	"example.com/gridlab/gridlib/words"
)

// cells takes the values of a matrix or a board, in reading order.
type cells interface {
	// add takes the next token of r.row, and returns how many cells it held.
	add(r *Reader, t token) (int, *Error)
	// endRow may find a fault that shows only in the whole of r.row.
	endRow(r *Reader) *Error
	// shortCut takes whatever clean text comes next, and leaves r as the plain
	// reader would have left it. It finds no faults, and never ends the last row.
	shortCut(r *Reader)
}

// row is what is known of the row being read.
type row struct {
	line   int
	cells  int
	inline bool // it shares the header's line
	nested bool // it has brackets of its own
	separators
}

// total returns the number of values after the header.
func (r *Reader) total() int { return r.rows*r.cols + r.lines*len(r.format.Line) }

// width returns the number of values that the row being read should have.
func (r *Reader) width() int {
	if r.lines > 0 && r.done >= r.rows {
		return len(r.format.Line)
	}
	return r.cols
}

// locate returns the row and the column of the next value, on a line that may
// hold several rows. The lines after the grid count as further rows.
func (r *Reader) locate() (row, col int) {
	past := r.row.cells - max(r.rows-r.done, 0)*r.cols
	if r.lines == 0 || past < 0 {
		return r.done + r.row.cells/r.cols, r.row.cells % r.cols
	}
	return max(r.done, r.rows) + past/len(r.format.Line), past % len(r.format.Line)
}

// readRows reads the values that follow a header, and then the end of the input.
func (r *Reader) readRows(into cells, inline bool) *Error {
	for r.done < r.rows+r.lines {
		if fault := r.readRow(into, inline); fault != nil {
			return fault
		}
		switch {
		case r.row.cells == 0 && r.done >= r.rows:
			return at(r.lastLine+1, errNoLine.With(counted(r.lines, "line"), r.done-r.rows))
		case r.row.cells == 0:
			return at(r.lastLine+1, errMissing.With(counted(r.rows, "row"), r.done))
		case inline && r.row.cells != r.total():
			return at(r.row.line, errOneLine.With(counted(r.total(), "value"), r.rows, r.cols, r.row.cells))
		case inline:
			r.done = r.rows + r.lines
		case r.row.cells == r.width():
			r.done++
		case r.done == 0:
			return r.oddFirstRow()
		default:
			return r.badRowLen()
		}
	}
	return r.readEnd()
}

// oddFirstRow deals with a first row of the wrong length, which may hold all the rows.
func (r *Reader) oddFirstRow() *Error {
	fault := r.badRowLen()
	if r.row.cells != r.total() || r.row.nested || r.row.cells == r.rows { // the last may be N and M swapped
		return fault
	}
	t := r.nextValue()
	if t.kind == integer {
		return fault
	}
	r.putBack(t)
	r.done = r.rows + r.lines
	return r.readEnd()
}

func (r *Reader) badRowLen() *Error {
	if r.lines > 0 && r.done >= r.rows {
		want := counted(r.width(), "value")
		return at(r.row.line, errLineLen.With(want, r.format.LineNames(), r.done-r.rows+1, r.row.cells))
	}
	fault := at(r.row.line, errRowLen.With(counted(r.cols, "value"), r.done+1, r.row.cells))
	if r.row.cells > r.cols && (r.row.inside|r.row.between)&byZeroWidth != 0 {
		return hinted(fault, hintInvisible)
	}
	return fault
}

func (r *Reader) readEnd() *Error {
	whole := func() words.Text {
		if r.lines == 0 {
			return counted(r.rows, "row")
		}
		return words.Of("%s and %s", "%s와 그 아래 줄 %s", counted(r.rows, "row"), counted(r.lines, "more line"))
	}
	switch t := r.nextValue(); t.kind {
	case integer:
		return at(t.line, errExtra.With(whole(), quote(t.text)))
	case word:
		rest, _ := r.peekLine()
		return at(t.line, errTrailing.With(whole(), quote(string(t.text)+string(rest))))
	}
	return nil
}

// readRow reads a row into r.row, which has no cells if the input has ended.
// If shortCut takes whole rows, r.row is the first row that it did not end.
func (r *Reader) readRow(into cells, inline bool) *Error {
	r.row = row{inline: inline}
	for {
		if r.mayShortCut() {
			into.shortCut(r)
		}
		t, fault := r.nextCell()
		if fault != nil {
			return fault
		}
		if !t.isValue() {
			break
		}
		n, fault := into.add(r, t)
		if fault != nil {
			return fault
		}
		r.row.cells += n
	}
	if fault := r.row.check(r.row.line, r.commas); fault != nil {
		return fault
	}
	return into.endRow(r)
}

// nextCell returns the next token of the row, and checks the gap before it.
func (r *Reader) nextCell() (token, *Error) {
	if r.row.cells == 0 {
		return r.firstCell()
	}
	t := r.next()
	switch {
	case !t.isValue():
		return t, nil
	case t.marks > 1:
		return t, at(t.line, errEmptyCell.With(r.place()))
	}
	col := r.row.cells
	if r.cols > 0 {
		_, col = r.locate()
	}
	return t, r.row.note(r.lastText, t, col == 0)
}

func (r *Reader) firstCell() (token, *Error) {
	t := r.nextValue()
	if r.done == 0 && t.kind == word {
		rest, _ := r.peekLine()
		if n := labelLen(append(bytes.Clone(t.text), rest...)); n >= len(t.text) {
			r.skip(n - len(t.text))
			t = r.nextValue()
		}
	}
	r.row.line, r.row.nested = t.line, r.depth >= 2
	// A sheet may start with empty columns, but then they are empty in every row.
	switch {
	case !t.isValue():
	case r.firstLine == 0:
		r.firstLine, r.indent = t.line, t.marks
	case t.marks > r.indent:
		return t, at(t.line, errEmptyCell.With(r.place()))
	case t.marks < r.indent:
		return t, at(r.firstLine, errEmptyCell.With(placeCell.With(1, 1)))
	}
	return t, nil
}

// labelLen returns the length of the "grid = " in "grid = [[1, 2]]", or -1.
func labelLen(line []byte) int {
	n := bytes.IndexAny(line, "[{0123456789")
	if n < 0 || isDigit(line[n]) || !bytes.HasSuffix(bytes.TrimSpace(line[:n]), []byte("=")) {
		return -1
	}
	return n
}

// place names the next cell.
func (r *Reader) place() words.Text {
	row, col := r.done, r.row.cells
	if r.row.inline {
		row, col = r.locate()
	}
	if r.lines > 0 && row >= r.rows && col < len(r.format.Line) {
		return placeNamed.With(r.format.Line[col].Name)
	}
	return placeCell.With(row+1, col+1)
}
