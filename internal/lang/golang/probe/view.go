package probe

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"example.com/gridlab/internal/tape"
)

const (
	gridlibPath = "example.com/gridlab/gridlib"
	maxViews    = 10
	maxSide     = 2048    // rows and columns beyond these are not watched
	maxStrip    = 1 << 17 // nor cells of a strip beyond this
)

// view is a grid or a strip as it lies in the program's memory.
type view struct {
	name, function string
	kind           reflect.Kind // of a cell
	strip          bool
	rows           []row
	texts          []string // of a slice of strings, whose rows are then the strings' headers
}

// row keeps its memory alive, so that an address never comes to mean another cell.
type row struct {
	first unsafe.Pointer
	len   int
}

func (v view) same(other view) bool {
	return v.kind == other.kind && v.strip == other.strip && slices.Equal(v.rows, other.rows)
}

func (v view) cells() (n int) {
	for _, row := range v.rows {
		n += row.len
	}
	return n
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

func isCell(t reflect.Type) bool {
	return reflect.Bool <= t.Kind() && t.Kind() <= reflect.Float64 && t.Kind() != reflect.Uintptr
}

// viewOf returns the view of v, if it is a grid or a strip.
func viewOf(name string, v reflect.Value) (view, bool) {
	if v.Kind() == reflect.Struct {
		return gridlibView(name, v)
	}
	// An array that was passed by value is a copy, and is written out as text.
	if !v.IsValid() || !isList(v.Type()) || v.Kind() == reflect.Array && !v.CanAddr() {
		return view{}, false
	}
	result := view{name: name}
	switch inner := v.Type().Elem(); {
	case isCell(inner):
		result.kind, result.strip, result.rows = inner.Kind(), true, []row{rowOf(v, maxStrip)}
	case isList(inner) && isCell(inner.Elem()):
		result.kind = inner.Elem().Kind()
		for i := range min(v.Len(), maxSide) {
			result.rows = append(result.rows, rowOf(v.Index(i), maxSide))
		}
	case inner.Kind() == reflect.String:
		result.kind = reflect.Uint8
		for i := range min(v.Len(), maxSide) {
			text := v.Index(i).String()
			result.texts = append(result.texts, text)
			result.rows = append(result.rows, row{v.Index(i).Addr().UnsafePointer(), min(len(text), maxSide)})
		}
	default:
		return view{}, false
	}
	return result, true
}

func rowOf(list reflect.Value, limit int) row {
	if list.Len() == 0 {
		return row{}
	}
	return row{list.Index(0).Addr().UnsafePointer(), min(list.Len(), limit)}
}

// gridlibView returns the view of a gridlib.Grid.
func gridlibView(name string, v reflect.Value) (view, bool) {
	if v.Type().PkgPath() != gridlibPath || !strings.HasPrefix(v.Type().Name(), "Grid[") {
		return view{}, false
	}
	cells, rows, cols := v.FieldByName("cells"), int(v.FieldByName("rows").Int()), int(v.FieldByName("cols").Int())
	result := view{name: name, kind: cells.Type().Elem().Kind()}
	for i := range min(rows, maxSide) {
		result.rows = append(result.rows, rowOf(cells.Slice(i*cols, (i+1)*cols), maxSide))
	}
	return result, isCell(cells.Type().Elem())
}

// touch is a cell that a statement has indexed.
type touch struct {
	site     int
	row, col int // row is -1 in a strip
	at       unsafe.Pointer
	kind     reflect.Kind
	value    int64 // before the statement
}

// badIndex is an index that is about to panic.
type badIndex struct {
	view           view
	row, col, line int
	label          string
	write          bool
}

func label(site int, indexes ...int) string {
	text := table.Sites[site].Names[0]
	for _, i := range indexes {
		text += fmt.Sprintf("[%d]", i)
	}
	return text
}

// index notes list[i], or else list[row][i] for the row that was noted last.
func (f *Frame) index(site int, list any, i int, second bool) {
	whole, row := indirect(reflect.ValueOf(list)), -1
	if second && len(f.rows) > 0 {
		row, f.rows = f.rows[len(f.rows)-1], f.rows[:len(f.rows)-1]
	}
	if !whole.IsValid() || !isList(whole.Type()) || f.bad != nil {
		return
	}
	line := whole
	if second && 0 <= row && row < whole.Len() {
		line = whole.Index(row)
	}
	if i < 0 || i >= line.Len() || second && (row < 0 || row >= whole.Len()) {
		f.noteBad(site, whole, row, i, second)
		return
	}
	t := touch{site: site, row: row, col: i}
	switch {
	case line.Kind() == reflect.String && line.CanAddr():
		t.at, t.kind, t.value = line.Addr().UnsafePointer(), reflect.String, int64(line.String()[i])
	case line.Kind() != reflect.String && isCell(line.Type().Elem()) && line.Index(i).CanAddr():
		t.at, t.kind = line.Index(i).Addr().UnsafePointer(), line.Type().Elem().Kind()
		t.value = load(t.at, t.kind)
	default:
		return
	}
	f.touches = append(f.touches, t)
}

func (f *Frame) noteBad(site int, whole reflect.Value, row, i int, second bool) {
	v, ok := viewOf(table.Sites[site].Names[0], whole)
	if !ok {
		return
	}
	f.bad = &badIndex{view: v, col: i, line: table.Sites[site].Line, label: label(site, i), write: table.Sites[site].Write}
	if second {
		f.bad.row, f.bad.label = row, label(site, row, i)
	} else if !v.strip {
		f.bad.row, f.bad.col = i, 0
	}
}

// load reads a cell.
func load(at unsafe.Pointer, kind reflect.Kind) int64 {
	switch kind {
	case reflect.Int:
		return int64(*(*int)(at))
	case reflect.Uint:
		return int64(*(*uint)(at))
	case reflect.Bool, reflect.Uint8:
		return int64(*(*uint8)(at))
	case reflect.Int8:
		return int64(*(*int8)(at))
	case reflect.Int16:
		return int64(*(*int16)(at))
	case reflect.Uint16:
		return int64(*(*uint16)(at))
	case reflect.Int32:
		return int64(*(*int32)(at))
	case reflect.Uint32:
		return int64(*(*uint32)(at))
	case reflect.Float32:
		return int64(math.Float64bits(float64(*(*float32)(at))))
	}
	return *(*int64)(at)
}

func sizeOf(kind reflect.Kind) uintptr {
	switch kind {
	case reflect.Int, reflect.Uint:
		return unsafe.Sizeof(0)
	case reflect.Bool, reflect.Int8, reflect.Uint8:
		return 1
	case reflect.Int16, reflect.Uint16:
		return 2
	case reflect.Int32, reflect.Uint32, reflect.Float32:
		return 4
	}
	return 8
}

func formatOf(kind reflect.Kind) tape.Format {
	switch kind {
	case reflect.Bool:
		return tape.Bool
	case reflect.Uint8:
		return tape.Char
	case reflect.Uint, reflect.Uint64:
		return tape.Uint
	case reflect.Float32, reflect.Float64:
		return tape.Float
	}
	return tape.Int
}
