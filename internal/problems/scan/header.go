package scan

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib/words"
)

// header is the first values of the input. It is usually one line, but may come
// in parts, and may share its line with the rows.
type header struct {
	names   []string
	sibling string // the problem whose header is often pasted in its place

	values []int64
	lines  []int   // the line of each value
	start  preview // its first line
	inline bool    // more values follow on its last line

	// What blame.go needs to tell that the wrong text was taken for the header.
	lastTitle    preview // the line above it
	likelyHeader preview // of the titles, the one most like a header
	lastMayBeRow bool    // its last value could be the first row of a board
}

func (h *header) wanted() words.Text {
	return wantHeader.With(strings.Join(h.names, " "), counted(len(h.names), "integer"))
}

// read reads the header. Its values must fit in that many bits.
func (h *header) read(r *Reader, bits int) *Error {
	tokens, fault := h.find(r)
	if fault == nil && len(tokens) < len(h.names) {
		tokens, fault = h.complete(r, tokens)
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

// find skips the titles. A number alone on its line may be a title, as "16926"
// is, or a part of the header; find returns those that turn out to be parts.
func (h *header) find(r *Reader) (parts []token, fault *Error) {
	want := len(h.names)
	var singles []preview
	start, found := r.skipTitles(func(p preview) (skip bool) {
		switch {
		case len(singles) == want:
			return false
		case len(p.fields) == 1 && p.integers == 1 && p.whole && !p.opens && want > 1:
			singles = append(singles, p)
		case p.firstWord() >= min(want, len(p.fields)):
			return false
		default:
			singles = nil
			h.noteTitle(p)
		}
		return true
	})
	if n := len(singles); 0 < n && n < want && len(start.fields) >= want {
		h.lastTitle, singles = singles[n-1], nil // a whole header follows them
	}
	switch h.start = start; {
	case singles != nil:
		h.start, r.lastLine = singles[0], singles[len(singles)-1].line
	case !found && h.lastTitle.fields == nil:
		return nil, at(1, errEmpty.With(h.wanted()))
	case !found:
		return nil, at(h.lastTitle.line, errFound.With(h.wanted(), quote(h.lastTitle.text)))
	}
	for _, p := range singles {
		parts = append(parts, p.fields[0])
	}
	return parts, nil
}

func (h *header) noteTitle(p preview) {
	h.lastTitle = p
	if !h.isDamaged(h.likelyHeader) && (h.isDamaged(p) || len(p.numbers()) >= len(h.names)) {
		h.likelyHeader = p
	}
}

// complete reads the tokens that the header still lacks.
func (h *header) complete(r *Reader, tokens []token) ([]token, *Error) {
	var parted separators
	inParts := len(tokens) > 0
	t := r.nextValue()
	for startsLine := true; len(tokens) < len(h.names); startsLine = false {
		if !t.isValue() {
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
		t.text = slices.Clone(t.text)
		tokens, t = append(tokens, t), r.next()
	}
	last := tokens[len(tokens)-1]
	if fault := r.endHeader(last, t, &parted); fault != nil {
		return nil, fault
	}
	if inParts && h.tookFromRows(tokens, r.isAhead) {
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

// tookFromRows reports whether a header in parts is more likely a short one,
// which was made up from the first row.
func (h *header) tookFromRows(tokens []token, moreOnLine bool) bool {
	last := tokens[len(tokens)-1]
	if moreOnLine || last.kind == word {
		return true
	}
	if len(tokens) != 3 || len(h.start.fields) != 2 {
		return false
	}
	// After a line "N M", a value that stands alone may be the first row of a
	// single column, or of a board whose rows have no spaces, such as "01".
	h.lastMayBeRow = isBoardRow(last.text) && string(tokens[0].text) == strconv.Itoa(len(last.text))
	return string(tokens[1].text) == "1"
}
