package compose

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// parsed is a cell, taken apart.
type parsed struct {
	Cell
	file         string
	imports      []importUse
	declarations []*declaration
	errors       string
	machine      string

	marked    bool // it has a %%
	args, env []string
	forgets   []string // by %rm
	resets    bool
}

func (p *parsed) refusal() Program {
	if p.machine != "" {
		return Program{Machine: p.machine}
	}
	return Program{Errors: p.errors}
}

// declaration is what stays or goes as one: a function, a type, a line of
// variables or a block of constants.
type declaration struct {
	cell     *parsed
	keyword  string // "var" or "type", where text lacks it
	text     string
	position token.Position
	names    []name
	receiver string // the type of a method
	acts     bool   // it runs before main

	mentions  []string            // the names that it may take from outside itself
	selectors map[string][]string // for such a name x, each Y of an x.Y
}

// name is one name that a declaration gives.
type name struct {
	key      string // a method's is Type.name
	offset   int    // in the declaration's text
	replaced bool   // by a later cell
}

func (d *declaration) is(key string) bool { return d.names[0].key == key }

// code returns the declaration as it stands in a program.
func (d *declaration) code() string {
	text := d.text
	for _, n := range d.names {
		blank := ""
		if n.replaced {
			blank = "_" // a constant keeps its place in its block, for iota's sake
		} else if d.acts && d.keyword == "" {
			blank = "init" // GoNB's init_xxx
		}
		if blank != "" {
			text = text[:n.offset] + blank + strings.Repeat(" ", len(n.key)-len(blank)) + text[n.offset+len(n.key):]
		}
	}
	if d.keyword != "" {
		return fmt.Sprintf("%s /*line %s*/%s", d.keyword, d.position, text)
	}
	return fmt.Sprintf("//line %s\n%s", d.position, text)
}

// parseFile parses a file, and lists its first syntax errors.
func parseFile(files *token.FileSet, filename, source string) (*ast.File, string) {
	file, err := parser.ParseFile(files, filename, source, parser.ParseComments)
	list, _ := errors.AsType[scanner.ErrorList](err)
	var report strings.Builder
	for _, fault := range list[:min(len(list), 3)] {
		fmt.Fprintln(&report, fault)
	}
	return file, report.String()
}

// declaredName finds the names in a cell that the parser gave up on.
var declaredName = regexp.MustCompile(`(?m)^(?:func|var|type|const)\s+([\pL_][\pL\d_]*)`)

func parse(filename string, cell Cell) *parsed {
	p := &parsed{Cell: cell, file: filename}
	source := "package main\n//line " + filename + ":1:1\n" + p.plainGo() + "\n"
	files := token.NewFileSet()
	file, faults := parseFile(files, filename, source)
	p.errors += faults
	p.imports = importsOf(files, file)
	if faults != "" {
		for _, match := range declaredName.FindAllStringSubmatch(source, -1) {
			p.declarations = append(p.declarations, &declaration{cell: p, names: []name{{key: match[1]}}})
		}
		return p
	}
	add := func(keyword string, node ast.Node, names ...*ast.Ident) *declaration {
		offset := func(pos token.Pos) int { return files.Position(pos).Offset }
		d := &declaration{cell: p, keyword: keyword, text: source[offset(node.Pos()):offset(node.End())],
			position: files.Position(node.Pos())}
		for _, id := range names {
			d.names = append(d.names, name{key: id.Name, offset: offset(id.Pos()) - offset(node.Pos())})
		}
		d.scan(node, file)
		if len(names) > 0 {
			p.declarations = append(p.declarations, d)
		}
		return d
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			d := add("", decl, decl.Name)
			if d.receiver = receiverOf(decl); d.receiver != "" {
				d.names[0].key = d.receiver + "." + decl.Name.Name
			}
			d.acts = d.receiver == "" && (d.is("init") || strings.HasPrefix(decl.Name.Name, "init_"))
		case *ast.GenDecl:
			var constants []*ast.Ident
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add("type", spec, spec.Name)
				case *ast.ValueSpec:
					if decl.Tok == token.CONST {
						constants = append(constants, spec.Names...)
					} else {
						add("var", spec, spec.Names...).acts = hasCall(spec)
					}
				}
			}
			add("", decl, constants...)
		}
	}
	return p
}

func importsOf(files *token.FileSet, file *ast.File) (imports []importUse) {
	for _, spec := range file.Imports {
		use := importUse{position: files.Position(spec.Path.Pos())}
		use.path, _ = strconv.Unquote(spec.Path.Value) // the parser has reported a bad one
		if spec.Name != nil {
			use.alias = spec.Name.Name
		}
		imports = append(imports, use)
	}
	return imports
}

// receiverOf returns the name of a method's type, or "" for a function.
func receiverOf(f *ast.FuncDecl) string {
	if f.Recv == nil || len(f.Recv.List) == 0 {
		return ""
	}
	for node := range ast.Preorder(f.Recv.List[0].Type) {
		if id, ok := node.(*ast.Ident); ok {
			return id.Name
		}
	}
	return ""
}

func hasCall(root ast.Node) (found bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		_, isCall := node.(*ast.CallExpr)
		_, isFunction := node.(*ast.FuncLit)
		found = found || isCall
		return !isFunction
	})
	return found
}

// scan notes the names that root does not declare itself. The parser's own
// resolution is enough: it errs only on the keys of a struct, and a key that
// is taken for a name brings in a declaration too many.
func (d *declaration) scan(root ast.Node, file *ast.File) {
	outer := func(id *ast.Ident) bool {
		return id.Obj == nil ||
			id.Obj == file.Scope.Lookup(id.Name)
	} //nolint:staticcheck // see above
	d.selectors = map[string][]string{}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if id, ok := node.X.(*ast.Ident); ok && outer(id) {
				d.selectors[id.Name] = append(d.selectors[id.Name], node.Sel.Name)
			}
			ast.Inspect(node.X, visit)
			return false
		case *ast.Ident:
			if node.Name != "_" && outer(node) && !slices.Contains(d.mentions, node.Name) {
				d.mentions = append(d.mentions, node.Name)
			}
		}
		return true
	}
	ast.Inspect(root, visit)
}
