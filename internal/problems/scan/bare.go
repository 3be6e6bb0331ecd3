package scan

import (
	"strconv"

	"example.com/gridlab/gridlib"
)

// Bare reads a matrix with no header.
func (r *Reader) Bare() (gridlib.Grid[int], error) {
	var title preview
	_, found := r.skipTitles(func(p preview) bool {
		title = p
		return !isFirstRow(p)
	})
	b := bare{binary: true}
	var fault *Error
	if found {
		fault = b.read(r)
	}
	switch {
	case fault != nil || r.done > 0:
	case title.fields == nil:
		fault = at(1, errEmpty.With(wantMatrix))
	default:
		fault = withEncoding(at(title.line, errFound.With(wantMatrix, quote(title.text))), title.text)
	}
	if fault == nil && b.binary && r.cols == 1 && len(b.digits) > r.done {
		fault = b.splitDigits(r)
	}
	if err := r.firstCause(fault); err != nil {
		return gridlib.Grid[int]{}, err
	}
	return gridlib.FromSlice(r.done, r.cols, b.values), nil
}

// isFirstRow tells data from a title. No header says how many rows there are,
// so a bad row that passed for a title would be lost in silence: a line that
// starts with a number, or is half made of numbers, is data. "Example 1" is
// the exception.
func isFirstRow(p preview) bool {
	numeric := 0
	for i, t := range p.fields {
		numbering := i == 0 && t.text[len(t.text)-1] == '.' // as in "1. Example"
		if t.kind == integer || isFraction(t.text) && !numbering {
			numeric++
		}
	}
	first := p.fields[0]
	words := len(p.fields) - numeric
	return first.kind == integer || numeric > words || labelLen([]byte(p.text)) > 0 ||
		numeric == words && (len(first.text) == 1 || isDigit(first.text[0]) || first.text[0] == '-')
}

// bare collects the values of a matrix with no header.
type bare struct {
	values []int

	indent, rowIndent int  // the tabs before the first row, and before this one
	spaced            bool // this row has values that no tab parts

	binary bool   // every token so far is a run of 0 and 1
	digits []byte // those tokens, end to end
	width  int    // the length of the first
	uneven *Error // the first whose length is not width
	padded bool   // one has a leading zero, so it is no ordinary number
	large  *Error // the first that overflows as a number
}

func (b *bare) read(r *Reader) *Error {
	for {
		if fault := r.readRow(b, false); fault != nil || r.row.cells == 0 {
			return fault
		}
		if r.done == 0 {
			r.cols = r.row.cells
		}
		if r.row.cells != r.cols {
			// In both headers, the width is the last value but one.
			if r.done == 1 && (r.cols == 2 || r.cols == 3) && b.values[r.cols-2] == r.row.cells {
				return hinted(r.badRowLen(), hintNoHeader.With(r.firstLine))
			}
			return r.badRowLen()
		}
		r.done++
	}
}

func (b *bare) add(r *Reader, t token) (int, *Error) {
	if t.gap == gapZeroWidth && r.row.cells > 0 {
		return 0, at(t.line, errInvisible.With(quote(r.lastText)))
	}
	// A spreadsheet parts cells by tabs, and with no header, no count would show a missing one.
	switch {
	case r.row.cells == 0:
		b.rowIndent, b.spaced = t.tabs, r.depth > 0
	case t.tabs == 0 || t.marks > 0:
		b.spaced = true
	case t.tabs > 1 && r.depth == 0:
		return 0, at(t.line, errEmptyCell.With(r.place()))
	}
	if max(len(b.values), len(b.digits)) >= maxCells {
		return 0, at(t.line, errTooMany)
	}
	v, ok := parseInt(t, strconv.IntSize)
	if !ok && b.large == nil {
		b.large = badInt(t, strconv.IntSize, r.place())
	}
	b.values = append(b.values, int(v))
	b.binary = b.binary && r.row.cells == 0 && t.kind == integer && isBoardRow(t.text)
	if !b.binary {
		b.digits = nil
		return 1, b.large
	}
	if b.digits == nil {
		b.width = len(t.text)
	}
	if len(t.text) != b.width && b.uneven == nil {
		b.uneven = at(t.line, errRowLen.With(counted(b.width, "value"), r.done+1, len(t.text)))
	}
	b.digits = append(b.digits, t.text...)
	b.padded = b.padded || len(t.text) > 1 && t.text[0] == '0'
	return 1, nil
}

// endRow refuses an empty first cell. Rows of a sheet may start with empty columns, but all with as many.
func (b *bare) endRow(r *Reader) *Error {
	switch {
	case r.done == 0:
		b.indent = b.rowIndent
	case r.row.cells == 0 || b.spaced || b.binary && b.width > 1:
	case b.rowIndent > b.indent:
		return at(r.row.line, errEmptyCell.With(placeCell.With(r.done+1, 1)))
	case b.rowIndent < b.indent:
		return at(r.firstLine, errEmptyCell.With(placeCell.With(1, 1)))
	}
	return nil
}

func (b *bare) shortCut(*Reader) {}

// splitDigits decides whether a column of numbers such as 0010 is a board.
func (b *bare) splitDigits(r *Reader) *Error {
	switch {
	case b.uneven != nil && b.padded:
		return b.uneven
	case b.uneven != nil:
		return b.large // 1, 10 and 100 are numbers
	case !b.padded:
		return at(r.firstLine, errDigitRows.With(quote(b.digits[:b.width])))
	}
	r.cols, b.values = b.width, make([]int, len(b.digits))
	for i, digit := range b.digits {
		b.values[i] = int(digit - '0')
	}
	return nil
}
