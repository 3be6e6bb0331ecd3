package scan

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// maxCells is the most values that a matrix may hold.
const maxCells = 100_000_000

// Input reads a whole input.
func (r *Reader) Input(f problem.Format) (problem.Input, error) {
	if f.IsBoard() && f.Line == nil && f.CheckGrid == nil {
		board, param, err := r.Board(f)
		if err != nil {
			return problem.Input{}, err
		}
		return problem.Input{Grid: board.Unpack(), Param: param}, nil
	}
	m, err := r.Matrix(f, strconv.IntSize)
	if err != nil {
		return problem.Input{}, err
	}
	values, cells := m.ints(0), m.Rows*m.Cols
	in := problem.Input{Grid: gridlib.FromSlice(m.Rows, m.Cols, values[:cells]), Param: int(m.Param)}
	if f.Line != nil {
		in.Lines = slices.Collect(slices.Chunk(values[cells:], len(f.Line)))
	}
	if f.CheckGrid != nil {
		if row, why := f.CheckGrid(in.Grid); why.English != "" {
			return problem.Input{}, at(m.rowLines[row], why)
		}
	}
	return in, nil
}

// read reads a header whose values fit in that many bits, and then the rows,
// into what newCells returns.
func (r *Reader) read(f problem.Format, bits int, newCells func() cells) error {
	h := header{names: f.Names(), sibling: f.Sibling}
	fault := h.read(r, bits)
	if fault == nil {
		fault = r.setShape(f, &h)
	}
	if fault == nil && f.Cols.Name != "" {
		if ambiguous := h.checkAmbiguity(); ambiguous != nil {
			return r.firstCause(ambiguous)
		}
	}
	if fault == nil {
		fault = r.readRows(newCells(), h.inline)
	}
	return r.firstCause(h.withContext(r, fault))
}

// setShape learns from the header what is to come, unless that is past a limit.
func (r *Reader) setShape(f problem.Format, h *header) *Error {
	sides := []problem.Number{f.Rows, f.Cols}[:1+problem.Bit(f.Cols.Name != "")]
	for i, side := range sides {
		least, most := int64(max(side.Min, 1)), cmp.Or(int64(side.Max), math.MaxInt64)
		if v := h.values[i]; v < least {
			return at(h.lines[i], errSize.With(side.Name, least, v))
		} else if v > most {
			return at(h.lines[i], errSideLimit.With(side.Name, words.Grouped(side.Max), v))
		}
	}
	rows, cols := h.values[0], h.values[len(sides)-1]
	// A board takes a bit a cell, so where its sides have limits, those are enough.
	if rows > maxCells/cols && (!f.IsBoard() || f.Rows.Max == 0 || sides[len(sides)-1].Max == 0) {
		return at(h.lines[0], errCellLimit.With(rows, cols))
	}
	if f.Param.Name != "" {
		param := f.Param
		r.param = h.values[len(sides)]
		if f.Line != nil {
			param.Min, param.Max, r.lines = max(param.Min, 0), cmp.Or(param.Max, maxCells/len(f.Line)), int(r.param)
		}
		if fault := checkRange(param, words.Of(param.Name, ""), r.param, h.lines[len(sides)]); fault != nil {
			return fault
		}
	}
	r.format, r.rows, r.cols = f, int(rows), int(cols)
	return nil
}

func isFree(n problem.Number) bool { return n.Min == 0 && n.Max == 0 }

func hasNoMax(n problem.Number) bool { return n.Min > 0 && n.Max == 0 }

func inRange(n problem.Number, v int64) bool {
	return isFree(n) || int64(n.Min) <= v && (v <= int64(n.Max) || hasNoMax(n))
}

func checkRange(n problem.Number, name words.Text, v int64, line int) *Error {
	if inRange(n, v) {
		return nil
	}
	fault := at(line, errRange.With(name, words.Grouped(n.Min), words.Grouped(n.Max), v))
	if hasNoMax(n) {
		fault = at(line, errSize.With(name, n.Min, v))
	}
	if n.Why.English != "" {
		return hinted(fault, n.Why)
	}
	return fault
}
