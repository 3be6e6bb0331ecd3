package scan

import "slices"

// Titles and headers in parts let a spoilt input pass for another, sound one:
//
//	N=3 M=3 R=1    a header that was meant, or a title?
//	2 3 1          the first of three rows, or the header of a 2×3 matrix?
//	4 5 6
//	7 8 9
//
// Such an input is refused, since either answer could be to the wrong question.

// checkAmbiguity refuses a header of two sides that could as well be part of the matrix.
func (h *header) checkAmbiguity() *Error {
	rows, cols := int(h.values[0]), int(h.values[1])
	width := len(h.start.fields)
	switch {
	case h.inline:
		return h.checkTitles(1, width)
	case cols == 1 && width < len(h.names) && (width > 1 || len(h.names) == 2):
		return h.badLen() // above a single column, nothing shows where a header in parts ends
	case width != cols:
		return nil
	case width == 1:
		return h.checkTitles(rows+len(h.names), cols)
	}
	return h.checkTitles(rows+1, cols)
}

// checkTitles refuses a title that could be the header of a rows×cols matrix.
func (h *header) checkTitles(rows, cols int) *Error {
	for _, title := range h.titles {
		numbers := title.numbers()
		hasRows, hasCols := slices.Contains(numbers, rows), slices.Contains(numbers, cols)
		givesBoth := hasRows && hasCols && (len(numbers) >= len(h.names) || title.isLoneNumber())
		if givesBoth || (hasRows || hasCols) && h.lacksOneValue(title) {
			return hinted(h.notFound(title), hintDeleteTitle)
		}
	}
	return nil
}

// lacksOneValue reports whether a line would be a header, but for one value that is
// lost or spoilt. "4 x" and "x 4" would, and "Example 1" would not.
func (h *header) lacksOneValue(p preview) bool {
	first := p.fields[0]
	startsLikeOne := p.integers > 1 || isDigit(first.text[0]) || len(first.text) == 1
	return p.integers == len(h.names)-1 && len(p.fields) <= len(h.names) && startsLikeOne
}
