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

// sent is a row as the builder last saw it.
type sent struct {
	row
	id    int64 // 0 for every row that has no cells
	bytes []byte
}

// find returns what the builder knows of a row, and first tells it of one that is new.
func (r *recorder) find(row row) *sent {
	last := r.rows[row]
	if last == nil {
		last = &sent{row: row}
		r.rows[row] = last
		if row.cell != nil {
			last.id = int64(len(r.rows))
			r.send(last)
		}
		r.copied += len(last.bytes)
	}
	return last
}

// refresh sends a row again if it has changed in its first so many cells.
func (r *recorder) refresh(last *sent, cells int) {
	if last.id == 0 {
		return
	}
	now := last.memory()
	n := min(len(now), cells*int(last.cell.Size()))
	if r.wrote && last.cell.Kind() == reflect.Slice { // the cells' own memory may have changed
		r.copied += len(now)
	} else if len(now) == len(last.bytes) && bytes.Equal(now[:n], last.bytes[:n]) {
		return
	}
	r.send(last)
}

func (r *recorder) send(last *sent) {
	row, now, size := last.row, last.memory(), int(last.cell.Size())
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
}

// sentView is a variable as the builder last saw it.
type sentView struct {
	rows []row
	sent []*sent
}

// sendView tells the builder of a grid or a strip of a call, and of the changes to its rows.
func (r *recorder) sendView(v view, f *Frame, mayBeHidden, last bool) {
	cells := v.cells()
	whole := cells <= smallGrid || last || mayBeHidden && r.compared < largeBudget
	if whole && cells > smallGrid {
		r.compared += cells
	}
	known, seen := f.views[v.name]
	if !seen || !slices.Equal(known.rows, v.rows) {
		known = sentView{rows: v.rows}
		e := tape.Event{Do: "grid", Name: v.name, Up: len(r.calls) - 1 - f.depth, Len: v.height}
		for _, row := range v.rows {
			last := r.find(row)
			known.sent, e.Rows = append(known.sent, last), append(e.Rows, last.id)
		}
		if v.strip {
			e.Do, e.ID = "strip", e.Rows[0]
		}
		f.views[v.name] = known
		r.builder.Add(e)
	}
	for i, last := range known.sent {
		if whole {
			r.refresh(last, maxCols)
		} else if i < corner {
			r.refresh(last, corner)
		}
	}
}

// sendTouch tells the builder what an index did. Of a step that failed, the writes did not happen.
func (r *recorder) sendTouch(t touch, failed bool) {
	site, col, size := table.Sites[t.site], t.index[len(t.index)-1], int(t.row.cell.Size())
	last := r.find(t.row)
	e := tape.Event{Do: "read", ID: last.id, Name: site.Names[0], Index: t.index, Text: t.before}
	if site.Read {
		r.builder.Add(e)
	}
	if site.Write && !failed {
		e.Do, e.Text = "write", t.row.text(col)
		r.builder.Add(e)
		copy(last.bytes[col*size:], t.row.memory()[col*size:][:size])
	}
}

// sendAppended makes the cells that a strip has gained count as written.
func (r *recorder) sendAppended(row row, from int) {
	for col := from; col < row.len; col++ {
		r.builder.Add(tape.Event{Do: "write", ID: r.find(row).id, Index: []int{col}, Text: row.text(col)})
	}
}

func (r row) memory() []byte {
	if r.len < 0 {
		text := *(*string)(r.first)
		return unsafe.Slice(unsafe.StringData(text), min(len(text), maxCols))
	}
	return unsafe.Slice((*byte)(r.first), r.len*int(r.cell.Size()))
}

// text reads a cell.
func (r row) text(col int) string {
	at := unsafe.Pointer(&r.memory()[col*int(r.cell.Size())])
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
