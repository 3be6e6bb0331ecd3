package scan

import (
	"bytes"
	"io"

	"example.com/gridlab/internal/files/textfile"
)

const (
	lookahead = 4 << 10   // how far the reader looks to tell a title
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

// decode makes the source yield UTF-8. Only a byte-order mark of UTF-16 starts with
// so high a byte, so all other input is spared the decoder's copying.
func (s *source) decode() {
	if !s.fill(1) || s.unread[0] < 0xFE {
		return
	}
	rest := s.r
	if s.err != nil {
		rest = failedReader{s.err}
	}
	*s = source{r: textfile.NewReader(io.MultiReader(bytes.NewReader(s.unread), rest))}
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }
