package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// facts is what must be known of the whole file before any of it is rewritten.
type facts struct {
	info      *types.Info
	functions []*function // outer ones before those inside them
	named     map[types.Object]*function
	volatile  map[types.Object]bool // local variables that a call may change
	exits     []ast.Expr            // each os.Exit
	parallel  bool
}

// function is a declaration or a literal.
type function struct {
	ast.Node
	name      string
	signature *ast.FuncType
	body      *ast.BlockStmt
	uses      []types.Object // what it names that is declared outside it
}

func (f *function) holds(pos token.Pos) bool { return f.Pos() <= pos && pos < f.End() }

func gather(file *ast.File, info *types.Info) *facts {
	fs := &facts{info: info, named: map[types.Object]*function{}, volatile: map[types.Object]bool{}}
	names := map[ast.Expr]*ast.Ident{}
	ast.Inspect(file, func(n ast.Node) bool {
		if e, ok := n.(ast.Expr); ok && info.Types[e].Value != nil {
			fs.noteUses(e)
			return false // a probe would keep it from being a constant
		}
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil {
				fs.add(n, n.Name, n.Type, n.Body)
			}
		case *ast.FuncLit:
			fs.add(n, names[n], n.Type, n.Body)
		case *ast.AssignStmt:
			for i, target := range n.Lhs {
				if name, ok := target.(*ast.Ident); ok && len(n.Lhs) == len(n.Rhs) {
					names[n.Rhs[i]] = name
				}
				fs.noteAssigned(target)
			}
		case *ast.ValueSpec:
			for i, value := range n.Values {
				names[value] = n.Names[i]
			}
		case *ast.IncDecStmt:
			fs.noteAssigned(n.X)
		case *ast.RangeStmt:
			fs.noteAssigned(n.Key)
			fs.noteAssigned(n.Value)
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				fs.volatile[fs.base(n.X)] = true
			}
		case *ast.SelectorExpr:
			fs.noteSelector(n)
		case *ast.GoStmt:
			fs.parallel = true
		case *ast.Ident:
			fs.noteUses(n)
		}
		return true
	})
	return fs
}

func (fs *facts) add(n ast.Node, name *ast.Ident, signature *ast.FuncType, body *ast.BlockStmt) {
	fn := &function{Node: n, signature: signature, body: body}
	if name != nil {
		fn.name, fs.named[fs.info.ObjectOf(name)] = name.Name, fn
	}
	fs.functions = append(fs.functions, fn)
}

func (fs *facts) noteUses(e ast.Expr) {
	for n := range ast.Preorder(e) {
		name, _ := n.(*ast.Ident)
		object := fs.info.Uses[name]
		if method, ok := object.(*types.Func); ok {
			object = method.Origin()
		}
		for _, fn := range fs.functions {
			if object != nil && fn.holds(n.Pos()) && !fn.holds(object.Pos()) && !slices.Contains(fn.uses, object) {
				fn.uses = append(fn.uses, object)
			}
		}
	}
}

func (fs *facts) noteAssigned(target ast.Expr) {
	if v := fs.base(target); v != nil {
		for _, fn := range fs.functions {
			if fn.holds(target.Pos()) && !fn.holds(v.Pos()) {
				fs.volatile[v] = true
			}
		}
	}
}

func (fs *facts) noteSelector(n *ast.SelectorExpr) {
	if selection := fs.info.Selections[n]; selection != nil && selection.Kind() == types.MethodVal {
		fs.volatile[fs.base(n.X)] = true // the method may take its address
	}
	if fn, ok := fs.info.Uses[n.Sel].(*types.Func); ok {
		switch fn.FullName() {
		case "os.Exit":
			fs.exits = append(fs.exits, n)
		case "(*sync.WaitGroup).Go", "time.AfterFunc", "context.AfterFunc", "iter.Pull", "iter.Pull2":
			fs.parallel = true
		}
	}
}

// base returns the variable of which e is the whole or a field, or else nil.
func (fs *facts) base(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return fs.info.ObjectOf(e)
	case *ast.ParenExpr:
		return fs.base(e.X)
	case *ast.SelectorExpr:
		return fs.base(e.X)
	}
	return nil
}

// callee returns what n calls, if it is a call of something that has a name.
func (fs *facts) callee(n ast.Node) types.Object {
	if call, ok := n.(*ast.CallExpr); ok {
		switch fun := ast.Unparen(call.Fun).(type) {
		case *ast.Ident:
			return fs.info.Uses[fun]
		case *ast.SelectorExpr:
			return fs.info.Uses[fun.Sel]
		}
	}
	return nil
}

func (fs *facts) isBuiltin(n ast.Node, names ...string) bool {
	builtin, ok := fs.callee(n).(*types.Builtin)
	return ok && slices.Contains(names, builtin.Name())
}

// hasEffect reports whether n itself is a call or a receive that may change variables.
func (fs *facts) hasEffect(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.CallExpr:
		return !fs.info.Types[n.Fun].IsType() && !fs.isBuiltin(n, "len", "cap", "min", "max", "make", "new")
	case *ast.UnaryExpr:
		return n.Op == token.ARROW
	}
	return false
}

// readsInput reports whether n is a call that reads text, or one of a function that does little else.
func (fs *facts) readsInput(n ast.Node) bool {
	callee := fs.callee(n)
	return fs.scans(n) || callee != nil && fs.named[callee] != nil && fs.onlyReads(fs.named[callee])
}

func (fs *facts) scans(n ast.Node) bool {
	fn, ok := fs.callee(n).(*types.Func)
	return ok && slices.ContainsFunc([]string{"fmt.Scan", "fmt.Fscan", "(*bufio.Scanner).", "(*bufio.Reader)."},
		func(prefix string) bool { return strings.HasPrefix(fn.FullName(), prefix) })
}

// onlyReads reports whether fn is like readInt: it scans, and returns a plain value.
func (fs *facts) onlyReads(fn *function) bool {
	results := fn.signature.Results
	if results.NumFields() != 1 {
		return false
	}
	_, plain := fs.info.TypeOf(results.List[0].Type).Underlying().(*types.Basic)
	return plain && contains(fn.body, fs.scans) && !contains(fn.body, func(n ast.Node) bool {
		index, ok := n.(*ast.IndexExpr)
		return ok && !isBytes(fs.info.TypeOf(index.X))
	})
}

// onlySetsUp reports whether s does nothing but make rows or read input.
func (fs *facts) onlySetsUp(s ast.Stmt) bool {
	all := func(body *ast.BlockStmt) bool {
		return len(body.List) > 0 && !slices.ContainsFunc(body.List, func(s ast.Stmt) bool { return !fs.onlySetsUp(s) })
	}
	switch s := s.(type) {
	case *ast.ForStmt:
		return s.Cond != nil && s.Post != nil && all(s.Body)
	case *ast.RangeStmt:
		return all(s.Body)
	case *ast.ExprStmt:
		return fs.readsInput(s.X)
	case *ast.AssignStmt:
		return s.Tok == token.ASSIGN && (fs.isBuiltin(s.Rhs[0], "make") || contains(s.Rhs[0], fs.readsInput))
	}
	return false
}

// contains reports whether n holds such a node, outside any function literal.
func contains(n ast.Node, such func(ast.Node) bool) (found bool) {
	ast.Inspect(n, func(n ast.Node) bool {
		_, literal := n.(*ast.FuncLit)
		found = found || n != nil && such(n)
		return !found && !literal
	})
	return found
}

func isBytes(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		return types.Identical(list.Elem(), types.Typ[types.Byte])
	}
	return types.Identical(t.Underlying(), types.Typ[types.String])
}
