package rules

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// eachFile calls visit with each Go file of the product, by its path in the checkout.
func eachFile(t *testing.T, visit func(path string, file *ast.File)) {
	t.Chdir(testenv.Root(t))
	seen := 0
	for _, top := range []string{"gridlib", "internal"} {
		err := filepath.WalkDir(top, func(path string, _ fs.DirEntry, err error) error {
			path = filepath.ToSlash(path)
			if err != nil || !strings.HasSuffix(path, ".go") || regexp.MustCompile(`_test\.go|/testdata/|/dev/`).MatchString(path) {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				seen++
				visit(path, file)
			}
			return err
		})
		if err != nil || seen == 0 {
			t.Fatal(seen, err)
		}
	}
}

// anything fits every verb.
type anything struct{}

func (anything) Format(fmt.State, rune) {}

// Vet checks a function with one format. These have two, of which a reader sees only one.
func TestBothLanguagesOfAMessageFitItsArguments(t *testing.T) {
	checked := 0
	eachFile(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(node ast.Node) bool {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || len(call.Args) < 3 || call.Ellipsis.IsValid() {
				return true
			}
			if name, ok := call.Fun.(*ast.SelectorExpr); !ok || !strings.Contains(" Say Of note ", " "+name.Sel.Name+" ") {
				return true
			}
			args := make([]any, len(call.Args)-2)
			for i := range args {
				args[i] = anything{}
			}
			for _, arg := range call.Args[:2] {
				if literal, ok := arg.(*ast.BasicLit); ok && literal.Kind == token.STRING && literal.Value != `""` {
					format, _ := strconv.Unquote(literal.Value)
					if checked++; strings.Contains(fmt.Sprintf(format, args...), "%!") {
						t.Errorf("%s: %q does not fit %d arguments", path, format, len(args))
					}
				}
			}
			return true
		})
	})
	if checked < 100 {
		t.Errorf("only %d messages were found", checked)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	const (
		drawing = `gonum\.org|gridplot|internal/(explain|report|draw)`
		jupyter = `gonb|gridlib/show|internal/(lab$|book|notebook)`
	)
	eachFile(t, func(path string, file *ast.File) {
		for _, rule := range []struct{ from, never string }{
			{`^gridlib/\w+\.go`, `gridlab|gonum`},
			{`^(gridlib/(problem|judge|check|exercise|trace|words)|internal/(search|tape|run|lang|diagnose))/`, drawing + "|" + jupyter},
			{`^(gridlib/gridplot|internal/(explain|report|draw))/`, jupyter},
			{`^internal/report/`, `internal/diagnose/`},
			{`^(gridlib|internal/(search|diagnose|report|cli))/`, `internal/lang/(c|java|python|js|golang)$`},
			{``, `internal/dev/`},
		} {
			for _, spec := range file.Imports {
				imported := strings.Trim(spec.Path.Value, `"`)
				if regexp.MustCompile(rule.from).MatchString(path) && regexp.MustCompile(rule.never).MatchString(imported) {
					t.Errorf("%s imports %s", path, imported)
				}
			}
		}
	})
}
