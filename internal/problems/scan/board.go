package scan

import (
	"bytes"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

// BoardRows reads an input whose grid is a board, and keeps none of it. It calls
// start once it has the header, and then passes each row, 64 cells to a word,
// to the function that start returns.
func (r *Reader) BoardRows(f problem.Format, start func(cols, param int) func(row []uint64)) error {
	return r.read(f, 64, func() cells {
		return &packer{words: make([]uint64, (r.cols+63)/64), emit: start(r.cols, int(r.param))}
	})
}

// Board reads an input whose grid is a board.
func (r *Reader) Board(f problem.Format) (board *gridlib.BitBoard, param int, err error) {
	var words []uint64 // they grow as rows arrive, whatever the header claims
	if err := r.BoardRows(f, func(_, _ int) func([]uint64) {
		return func(row []uint64) { words = append(words, row...) }
	}); err != nil {
		return nil, 0, err
	}
	board = gridlib.NewBitBoard(r.rows, r.cols)
	for row := range r.rows {
		words = words[copy(board.Row(row), words):]
	}
	return board, int(r.param), nil
}

// packer packs cells into rows of bits.
type packer struct {
	words []uint64 // the row being packed
	col   int
	emit  func(row []uint64)

	tokens int    // in the reader's row
	odd    *Error // the first of them that is neither one cell nor a whole row
	single bool   // one of them is one cell
	packed *Error // the first of them that is a whole row
}

func (c *packer) add(r *Reader, t token) (int, *Error) {
	bad := func() *Error {
		return withEncoding(at(t.line, errBit.With(r.place(), quote(t.text))), string(t.text))
	}
	if !isBoardRow(t.text) {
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

func (c *packer) endRow(r *Reader) *Error {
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

func isBoardRow(text []byte) bool {
	for _, c := range text {
		if c != '0' && c != '1' {
			return false
		}
	}
	return true
}
