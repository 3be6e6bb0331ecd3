// Package rewrite adds probes to Go source, so that the real compiler makes of
// it a program that can record its own steps; see package probe.
//
// It only inserts text, and never a line break, so every line keeps its
// number. It needs no file and no other program, and so also runs in a browser.
package rewrite

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"example.com/gridlab/internal/lang/golang/probe"
)

// The names that the rewriting adds.
const (
	probeName = "_gridlabProbe"
	frameName = "_gridlabFrame"
	keyName   = "_gridlabKey"
	mainName  = "_gridlabMain"
)

// ProbePackage is the one package that rewritten source imports besides its own.
const ProbePackage = "example.com/gridlab/internal/lang/golang/probe"

// Wanted reports whether src may show a player if it is rewritten.
func Wanted(src []byte) bool {
	return regexp.MustCompile(`\bshow\.(Trace|Check|Exercise)`).Match(src)
}

// Source returns a file that is a whole package, with probes that show.Trace
// can switch on. The importer supplies the packages that the file imports.
func Source(src []byte, imports types.Importer) ([]byte, error) { return rewrite(src, imports, false) }

// Program is [Source] for a program that is to record all of its main
// function; see [probe.Main].
func Program(src []byte, imports types.Importer) ([]byte, error) { return rewrite(src, imports, true) }

// rewriter collects the insertions for one file.
type rewriter struct {
	src   []byte
	file  *token.File
	pkg   *types.Package
	info  *types.Info
	facts *facts
	table probe.Table
	edits []edit
	added int // lines before the reader's first: the page names a program's file there
}

// edit inserts text at an offset, in place of so many bytes.
type edit struct {
	offset, replaced int
	text             string
}

func rewrite(src []byte, imports types.Importer, program bool) ([]byte, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "main.go", src, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	r := &rewriter{src: src, file: files.File(file.Pos()), table: probe.Table{Source: string(src)}, info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, Scopes: map[ast.Node]*types.Scope{},
	}}
	if r.pkg, err = (&types.Config{Importer: imports}).Check("main", files, []*ast.File{file}, r.info); err != nil {
		return nil, err
	}
	if directive, rest, _ := bytes.Cut(src, []byte("\n")); program && bytes.HasPrefix(directive, []byte("//line ")) {
		r.table.Source, r.added = string(rest), 1
	}
	r.facts = gather(file, r.info)
	r.table.Parallel = r.facts.parallel
	r.insert(file.Name.End(), "; import %s %q", probeName, ProbePackage)
	for _, fn := range r.facts.functions {
		r.function(fn)
	}
	for _, exit := range r.facts.exits {
		r.insert(exit.Pos(), "%s.Exit(", probeName)
		r.insertFirst(exit.End(), ")")
	}
	var main string
	if program {
		object := r.pkg.Scope().Lookup("main")
		if object == nil || file.Name.Name != "main" {
			return nil, fmt.Errorf("main.go:%d: this is not a program: it needs package main and func main",
				r.line(file.Name.Pos()))
		}
		r.replace(object.Pos(), len("main"), mainName)
		for name, used := range r.info.Uses {
			if used == object {
				r.replace(name.Pos(), len("main"), mainName)
			}
		}
		main = fmt.Sprintf("func main() { %s.Main(%s) }\n", probeName, mainName)
	}
	return fmt.Appendf(r.apply(), "\n%svar _ = %s.Load(%s)\n", main, probeName, literal(r.table)), nil
}

// literal writes the table as Go. It uses no true or false, which a file may declare anew.
func literal(t probe.Table) []byte {
	flag := func(name string, set bool) string {
		if set {
			return name + ": 0 == 0, "
		}
		return ""
	}
	out := fmt.Appendf(nil, "&%[1]s.Table{%[2]sSource: %[3]q, Funcs: []%[1]s.Func{\n", probeName,
		flag("Parallel", t.Parallel), t.Source)
	for _, f := range t.Funcs {
		out = fmt.Appendf(out, "{%sName: %q, From: %d, To: %d, Body: %d},\n", flag("Quiet", f.Quiet), f.Name, f.From, f.To,
			f.Body)
	}
	out = fmt.Appendf(out, "}, Sites: []%s.Site{\n", probeName)
	for _, s := range t.Sites {
		flags := flag("Quiet", s.Quiet) + flag("Opaque", s.Opaque) + flag("Appends", s.Appends) + flag("Read", s.Read) +
			flag("Write", s.Write)
		out = fmt.Appendf(out, "{%sFunc: %d, Line: %d, Kind: %q, Loops: %d, Names: %#v},\n", flags, s.Func, s.Line, s.Kind,
			s.Loops, append([]string{}, s.Names...))
	}
	return append(out, "}}"...)
}

// insert puts text at pos, after what has been put there so far.
func (r *rewriter) insert(pos token.Pos, format string, args ...any) {
	r.replace(pos, 0, fmt.Sprintf(format, args...))
}

// insertFirst puts text at pos, before all that has been put there.
func (r *rewriter) insertFirst(pos token.Pos, text string) {
	r.edits = slices.Insert(r.edits, 0, edit{offset: r.file.Offset(pos), text: text})
}

func (r *rewriter) replace(pos token.Pos, length int, text string) {
	r.edits = append(r.edits, edit{r.file.Offset(pos), length, text})
}

func (r *rewriter) apply() []byte {
	slices.SortStableFunc(r.edits, func(a, b edit) int { return cmp.Or(a.offset-b.offset, a.replaced-b.replaced) })
	var out bytes.Buffer
	done := 0
	for _, e := range r.edits {
		out.Write(r.src[done:e.offset])
		out.WriteString(e.text)
		done = e.offset + e.replaced
	}
	return append(out.Bytes(), r.src[done:]...)
}

// line ignores //line directives, since it is for finding text in the source.
func (r *rewriter) line(pos token.Pos) int { return r.file.PositionFor(pos, false).Line - r.added }
