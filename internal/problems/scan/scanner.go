package scan

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// kind is what a token is.
type kind uint8

const (
	endOfInput kind = iota
	endOfRow        // a line break or a Markdown fence
	openBracket
	closeBracket
	integer // digits, perhaps after a sign
	word    // any other text
)

// gap is the set of things that lie between two tokens.
type gap uint8

const (
	gapSpace gap = 1 << iota
	gapComma
	gapSemicolon
	gapBar
	gapQuote
	gapQuotedComma // a comma inside a quoted cell
	gapZeroWidth
)

// token is a piece of the input, with the gap before it.
type token struct {
	text  []byte // valid until the token after next
	line  int
	marks int // the commas, semicolons and bars in the gap
	tabs  int // in the gap
	kind  kind
	gap   gap
}

func (t token) isValue() bool { return t.kind >= integer }

// isNumber reports whether t is an integer, or a number such as 1.5.
func (t token) isNumber() bool { return t.kind == integer || isFraction(t.text) }

const (
	endOfText = -1
	ctrlZ     = 0x1A
	maxToken  = 64 << 10 // longer than any row of a board
)

// scanner cuts the input into tokens.
type scanner struct {
	source
	line           int
	afterCR        bool // a line feed now would finish the last line break
	quoted         bool
	text, lastText []byte
}

// peek returns the next character and its length in bytes. Look-alikes of
// ASCII characters come back as ASCII.
func (s *scanner) peek() (c rune, size int) {
	if len(s.unread) > 0 && s.unread[0] < utf8.RuneSelf {
		return rune(s.unread[0]), 1
	}
	return s.peekSlowly()
}

func (s *scanner) peekSlowly() (c rune, size int) {
	for !utf8.FullRune(s.unread) && s.fill(len(s.unread)+1) {
	}
	switch c, size = utf8.DecodeRune(s.unread); {
	case size == 0:
		return endOfText, 0
	case c < utf8.RuneSelf:
		return c, size
	case '！' <= c && c <= '～':
		return c - '！' + '!', size
	case c == '−' || c == '–':
		return '-', size
	case c == '“' || c == '”' || c == '‘' || c == '’':
		return '"', size
	case c == '\u2028' || c == '\u2029':
		return '\n', size
	case unicode.Is(unicode.Zs, c):
		return ' ', size
	}
	return c, size
}

func (s *scanner) skip(size int) { s.unread = s.unread[size:] }

// gapOf returns 0 for a character that is no part of a gap.
func gapOf(c rune) gap {
	switch c {
	case ' ', '\t', '\v', '\f':
		return gapSpace
	case ',':
		return gapComma
	case ';':
		return gapSemicolon
	case '|':
		return gapBar
	case '"', '\'':
		return gapQuote
	case '\u200B', '\u200C', '\u200D', '\u200E', '\u200F', '\u2060', '\uFEFF':
		return gapZeroWidth
	}
	return 0
}

func endsWord(c rune) bool {
	switch c {
	case endOfText, '\n', '\r', '[', ']', '{', '}', '`', ctrlZ:
		return true
	}
	return gapOf(c) != 0
}

// scan returns the next token.
func (s *scanner) scan() token {
	s.finishLineBreak()
	t := token{line: s.line}
	c, size := s.peek()
	for g := gapOf(c); g != 0; g = gapOf(c) {
		switch {
		case g == gapQuote:
			s.quoted = !s.quoted
		case g == gapComma && s.quoted:
			g |= gapQuotedComma
		}
		t.gap |= g
		if g&(gapComma|gapSemicolon|gapBar) != 0 {
			t.marks++
		} else if c == '\t' {
			t.tabs++
		}
		s.skip(size)
		c, size = s.peek()
	}
	switch c {
	case endOfText:
	case '\n', '\r':
		t.kind = endOfRow
		s.breakLine(c, size)
	case '[', '{':
		t.kind = openBracket
		s.skip(size)
	case ']', '}':
		t.kind, t.text = closeBracket, []byte{byte(c)}
		s.skip(size)
	case '`':
		t.kind = endOfRow
		s.skipFence()
	case ctrlZ:
		if !s.onlyBlanksRemain() {
			s.text, s.lastText = []byte{ctrlZ}, s.text
			t.kind, t.text = word, s.text
		}
	default:
		t.kind, t.text = s.scanWord()
	}
	return t
}

func (s *scanner) scanWord() (kind, []byte) {
	text := s.lastText[:0]
	for len(text) < maxToken {
		digits := 0
		for digits < len(s.unread) && isDigit(s.unread[digits]) && len(text) < maxToken {
			text = append(text, s.unread[digits])
			digits++
		}
		s.skip(digits)
		c, size := s.peek()
		if endsWord(c) || len(text) == maxToken {
			break
		}
		if c < utf8.RuneSelf {
			text = append(text, byte(c))
		} else {
			text = append(text, s.unread[:size]...)
		}
		s.skip(size)
	}
	s.text, s.lastText = text, s.text
	switch {
	case len(text) < maxToken && allDigits(unsigned(text)):
		return integer, text
	case bytes.HasPrefix(text, []byte("~~~")):
		return endOfRow, nil
	}
	return word, text
}

// skipFence skips backticks, and the name of a language after three of them.
func (s *scanner) skipFence() {
	ticks := 0
	c, size := s.peek()
	for ; c == '`'; c, size = s.peek() {
		s.skip(size)
		ticks++
	}
	if ticks >= 3 && 'a' <= c|0x20 && c|0x20 <= 'z' {
		s.scanWord()
	}
}

func (s *scanner) onlyBlanksRemain() bool {
	for {
		c, size := s.peek()
		if c != ctrlZ && c != '\n' && c != '\r' && gapOf(c) != gapSpace {
			return c == endOfText
		}
		s.skip(size)
	}
}

func (s *scanner) breakLine(c rune, size int) {
	s.skip(size)
	s.line++
	s.afterCR, s.quoted = c == '\r', false
}

// finishLineBreak skips the LF of a CRLF. To look for it straight after the CR
// would mean waiting for input that may not be needed.
func (s *scanner) finishLineBreak() {
	if s.afterCR && s.fill(1) && s.unread[0] == '\n' {
		s.skip(1)
	}
	s.afterCR = false
}

// skipLine skips to the start of the next line, or gives up after most bytes.
// It returns how many it skipped.
func (s *scanner) skipLine(most int) (skipped int) {
	for skipped < most {
		c, size := s.peek()
		skipped += size
		if c == '\n' || c == '\r' {
			s.breakLine(c, size)
			s.finishLineBreak()
			break
		}
		s.skip(size)
		if c == endOfText {
			break
		}
	}
	return skipped
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func allDigits(text []byte) bool {
	for _, c := range text {
		if !isDigit(c) {
			return false
		}
	}
	return len(text) > 0
}

func unsigned(text []byte) []byte {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[1:]
	}
	return text
}
