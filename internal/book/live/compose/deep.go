package compose

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
)

const deepImport = `; import gridlabDeep "example.com/gridlab/internal/book/live/wasm/deep"`

// AllowDepth returns source with a call of deep.Descend at the start of each
// function that may call itself. No line moves.
func AllowDepth(source string) string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return source // the compiler will say why
	}
	bodies := namedFunctions(file)
	calls := map[string][]string{}
	for body, name := range bodies {
		for node := range ast.Preorder(body) {
			if call, ok := node.(*ast.CallExpr); ok {
				calls[name] = append(calls[name], lastName(call.Fun))
			}
		}
	}
	var starts []int
	for body, name := range bodies {
		if reaches(calls, name, name, map[string]bool{}) {
			starts = append(starts, files.Position(body.Lbrace).Offset+1)
		}
	}
	if starts == nil {
		return source
	}
	slices.Sort(starts)
	for _, start := range slices.Backward(starts) {
		source = source[:start] + "gridlabDeep.Descend();" + source[start:]
	}
	clause := files.Position(file.Name.End()).Offset
	return source[:clause] + deepImport + source[clause:]
}

// namedFunctions returns the bodies of functions, of methods, and of literals that are assigned to a name.
func namedFunctions(file *ast.File) map[*ast.BlockStmt]string {
	bodies := map[*ast.BlockStmt]string{}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil {
				bodies[node.Body] = node.Name.Name
			}
		case *ast.AssignStmt:
			for i, value := range node.Rhs {
				if literal, ok := value.(*ast.FuncLit); ok && i < len(node.Lhs) {
					bodies[literal.Body] = lastName(node.Lhs[i])
				}
			}
		}
	}
	return bodies
}

// lastName returns the f of f, x.f and f[T].
func lastName(e ast.Expr) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.IndexExpr:
		return lastName(e.X)
	case *ast.IndexListExpr:
		return lastName(e.X)
	}
	return ""
}

func reaches(calls map[string][]string, from, to string, seen map[string]bool) bool {
	seen[from] = true
	return slices.ContainsFunc(calls[from], func(next string) bool {
		return next == to || !seen[next] && reaches(calls, next, to, seen)
	})
}
