package rewrite

import (
	"go/token"
	"go/types"
	"slices"
)

// visible returns the variables to show at pos: those from outside that the
// function uses, and its own that are in scope. It gives their names, and the
// arguments that pass them to a probe.
func (b *body) visible(scope *types.Scope, pos token.Pos) (names []string, arguments string) {
	var own []types.Object
	for s := scope; s != nil && s != b.pkg.Scope(); s = s.Parent() {
		for _, name := range s.Names() {
			if object := s.Lookup(name); b.fn.holds(object.Pos()) {
				own = append(own, object)
			}
		}
	}
	slices.SortFunc(own, func(a, b types.Object) int { return int(a.Pos() - b.Pos()) })
	for _, object := range slices.Concat(b.outer, own) {
		v, ok := object.(*types.Var)
		if _, found := scope.LookupParent(object.Name(), pos); !ok || found != object || v.Name() == "_" ||
			!worthShowing(v.Type()) {
			continue
		}
		names = append(names, v.Name())
		// Taking an address moves a variable to the heap, which slows the code even while it is not recorded.
		if v.Parent() == b.pkg.Scope() && !isPair(v.Type()) || holdsArray(v.Type()) {
			arguments += ", &" + v.Name()
		} else {
			arguments += ", " + v.Name()
		}
	}
	return names, arguments
}

// outerVariables returns what fn uses from outside, in the order of their first
// use. It includes the global grids of the functions that fn calls, so that they
// stay in view between calls.
func (r *rewriter) outerVariables(fn *function) []types.Object {
	used, reached := slices.Clone(fn.uses), []*function{fn}
	for i := 0; i < len(reached); i++ {
		for _, object := range reached[i].uses {
			if callee := r.facts.named[object]; callee != nil && !slices.Contains(reached, callee) {
				reached = append(reached, callee)
			}
			if object.Parent() == r.pkg.Scope() && element(element(object.Type())) != nil && !slices.Contains(used, object) {
				used = append(used, object)
			}
		}
	}
	return used
}

func worthShowing(t types.Type) bool {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	switch t.Underlying().(type) {
	case *types.Signature, *types.Chan:
		return false
	case *types.Struct:
		named, ok := types.Unalias(t).(*types.Named)
		return !ok || named.Obj().Pkg().Path() == "main" || named.Obj().Pkg().Name() == "gridlib"
	}
	return true
}

// isPair reports whether t is an array so short that it reads better as text, such as a position.
func isPair(t types.Type) bool {
	array, ok := t.Underlying().(*types.Array)
	return ok && array.Len() <= 2 && element(array.Elem()) == nil
}

// holdsArray reports whether a copy of a value of type t would copy cells.
func holdsArray(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Array:
		return !isPair(t)
	case *types.Struct:
		for field := range u.Fields() {
			if holdsArray(field.Type()) {
				return true
			}
		}
	}
	return false
}

// element returns the type of the elements of a slice, an array or a pointer
// to one, or else nil.
func element(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	switch u := t.Underlying().(type) {
	case *types.Slice:
		return u.Elem()
	case *types.Array:
		return u.Elem()
	case *types.Pointer:
		if array, ok := u.Elem().Underlying().(*types.Array); ok {
			return array.Elem()
		}
	case *types.Interface: // the constraint of a type parameter, such as ~[]E
		if u.NumEmbeddeds() == 1 {
			if union, ok := u.EmbeddedType(0).(*types.Union); ok && union.Len() == 1 {
				return element(union.Term(0).Type())
			}
		}
	}
	return nil
}
