package judge

import (
	"bytes"

	"example.com/gridlab/gridlib"
)

// flags reads the input of Flags. It calls start once it knows N and K, and
// then passes each row, 64 cells to a word, to the function that start returns.
func (r *reader) flags(start func(n, k int) func(row []uint64)) (k int, err error) {
	h := header{layout: layout{[]string{"N", "K"}, wantFlagsHeader, Rotate, 3}}
	fault := h.read(r, 64)
	switch {
	case fault != nil:
	case h.values[0] < 1:
		fault = errSize.with("N", h.values[0]).at(h.lines[0])
	case h.values[0] > maxSide:
		fault = errSideLimit.with(h.values[0]).at(h.lines[0])
	case h.values[1] < 1 || h.values[1] > 8:
		fault = errK.with(h.values[1]).at(h.lines[1])
	default:
		n := int(h.values[0])
		r.rows, r.cols, k = n, n, int(h.values[1])
		fault = r.readRows(&clouds{words: make([]uint64, (n+63)/64), emit: start(n, k)}, h.inline)
	}
	return k, r.verdict(h.explain(r, fault))
}

// board reads the input of Flags and keeps all of it.
func (r *reader) board() (*gridlib.BitBoard, int, error) {
	var words []uint64 // they grow as rows arrive, whatever the header claims
	k, err := r.flags(func(_, _ int) func([]uint64) {
		return func(row []uint64) { words = append(words, row...) }
	})
	if err != nil {
		return nil, 0, err
	}
	board := gridlib.NewBitBoard(r.rows, r.cols)
	for row := range r.rows {
		words = words[copy(board.Row(row), words):]
	}
	return board, k, nil
}

// clouds packs cells into rows of bits.
type clouds struct {
	words []uint64 // the row being packed
	col   int
	emit  func(row []uint64)

	tokens int    // in the reader's row
	odd    *Error // the first of them that is neither one cell nor a whole row
	single bool   // one of them is one cell
	packed *Error // the first of them that is a whole row
}

func (c *clouds) add(r *reader, t token) (int, *Error) {
	bad := func() *Error { return errCloud.with(r.place(), quote(t.text)).at(t.line) }
	if !isCloudRow(t.text) {
		if len(t.text) == r.cols && allDigits(t.text) && r.row.cells%r.cols == 0 {
			i := len(t.text) - len(bytes.TrimLeft(t.text, "01"))
			r.row.cells += i
			t.text = t.text[i : i+1]
		}
		return 0, bad()
	}
	// A token such as 10 is a row of cells or a bad cell: the rest of the line tells.
	c.tokens++
	switch {
	case len(t.text) == 1:
		c.single = true
	case len(t.text) != r.cols && c.odd == nil:
		c.odd = bad()
	case c.packed == nil:
		c.packed = bad()
	}
	for _, digit := range t.text {
		c.words[c.col/64] |= uint64(digit-'0') << (c.col % 64)
		if c.col++; c.col == r.cols {
			c.emit(c.words)
			clear(c.words)
			c.col = 0
		}
	}
	return len(t.text), nil
}

func (c *clouds) endRow(r *reader) *Error {
	seen := *c
	c.tokens, c.odd, c.single, c.packed = 0, nil, false, nil
	switch {
	case seen.odd != nil && (seen.tokens > 1 || r.cols == 1):
		return seen.odd
	case seen.single:
		return seen.packed
	}
	return nil
}

func isCloudRow(text []byte) bool {
	for _, c := range text {
		if c != '0' && c != '1' {
			return false
		}
	}
	return true
}

// flagCounter counts flags as the rows go by, and keeps three rows only.
type flagCounter struct {
	window   *gridlib.BitBoard // the newest row is at the bottom
	k, total int
	started  bool
}

func (f *flagCounter) start(n, k int) func(row []uint64) {
	f.window, f.k = gridlib.NewBitBoard(3, n), k
	return f.push
}

// push adds a row, which completes the neighbours of the row before it.
func (f *flagCounter) push(row []uint64) {
	copy(f.window.Row(0), f.window.Row(1))
	copy(f.window.Row(1), f.window.Row(2))
	copy(f.window.Row(2), row)
	if f.started {
		f.total += f.window.CountFlagsInRow(1, f.k)
	}
	f.started = true
}

func (f *flagCounter) finish() int {
	f.push(make([]uint64, len(f.window.Row(0))))
	return f.total
}
