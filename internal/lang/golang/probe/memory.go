package probe

import (
	"bytes"
	"reflect"
	"strconv"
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
	id    int64
	bytes []byte
}

// sendRow tells the builder of a row that is new, or that has changed in its first so many cells.
func (r *recorder) sendRow(row row, cells int) *sent {
	now, size := row.bytes(), sizeOf(row.kind)
	last := r.rows[row]
	if last == nil {
		last = &sent{id: int64(len(r.rows) + 1)}
		r.rows[row], r.copied = last, r.copied+len(now)
	} else if n := min(len(now), cells*size); len(now) == len(last.bytes) && bytes.Equal(now[:n], last.bytes[:n]) {
		return last
	}
	last.bytes = append(last.bytes[:0], now...)
	e := tape.Event{Do: "row", ID: last.id, Len: len(now) / size, Cells: r.texts[:0]}
	if row.kind != reflect.String {
		e.Of, e.At = -int64(row.kind), int64(uintptr(row.first))/int64(size)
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
	e := tape.Event{Do: "grid", Name: v.name, Up: up, Rows: make([]int64, len(v.rows))}
	for i, row := range v.rows {
		compared := maxStrip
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
	site, col, size := table.Sites[t.site], t.index[len(t.index)-1], sizeOf(t.row.kind)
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
		r.builder.Add(tape.Event{Do: "write", ID: r.rows[row].id, Index: []int{col}, Text: row.text(col)})
	}
}

func (r row) bytes() []byte {
	if r.kind == reflect.String {
		text := *(*string)(r.first)
		return unsafe.Slice(unsafe.StringData(text), min(len(text), maxSide))
	}
	return unsafe.Slice((*byte)(r.first), r.len*sizeOf(r.kind))
}

// text reads a cell.
func (r row) text(col int) string {
	at := unsafe.Pointer(&r.bytes()[col*sizeOf(r.kind)])
	switch r.kind {
	case reflect.Int:
		return strconv.Itoa(*(*int)(at))
	case reflect.Uint8, reflect.String:
		return byteText(*(*byte)(at), "")
	}
	return text(reflect.NewAt(cellTypes[r.kind], at).Elem(), 0)
}

// byteText gives a byte as a character between quotes if it is a visible one, or else as a number.
func byteText(b byte, quote string) string {
	if ' ' <= b && b <= '~' {
		return quote + string(rune(b)) + quote
	}
	return strconv.Itoa(int(b))
}

var cellTypes = func() (types [reflect.String + 1]reflect.Type) {
	for _, zero := range []any{
		false, 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint16(0), uint32(0), uint64(0), float32(0), 0.0,
	} {
		types[reflect.TypeOf(zero).Kind()] = reflect.TypeOf(zero)
	}
	return types
}()

func sizeOf(kind reflect.Kind) int {
	if cellTypes[kind] == nil {
		return 1
	}
	return int(cellTypes[kind].Size())
}
