package judge

import "bytes"

// cells takes the values of a matrix or a board, in reading order.
type cells interface {
	// add takes the next token of r.row, and returns how many cells it held.
	add(r *reader, t token) (int, *Error)
	// endRow may find a fault that shows only in the whole of r.row.
	endRow(r *reader) *Error
	// hurry takes whatever clean text comes next, and leaves r as the plain
	// reader would have left it. It finds no faults, and never ends the last row.
	hurry(r *reader)
}

// row is what is known of the row being read.
type row struct {
	line   int
	cells  int
	inline bool // it shares the header's line
	nested bool // it has brackets of its own
	separators
}

// readRows reads the r.rows×r.cols cells that follow a header, and then the
// end of the input.
func (r *reader) readRows(into cells, inline bool) *Error {
	for r.done < r.rows {
		if fault := r.readRow(into, inline); fault != nil {
			return fault
		}
		switch {
		case r.row.cells == 0:
			return errMissing.with(counted(r.rows, "row"), r.done).at(r.lastLine + 1)
		case inline && r.row.cells != r.rows*r.cols:
			return errOneLine.with(counted(r.rows*r.cols, "value"), r.rows, r.cols, r.row.cells).at(r.row.line)
		case inline:
			r.done = r.rows
		case r.row.cells == r.cols:
			r.done++
		case r.done == 0:
			return r.oddFirstRow()
		default:
			return r.badRowLen()
		}
	}
	return r.readEnd()
}

// oddFirstRow deals with a first row of the wrong length. It may hold all the
// rows, or N and M may be swapped.
func (r *reader) oddFirstRow() *Error {
	fault := r.badRowLen()
	if r.row.cells == r.rows {
		rows := 0
		for ; r.row.cells == r.rows && rows <= r.cols; rows++ {
			if r.readRow(discard{}, false) != nil {
				return fault
			}
		}
		if rows == r.cols && r.row.cells == 0 {
			return errSwapped.with(
				counted(r.rows, "row"), counted(r.cols, "value"),
				counted(r.cols, "row"), counted(r.rows, "value"), r.cols, r.rows,
			).at(fault.Line)
		}
		return fault
	}
	if r.row.cells != r.rows*r.cols || r.row.nested {
		return fault
	}
	t := r.nextValue()
	if t.kind == integer {
		return fault
	}
	r.putBack(t)
	r.done = r.rows
	return r.readEnd()
}

func (r *reader) badRowLen() *Error {
	fault := errRowLen.with(counted(r.cols, "value"), r.done+1, r.row.cells).at(r.row.line)
	if r.row.cells > r.cols && (r.row.inside|r.row.between)&byZeroWidth != 0 {
		return fault.hint(hintInvisible)
	}
	return fault
}

func (r *reader) readEnd() *Error {
	switch t := r.nextValue(); t.kind {
	case integer:
		return errExtra.with(counted(r.rows, "row"), quote(t.text)).at(t.line)
	case word:
		rest, _ := r.peekLine()
		return errTrailing.with(counted(r.rows, "row"), quote(string(t.text)+string(rest))).at(t.line)
	}
	return nil
}

// readRow reads a row into r.row, which has no cells if the input has ended.
// If hurry takes whole rows, r.row is the first row that it did not end.
func (r *reader) readRow(into cells, inline bool) *Error {
	r.row = row{inline: inline}
	for {
		if r.mayHurry() {
			into.hurry(r)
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
func (r *reader) nextCell() (token, *Error) {
	if r.row.cells == 0 {
		return r.firstCell()
	}
	t := r.next()
	switch {
	case !t.isValue():
		return t, nil
	case t.marks > 1:
		return t, errEmptyCell.with(r.place()).at(t.line)
	}
	return t, r.row.note(r.lastText, t, r.cols > 0 && r.row.cells%r.cols == 0)
}

func (r *reader) firstCell() (token, *Error) {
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
		return t, errEmptyCell.with(r.place()).at(t.line)
	case t.marks < r.indent:
		return t, errEmptyCell.with(placeCell.with(1, 1)).at(r.firstLine)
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
func (r *reader) place() message {
	if r.row.inline {
		return placeCell.with(r.row.cells/r.cols+1, r.row.cells%r.cols+1)
	}
	return placeCell.with(r.done+1, r.row.cells+1)
}

// discard counts values and keeps none.
type discard struct{}

func (discard) add(*reader, token) (int, *Error) { return 1, nil }
func (discard) endRow(*reader) *Error            { return nil }
func (discard) hurry(*reader)                    {}
