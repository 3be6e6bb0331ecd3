package gridlib

import (
	"fmt"
	"iter"
	"math/bits"
)

// BitBoard is a board of clouds that spends one bit on each cell. A machine
// word then holds 64 cells, and one instruction works on all of them at once.
//
// Column col of a row is bit col%64 of word col/64. A frame of empty words
// runs round the board, so that an edge needs no code of its own.
type BitBoard struct {
	rows, cols int
	stride     int      // the words in a row, with the frame's two
	words      []uint64 // row after row, with the frame's two
}

// NewBitBoard returns a board with no clouds. Neither size may be negative.
func NewBitBoard(rows, cols int) *BitBoard {
	area(rows, cols)
	stride := (cols+63)/64 + 2
	return &BitBoard{rows, cols, stride, make([]uint64, area(rows+2, stride))}
}

// Pack copies board, in which any value but 0 is a cloud, into a BitBoard.
func Pack(board Grid[int]) *BitBoard {
	b := NewBitBoard(board.rows, board.cols)
	for p, v := range board.All() {
		b.Set(p, v != 0)
	}
	return b
}

// Unpack copies the board into a grid, with 1 for a cloud and 0 for none.
func (b *BitBoard) Unpack() Grid[int] {
	board := New[int](b.rows, b.cols)
	for p := range board.All() {
		if b.At(p) {
			board.Set(p, 1)
		}
	}
	return board
}

// Rows returns the number of rows.
func (b *BitBoard) Rows() int { return b.rows }

// Cols returns the number of columns.
func (b *BitBoard) Cols() int { return b.cols }

// At reports whether there is a cloud at p, which must be on the board.
func (b *BitBoard) At(p Pos) bool {
	word, bit := b.locate(p)
	return *word&bit != 0
}

// Set puts a cloud at p, or takes it away. p must be on the board.
func (b *BitBoard) Set(p Pos, cloud bool) {
	if word, bit := b.locate(p); cloud {
		*word |= bit
	} else {
		*word &^= bit
	}
}

// locate returns the word that holds p, and a mask with only p's bit set.
func (b *BitBoard) locate(p Pos) (word *uint64, bit uint64) {
	if p.Row < 0 || p.Row >= b.rows || p.Col < 0 || p.Col >= b.cols {
		panic(fmt.Sprintf("gridlib: %v is outside the %d×%d board", p, b.rows, b.cols))
	}
	return &b.framed(p.Row)[1+p.Col/64], 1 << (p.Col % 64)
}

// Row returns the words of one row. It is not a copy: writing to it sets 64
// cells at a time. The bits past the last column must stay 0.
func (b *BitBoard) Row(row int) []uint64 {
	b.checkRow(row)
	return b.framed(row)[1 : b.stride-1 : b.stride-1]
}

func (b *BitBoard) checkRow(row int) {
	if row < 0 || row >= b.rows {
		panic(fmt.Sprintf("gridlib: row %d is outside the %d×%d board", row, b.rows, b.cols))
	}
}

// framed returns a row with the empty word at each end. The rows -1 and
// b.rows are the top and the bottom of the frame.
func (b *BitBoard) framed(row int) []uint64 {
	return b.words[(row+1)*b.stride:][:b.stride]
}

// Histogram counts the flags by value, as the function [Histogram] does.
func (b *BitBoard) Histogram() [9]int {
	var histogram [9]int
	for row := range b.rows {
		for free, counts := range b.neighborCounts(row) {
			for k := 1; k <= 8; k++ {
				histogram[k] += bits.OnesCount64(free & counts.equal(repeat(k)))
			}
		}
	}
	return histogram
}

// CountFlags returns the number of flags whose value is k.
// It is 0 for any k outside 1 to 8.
func (b *BitBoard) CountFlags(k int) int {
	total := 0
	for row := range b.rows {
		total += b.CountFlagsInRow(row, k)
	}
	return total
}

// CountFlagsInRow is [BitBoard.CountFlags] for the flags of one row. It looks
// at three rows only, so a board can be counted while it is still being read.
func (b *BitBoard) CountFlagsInRow(row, k int) int {
	b.checkRow(row)
	if k < 1 || k > 8 {
		return 0
	}
	total, want := 0, repeat(k)
	for free, counts := range b.neighborCounts(row) {
		total += bits.OnesCount64(free & counts.equal(want))
	}
	return total
}

// neighborCounts goes along a row, 64 cells at a time. It yields the cells on
// which a flag may stand, and the number of clouds around each cell.
func (b *BitBoard) neighborCounts(row int) iter.Seq2[uint64, tally] {
	above, here, below := b.framed(row-1), b.framed(row), b.framed(row+1)
	return func(yield func(uint64, tally) bool) {
		for i := 1; i < len(here)-1; i++ {
			// Shifting lines each neighbour up with the cell that it touches.
			// Each row of neighbours then adds up to a one and a two.
			oneAbove, twoAbove := fullAdder(west(above, i), above[i], east(above, i))
			oneBeside, twoBeside := halfAdder(west(here, i), east(here, i))
			oneBelow, twoBelow := fullAdder(west(below, i), below[i], east(below, i))

			// The rest is addition as done on paper: add up one place, and
			// carry into the next.
			ones, twoCarried := fullAdder(oneAbove, oneBeside, oneBelow)
			twoOfRows, fourOfRows := fullAdder(twoAbove, twoBeside, twoBelow)
			twos, fourCarried := halfAdder(twoOfRows, twoCarried)
			fours, eights := halfAdder(fourOfRows, fourCarried)

			free := ^here[i] // no flag stands on a cloud
			if i*64 > b.cols {
				free &= 1<<(b.cols%64) - 1 // nor past the last column
			}
			if !yield(free, tally{ones, twos, fours, eights}) {
				return
			}
		}
	}
}

// west returns, for each cell of word i, the cell on its left. The first
// cell's neighbour is the last cell of the word before.
func west(row []uint64, i int) uint64 { return row[i]<<1 | row[i-1]>>63 }

// east returns, for each cell of word i, the cell on its right.
func east(row []uint64, i int) uint64 { return row[i]>>1 | row[i+1]<<63 }

// tally holds 64 counts in binary, one word for each place. The count of cell
// j is bit j of ones, plus twice bit j of twos, and so on.
type tally struct{ ones, twos, fours, eights uint64 }

// repeat returns the tally in which all 64 counts are k.
func repeat(k int) tally {
	place := func(n int) uint64 { return -uint64(k >> n & 1) } // -1 has every bit set
	return tally{place(0), place(1), place(2), place(3)}
}

// equal returns a word with a 1 for each cell whose two counts are the same.
func (t tally) equal(u tally) uint64 {
	return ^((t.ones ^ u.ones) | (t.twos ^ u.twos) | (t.fours ^ u.fours) | (t.eights ^ u.eights))
}

// halfAdder adds two bits: 1 + 1 is 0, carry 1.
func halfAdder(a, b uint64) (sum, carry uint64) { return a ^ b, a & b }

// fullAdder adds three bits: 1 + 1 + 1 is 1, carry 1.
func fullAdder(a, b, c uint64) (sum, carry uint64) {
	partial, first := halfAdder(a, b)
	sum, second := halfAdder(partial, c)
	return sum, first | second // at most one of the two carries
}
