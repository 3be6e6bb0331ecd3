// Package judge reads and writes the text formats of the two problems.
package judge

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
)

// Problem names one of the two problems.
type Problem string

// The two problems.
const (
	Rotate Problem = "rotate"
	Flags  Problem = "flags"
)

// Error is a fault in the input.
type Error struct {
	Line   int // counts from 1
	en, ko string
}

// Error returns the message in English.
func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.en) }

// Korean returns the message in Korean.
func (e *Error) Korean() string { return fmt.Sprintf("%d번째 줄: %s", e.Line, e.ko) }

// Solve reads the problem's input from r and writes its answer to w.
func (p Problem) Solve(w io.Writer, r io.Reader) error {
	if p == Flags {
		board, k, err := ReadFlags(r)
		if err == nil {
			_, err = fmt.Fprintln(w, board.CountFlags(k))
		}
		return err
	}
	a, turns, err := ReadRotate(r)
	if err == nil {
		_, err = fmt.Fprintln(w, gridlib.Rotate(a, turns))
	}
	return err
}

// ReadRotate reads "N M R" and then N rows of M integers.
func ReadRotate(r io.Reader) (a gridlib.Grid[int], turns int, err error) {
	header, a, err := read(r, 3)
	if err != nil {
		return a, 0, err
	}
	if a.Rows() != header[0] || a.Cols() != header[1] {
		return a, 0, &Error{1, "the header does not match the rows", "첫 줄의 크기와 행이 맞지 않습니다"}
	}
	return a, header[2], nil
}

// ReadFlags reads "N K" and then N rows of N cells.
func ReadFlags(r io.Reader) (board *gridlib.BitBoard, k int, err error) {
	header, a, err := read(r, 2)
	if err != nil {
		return nil, 0, err
	}
	if a.Rows() != header[0] || a.Cols() != header[0] {
		return nil, 0, &Error{1, "the header does not match the rows", "첫 줄의 크기와 행이 맞지 않습니다"}
	}
	return gridlib.Pack(a), header[1], nil
}

// ReadMatrix reads a bare matrix, with no header.
func ReadMatrix(r io.Reader) (gridlib.Grid[int], error) {
	_, a, err := read(r, 0)
	return a, err
}

func read(r io.Reader, headerLen int) (header []int, a gridlib.Grid[int], err error) {
	text, err := io.ReadAll(r)
	if err != nil {
		return nil, a, err
	}
	var rows [][]int
	for i, line := range strings.Split(string(text), "\n") {
		var row []int
		for _, field := range strings.Fields(line) {
			v, err := strconv.Atoi(field)
			if err != nil {
				return nil, a, &Error{i + 1, fmt.Sprintf("expected an integer, found %q", field), fmt.Sprintf("정수가 아닌 값이 있습니다: %q", field)}
			}
			row = append(row, v)
		}
		switch {
		case row == nil:
		case header == nil && len(row) == headerLen:
			header = row
		case len(header) != headerLen || len(rows) > 0 && len(row) != len(rows[0]):
			return nil, a, &Error{i + 1, "wrong number of values", "값의 개수가 맞지 않습니다"}
		default:
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil, a, &Error{1, "the input has no rows", "입력에 행이 없습니다"}
	}
	return header, gridlib.FromRows(rows), nil
}
