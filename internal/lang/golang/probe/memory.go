package probe

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"

	"example.com/gridlab/internal/tape"
)

// Writes are found by comparing the grids with a copy after each step, which
// also finds those of copy, sort, Scan and pointers. A large grid is compared
// only after a statement that may hide a write, and only while a budget lasts;
// after that, just its top-left corner is.
const (
	smallGrid   = 4096
	corner      = 32
	largeBudget = 200_000_000 // cells compared
	maxKept     = 6_000_000   // cells, rows and writes on a tape
	pageCells   = 64
)

// memory follows the cells that the program has shown. While it records, a
// cell's number is its place in the pages; number then gives the final ones.
type memory struct {
	places   map[place]int // the first cell of each page
	known    []uint64      // for each page, a bit for each cell that has been seen
	first    []int64
	now      []int64
	views    []view
	latest   map[string]int            // the last view of each name
	strings  map[unsafe.Pointer][]byte // stand-ins for the strings of a slice, whose bytes may be anyone's
	visible  []int
	stale    bool // steps have gone by unseen
	compared int
	kept     int
}

type place struct {
	page uintptr
	kind reflect.Kind
}

func newMemory() memory {
	return memory{places: map[place]int{}, latest: map[string]int{}, strings: map[unsafe.Pointer][]byte{}}
}

func (m *memory) full() bool { return len(m.now)+m.kept > maxKept }

// cell returns the number of the cell at an address.
func (m *memory) cell(at unsafe.Pointer, kind reflect.Kind) int {
	index := uintptr(at) / sizeOf(kind)
	key := place{index / pageCells, kind}
	first, found := m.places[key]
	if !found {
		first = len(m.now)
		m.places[key], m.known = first, append(m.known, 0)
		m.first, m.now = append(m.first, make([]int64, pageCells)...), append(m.now, make([]int64, pageCells)...)
	}
	return first + int(index%pageCells)
}

// compare adds to the step the cells of a row that have changed.
func (m *memory) compare(step *tape.Step, r row, kind reflect.Kind) {
	for i, cell, size := 0, 0, int(sizeOf(kind)); i < r.len; i, cell = i+1, cell+1 {
		at := unsafe.Add(r.first, i*size)
		if cell%pageCells == 0 {
			cell = m.cell(at, kind)
		}
		value, known, bit := load(at, kind), &m.known[cell/pageCells], uint64(1)<<(cell%pageCells)
		if *known&bit == 0 {
			*known |= bit
			m.first[cell] = value
		} else if m.now[cell] != value {
			step.Writes = append(step.Writes, tape.Access{Cell: cell, Value: value})
		}
		m.now[cell] = value
	}
}

// look fills in a step's views, reads and writes. Of a step that failed, the
// writes that were announced did not happen.
func (m *memory) look(step *tape.Step, views []view, touches []touch, site Site, failed bool) {
	for _, t := range touches {
		access := tape.Access{Value: t.value, Label: label(t.site, t.row, t.col)}
		if t.row < 0 {
			access.Label = label(t.site, t.col)
		}
		if t.kind == reflect.String {
			if t.col >= len(m.strings[t.at]) {
				continue
			}
			t.at, t.kind = unsafe.Pointer(&m.strings[t.at][t.col]), reflect.Uint8
		}
		access.Cell = m.cell(t.at, t.kind)
		if table.Sites[t.site].Read && !slices.Contains(step.Reads, access) {
			step.Reads = append(step.Reads, access)
		}
		if table.Sites[t.site].Write && !failed {
			access.Value = load(t.at, t.kind)
			m.now[access.Cell] = access.Value
			step.Writes = append(step.Writes, access)
		}
	}
	for _, v := range views {
		step.Views = append(step.Views, m.watch(step, m.withStandIns(v), site, failed))
	}
	m.visible, m.stale, m.kept = step.Views, false, m.kept+len(step.Writes)
}

// watch compares a view's cells, and returns its number.
func (m *memory) watch(step *tape.Step, v view, site Site, last bool) int {
	index, seen := m.latest[v.name]
	var before view
	if seen {
		before = m.views[index]
	}
	if !seen || !before.same(v) {
		index = len(m.views)
		m.views, m.latest[v.name], m.kept = append(m.views, v), index, m.kept+len(v.rows)
	}
	cells := v.cells()
	fresh := !slices.ContainsFunc(m.visible, func(i int) bool { return i == index || m.views[i].same(v) })
	whole := cells <= smallGrid || last || (site.Opaque || m.stale || fresh) && m.compared < largeBudget
	if whole && cells > smallGrid {
		m.compared += cells
	}
	for i, r := range v.rows {
		if !whole && !v.strip && i >= corner {
			break
		} else if !whole {
			r.len = min(r.len, corner)
		}
		m.compare(step, r, v.kind)
	}
	if site.Appends && v.strip && before.strip { // the new cells count as written
		for i := before.rows[0].len; i < v.rows[0].len; i++ {
			at := unsafe.Add(v.rows[0].first, i*int(sizeOf(v.kind)))
			cell := m.cell(at, v.kind)
			if !slices.ContainsFunc(step.Writes[max(0, len(step.Writes)-pageCells):], func(w tape.Access) bool { return w.Cell == cell }) {
				step.Writes = append(step.Writes, tape.Access{Cell: cell, Value: load(at, v.kind)})
			}
		}
	}
	return index
}

// withStandIns gives each string of a slice bytes of its own, which a new
// string of the same length overwrites.
func (m *memory) withStandIns(v view) view {
	if v.texts == nil {
		return v
	}
	rows := make([]row, len(v.rows))
	for i, header := range v.rows {
		if len(m.strings[header.first]) != header.len {
			m.strings[header.first] = make([]byte, header.len)
		}
		bytes := m.strings[header.first]
		if copy(bytes, v.texts[i]) > 0 {
			rows[i] = row{unsafe.Pointer(&bytes[0]), len(bytes)}
		}
	}
	v.rows, v.texts = rows, nil
	return v
}

// block is a stretch of memory that is covered by rows which overlap.
type block struct {
	kind     reflect.Kind
	from, to uintptr
	start    unsafe.Pointer
	first    int // its first cell on the tape, or -1
}

func (b block) compare(other block) int {
	return cmp.Or(cmp.Compare(b.kind, other.kind), cmp.Compare(b.from, other.from))
}

func (m *memory) blocks() (merged []block) {
	var all []block
	for _, v := range m.views {
		for _, r := range v.rows {
			if from := uintptr(r.first); r.len > 0 {
				all = append(all, block{v.kind, from, from + uintptr(r.len)*sizeOf(v.kind), r.first, -1})
			}
		}
	}
	slices.SortFunc(all, block.compare)
	for _, b := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].kind == b.kind && b.from < merged[last].to {
			merged[last].to = max(merged[last].to, b.to)
		} else {
			merged = append(merged, b)
		}
	}
	return merged
}

// number gives the tape its cells and views. Cells are numbered in the order
// in which they were first shown, so that no trace of an address is left.
func (m *memory) number(t *tape.Tape) {
	blocks, final := m.blocks(), map[int]int{}
	for _, step := range t.Steps {
		for _, a := range slices.Concat(step.Reads, step.Writes) {
			final[a.Cell] = -1
		}
	}
	for _, v := range m.views {
		numbered := tape.View{Name: v.name, Strip: v.strip, Rows: make([]tape.Span, len(v.rows))}
		for i, r := range v.rows {
			if r.len == 0 {
				continue
			}
			at, found := slices.BinarySearchFunc(blocks, block{kind: v.kind, from: uintptr(r.first)}, block.compare)
			if !found {
				at--
			}
			b, size := &blocks[at], sizeOf(v.kind)
			if b.first < 0 {
				b.first = len(t.Cells)
				for offset := uintptr(0); offset < b.to-b.from; offset += size {
					cell := m.cell(unsafe.Add(b.start, offset), v.kind)
					if _, used := final[cell]; used {
						final[cell] = len(t.Cells)
					}
					t.Cells = append(t.Cells, tape.Cell{Value: m.first[cell], Format: formatOf(v.kind)})
				}
			}
			numbered.Rows[i] = tape.Span{First: b.first + int((uintptr(r.first)-b.from)/size), Len: r.len}
		}
		t.Views = append(t.Views, numbered)
	}
	for _, step := range t.Steps {
		for _, accesses := range [][]tape.Access{step.Reads, step.Writes} {
			for i, a := range accesses {
				accesses[i].Cell = final[a.Cell]
			}
		}
	}
}
