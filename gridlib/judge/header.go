package judge

import (
	"slices"
	"strconv"
)

// layout describes a problem's header.
type layout struct {
	names    []string
	want     message
	other    Problem
	otherLen int // the length of the other problem's header
}

// header reads the first values of the input, and remembers enough of the
// lines around them to explain a later fault.
type header struct {
	layout
	values []int64
	lines  []int // the line of each value
	start  preview
	inline bool // more values follow on the header's line

	doubtful bool // its last value may be the first row of the other problem

	title   preview   // the last title
	suspect preview   // the title that is most like a header
	lone    []preview // lines of one number each: titles, or a header in parts
}

// isTitle reports whether p comes before the header, or is a lone number.
func (h *header) isTitle(p preview) bool {
	want := len(h.names)
	switch {
	case len(h.lone) == want:
		return false
	case len(p.fields) == 1 && p.integers == 1 && p.whole && !p.opens:
		h.lone = append(h.lone, p)
		return true
	case p.firstWord() >= min(want, len(p.fields)):
		return false
	}
	h.lone, h.title = nil, p
	if !h.isDamaged(h.suspect) && (h.isDamaged(p) || len(p.numbers()) >= want) {
		h.suspect = p
	}
	return true
}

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

// read reads the header. Its values must fit in that many bits.
func (h *header) read(r *reader, bits int) *Error {
	var found bool
	h.start, found = r.skipTitles(h.isTitle)
	if n := len(h.lone); n > 0 && n < len(h.names) && len(h.start.fields) >= len(h.names) {
		h.title, h.lone = h.lone[n-1], nil // a problem's or a sample's number
	}
	if !found && h.lone == nil {
		if h.title.fields == nil {
			return errEmpty.with(h.want).at(1)
		}
		return errFound.with(h.want, quote(h.title.text)).at(h.title.line)
	}
	var tokens []token
	for _, p := range h.lone {
		tokens = append(tokens, p.fields[0])
	}
	if h.lone != nil {
		h.start, r.lastLine = h.lone[0], h.lone[len(h.lone)-1].line
	}
	tokens, fault := h.readTokens(r, tokens)
	if fault != nil {
		return fault
	}
	for i, t := range tokens {
		v, ok := parseInt(t, bits)
		if !ok {
			return badInt(t, bits, placeHeader.with(h.names[i]))
		}
		h.values, h.lines = append(h.values, v), append(h.lines, t.line)
	}
	h.inline = r.isAhead
	return nil
}

// readTokens completes the header's tokens, and looks at what follows them.
func (h *header) readTokens(r *reader, tokens []token) ([]token, *Error) {
	if len(tokens) == len(h.names) {
		return tokens, nil
	}
	var parted separators
	split := len(tokens) > 0
	t := r.nextValue()
	for first := true; len(tokens) < len(h.names); first = false {
		if !t.isValue() {
			t, split, first = r.nextValue(), true, true
		}
		if !t.isValue() || !first && t.marks > 1 {
			return nil, h.badLen()
		}
		if !first {
			if fault := parted.note(r.lastText, t, false); fault != nil {
				return nil, fault
			}
		}
		t.text = slices.Clone(t.text)
		tokens = append(tokens, t)
		t = r.next()
	}
	last := tokens[len(tokens)-1]
	r.slashes = t.kind == word && string(t.text) == "/"
	inline := t.isValue() && !r.slashes
	if inline {
		r.putBack(t)
	}
	if inline && t.gap&^gapQuotedComma == gapComma { // as in "4 4 1,000"
		if fault := parted.note(last.text, t, false); fault != nil {
			return nil, fault
		}
	}
	r.commas = parted.inside&(byComma|byBareComma) != 0
	// After a line "N M", an R that stands alone may really be the first row:
	// the one value of a single column, or a row of clouds such as "01".
	loneLast := split && len(h.start.fields) == h.otherLen
	if split && (inline || last.kind == word) || loneLast && string(tokens[1].text) == "1" {
		return nil, h.badLen()
	}
	h.doubtful = loneLast && isCloudRow(last.text) && string(tokens[0].text) == strconv.Itoa(len(last.text))
	return tokens, parted.check(last.line, false)
}
