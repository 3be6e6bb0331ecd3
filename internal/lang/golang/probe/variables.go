package probe

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridlab/internal/tape"
)

// variables sorts a function's variables into those that are drawn and those
// that are written out.
type variables struct {
	views  []view
	values []tape.Value
}

// add takes one variable. The grids in a struct are drawn under their fields' names.
func (vs *variables) add(name string, v reflect.Value, withText bool, depth int) {
	const maxNesting = 2
	v = indirect(v)
	if view, ok := viewOf(name, v); ok {
		vs.views = append(vs.views, view)
		return
	}
	switch {
	case v.Kind() == reflect.Struct && ours(v.Type()) && depth < maxNesting && holdsGrid(v, depth):
		for i := range v.NumField() {
			vs.add(name+"."+v.Type().Field(i).Name, v.Field(i), withText, depth+1)
		}
	case v.Kind() == reflect.Func, v.Kind() == reflect.Chan, v.Kind() == reflect.Struct && !ours(v.Type()):
	case withText:
		vs.values = append(vs.values, tape.Value{Name: name, Text: text(v, 0)})
	}
}

func holdsGrid(v reflect.Value, depth int) bool {
	var fields variables
	for i := range v.NumField() {
		fields.add("", v.Field(i), false, depth+1)
	}
	return len(fields.views) > 0
}

// indirect follows pointers and interfaces, though not round a circle of them.
func indirect(v reflect.Value) reflect.Value {
	for range 4 {
		if kind := v.Kind(); kind != reflect.Pointer && kind != reflect.Interface || v.IsNil() {
			break
		}
		v = v.Elem()
	}
	return v
}

// ours reports whether a struct is the reader's or gridlib's. What is inside
// others, such as a bufio.Reader, is noise, and may not be safe to look at.
func ours(t reflect.Type) bool {
	return t.PkgPath() == "" || t.PkgPath() == "main" || t.PkgPath() == gridlibPath
}

// text writes a value briefly. Unlike fmt, it calls no method and prints no address.
func text(v reflect.Value, depth int) string {
	const maxItems, maxNesting, maxRunes = 8, 3, 40
	v = indirect(v)
	items := func(n int, item func(int) string) string {
		if depth == maxNesting && n > 0 {
			return "…"
		}
		var all []string
		for i := range min(n, maxItems>>depth+1) {
			all = append(all, item(i))
		}
		if len(all) < n {
			all = append(all, fmt.Sprintf("… +%d", n-len(all)))
		}
		return strings.Join(all, " ")
	}
	switch v.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case reflect.Uint8:
		return character(rune(v.Uint()), '~', "'")
	case reflect.Int32:
		return character(rune(v.Int()), table.lastRune, "'")
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int64:
		return strconv.FormatInt(v.Int(), 10)
	case reflect.Uint, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return strconv.FormatUint(v.Uint(), 10)
	case reflect.Float32, reflect.Float64:
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case reflect.Complex64, reflect.Complex128:
		return fmt.Sprint(v.Complex())
	case reflect.String:
		if s := v.String(); len(s) > utf8.UTFMax*maxRunes || utf8.RuneCountInString(s) > maxRunes {
			return fmt.Sprintf("%.*q…", maxRunes, s)
		}
		return strconv.Quote(v.String())
	case reflect.Slice, reflect.Array:
		return "[" + items(v.Len(), func(i int) string { return text(v.Index(i), depth+1) }) + "]"
	case reflect.Struct:
		if ours(v.Type()) {
			return "{" + items(v.NumField(), func(i int) string { return text(v.Field(i), depth+1) }) + "}"
		}
	case reflect.Map:
		if table.Parallel || v.Len() > 8*maxItems || depth == maxNesting { // reading a map that is being written is fatal
			return "map[…]"
		}
		var entries []string
		for entry := v.MapRange(); entry.Next(); {
			entries = append(entries, text(entry.Key(), depth+1)+":"+text(entry.Value(), depth+1))
		}
		slices.Sort(entries)
		return "map[" + items(len(entries), func(i int) string { return entries[i] }) + "]"
	case reflect.Pointer, reflect.Interface, reflect.Func:
		if v.IsNil() {
			return "nil"
		}
	}
	return v.Type().String()
}
