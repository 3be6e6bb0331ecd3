package scan

import (
	"slices"
	"strconv"
)

// isDamaged reports whether p would be a header, but for a value or two that
// are no integers. "Example 1" is not one, but "4 x" and "4 4 2.5" are.
func (h *header) isDamaged(p preview) bool {
	if len(p.fields) != len(h.names) {
		return false
	}
	numeric := 0
	for _, t := range p.fields {
		if t.kind == integer || isFraction(t.text) {
			numeric++
		}
	}
	return numeric >= 2 || p.fields[0].kind == integer && numeric == len(h.names)-1
}

// isShortHeader reports whether p has one number, and could head a rows×cols
// matrix: as the side of a square, or as what a slip has left of "N M".
func (h *header) isShortHeader(p preview, rows, cols int) bool {
	fields := p.fields
	if len(h.names) == 2 && len(fields) == 2 && len(fields[0].text) == 1 { // as in "x 4"
		fields = fields[1:]
	}
	is := func(n int) bool { return len(fields) == 1 && string(fields[0].text) == strconv.Itoa(n) }
	return is(rows) && is(cols) || len(h.names) == 2 && (is(rows) || is(cols))
}

// isOtherHeader reports whether the first line is as long as another problem's header.
func (h *header) isOtherHeader() bool {
	n := len(h.start.fields)
	return n != len(h.names) && (n == 2 || n == 3)
}

// badLen is the fault of a header line with too few values or too many.
func (h *header) badLen() *Error {
	n := len(h.start.fields)
	if n == len(h.names) || n == 0 || h.start.integers < n {
		return at(h.start.line, errFound.With(h.wanted(), quote(h.start.text)))
	}
	fault := at(h.start.line, errHeaderLen.With(h.wanted(), counted(n, "value"), quote(h.start.text)))
	if h.sibling != "" && h.isOtherHeader() && (n == 3 || len(h.start.fields[1].text) == 1) { // the second of two is a small count
		return hinted(fault, hintOtherProblem.With(h.sibling))
	}
	return fault
}

// badTitle is the fault of a title that may be the real header.
func (h *header) badTitle(p preview) *Error {
	if h.isDamaged(p) {
		i := p.firstWord()
		return badInt(p.fields[i], 64, placeNamed.With(h.names[i]))
	}
	return at(p.line, errFound.With(h.wanted(), quote(p.text)))
}

// checkTitles refuses an input that also makes sense with a title as its
// header, and its header as the start of the matrix.
func (h *header) checkTitles() *Error {
	// The size that the matrix would then have.
	rows, cols := int(h.values[0])+1, len(h.start.fields)
	switch {
	case h.inline:
		rows = 1
	case cols == 1:
		rows += len(h.names) - 1
	}
	if !h.inline && int64(cols) != h.values[1] {
		return nil
	}
	numbers := h.likelyHeader.numbers()
	hasRows, hasCols := slices.Contains(numbers, rows), slices.Contains(numbers, cols)
	switch {
	case hasRows && hasCols, h.isDamaged(h.likelyHeader) && (hasRows || hasCols):
		return hinted(h.badTitle(h.likelyHeader), hintDeleteTitle)
	case h.isShortHeader(h.lastTitle, rows, cols):
		return hinted(h.badTitle(h.lastTitle), hintDeleteTitle)
	case cols == 1 && len(h.names) == 2 && !h.inline: // in a single column, nothing shows where such a header ends
		return h.badLen()
	}
	return nil
}

// rootOf returns the root of a fault. One that shows in the header or the
// first row often means that the wrong line was taken for the header.
func (h *header) rootOf(r *Reader, fault *Error) *Error {
	if fault != nil && h.lastMayBeRow {
		return h.badLen()
	}
	if fault == nil || r.done > 0 && !h.inline {
		return fault
	}
	misfit := len(h.start.fields) != len(h.names) && !h.isOneLine(r)
	switch {
	case h.isDamaged(h.likelyHeader), h.likelyHeader.fields != nil && misfit:
		return h.badTitle(h.likelyHeader)
	case h.inline && misfit:
		fault = h.badLen()
	}
	if fault.Line == h.start.line && h.lastTitle.integers >= len(h.names)-1 && len(h.lastTitle.fields) == h.lastTitle.integers+1 {
		return hinted(fault, hintTitle.With(h.lastTitle.line, quote(h.lastTitle.text)))
	}
	return fault
}

// isOneLine reports whether the header's line was meant to hold all the input.
// It skips the rest of that line.
func (h *header) isOneLine(r *Reader) bool {
	switch {
	case !h.inline:
		return false
	case !h.start.whole:
		return true
	case h.isOtherHeader() && h.values[0] != 1:
		return false
	}
	for r.lastLine == h.start.line {
		if !r.nextValue().isValue() {
			return true
		}
	}
	return false
}
