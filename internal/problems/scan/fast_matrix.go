package scan

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// The short cuts treat eight bytes of text as one word, with the first byte
// lowest. A word XOR zeros holds the value of each digit in that digit's byte.
const (
	eachByte = 0x0101010101010101
	zeros    = '0' * eachByte
)

func load(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }

// mayShortCut reports whether nothing unusual is pending.
func (r *Reader) mayShortCut() bool {
	return !r.Plain && !r.isAhead && !r.quoted && r.depth == 0 && r.fault == nil &&
		r.row.inside&^bySpace == 0 && r.indent == 0
}

// startRow does what firstCell does for a clean row.
func (r *Reader) startRow() {
	r.row.line, r.lastLine = r.line, r.line
	if r.firstLine == 0 {
		r.firstLine = r.line
	}
}

// lineBreakLen returns the length of a clean end of line, or 0.
func lineBreakLen(text []byte) int {
	n := 0
	if len(text) > n && text[n] == ' ' {
		n++
	}
	if len(text) > n && text[n] == '\r' {
		n++
	}
	if len(text) > n && text[n] == '\n' {
		return n + 1
	}
	return 0
}

// finishRow moves on to the next row, past that many bytes.
func (r *Reader) finishRow(size int) {
	r.skip(size)
	r.line++
	r.done++
	r.row = row{}
}

// shortCut takes 32-bit integers that are one space apart.
func (m *Matrix) shortCut(r *Reader) {
	r.finishLineBreak()
	for {
		text, col := r.unread, r.row.cells
		if col > 0 {
			if col %= r.cols; col == 0 || len(text) == 0 || text[0] != ' ' {
				return
			}
			text = text[1:]
		}
		room := m.room()
		n, end := parseNumbers(text, room[:min(len(room), r.cols-col)])
		if n == 0 {
			return
		}
		m.Low = m.Low[:len(m.Low)+n]
		if r.row.cells == 0 {
			r.startRow()
		}
		if r.row.cells += n; col+n > 1 {
			r.row.inside = bySpace
		}
		r.unread = text[end:]
		size := lineBreakLen(r.unread)
		if size == 0 || r.row.cells != r.cols || r.row.inline || r.done+1 == r.rows {
			start := bytes.LastIndexByte(text[:end], ' ') + 1
			r.text = append(r.text[:0], text[start:end]...) // an error may quote it
			return
		}
		r.finishRow(size)
	}
}

// parseNumbers fills out from the start of text, and stops at the end of a line
// or at anything unusual. The last number that it took ends at text[end].
func parseNumbers(text []byte, out []int32) (n, end int) {
	at := 0
	for {
		taken, size := parseShortNumbers(text[at:], out[n:])
		if n, at = n+taken, at+size; n == len(out) || at+16 > len(text) {
			return n, at - 1
		}
		if out[n], size = parseNumber((*[16]byte)(text[at:])); size == 0 {
			return n, at - 1
		}
		if n, at = n+1, at+size+1; text[at-1] != ' ' {
			return n, at - 1
		}
	}
}

// parseShortNumbers takes numbers of up to eight digits, each with its space.
// It makes no calls, so that its variables stay in registers.
func parseShortNumbers(text []byte, out []int32) (n, size int) {
	for n = range out {
		if size < 0 || size >= len(text)-8 {
			return n, size
		}
		x := load(text[size:size+8:size+8]) ^ zeros
		// A branch, though the general case would do: the processor guesses it,
		// and starts on the next number without waiting for this one's length.
		if nonDigits(x) == 0 && text[size+8] == ' ' {
			size += 9
		} else {
			width := bits.TrailingZeros64(nonDigits(x)) & 56
			if width == 0 || byte(x>>width) != ' '^'0' {
				return n, size
			}
			x <<= -width & 63
			size += width>>3 + 1
		}
		out[n] = int32(eightDigits(x))
	}
	return len(out), size
}

// parseNumber reads the rarer numbers: negative, long, or last on their line.
// The size is 0 if the plain reader must look at the text.
func parseNumber(window *[16]byte) (value int32, size int) {
	sign := 0
	if window[0] == '-' {
		sign = 1
	}
	x := load(window[sign:]) ^ zeros
	digits := bits.TrailingZeros64(nonDigits(x)) / 8
	v := int64(eightDigits(x << ((64 - 8*digits) & 63)))
	for size = sign + digits; size < 12 && isDigit(window[size]); size++ {
		v = v*10 + int64(window[size]-'0')
	}
	v *= int64(1 - 2*sign)
	if c := window[size]; digits == 0 || v != int64(int32(v)) || c != ' ' && c != '\n' && c != '\r' {
		return 0, 0
	}
	return int32(v), size
}

// nonDigits marks the first byte of x that is above 9, and perhaps later ones.
func nonDigits(x uint64) uint64 { return (x + 0x76*eachByte | x) & (0x80 * eachByte) }

// eightDigits joins digits into pairs, pairs into fours, and fours into one.
func eightDigits(x uint64) uint64 {
	x = x * (10<<8 + 1) >> 8 & 0x00FF00FF00FF00FF
	x = x * (100<<16 + 1) >> 16 & 0x0000FFFF0000FFFF
	return x * (10000<<32 + 1) >> 32
}
