// Package values copies, compares and writes Go values of any type.
package values

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// maxDepth ends the descent into a value that contains itself.
const maxDepth = 32

// Clone returns deep copies.
func Clone(values []reflect.Value) (clones []reflect.Value) {
	for _, v := range values {
		clones = append(clones, copyOf(v, 0))
	}
	return clones
}

func copyOf(v reflect.Value, depth int) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	unshare(clone, depth)
	return clone
}

// unshare replaces all that the variable v refers to by copies.
func unshare(v reflect.Value, depth int) {
	if depth > maxDepth || v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.Slice:
		clone := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(clone, v)
		v.Set(clone)
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			unshare(v.Index(i), depth+1)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			// NewAt reaches unexported fields, such as the cells of a Grid.
			field := v.Field(i)
			unshare(reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem(), depth+1)
		}
	case reflect.Map:
		clone := reflect.MakeMap(v.Type())
		for entry := v.MapRange(); entry.Next(); {
			clone.SetMapIndex(entry.Key(), copyOf(entry.Value(), depth+1))
		}
		v.Set(clone)
	case reflect.Pointer:
		v.Set(copyOf(v.Elem(), depth+1).Addr())
	case reflect.Interface:
		v.Set(copyOf(v.Elem(), depth+1))
	}
}

// parts returns the elements, the fields or the target of v, and whether it is
// of a kind that has any.
func parts(v reflect.Value) (inner []reflect.Value, composite bool) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			inner = append(inner, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			inner = append(inner, v.Field(i))
		}
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			inner = append(inner, v.Elem())
		}
	default:
		return nil, false
	}
	return inner, true
}

// Alike is reflect.DeepEqual, except that nil and empty are the same, and so are two NaNs.
func Alike(a, b reflect.Value) bool { return alike(a, b, 0) }

func alike(a, b reflect.Value, depth int) bool {
	if !b.IsValid() || a.Type() != b.Type() || depth > maxDepth {
		return false
	}
	if inA, composite := parts(a); composite {
		inB, _ := parts(b)
		return slices.EqualFunc(inA, inB, func(a, b reflect.Value) bool { return alike(a, b, depth+1) })
	}
	switch a.Kind() {
	case reflect.Map:
		return a.Len() == b.Len() && !slices.ContainsFunc(a.MapKeys(), func(key reflect.Value) bool {
			return !alike(a.MapIndex(key), b.MapIndex(key), depth+1)
		})
	case reflect.Float32, reflect.Float64:
		return cmp.Compare(a.Float(), b.Float()) == 0
	case reflect.Complex64, reflect.Complex128:
		return cmp.Compare(real(a.Complex()), real(b.Complex())) == 0 &&
			cmp.Compare(imag(a.Complex()), imag(b.Complex())) == 0
	case reflect.Func:
		return a.Pointer() == b.Pointer()
	}
	return a.Equal(b)
}

// Overlap reports whether any two slices within the values share memory.
func Overlap(values []reflect.Value) bool {
	var spans [][2]uintptr
	var collect func(v reflect.Value, depth int)
	collect = func(v reflect.Value, depth int) {
		if v.Kind() == reflect.Slice && v.Len() > 0 {
			spans = append(spans, [2]uintptr{v.Pointer(), v.Pointer() + uintptr(v.Len())*v.Type().Elem().Size()})
		}
		if inner, _ := parts(v); depth < maxDepth {
			for _, part := range inner {
				collect(part, depth+1)
			}
		}
	}
	for _, v := range values {
		collect(v, 0)
	}
	slices.SortFunc(spans, func(a, b [2]uintptr) int { return cmp.Compare(a[0], b[0]) })
	for i := 1; i < len(spans); i++ {
		if spans[i][0] < spans[i-1][1] {
			return true
		}
	}
	return false
}

// Text writes v much as a Go literal would, with no addresses, and not at length.
func Text(v reflect.Value) string { return literal(v, 0) }

func literal(v reflect.Value, depth int) string {
	const longest = 600
	inner, composite := parts(v)
	var items []string
	switch kind := v.Kind(); {
	case depth > 6:
		return "…"
	case kind == reflect.String:
		return strconv.Quote(v.String())
	case kind == reflect.Uint8 && ' ' <= v.Uint() && v.Uint() <= '~' && depth > 0: // a board of characters
		return strconv.QuoteRune(rune(v.Uint()))
	case kind == reflect.Func || kind == reflect.Chan || kind == reflect.UnsafePointer:
		return v.Type().String()
	case (kind == reflect.Pointer || kind == reflect.Interface || kind == reflect.Slice) && v.IsNil():
		return "nil"
	case kind == reflect.Interface:
		return literal(inner[0], depth)
	case kind == reflect.Pointer:
		return "&" + literal(inner[0], depth+1)
	case kind == reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			items = append(items, literal(entry.Key(), depth+1)+": "+literal(entry.Value(), depth+1))
		}
		slices.Sort(items)
	case !composite:
		return fmt.Sprint(v)
	}
	length := 0
	for i, part := range inner {
		if length > longest {
			items = append(items, "…")
			break
		}
		item := literal(part, depth+1)
		if v.Kind() == reflect.Struct && depth == 0 {
			item = v.Type().Field(i).Name + ": " + item
		}
		items, length = append(items, item), length+len(item)+2
	}
	name := ""
	if depth == 0 {
		name = strings.ReplaceAll(v.Type().String(), "main.", "")
	}
	return name + "{" + strings.Join(items, ", ") + "}"
}

// Arguments returns an input as the arguments of a function of type f, with their zero values for nil.
func Arguments(f reflect.Type, input []any) (args []reflect.Value) {
	for i, given := range input {
		if args = append(args, reflect.New(f.In(i)).Elem()); given != nil {
			args[i].Set(reflect.ValueOf(given))
		}
	}
	return args
}

// Call calls f. If that is variadic, the last argument is the slice.
func Call(f reflect.Value, args []reflect.Value) []reflect.Value {
	if f.Type().IsVariadic() {
		return f.CallSlice(args)
	}
	return f.Call(args)
}
