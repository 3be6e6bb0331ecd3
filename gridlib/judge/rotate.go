package judge

import "example.com/gridlab/gridlib"

// rotate reads the input of Rotate. Its integers must fit in that many bits.
func (r *reader) rotate(bits int) (m *matrix, turns int64, err error) {
	h := header{layout: layout{[]string{"N", "M", "R"}, wantRotateHeader, Flags, 2}}
	if fault := h.read(r, bits); fault != nil {
		return nil, 0, r.verdict(h.explain(r, fault))
	}
	rows, cols := h.values[0], h.values[1]
	var fault *Error
	switch {
	case rows < 1:
		fault = errSize.with("N", rows).at(h.lines[0])
	case cols < 1:
		fault = errSize.with("M", cols).at(h.lines[1])
	case rows > maxCells/cols:
		fault = errCellLimit.with(rows, cols).at(h.lines[0])
	default:
		if fault := h.checkTitles(); fault != nil {
			return nil, 0, r.verdict(fault)
		}
		r.rows, r.cols = int(rows), int(cols)
		m = &matrix{rows: r.rows, cols: r.cols, bits: bits}
		fault = r.readRows(m, h.inline)
	}
	return m, h.values[2], r.verdict(h.explain(r, fault))
}

// matrix holds integers in four bytes each, until one of them needs eight.
type matrix struct {
	rows, cols int
	bits       int     // the size of the largest integer to accept
	low        []int32 // row after row
	high       []int32 // what low leaves out, in units of 2³²; nil while that is all 0
}

func (m *matrix) at(i int) int64 {
	if i >= len(m.high) {
		return int64(m.low[i])
	}
	return int64(m.high[i])<<32 + int64(m.low[i])
}

func (m *matrix) add(r *reader, t token) (int, *Error) {
	v, ok := parseInt(t, m.bits)
	if !ok {
		return 0, badInt(t, m.bits, r.place())
	}
	if len(m.room()) == 0 {
		return 1, nil // one too many, which the reader will report
	}
	i := len(m.low)
	m.low = append(m.low, int32(v))
	if high := int32((v - int64(int32(v))) >> 32); high != 0 {
		if len(m.high) < cap(m.low) {
			m.high = grown(m.high, cap(m.low))[:cap(m.low)]
		}
		m.high[i] = high
	}
	return 1, nil
}

func (m *matrix) endRow(*reader) *Error { return nil }

// room returns the free space after the last cell; there is none once every
// cell has arrived. Memory follows the data, not the header's claim: the space
// grows 16 times at a step, in steps that end at the matrix's exact size.
func (m *matrix) room() []int32 {
	if size := m.rows * m.cols; len(m.low) == cap(m.low) && len(m.low) < size {
		for size/16 > max(len(m.low), 1024) {
			size = (size + 15) / 16
		}
		m.low = grown(m.low, size)
	}
	return m.low[len(m.low):cap(m.low)]
}

// grown returns a copy of cells with exactly the given capacity.
func grown(cells []int32, capacity int) []int32 {
	larger := make([]int32, 0, capacity)
	preferHugePages(larger[:capacity])
	return append(larger, cells...)
}

func (m *matrix) grid() gridlib.Grid[int] {
	values := make([]int, len(m.low))
	for i := range values {
		values[i] = int(m.at(i))
	}
	return gridlib.FromSlice(m.rows, m.cols, values)
}
