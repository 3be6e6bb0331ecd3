package scan

import (
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Matrix reads an input whose integers must fit in that many bits.
func (r *Reader) Matrix(f problem.Format, bits int) (*Matrix, error) {
	m := &Matrix{bits: bits, limited: !isFree(f.Cells) || f.Line != nil || f.CheckGrid != nil}
	r.Plain = r.Plain || m.limited
	err := r.read(f, bits, func() cells {
		m.Rows, m.Cols, m.Param, m.size = r.rows, r.cols, r.param, r.total()
		return m
	})
	if err == nil && m.outside != nil {
		return nil, m.outside
	}
	return m, err
}

// Matrix holds integers in four bytes each, until one of them needs eight.
type Matrix struct {
	Rows, Cols int
	Param      int64
	Low        []int32 // row after row, and then the lines after the grid
	High       []int32 // what Low leaves out, in units of 2³²; nil while that is all 0
	bits       int     // the size of the largest integer to accept
	size       int     // the number of values to come
	limited    bool    // the format limits them
	rowLines   []int   // the line on which each row starts, if they are limited
	outside    *Error  // the first past a limit; a fault in the shape comes before it
}

// At returns the value at an index of Low.
func (m *Matrix) At(i int) int64 {
	if i >= len(m.High) {
		return int64(m.Low[i])
	}
	return int64(m.High[i])<<32 + int64(m.Low[i])
}

func (m *Matrix) add(r *Reader, t token) (int, *Error) {
	v, ok := parseInt(t, m.bits)
	if !ok {
		return 0, badInt(t, m.bits, r.place())
	}
	if len(m.room()) == 0 {
		return 1, nil // one too many, which the reader will report
	}
	i := len(m.Low)
	m.Low = append(m.Low, int32(v))
	if high := int32((v - int64(int32(v))) >> 32); high != 0 {
		if len(m.High) < cap(m.Low) {
			m.High = grown(m.High, cap(m.Low))[:cap(m.Low)]
		}
		m.High[i] = high
	}
	if m.limited && i%m.Cols == 0 {
		m.rowLines = append(m.rowLines, t.line)
	}
	if m.limited && m.outside == nil {
		m.outside = m.checkLimits(r.format, i, t.line)
	}
	return 1, nil
}

// checkLimits checks the value at index i, and the line after the grid that it may end.
func (m *Matrix) checkLimits(f problem.Format, i, line int) *Error {
	past := i - m.Rows*m.Cols
	if past < 0 && !inRange(f.Cells, m.At(i)) {
		return checkRange(f.Cells, words.Of("a value %s", "%s", placeCell.With(i/m.Cols+1, i%m.Cols+1)), m.At(i), line)
	} else if past < 0 {
		return nil
	}
	col := past % len(f.Line)
	fault := checkRange(f.Line[col], words.Of(f.Line[col].Name, ""), m.At(i), line)
	if fault == nil && col == len(f.Line)-1 && f.CheckLine != nil {
		if why := f.CheckLine(m.Rows, m.Cols, m.ints(i-col)); why.English != "" {
			return at(line, why)
		}
	}
	return fault
}

// ints returns the values from an index of Low on.
func (m *Matrix) ints(from int) []int {
	values := make([]int, len(m.Low)-from)
	for i := range values {
		values[i] = int(m.At(from + i))
	}
	return values
}

func (m *Matrix) endRow(*Reader) *Error { return nil }

// room returns the free space after the last cell; there is none once every
// cell has arrived. Memory follows the data, not the header's claim: the space
// grows 16 times at a step, in steps that end at the matrix's exact size.
func (m *Matrix) room() []int32 {
	if size := m.size; len(m.Low) == cap(m.Low) && len(m.Low) < size {
		for size/16 > max(len(m.Low), 1024) {
			size = (size + 15) / 16
		}
		m.Low = grown(m.Low, size)
	}
	return m.Low[len(m.Low):cap(m.Low)]
}

// grown returns a copy of cells with exactly the given capacity.
func grown(cells []int32, capacity int) []int32 {
	larger := make([]int32, 0, capacity)
	preferHugePages(larger[:capacity])
	return append(larger, cells...)
}
