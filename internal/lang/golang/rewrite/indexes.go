package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/gridlab/internal/lang/golang/probe"
)

// An index is probed by wrapping it in a call: a[i][j] becomes, in effect,
// a[Row(i)][Cell(a, j)]. The element itself is still read or written by the
// compiler's own code.

// indexes probes the index expressions of simple statements or expressions.
func (b *body) indexes(parts ...ast.Node) {
	for _, part := range parts {
		if part == nil {
			continue
		}
		paired := map[ast.Expr]bool{}
		ast.PreorderStack(part, nil, func(n ast.Node, stack []ast.Node) bool {
			if e, ok := n.(ast.Expr); ok && (b.info.Types[e].Value != nil || b.info.Types[e].IsType()) {
				return false
			}
			if e, ok := n.(*ast.IndexExpr); ok && !paired[e] {
				b.probeIndex(e, stack, paired)
			}
			_, literal := n.(*ast.FuncLit)
			return !literal
		})
	}
}

// probeIndex wraps the index of e, and that of its row if it has one.
func (b *body) probeIndex(e *ast.IndexExpr, stack []ast.Node, paired map[ast.Expr]bool) {
	list, wrapper := e.X, "Index"
	first, pair := ast.Unparen(e.X).(*ast.IndexExpr)
	if pair = pair && element(b.info.TypeOf(first.X)) != nil && isRow(b.info.TypeOf(first)); pair {
		list, wrapper = first.X, "Cell"
	}
	name, argument, ok := b.operand(list)
	if !ok || !b.mayHoist(e.Index, stack, e) || pair && !b.mayHoist(first.Index, stack, e) ||
		contains(list, isIndex) && b.effectFollows(list, stack, e) {
		return
	}
	wrap := func(index ast.Expr, call string) {
		end := ")"
		if b.info.Types[index].Value != nil {
			call, end = call+probeName+".Int(", "))" // or an untyped 1.0 would be taken for a float
		}
		b.insert(index.Pos(), "%s.%s", probeName, call)
		b.insert(index.End(), "%s", end)
	}
	if pair {
		paired[first] = true
		wrap(first.Index, fmt.Sprintf("Row(%s, ", frameName))
	}
	site := probe.Site{Names: []string{name}}
	site.Read, site.Write = use(e, stack)
	wrap(e.Index, fmt.Sprintf("%s(%s, %d, %s, ", wrapper, frameName, b.site(site, e.Pos()), argument))
}

func isIndex(n ast.Node) bool {
	_, ok := n.(*ast.IndexExpr)
	return ok
}

func isRow(t types.Type) bool {
	_, pointer := t.Underlying().(*types.Pointer)
	return element(t) != nil && !pointer || isBytes(t)
}

// operand returns the name of a list and the argument that passes it to a
// probe, if it can be evaluated a second time to no effect.
func (b *body) operand(list ast.Expr) (name, argument string, ok bool) {
	t := b.info.TypeOf(list)
	name = types.ExprString(list)
	if element(t) == nil || isPair(t) || contains(list, func(n ast.Node) bool {
		switch n.(type) {
		case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr, *ast.ParenExpr, *ast.StarExpr, *ast.BasicLit, *ast.BinaryExpr:
			return false
		}
		return true
	}) {
		return "", "", false
	}
	if _, array := t.Underlying().(*types.Array); array {
		return name, "&" + name, b.info.Types[list].Addressable()
	}
	return name, name, true
}

// use tells from what surrounds e whether its element is read, and whether it is written.
func use(e ast.Expr, stack []ast.Node) (read, write bool) {
	for _, outer := range slices.Backward(stack) {
		switch outer := outer.(type) {
		case *ast.ParenExpr:
			e = outer
			continue
		case *ast.AssignStmt:
			if slices.Contains(outer.Lhs, e) {
				return outer.Tok != token.ASSIGN, true
			}
		case *ast.IncDecStmt:
			return true, true
		case *ast.UnaryExpr:
			return outer.Op != token.AND, false
		}
		break
	}
	return true, false
}

// mayHoist reports whether wrapping an index in a call leaves the result as it
// is. The compiler makes a statement's calls first and reads its variables
// afterwards, so that in a[top] = pop() it is the new top that counts. A
// wrapped index would be read too soon. Such an index goes without a probe;
// a write through it is still found by comparing.
func (b *body) mayHoist(index ast.Expr, stack []ast.Node, whole ast.Expr) bool {
	return b.staysTheSame(index) || !b.effectFollows(index, stack, whole)
}

// effectFollows reports whether a call comes after e, and before e must have been evaluated.
func (b *body) effectFollows(e ast.Expr, stack []ast.Node, whole ast.Node) bool {
	for _, outer := range slices.Backward(stack) {
		if logic, ok := outer.(*ast.BinaryExpr); ok && (logic.Op == token.LAND || logic.Op == token.LOR) {
			break
		}
		if whole = outer; b.facts.hasEffect(outer) {
			break
		}
	}
	return contains(whole, func(n ast.Node) bool { return n.Pos() >= e.End() && b.facts.hasEffect(n) })
}

// staysTheSame reports whether no later call can change the value of e, and e cannot panic.
func (b *body) staysTheSame(e ast.Expr) bool {
	if b.info.Types[e].Value != nil {
		return true
	}
	switch e := e.(type) {
	case *ast.Ident:
		v := b.info.Uses[e]
		return v != nil && v.Parent() != b.pkg.Scope() && v.Pkg() == b.pkg && !b.facts.volatile[v]
	case *ast.ParenExpr:
		return b.staysTheSame(e.X)
	case *ast.SelectorExpr:
		selection := b.info.Selections[e]
		return selection != nil && !selection.Indirect() && b.staysTheSame(e.X)
	case *ast.BinaryExpr:
		safe := e.Op == token.ADD || e.Op == token.SUB || e.Op == token.MUL || b.info.Types[e.Y].Value != nil
		return safe && b.staysTheSame(e.X) && b.staysTheSame(e.Y)
	case *ast.CallExpr:
		return b.facts.hasEffect(e) // calls keep their order
	}
	return false
}

// hidesWrite reports whether n may write a cell other than through a probed index.
func (b *body) hidesWrite(n ast.Node) bool {
	return contains(n, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.StarExpr:
			return true
		case *ast.AssignStmt:
			return slices.ContainsFunc(n.Lhs, func(e ast.Expr) bool {
				return b.info.TypeOf(e) != nil && holdsArray(b.info.TypeOf(e))
			})
		}
		return b.facts.hasEffect(n)
	})
}

// rangeRead returns the statement that notes which cell a round of the loop has read.
func (b *body) rangeRead(s *ast.RangeStmt) string {
	value, _ := s.Value.(*ast.Ident)
	if s.Value == nil || value != nil && value.Name == "_" {
		if _, isSlice := b.info.TypeOf(s.X).Underlying().(*types.Slice); isSlice {
			b.indexes(s.X) // an array is not even evaluated, and a probe would change that
		}
		return ""
	}
	b.indexes(s.X)
	key, _ := s.Key.(*ast.Ident)
	if s.Tok != token.DEFINE || contains(s.X, func(n ast.Node) bool {
		name, ok := n.(*ast.Ident)
		return ok && (name.Name == key.Name || name.Name == value.Name)
	}) {
		return ""
	}
	// The list is named again in each round, so naming it must not be able to panic.
	list, wrapper, row := s.X, "Index", ""
	if first, ok := list.(*ast.IndexExpr); ok && isRow(b.info.TypeOf(first)) && element(b.info.TypeOf(first)) != nil {
		if _, named := first.Index.(*ast.Ident); named || b.info.Types[first.Index].Value != nil {
			list, wrapper = first.X, "Cell"
			row = fmt.Sprintf(" %[1]s.Row(%[2]s, %[1]s.Int(%[3]s));", probeName, frameName, types.ExprString(first.Index))
		}
	}
	if _, named := list.(*ast.Ident); !named {
		return ""
	}
	name, argument, ok := b.operand(list)
	if !ok {
		return ""
	}
	index, site := key.Name, b.site(probe.Site{Names: []string{name}, Read: true}, s.Pos())
	if index == "_" {
		index = keyName
		b.replace(key.Pos(), 1, index)
	}
	return fmt.Sprintf("%s %s.%s(%s, %d, %s, %s);", row, probeName, wrapper, frameName, site, argument, index)
}
