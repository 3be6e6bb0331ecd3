// Package judge reads and writes the text formats of the problems.
//
// It reads input as people paste it from judges, blogs and spreadsheets, but it
// does not guess: text that is wrong, or that could mean two things, gives an
// [*problem.Error] with its line. docs/input-formats.md lists the forms and the limits.
package judge

import (
	"fmt"
	"io"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/problems/flags"
	"example.com/gridlab/internal/problems/scan"
)

// Problem is the name of a problem in the [catalog], such as "life".
type Problem string

// The two problems of the course.
const (
	Rotate Problem = "rotate" // "N M R", then N rows of M integers
	Flags  Problem = "flags"  // "N K", then N rows of N cells, each 0 or 1
)

// Solve reads the problem's input from r and writes its answer to w. It writes
// nothing until it has read the whole input and found no fault in it.
func (p Problem) Solve(w io.Writer, r io.Reader) error {
	found, err := catalog.Find(string(p))
	if err != nil {
		return fmt.Errorf("judge: %w", err)
	}
	if found.Stream != nil {
		return found.Stream(w, r)
	}
	in, err := p.Read(r)
	if err == nil {
		_, err = fmt.Fprintln(w, found.Solve(in))
	}
	return err
}

// Read reads the problem's input.
func (p Problem) Read(r io.Reader) (problem.Input, error) {
	found, err := catalog.Find(string(p))
	if err != nil {
		return problem.Input{}, fmt.Errorf("judge: %w", err)
	}
	return scan.New(r).Input(found.Format)
}

// Samples returns the problem's samples. An unknown problem has none.
func (p Problem) Samples() []problem.Sample {
	if found, err := catalog.Find(string(p)); err == nil {
		return found.Samples
	}
	return nil
}

// ReadRotate reads the input of [Rotate]: the matrix and R.
func ReadRotate(r io.Reader) (a gridlib.Grid[int], turns int, err error) {
	in, err := Rotate.Read(r)
	return in.Grid, in.Param, err
}

// ReadFlags reads the input of [Flags]: the board and K.
func ReadFlags(r io.Reader) (board *gridlib.BitBoard, k int, err error) { return flags.Read(r) }

// ReadMatrix reads a bare matrix with no header; its first row sets its width.
// Rows of 0 and 1 with no separators, such as 0010, are read as a board.
func ReadMatrix(r io.Reader) (gridlib.Grid[int], error) { return scan.New(r).Bare() }
