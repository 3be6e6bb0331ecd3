package judge

import (
	"slices"
	"strconv"
)

// badLen is the fault of a header line with too few values or too many.
func (h *header) badLen() *Error {
	n := len(h.start.fields)
	if n == len(h.names) || n == 0 || h.start.integers < n {
		return errFound.with(h.want, quote(h.start.text)).at(h.start.line)
	}
	fault := errHeaderLen.with(h.want, counted(n, "value"), quote(h.start.text)).at(h.start.line)
	if n == h.otherLen && (h.other == Rotate || len(h.start.fields[1].text) == 1) { // K is one digit
		return fault.hint(hintOtherProblem.with(h.other))
	}
	return fault
}

// badTitle is the fault of a title that may be the real header.
func (h *header) badTitle(p preview) *Error {
	if h.isDamaged(p) {
		i := p.firstWord()
		return badInt(p.fields[i], 64, placeHeader.with(h.names[i]))
	}
	return errFound.with(h.want, quote(p.text)).at(p.line)
}

// checkTitles refuses a rotate input that also makes sense with a title as its
// header, and its header as the start of the matrix.
func (h *header) checkTitles() *Error {
	// The size that the matrix would then have.
	rows, cols := int(h.values[0])+1, len(h.start.fields)
	switch {
	case h.inline:
		rows = 1
	case cols == 1:
		rows += 2
	}
	if !h.inline && int64(cols) != h.values[1] {
		return nil
	}
	numbers := h.suspect.numbers()
	hasRows, hasCols := slices.Contains(numbers, rows), slices.Contains(numbers, cols)
	switch {
	case hasRows && hasCols, h.isDamaged(h.suspect) && (hasRows || hasCols):
		return h.badTitle(h.suspect).hint(hintDeleteTitle)
	case rows == cols && len(h.title.fields) == 1 && string(h.title.fields[0].text) == strconv.Itoa(rows):
		return h.badTitle(h.title).hint(hintDeleteTitle)
	}
	return nil
}

// explain returns the root of a fault. One that shows in the header or the
// first row often means that the wrong line was taken for the header.
func (h *header) explain(r *reader, fault *Error) *Error {
	if fault != nil && h.doubtful {
		return h.badLen()
	}
	if fault == nil || r.done > 0 && !h.inline {
		return fault
	}
	misfit := len(h.start.fields) != len(h.names) && !h.isOneLine(r)
	switch {
	case h.isDamaged(h.suspect), h.suspect.fields != nil && misfit:
		return h.badTitle(h.suspect)
	case h.inline && misfit:
		fault = h.badLen()
	}
	if fault.Line == h.start.line && h.title.integers >= len(h.names)-1 && len(h.title.fields) == h.title.integers+1 {
		return fault.hint(hintTitle.with(h.title.line, quote(h.title.text)))
	}
	return fault
}

// isOneLine reports whether the header's line was meant to hold all the input.
// It skips the rest of that line.
func (h *header) isOneLine(r *reader) bool {
	switch {
	case !h.inline:
		return false
	case !h.start.whole:
		return true
	case len(h.start.fields) == h.otherLen && h.values[0] != 1:
		return false
	}
	for r.lastLine == h.start.line {
		if !r.nextValue().isValue() {
			return true
		}
	}
	return false
}
