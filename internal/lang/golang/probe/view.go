package probe

import (
	"reflect"
	"strings"
	"unsafe"
)

const (
	gridlibPath = "example.com/gridlab/gridlib"
	maxRows     = 2048    // rows beyond these are not watched
	maxCols     = 1 << 17 // nor cells of a row beyond these
)

// view is a grid or a strip as it lies in the program's memory.
type view struct {
	name   string
	strip  bool
	rows   []row
	height int // of a grid, with the rows that are not watched
}

// row keeps its memory alive, so that an address never comes to mean another cell.
type row struct {
	first unsafe.Pointer // of a string in a slice, its header: the bytes may be anyone's
	len   int            // -1 for such a string
	cell  reflect.Type
}

func (v view) cells() (n int) {
	for _, row := range v.rows {
		n += max(row.len, 0)
	}
	return n
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

func isCell(t reflect.Type) bool {
	return reflect.Bool <= t.Kind() && t.Kind() <= reflect.Float64 && t.Kind() != reflect.Uintptr
}

// fitsCell reports whether rows of t make a grid. What is not a number is written out in its cell.
func fitsCell(t reflect.Type) bool {
	text := t.Kind() == reflect.String || t.Kind() == reflect.Struct && ours(t) || isList(t) && isCell(t.Elem())
	return isCell(t) || text && t.Size() > 0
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
		result.strip, result.rows = true, []row{rowOf(v)}
	case isList(inner) && fitsCell(inner.Elem()), inner.Kind() == reflect.String:
		result.height, result.rows = v.Len(), make([]row, 0, min(v.Len(), maxRows))
		for i := range min(v.Len(), maxRows) {
			result.rows = append(result.rows, rowOf(v.Index(i)))
		}
	default:
		return view{}, false
	}
	return result, true
}

func rowOf(list reflect.Value) row {
	switch {
	case list.Kind() == reflect.String:
		return row{first: list.Addr().UnsafePointer(), len: -1, cell: reflect.TypeFor[byte]()}
	case list.Len() == 0:
		return row{}
	}
	return row{list.Index(0).Addr().UnsafePointer(), min(list.Len(), maxCols), list.Type().Elem()}
}

// gridlibView returns the view of a gridlib.Grid.
func gridlibView(name string, v reflect.Value) (view, bool) {
	if v.Type().PkgPath() != gridlibPath || !strings.HasPrefix(v.Type().Name(), "Grid[") {
		return view{}, false
	}
	cells, rows, cols := v.FieldByName("cells"), int(v.FieldByName("rows").Int()), int(v.FieldByName("cols").Int())
	result := view{name: name, height: rows}
	for i := range min(rows, maxRows) {
		result.rows = append(result.rows, rowOf(cells.Slice(i*cols, (i+1)*cols)))
	}
	return result, fitsCell(cells.Type().Elem())
}

// touch is a cell that a statement has indexed.
type touch struct {
	site   int
	row    row
	index  []int
	before string // what it held
}

// badIndex is an index that is about to panic.
type badIndex struct {
	site  int
	view  view
	index []int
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
	index := []int{i}
	if second {
		index = []int{row, i}
	}
	switch {
	case i < 0 || i >= line.Len() || second && (row < 0 || row >= whole.Len()):
		if v, ok := viewOf(table.Sites[site].Names[0], whole); ok {
			f.bad = &badIndex{site, v, index}
		}
	case f.recorder.full || i >= maxCols:
	case line.Kind() == reflect.String && line.CanAddr(),
		line.Kind() != reflect.String && line.Index(i).CanAddr() &&
			(isCell(line.Type().Elem()) || second && fitsCell(line.Type().Elem())):
		r := rowOf(line)
		f.touches = append(f.touches, touch{site, r, index, r.text(i)})
	}
}
