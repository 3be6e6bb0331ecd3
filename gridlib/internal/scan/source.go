package scan

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	lookahead = 4 << 10   // how far the reader looks to tell an encoding or a title
	maxBuffer = 256 << 10 // holds the longest clean row of a board, and fits a core's cache
)

// source is a window on the input. It never waits for more bytes than it is
// asked for, so a bad header is refused before the rows have arrived.
type source struct {
	r      io.Reader
	buffer []byte
	unread []byte // the part of buffer that is still to be scanned
	err    error  // why r gave no more
}

// fill reports whether n unread bytes, at most maxBuffer, are at hand.
func (s *source) fill(n int) bool { return len(s.unread) >= n || s.refill(n) }

func (s *source) refill(n int) bool {
	if s.err != nil {
		return false
	}
	// The buffer starts small, because most inputs are.
	if len(s.buffer) < maxBuffer && cap(s.unread) == len(s.unread) || len(s.buffer) < n {
		s.buffer = make([]byte, min(max(4*len(s.buffer), lookahead, n), maxBuffer))
	}
	have := copy(s.buffer, s.unread)
	for have < n && s.err == nil {
		var got int
		got, s.err = s.r.Read(s.buffer[have:])
		have += got
	}
	s.unread = s.buffer[:have]
	return have >= n
}

// peekLine returns the rest of the line without consuming it, and whether that
// is all of it.
func (s *source) peekLine() (line []byte, whole bool) {
	for seen := 0; seen < lookahead; {
		if !s.fill(seen + 1) {
			return s.unread, true
		}
		line = s.unread[:min(len(s.unread), lookahead)]
		if end := bytes.IndexAny(line[seen:], "\r\n"); end >= 0 {
			return line[:seen+end], true
		}
		seen = len(line)
	}
	return line, false
}

// detectEncoding makes the source yield UTF-8 if the input is UTF-16.
func (s *source) detectEncoding() {
	order := s.byteOrder()
	if order == nil {
		return
	}
	rest := s.r
	if s.err != nil {
		rest = failedReader{s.err}
	}
	units := bufio.NewReader(io.MultiReader(bytes.NewReader(s.unread), rest))
	*s = source{r: &utf16Reader{units: units, order: order}}
}

// byteOrder returns nil unless the input is UTF-16. With no byte-order mark,
// the first number tells: in UTF-16 a zero byte parts it from what follows.
func (s *source) byteOrder() binary.ByteOrder {
	s.fill(2)
	switch {
	case bytes.HasPrefix(s.unread, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(s.unread, []byte{0xFE, 0xFF}):
		return binary.BigEndian
	}
	follows := func(c byte) bool { return slices.Contains([]byte(" \t\r\n,;"), c) }
	for i := 0; i < lookahead && s.fill(i+2); i++ {
		switch {
		case !isDigit(s.unread[i]):
		case follows(s.unread[i+1]):
			return nil
		case s.unread[i+1] == 0 && s.fill(i+3) && follows(s.unread[i+2]):
			return [...]binary.ByteOrder{binary.LittleEndian, binary.BigEndian}[i%2]
		}
	}
	return nil
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// utf16Reader turns UTF-16 into UTF-8. Half a code unit at the end, and either
// half of a surrogate pair, become U+FFFD: they can only belong in a title.
type utf16Reader struct {
	units   *bufio.Reader
	order   binary.ByteOrder
	decoded bytes.Buffer
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	if u.decoded.Len() == 0 {
		units, err := u.units.Peek(2)
		switch {
		case err == nil:
			units, _ = u.units.Peek(u.units.Buffered() &^ 1)
		case len(units) == 1 && err == io.EOF:
			u.decoded.WriteRune(utf8.RuneError)
			u.units.Reset(failedReader{io.EOF})
			return u.decoded.Read(p)
		default:
			return 0, err
		}
		for i := 0; i < len(units); i += 2 {
			c := rune(u.order.Uint16(units[i:]))
			if utf16.IsSurrogate(c) {
				c = utf8.RuneError
			}
			u.decoded.WriteRune(c)
		}
		_, _ = u.units.Discard(len(units)) // they are buffered, so this cannot fail
	}
	return u.decoded.Read(p)
}
