// Package judge reads and writes the text formats of the two problems.
//
// It reads input as people paste it from judges, blogs and spreadsheets, but it
// does not guess: text that is wrong, or that could mean two things, gives an
// [*Error] with its line. docs/input-formats.md lists the forms and the limits.
//
// The plain reader defines the format. The files named fast_*.go only take
// short cuts through clean text, and leave everything else to it.
package judge

import (
	"fmt"
	"io"
	"strconv"

	"example.com/gridlab/gridlib"
)

// Problem names one of the two problems.
type Problem string

// The two problems.
const (
	Rotate Problem = "rotate" // "N M R", then N rows of M integers
	Flags  Problem = "flags"  // "N K", then N rows of N cells, each 0 or 1
)

const (
	maxCells = 100_000_000 // in a matrix
	maxSide  = 50_000      // of a board of clouds
)

// Solve reads the problem's input from r and writes its answer to w. It writes
// nothing until it has read the whole input and found no fault in it.
func (p Problem) Solve(w io.Writer, r io.Reader) error {
	switch p {
	case Rotate:
		m, turns, err := newReader(r).rotate(64)
		if err != nil {
			return err
		}
		m.rotate(turns)
		return m.write(w)
	case Flags:
		var counter flagCounter
		if _, err := newReader(r).flags(counter.start); err != nil {
			return err
		}
		_, err := fmt.Fprintln(w, counter.finish())
		return err
	}
	return fmt.Errorf("judge: there is no problem %q", string(p))
}

// ReadRotate reads the input of [Rotate]: the matrix and R.
func ReadRotate(r io.Reader) (a gridlib.Grid[int], turns int, err error) {
	m, turns64, err := newReader(r).rotate(strconv.IntSize)
	if err != nil {
		return a, 0, err
	}
	return m.grid(), int(turns64), nil
}

// ReadFlags reads the input of [Flags]: the board and K.
func ReadFlags(r io.Reader) (board *gridlib.BitBoard, k int, err error) {
	return newReader(r).board()
}

// ReadMatrix reads a bare matrix with no header; its first row sets its width.
// Rows of 0 and 1 with no separators, such as 0010, are read as a board.
func ReadMatrix(r io.Reader) (gridlib.Grid[int], error) {
	return newReader(r).bareMatrix()
}
