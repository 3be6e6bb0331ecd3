package scan

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
)

// maxTitles is the most text that may come before the header, in bytes.
const maxTitles = 1 << 20

// preview is a look at a line, taken to tell a title from data.
type preview struct {
	line     int
	text     string
	whole    bool    // text is all of the line
	fields   []token // its values and words
	integers int     // how many of the fields are integers
	opens    bool    // it leaves a bracket open
}

// preview looks at the next line without consuming it.
func (r *Reader) preview() preview {
	text, whole := r.peekLine()
	p := preview{line: r.line, whole: whole}
	p.text = strings.TrimSpace(strings.TrimPrefix(string(text), "\uFEFF"))
	s := scanner{source: source{unread: text, err: io.EOF}, line: r.line}
	depth := 0
	for t := s.scan(); t.kind != endOfInput && t.line == r.line; t = s.scan() {
		switch {
		case t.kind == openBracket:
			depth++
		case t.kind == closeBracket:
			depth--
		case t.isValue() && !isRule(t) && !isQuoteMark(t):
			t.text = bytes.Clone(t.text)
			p.fields = append(p.fields, t)
			if t.kind == integer {
				p.integers++
			}
		}
	}
	p.opens = depth > 0
	return p
}

// isLoneNumber reports whether the line holds one integer and no more.
func (p preview) isLoneNumber() bool {
	return len(p.fields) == 1 && p.integers == 1 && p.whole && !p.opens
}

// firstWord returns the index of the first field that is no integer, or the
// number of fields.
func (p preview) firstWord() int {
	if i := slices.IndexFunc(p.fields, func(t token) bool { return t.kind == word }); i >= 0 {
		return i
	}
	return len(p.fields)
}

// numbers returns the runs of digits in the line, even those inside words.
func (p preview) numbers() []int {
	var numbers []int
	for _, t := range p.fields {
		for digits := range bytes.FieldsFuncSeq(t.text, func(c rune) bool { return c < '0' || c > '9' }) {
			n, _ := strconv.Atoi(string(digits)) // the largest int will do for a larger number
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// skipTitles skips blank lines, and those lines that isTitle accepts. It
// returns the line at which it stopped, or ok false if there is none.
func (r *Reader) skipTitles(isTitle func(preview) bool) (p preview, ok bool) {
	r.decode()
	for room := maxTitles; room > 0 && r.fill(1); room -= r.skipLine(room) {
		p = r.preview()
		if len(p.fields) == 0 && (p.opens || !p.whole) || len(p.fields) > 0 && !isTitle(p) {
			return p, true
		}
	}
	return preview{}, false
}
