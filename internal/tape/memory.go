package tape

import (
	"cmp"
	"slices"
)

const (
	pageBits = 5
	pageSize = 1 << pageBits
	maxKept  = 3_000_000 // cells, rows of views and writes on a tape
	maxRow   = 1 << 17   // cells of a row beyond these are left out
)

// memory follows the cells that a recorder has shown. While a tape is being
// built, a cell's number is its place in the pages; number gives the final ones.
type memory struct {
	rows  map[int64]*row
	index map[address]int // into pages, by a page's first address
	pages []*[pageSize]slot
	start address // of the page that was used last,
	page  int     // and its index
	now   int32   // the serial number of the step that is under way, from 1
}

// address is the place of a cell in one of the program's memories.
type address struct{ memory, at int64 }

func (a address) plus(cells int) address { return address{a.memory, a.at + int64(cells)} }

func (a address) compare(b address) int {
	return cmp.Or(cmp.Compare(a.memory, b.memory), cmp.Compare(a.at, b.at))
}

// slot is what is known of a cell. Steps are given by their serial numbers.
type slot struct {
	first, value  string
	born, written int32
	number        int32 // on the tape, plus 1
}

// row is the latest state of a row. The cells of its tail, which in a large
// array is nearly all of it, get slots only when they are needed.
type row struct {
	address
	len  int
	tail string
	used int // how many cells have been touched, or have differed from the tail
	born int32
}

func (m *memory) row(id int64) *row {
	if m.rows[id] == nil {
		m.rows[id] = &row{address: address{memory: id}}
	}
	return m.rows[id]
}

func (m *memory) slot(cell int) *slot { return &m.pages[cell>>pageBits][cell%pageSize] }

// cell returns the number of a row's cell, which gets a slot if it has none.
func (m *memory) cell(r *row, col int) int {
	at := r.plus(col)
	start := address{at.memory, at.at &^ (pageSize - 1)}
	if start != m.start || len(m.pages) == 0 {
		if _, found := m.index[start]; !found {
			m.index[start], m.pages = len(m.pages), append(m.pages, new([pageSize]slot))
		}
		m.start, m.page = start, m.index[start]
	}
	cell := m.page<<pageBits + int(at.at-start.at)
	if s := m.slot(cell); s.born == 0 && r.born > 0 {
		*s = slot{first: r.tail, value: r.tail, born: r.born}
	}
	return cell
}

// update takes a row as it is now, and appends to writes the cells that have changed.
// It reports whether any of those was in the row before.
func (m *memory) update(e Event, writes []Access) (_ []Access, overwritten bool) {
	r, length := m.row(e.ID), min(max(e.Len, len(e.Cells)), maxRow)
	cells, tail := trimmed(e.Cells[:min(len(e.Cells), length)], length, e.Text)
	old := *r
	if e.Of != 0 {
		r.address = address{e.Of, e.At}
	} else if length != old.len {
		r.address = r.plus(m.shift(r, e.Cells))
	}
	resized := old.born > 0 && (length != old.len || r.at != old.at)
	if resized {
		r.used = length
	}
	r.len, r.used = length, max(r.used, len(cells))
	for col := range min(length, max(r.used, pageSize)) {
		value := tail
		if col < len(cells) {
			value = cells[col]
		}
		cell, offset := m.cell(r, col), int(r.at-old.at)+col
		s := m.slot(cell)
		gained := resized && (offset < 0 || offset >= old.len) && s.written != m.now
		if s.born == 0 {
			*s = slot{first: value, value: value, born: m.now}
		}
		if gained || s.value != value {
			s.value, s.written, overwritten = value, m.now, overwritten || !gained
			writes = append(writes, Access{Cell: cell, Value: value})
		}
	}
	r.tail, r.born = tail, cmp.Or(r.born, m.now)
	return writes, overwritten
}

// trimmed parts a row into its tail's value, and the cells before the tail.
func trimmed(cells []string, length int, tail string) ([]string, string) {
	if len(cells) == length {
		if length == 0 || !Zero(cells[length-1]) {
			return cells, ""
		}
		tail = cells[length-1]
	}
	for len(cells) > 0 && cells[len(cells)-1] == tail {
		cells = cells[:len(cells)-1]
	}
	return cells, tail
}

// shift returns how many cells a row has lost at its front, or gained if that is negative.
func (m *memory) shift(r *row, cells []string) int {
	agree := func(by int) bool {
		for col := max(0, -by); col < min(len(cells), r.len-by); col++ {
			if m.slot(m.cell(r, col+by)).value != cells[col] {
				return false
			}
		}
		return true
	}
	if by := r.len - len(cells); !agree(0) && agree(by) {
		return by
	}
	return 0
}

// access notes a read or a write that an index made.
func (m *memory) access(e Event) (a Access, ok bool) {
	r := m.rows[e.ID]
	if r == nil || len(e.Index) == 0 {
		return a, false
	}
	col := e.Index[len(e.Index)-1]
	if col < 0 {
		col += r.len
	}
	if col < 0 || col >= maxRow {
		return a, false
	}
	a = Access{Cell: m.cell(r, col), Value: e.Text}
	if e.Name != "" {
		a.Label = label(e.Name, e.Index)
	}
	r.used = max(r.used, col+1)
	if e.Do == "read" {
		return a, true
	}
	s := m.slot(a.Cell)
	repeated := e.Name == "" && s.written == m.now
	s.value, s.written = e.Text, m.now
	return a, !repeated
}

// extent is a row as a view shows it: where it lay, and how long it was.
type extent struct {
	*row
	from address
	len  int
}

func (r *row) extent() extent { return extent{r, r.address, r.len} }

// number gives the tape the cells of the extents, and returns where each extent
// lies among them. Extents that overlap share cells. Cells are numbered in the
// order in which they were first shown, so that no trace of an address is left.
func (m *memory) number(t *Tape, extents []extent, step func(serial int32) int) map[extent]Span {
	// A block is a run of extents that overlap, in the order of their addresses.
	blocks := map[extent]*[]extent{}
	var block *[]extent
	var end address
	for _, e := range slices.SortedFunc(slices.Values(extents), func(a, b extent) int { return a.from.compare(b.from) }) {
		if block == nil || e.from.compare(end) >= 0 {
			block, end = new([]extent), e.from
		}
		blocks[e], *block = block, append(*block, e)
		end.at = max(end.at, e.from.plus(e.len).at)
	}
	spans := map[extent]Span{}
	for _, shown := range extents {
		if _, done := spans[shown]; done {
			continue
		}
		first, start := len(t.Cells), (*blocks[shown])[0].from
		for _, e := range *blocks[shown] {
			span := Span{first + int(e.from.at-start.at), e.len}
			for col := len(t.Cells) - span.First; col < e.len; col++ {
				s := m.slot(m.cell(e.row, int(e.from.at-e.at)+col))
				t.Cells = append(t.Cells, Cell{s.first, step(s.born)})
				s.number = int32(len(t.Cells))
			}
			spans[e] = span
		}
	}
	return spans
}
