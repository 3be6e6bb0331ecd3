package scan

import (
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
)

// header is the first values of the input. It is usually one line, but may come
// in parts, and may share its line with the rows.
type header struct {
	names   []string
	sibling string // the problem whose header is often pasted in its place

	titles []preview // the lines above it
	start  preview   // its first line
	values []int64
	lines  []int // the line of each value
	inline bool  // more values follow on its last line
}

func (h *header) wanted() words.Text {
	return wantHeader.With(strings.Join(h.names, " "), counted(len(h.names), "integer"))
}

// read skips the titles and reads the header. Its values must fit in that many bits.
func (h *header) read(r *Reader, bits int) *Error {
	tokens, fault := h.find(r)
	if fault == nil && len(tokens) < len(h.names) {
		tokens, fault = h.readRest(r, tokens)
	}
	if fault != nil {
		return fault
	}
	for i, t := range tokens {
		v, ok := parseInt(t, bits)
		if !ok {
			return badInt(t, bits, placeNamed.With(h.names[i]))
		}
		h.values, h.lines = append(h.values, v), append(h.lines, t.line)
	}
	h.inline = r.isAhead
	return nil
}

// isTitle reports whether a line has a word where the header has a number. A line
// such as "4 4 x", as long as the header and with two numbers first, is a bad header.
func (h *header) isTitle(p preview) bool {
	if len(p.fields) == len(h.names) && len(p.fields) >= 2 && p.fields[0].isNumber() && p.fields[1].isNumber() {
		return false
	}
	return p.firstWord() < min(len(h.names), len(p.fields))
}

// find skips the titles. A number alone on its line may be a title, as "16926" is,
// or a part of the header. That shows only on a later line, so find reads past such
// numbers, and returns those that turn out to be parts.
func (h *header) find(r *Reader) (parts []token, fault *Error) {
	var alone []preview
	next, found := r.skipTitles(func(p preview) (skip bool) {
		switch {
		case len(alone) == len(h.names): // they are the whole header
			return false
		case p.isLoneNumber() && len(h.names) > 1:
			alone = append(alone, p)
			return true
		case h.isTitle(p):
			h.titles, alone = append(append(h.titles, alone...), p), nil
			return true
		}
		return false
	})
	if len(alone) < len(h.names) && len(next.fields) >= len(h.names) { // a whole header follows them
		h.titles, alone = append(h.titles, alone...), nil
	}
	switch {
	case alone != nil:
		h.start, r.lastLine = alone[0], alone[len(alone)-1].line
	case found:
		h.start = next
	case h.titles == nil:
		return nil, at(1, errEmpty.With(h.wanted()))
	default:
		return nil, h.notFound(h.titles[len(h.titles)-1])
	}
	for _, p := range alone {
		parts = append(parts, p.fields[0])
	}
	return parts, nil
}

// readRest reads the tokens that the header still lacks, from one line or several.
func (h *header) readRest(r *Reader, tokens []token) ([]token, *Error) {
	var parted separators
	inParts, startsLine := len(tokens) > 0, true
	t := r.nextValue()
	for len(tokens) < len(h.names) {
		if !t.isValue() { // the line has ended
			t, inParts, startsLine = r.nextValue(), true, true
		}
		if !t.isValue() || !startsLine && t.marks > 1 {
			return nil, h.badLen()
		}
		if !startsLine {
			if fault := parted.note(r.lastText, t, false); fault != nil {
				return nil, fault
			}
		}
		t.text = slices.Clone(t.text) // the scanner will use its memory again
		tokens, startsLine = append(tokens, t), false
		t = r.next()
	}
	last := tokens[len(tokens)-1]
	if fault := r.endHeader(last, t, &parted); fault != nil {
		return nil, fault
	}
	// A header in parts ends its line. If not, it was too short, and has eaten into the first row.
	if inParts && (r.isAhead || last.kind == word) {
		return nil, h.badLen()
	}
	return tokens, parted.check(last.line, false)
}

// endHeader learns from the token after the header how the rows are written.
func (r *Reader) endHeader(last, next token, parted *separators) *Error {
	r.slashes = next.kind == word && string(next.text) == "/"
	if next.isValue() && !r.slashes {
		r.putBack(next)
		if next.gap&^gapQuotedComma == gapComma { // as in "4 4 1,000"
			if fault := parted.note(last.text, next, false); fault != nil {
				return fault
			}
		}
	}
	r.commas = parted.inside&(byComma|byBareComma) != 0
	return nil
}

// notFound is the fault of a line that stands where the header should.
func (h *header) notFound(p preview) *Error {
	return withEncoding(at(p.line, errFound.With(h.wanted(), quote(p.text))), p.text)
}

// badLen is the fault of a header line with too few values or too many.
func (h *header) badLen() *Error {
	n := len(h.start.fields)
	if n == len(h.names) || n == 0 || h.start.integers < n {
		return h.notFound(h.start)
	}
	fault := at(h.start.line, errHeaderLen.With(h.wanted(), counted(n, "value"), quote(h.start.text)))
	if h.sibling != "" && h.titles == nil && (n == 3 || n == 2 && len(h.start.fields[1].text) == 1) { // K is one digit
		return hinted(fault, hintOtherProblem.With(h.sibling))
	}
	return fault
}

// withContext adds to a fault in the header or the first row how the lines before it were taken.
func (h *header) withContext(r *Reader, fault *Error) *Error {
	if fault == nil || h.start.fields == nil || r.done > 0 && !h.inline {
		return fault
	}
	if h.inline && len(h.start.fields) == len(h.names)+1 { // that is no whole input on one line
		fault = h.badLen()
	}
	for _, title := range slices.Backward(h.titles) {
		if len(title.numbers()) > 0 && title.line < fault.Line {
			return hinted(fault, hintTitle.With(title.line, quote(title.text)))
		}
	}
	return fault
}
