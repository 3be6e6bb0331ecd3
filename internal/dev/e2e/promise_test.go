//go:build linux || darwin

package e2e

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

// today holds the packages of this checkout, and all that a chapter may import.
type today struct {
	packages map[string]*types.Package
	library  compose.Library
}

func (d today) Import(path string) (*types.Package, error) {
	if d.packages[path] == nil {
		return nil, fmt.Errorf("%s is gone", path)
	}
	return d.packages[path], nil
}

// faults type-checks a program. A fragment of the docs may leave a variable unused.
func (d today) faults(p compose.Program) (faults []string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "main.go", p.Source, parser.SkipObjectResolution)
	if p.Errors != "" || err != nil {
		return []string{fmt.Sprint(p.Errors, err)}
	}
	config := types.Config{Importer: d, Error: func(err error) {
		if !strings.Contains(err.Error(), "declared and not used") {
			faults = append(faults, err.Error())
		}
	}}
	_, _ = config.Check("main", files, []*ast.File{file}, nil)
	return faults
}

var (
	goBlock       = regexp.MustCompile("(?s)```go\n(.*?)```")
	qualifiedName = regexp.MustCompile(`(?:^|[^\w/.])(gridlib|gridplot|heatmap|show|exercise|check|judge|problem|catalog|words|trace)\.([A-Z]\w*)`)
	// In the tables of docs/library.md, a name stands without its package.
	tableName = regexp.MustCompile("(?m)(?:^\\| |`, )`([A-Z]\\w*)[({]")
)

// The promise is that what follows a release's docs or chapters keeps working.
func TestReleasedCodeCompiles(t *testing.T) {
	t.Parallel()
	testenv.Slow(t)
	mode := packages.NeedName | packages.NeedTypes
	loaded, err := packages.Load(&packages.Config{Mode: mode, Dir: testenv.Root(t)}, "./gridlib/...",
		"gonum.org/v1/plot", "gonum.org/v1/plot/plotter", "gonum.org/v1/plot/palette/...", "gonum.org/v1/plot/vg",
		"gonum.org/v1/plot/vg/draw", "gonum.org/v1/plot/plotutil",
		"bufio", "bytes", "cmp", "container/...", "errors", "fmt", "image/color", "io", "iter",
		"log", "maps", "math", "math/bits", "math/rand/...", "os", "reflect", "runtime", "slices", "sort", "strconv", "strings", "sync",
		"testing", "time", "unsafe")
	must(t, err)
	d := today{map[string]*types.Package{}, compose.Library{}}
	for _, p := range loaded {
		d.packages[p.PkgPath], d.library[p.PkgPath] = p.Types, p.Name
	}
	for _, commit := range []string{firstRelease, secondRelease} {
		t.Run(commit, func(t *testing.T) {
			dir := release(t, commit)
			d.compileChapters(t, dir)
			d.compileDocs(t, dir)
		})
	}
}

func (d today) compileChapters(t *testing.T, dir string) {
	chapters, _ := filepath.Glob(filepath.Join(dir, "notebooks", "en", "*.ipynb")) // the Korean ones have the same code
	compiled := 0
	for _, chapter := range chapters {
		nb, err := notebook.Read(chapter)
		must(t, err)
		var cells []compose.Cell
		for _, c := range nb.Cells {
			if c.Type != notebook.Code {
				continue
			}
			rejected := slices.ContainsFunc(c.Outputs, func(out notebook.Output) bool { // it shows a compile error
				return out.ErrValue != nil && strings.HasPrefix(*out.ErrValue, "Cell[")
			})
			cells = append(cells, compose.Cell{Source: string(c.Source), Setup: c.Tagged("setup"), Rejected: rejected})
			if program := compose.Cells(cells, d.library); !rejected && program.Machine == "" {
				compiled++
				if faults := d.faults(program); faults != nil {
					t.Errorf("%s: %q", filepath.Base(chapter), faults)
				}
			}
		}
	}
	t.Logf("compiled %d cells", compiled)
	if compiled < 100 {
		t.Error("that is too few")
	}
}

func (d today) compileDocs(t *testing.T, dir string) {
	exports := func(name string, in ...string) bool {
		for path, p := range d.packages {
			if strings.HasPrefix(path, course.Module) && slices.Contains(in, p.Name()) && p.Scope().Lookup(name) != nil {
				return true
			}
		}
		return false
	}
	const given = "var a, board, counts [][]int\nvar cells []gridlib.Pos\nfunc countFlags([][]int, int) int { return 0 }"
	docs, _ := filepath.Glob(filepath.Join(dir, "docs", "*.md"))
	sources, _ := filepath.Glob(filepath.Join(dir, "notebooks", "src", "*.md")) // with the solutions, and the prose
	for _, page := range slices.Concat(docs, sources, []string{filepath.Join(dir, "README.md")}) {
		name, text := filepath.Base(page), read(t, page)
		for _, match := range qualifiedName.FindAllStringSubmatch(text, -1) {
			if !exports(match[2], match[1]) && name != "architecture.md" { // which is about the code itself
				t.Errorf("%s shows %s.%s", name, match[1], match[2])
			}
		}
		if !slices.Contains([]string{"install.md", "library.md", "tracing.md"}, name) {
			continue
		}
		for _, match := range tableName.FindAllStringSubmatch(text, -1) {
			if !exports(match[1], "show", "gridplot") {
				t.Errorf("%s shows %s", name, match[1])
			}
		}
		for _, block := range goBlock.FindAllStringSubmatch(text, -1) {
			code := block[1]
			if !strings.HasPrefix(code, "package ") {
				code = "%%\n" + code
			}
			if faults := d.faults(compose.Cells([]compose.Cell{{Source: given}, {Source: code}}, d.library)); faults != nil {
				t.Errorf("%s: %q", name, faults)
			}
		}
	}
}
