package compat

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// A snapshot holds, for each package's folder, its declarations as Go with empty
// function bodies. Unlike the compiler's export data, that reads in any Go.

var store = flag.String("store", "", "a checkout whose API to store in testdata, under the folder's name")

func storeSnapshot(t *testing.T, dir string) {
	loaded := load(t, dir, "./gridlib/...")
	var snapshot txtar.Archive
	for _, path := range slices.Sorted(maps.Keys(loaded)) {
		snapshot.Files = append(snapshot.Files, txtar.File{Name: strings.TrimPrefix(path, module), Data: declarations(loaded[path])})
	}
	if err := os.WriteFile(filepath.Join("testdata", filepath.Base(dir)+".txtar"), txtar.Format(&snapshot), 0o666); err != nil {
		t.Fatal(err)
	}
}

func declarations(pkg *types.Package) []byte {
	imports := map[string]bool{}
	qualify := func(other *types.Package) string {
		if other == pkg {
			return ""
		}
		imports[fmt.Sprintf("import %q\n", other.Path())] = true
		return other.Name()
	}
	var lines []string
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if _, isType := object.(*types.TypeName); !isType && !object.Exported() {
			continue
		}
		line := types.ObjectString(object, qualify)
		switch object := object.(type) {
		case *types.Func:
			line += " {}"
		case *types.Const:
			line, _, _ = strings.Cut(line, " untyped ")
			line += " = " + object.Val().ExactString()
		case *types.TypeName:
			if named, ok := object.Type().(*types.Named); ok {
				for method := range named.Methods() {
					if method.Exported() {
						line += "\n" + strings.Replace(types.ObjectString(method, qualify), ").", ") ", 1) + " {}"
					}
				}
			}
		}
		lines = append(lines, line)
	}
	return fmt.Appendf(nil, "package %s\n%s%s\n", pkg.Name(), strings.Join(slices.Sorted(maps.Keys(imports)), ""), strings.Join(lines, "\n"))
}

func parse(t *testing.T, files *token.FileSet, file txtar.File) *ast.File {
	t.Helper()
	parsed, err := parser.ParseFile(files, file.Name, file.Data, 0)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// outsideImports lists the packages of other modules that the snapshot names.
func outsideImports(t *testing.T, snapshot *txtar.Archive) (paths []string) {
	for _, file := range snapshot.Files {
		for _, spec := range parse(t, token.NewFileSet(), file).Imports {
			if path := strings.Trim(spec.Path.Value, `"`); !strings.HasPrefix(path, module) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

type importer func(path string) *types.Package

func (find importer) Import(path string) (*types.Package, error) { return find(path), nil }

// restore type-checks a snapshot. What it does not hold comes from outside.
func restore(t *testing.T, snapshot *txtar.Archive, outside map[string]*types.Package) map[string]*types.Package {
	files, restored := token.NewFileSet(), map[string]*types.Package{}
	var find importer
	find = func(path string) *types.Package {
		i := slices.IndexFunc(snapshot.Files, func(file txtar.File) bool { return module+file.Name == path })
		if i < 0 {
			return outside[path]
		}
		if restored[path] == nil {
			config := types.Config{Importer: find, IgnoreFuncBodies: true}
			pkg, err := config.Check(path, files, []*ast.File{parse(t, files, snapshot.Files[i])}, nil)
			if err != nil {
				t.Fatal(err)
			}
			restored[path] = pkg
		}
		return restored[path]
	}
	for _, file := range snapshot.Files {
		find(module + file.Name)
	}
	return restored
}
