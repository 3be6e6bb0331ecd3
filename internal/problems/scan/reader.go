// Package scan reads a problem's input as people paste it, by the problem's
// [problem.Format]. It does not guess: text that is wrong, or that could mean
// two things, gives an [*Error]. docs/input-formats.md lists the forms.
//
// The plain reader defines the format. The files named fast_*.go only take
// short cuts through clean text, and leave everything else to it.
package scan

import (
	"bytes"
	"io"
	"strconv"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Reader reads one input: titles, a header, and rows.
type Reader struct {
	scanner
	Plain bool // take no short cuts; the tests compare the two ways

	ahead   token // a token that was put back
	isAhead bool
	depth   int  // the brackets that are open
	opened  bool // the last token was an opening bracket
	slashes bool // "/" ends a row
	fault   *Error

	format     problem.Format
	rows, cols int // the size that the header gives
	param      int64
	lines      int  // how many follow the grid
	commas     bool // the header's values are parted by commas
	done       int  // the rows that have been read
	firstLine  int  // the first row's line
	indent     int  // the empty cells before the first row
	lastLine   int  // the last line that held a value
	row        row
}

// New returns a Reader of r.
func New(r io.Reader) *Reader {
	return &Reader{scanner: scanner{source: source{r: r}, line: 1}}
}

// next returns a value, endOfRow or endOfInput. Brackets end rows, and inside
// a row's own brackets a line break is only a space. Brackets that do not pair
// up end the input, and set r.fault.
func (r *Reader) next() token {
	if r.isAhead {
		r.isAhead = false
		return r.ahead
	}
	if r.fault != nil {
		return token{line: r.line}
	}
	t := r.scan()
	for t.kind == endOfRow && r.depth >= 2 {
		before := t
		t = r.scan()
		t.gap |= before.gap | gapSpace
		t.marks += before.marks
	}
	switch {
	case t.kind == openBracket:
		r.depth++
	case t.kind == closeBracket && r.depth == 0:
		r.fault = at(t.line, errUnopened.With(quote(t.text)))
	case t.kind == closeBracket && r.opened:
		r.fault = at(t.line, errEmptyRow)
	case t.kind == closeBracket:
		r.depth--
	case t.kind == endOfInput && r.depth > 0:
		r.fault = at(max(r.lastLine, 1), errUnclosed)
	case t.kind == word && r.slashes && string(t.text) == "/":
		t.kind = endOfRow
	case t.isValue():
		r.lastLine = t.line
	}
	r.opened = t.kind == openBracket
	if r.fault != nil {
		t.kind = endOfInput
	} else if t.kind == openBracket || t.kind == closeBracket {
		t.kind = endOfRow
	}
	return t
}

func (r *Reader) putBack(t token) { r.ahead, r.isAhead = t, true }

// nextValue returns the first token that is not layout: a value or endOfInput.
func (r *Reader) nextValue() token {
	for {
		t := r.next()
		if isRule(t) {
			rule := t
			rule.text = bytes.Clone(t.text)
			for isRule(t) {
				t = r.next()
			}
			if t.isValue() {
				return rule // it stands among values, so it is a bad value
			}
		}
		if t.kind != endOfRow && !isQuoteMark(t) {
			return t
		}
	}
}

// isRule reports whether t is part of a ruled line, as under a Markdown
// table's first row.
func isRule(t token) bool {
	return t.kind == word && len(bytes.Trim(t.text, "-:=+")) == 0 && (len(t.text) >= 3 || t.gap&gapBar != 0)
}

// isQuoteMark reports whether t is the ">" that starts a line of quoted text.
func isQuoteMark(t token) bool { return t.kind == word && string(t.text) == ">" }

// firstCause returns the error to report. Whatever cut the input short comes
// before the fault that its shortness caused.
func (r *Reader) firstCause(fault *Error) error {
	switch {
	case r.err != nil && r.err != io.EOF: //nolint:errorlint // only a bare EOF is a clean end
		return r.err
	case r.fault != nil:
		return r.fault
	case fault != nil:
		return fault
	}
	return nil
}

// parseInt returns the value of t, if it is an integer of that many bits.
func parseInt(t token, bits int) (int64, bool) {
	if t.kind != integer {
		return 0, false
	}
	v, err := strconv.ParseInt(string(t.text), 10, bits)
	return v, err == nil
}

// badInt says why parseInt refused t.
func badInt(t token, bits int, place words.Text) *Error {
	switch {
	case allDigits(unsigned(t.text)):
		return at(t.line, errOverflow.With(place, bits, quote(t.text)))
	case isFraction(t.text):
		return at(t.line, errFraction.With(place, quote(t.text)))
	}
	return withEncoding(at(t.line, errInteger.With(place, quote(t.text))), string(t.text))
}

// isFraction reports whether text is a number such as 1.5, 1/2, 1e9 or 10^9.
func isFraction(text []byte) bool {
	text = unsigned(text)
	i := bytes.IndexAny(text, "./^eE")
	if i < 0 || i == 0 && text[0] != '.' {
		return false
	}
	_, err := strconv.ParseFloat(string(text), 64)
	return err == nil || allDigits(text[:i]) && allDigits(text[i+1:])
}
