package probe

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"unicode"
	"unsafe"

	"example.com/gridlab/internal/tape"
)

// A row is sent to the builder again when its bytes differ from a copy, which
// also finds the writes of copy, sort, Scan and pointers. A large grid is
// compared only after a statement that may hide a write, and only while a
// budget lasts; after that, just its top-left corner is.
const (
	smallGrid   = 4096
	corner      = 32
	largeBudget = 200_000_000 // cells compared
	maxCopied   = 100 << 20   // bytes
)

// emptyRow is the id of every row that has no cells.
const emptyRow = 0

// sent is a row as the builder last saw it.
type sent struct {
	id    int64
	bytes []byte
}

// sendRow tells the builder of a row that is new, or that has changed in its first so many cells.
func (r *recorder) sendRow(row row, cells int) *sent {
	if row.cell == nil {
		return &sent{id: emptyRow}
	}
	now, size := row.bytes(), int(row.cell.Size())
	last := r.rows[row]
	if last == nil {
		last = &sent{id: int64(len(r.rows) + 1)}
		r.rows[row], r.copied = last, r.copied+len(now)
	} else if cells > 0 && r.wrote && row.cell.Kind() == reflect.Slice { // the cells' own memory may have changed
		r.copied += len(now)
	} else if n := min(len(now), cells*size); len(now) == len(last.bytes) && bytes.Equal(now[:n], last.bytes[:n]) {
		return last
	}
	last.bytes = append(last.bytes[:0], now...)
	e := tape.Event{Do: "row", ID: last.id, Len: len(now) / size, Cells: r.texts[:0]}
	if row.len >= 0 {
		if !slices.Contains(r.memories, row.cell) {
			r.memories = append(r.memories, row.cell)
		}
		e.Of, e.At = -1-int64(slices.Index(r.memories, row.cell)), int64(uintptr(row.first))/int64(size)
	}
	for i := range (len(bytes.TrimRight(now, "\x00")) + size - 1) / size {
		e.Cells = append(e.Cells, row.text(i))
	}
	if len(e.Cells) < e.Len {
		e.Text = row.text(e.Len - 1)
	}
	r.texts = e.Cells
	r.builder.Add(e)
	return last
}

// sendView tells the builder of a grid or a strip of the call so many further out.
func (r *recorder) sendView(v view, up int, mayBeHidden, last bool) {
	cells := v.cells()
	whole := cells <= smallGrid || last || mayBeHidden && r.compared < largeBudget
	if whole && cells > smallGrid {
		r.compared += cells
	}
	e := tape.Event{Do: "grid", Name: v.name, Up: up, Len: v.height, Rows: make([]int64, len(v.rows))}
	for i, row := range v.rows {
		compared := maxCols
		if !whole {
			compared = corner * min(max(corner-i, 0), 1)
		}
		e.Rows[i] = r.sendRow(row, compared).id
	}
	if v.strip {
		e.Do, e.ID = "strip", e.Rows[0]
	}
	r.builder.Add(e)
}

// sendTouch tells the builder what an index did. Of a step that failed, the writes did not happen.
func (r *recorder) sendTouch(t touch, failed bool) {
	site, col, size := table.Sites[t.site], t.index[len(t.index)-1], int(t.row.cell.Size())
	last := r.sendRow(t.row, 0)
	e := tape.Event{Do: "read", ID: last.id, Name: site.Names[0], Index: t.index, Text: t.before}
	if site.Read {
		r.builder.Add(e)
	}
	if site.Write && !failed {
		e.Do, e.Text = "write", t.row.text(col)
		r.builder.Add(e)
		copy(last.bytes[col*size:], t.row.bytes()[col*size:][:size])
	}
}

// sendAppended makes the cells that a strip has gained count as written.
func (r *recorder) sendAppended(row row, from int) {
	for col := from; col < row.len; col++ {
		r.builder.Add(tape.Event{Do: "write", ID: r.sendRow(row, 0).id, Index: []int{col}, Text: row.text(col)})
	}
}

func (r row) bytes() []byte {
	if r.len < 0 {
		text := *(*string)(r.first)
		return unsafe.Slice(unsafe.StringData(text), min(len(text), maxCols))
	}
	return unsafe.Slice((*byte)(r.first), r.len*int(r.cell.Size()))
}

// text reads a cell.
func (r row) text(col int) string {
	at := unsafe.Pointer(&r.bytes()[col*int(r.cell.Size())])
	switch r.cell.Kind() {
	case reflect.Int:
		return strconv.Itoa(*(*int)(at))
	case reflect.Uint8:
		return character(rune(*(*byte)(at)), '~', "")
	case reflect.Int32:
		return character(*(*rune)(at), table.lastRune, "")
	case reflect.String:
		return *(*string)(at)
	}
	return text(reflect.NewAt(r.cell, at).Elem(), 1)
}

// character gives c between quotes if it is a visible character up to last, or else as a number.
func character(c, last rune, quote string) string {
	if c <= last && unicode.IsPrint(c) {
		return quote + string(c) + quote
	}
	return strconv.Itoa(int(c))
}
