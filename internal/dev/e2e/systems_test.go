package e2e

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/dev/testenv"
)

// A cross-build compiles every dependency afresh. Type-checking our code against
// their declarations finds the same faults in a fraction of the time.
func TestOtherSystemsCompile(t *testing.T) {
	testenv.Slow(t)
	root := testenv.Root(t)
	parse := func(files *token.FileSet, name string, source []byte) (*ast.File, error) {
		file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
		if err == nil && !strings.HasPrefix(name, root) {
			for _, decl := range file.Decls {
				if function, ok := decl.(*ast.FuncDecl); ok {
					function.Body = nil
				}
			}
		}
		return file, err
	}
	for _, target := range []string{"windows/amd64", "darwin/arm64"} {
		goos, goarch, _ := strings.Cut(target, "/")
		loaded, err := packages.Load(&packages.Config{
			Mode:      packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes | packages.NeedSyntax,
			Dir:       root,
			Env:       append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0"),
			ParseFile: parse,
		}, "./scripts/gridlab")
		if err != nil || len(loaded) != 1 || loaded[0].Types.Scope().Lookup("main") == nil {
			t.Fatalf("%s: loaded %v: %v", target, loaded, err)
		}
		for pkg := range packages.Postorder(loaded) {
			if strings.HasPrefix(pkg.PkgPath, course.Module) && len(pkg.Errors) > 0 {
				t.Errorf("%s: %v", target, pkg.Errors)
			}
		}
	}
}
