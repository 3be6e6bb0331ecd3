package compose

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var library = Library{
	"fmt": "fmt", "os": "os", "flag": "flag", "strings": "strings", "math": "math", "math/rand": "rand", "math/rand/v2": "rand",
	"crypto/rand": "rand", "runtime/trace": "trace", "example.com/lib/trace": "trace", "example.com/lib/show": "show",
	"example.com/lib/internal/guard": "guard",
}

// cells reads a short form: a cell that starts with "setup:", "rejected:" or "edited:" is one.
func cells(sources ...string) (all []Cell) {
	for _, source := range sources {
		var c Cell
		source, c.Setup = strings.CutPrefix(source, "setup:")
		source, c.Rejected = strings.CutPrefix(source, "rejected:")
		c.Source, c.Edited = strings.CutPrefix(source, "edited:")
		all = append(all, c)
	}
	return all
}

func TestCellsMeanWhatTheyDoInGoNB(t *testing.T) {
	for name, c := range map[string]struct {
		cells []string
		want  string
	}{
		"a later declaration replaces an earlier": {[]string{"func f() int { return 1 }\nfunc g() int { return f() }", "func f() int { return 2 }", "%%\nfmt.Print(g())"}, "2"},
		"main does not carry over":                {[]string{"func main() { fmt.Print(1) }", "var x = 1"}, ""},
		"a constant keeps its place":              {[]string{"const (\n\ta = iota\n\tb\n\tc\n)", "const b = 9", "%%\nfmt.Print(a, b, c)"}, "0 9 2"},
		"one variable of a group":                 {[]string{"var (\n\ta, b = 1, 2\n\tc = 3\n)", `var b = "b"`, "%%\nfmt.Print(a, b, c)"}, "1b3"},
		"methods come with their type":            {[]string{"type T[K any] int", `func (T[K]) String() string { return "old" }`, `func (t T[K]) String() string { return "new" }`, "%%\nfmt.Print(T[int](1))"}, "new"},
		"variables start in the order of names":   {[]string{"var n int\nfunc next() int { n++; return n }", "var b = next()\nvar a = next()", "%%\nfmt.Print(b)"}, "2"},
		"every init_ runs":                        {[]string{`func init_a() { fmt.Print("a") }`, `func init() { fmt.Print("old") }`, `func init() { fmt.Print("new") }`, "%%"}, "newa"},
		"a local name hides a package":            {[]string{"%%\nstrings := struct{ N int }{3}\nfmt.Print(strings.N)"}, "3"},
		"an import may be unused, or renamed":     {[]string{"import (\n\t\"os\"\n\ts \"strings\"\n\t. \"math\"\n)", "%%\nfmt.Print(s.ToUpper(\"a\"), Floor(2.5))"}, "A2"},
		"arguments and the environment":           {[]string{"%env WHO=me", "var n = flag.Int(\"n\", 0, \"\")\n%% -n=4\nfmt.Print(*n, os.Getenv(\"WHO\"))"}, "4me"},
		"a rejected cell declares nothing":        {[]string{"func f() int { return 1 }", "rejected:func f() int { return true }", "%%\nfmt.Print(f())"}, "1"},
		"a half-written cell stops only its user": {[]string{"edited:func f( {", "edited:func g() int { return true }\nvar v = g()", "%%\nfmt.Print(1)"}, "1"},
		"a pasted program, with CRLF":             {[]string{"package main\r\n\r\nimport \"fmt\"\r\n\r\nfunc main() { fmt.Print(7) }\r\n"}, "7"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := Cells(cells(c.cells...), library)
			file := filepath.Join(t.TempDir(), "main.go")
			if err := os.WriteFile(file, []byte(p.Source), 0o666); err != nil {
				t.Fatal(err)
			}
			cmd := exec.Command("go", append([]string{"run", file}, p.Args...)...)
			cmd.Env = append(os.Environ(), p.Env...)
			if out, err := cmd.CombinedOutput(); err != nil || string(out) != c.want {
				t.Errorf("got %q (%v), want %q, from %+v", out, err, c.want, p)
			}
		})
	}
}

func TestFaultsAreAtTheCellsOwnLine(t *testing.T) {
	for want, sources := range map[string][]string{
		"/cell-2.go:3:6: undefined: y":   {"var x = 1", "%%\n_ = x\n_ =  y"},
		"/cell-1.go:4:6: undefined: z":   {"// Two.\nvar (\n\tx = 1\n\ty = z\n)", "%%\n_ = y"},
		"/cell-1.go:5:12: undefined: z":  {"setup:!ls \\\n -l\n%noautoget\n\nfunc f() { z() }"},
		"/cell-3.go:2:1: undefined: f":   {"func f() {}", "%rm f", "%%\nf()"},
		"/cell-2.go:3:1: undefined: f":   {"func f() {}", "%reset\n%%\nf()"},
		"/cell-1.go:2:1: expected decl":  {"\nx := 1"},
		"/cell-1.go:1:9: expected ')'":   {"func f( {", "%%\nf()"},
		"/cell-1.go:1:1: unknown specia": {"%nonsense"},
		"/cell-1.go:2:1: a cell has onl": {"%%\n%%"},
		"/cell-1.go:1:8: this book carr": {"import \"fmtt\"\n%%\nfmtt.Print()"},
	} {
		p := Cells(cells(sources...), library)
		got := p.Errors
		if got == "" {
			files := token.NewFileSet()
			file, err := parser.ParseFile(files, "main.go", p.Source, 0)
			if err == nil {
				_, err = (&types.Config{Importer: importer.Default()}).Check("main", files, []*ast.File{file}, nil)
			}
			got = fmt.Sprint(err)
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %q, want %q", sources, got, want)
		}
	}
}

func TestImportsAreAdded(t *testing.T) {
	const setup = "setup:import \"example.com/lib/show\"\nfunc init_language() { show.Language(\"ko\") }"
	for want, sources := range map[string][]string{
		"math/rand":             {"%%\n_ = rand.Intn(3)"},
		"math/rand/v2":          {"func f() { rand.Intn(3) }", "%%\n_ = rand.IntN(3)"},
		"fmt math/rand":         {"func f() { rand.Intn(3) }", "%%\nfmt.Print(rand.Perm(3))"},
		"crypto/rand":           {`import "crypto/rand"`, "%%\nrand.Read(nil)"},
		"example.com/lib/trace": {"var r trace.Recorder"},
		"":                      {"%%\nguard.Call()"},
		"fmt":                   {setup, "%%\nfmt.Print()"},
	} {
		if got := strings.Join(Cells(cells(sources...), library).Imports, " "); got != want {
			t.Errorf("%q imports %q, want %q", sources, got, want)
		}
	}
	if p := Cells(cells(setup, "%%\nshow.Text()"), library); !strings.Contains(p.Source, `show.Language("ko")`) {
		t.Errorf("a cell that shows has lost its language:\n%s", p.Source)
	}
}

func TestCellsThatNeedAMachine(t *testing.T) {
	for _, c := range [][]string{
		{"!go version", "!go version"},
		{"%%bash", "%%bash\necho 100%"},
		{"os/exec", "func run() { exec.Command(\"ls\") }", "%%\nrun()"},
		{"", "func run() string { exec.Command(\"ls\") }\nvar listing = run()", "%%\nfmt.Print()"},
		{"os.ReadFile", "%%\nos.ReadFile(\"go.mod\")"},
		{"", "%%\nos.WriteFile(\"a\", nil, 0)\nos.ReadFile(\"a\")"},
		{"", "setup:!go work init"},
	} {
		if got := Cells(cells(c[1:]...), library).Machine; got != c[0] {
			t.Errorf("%q needs %q, want %q", c[1:], got, c[0])
		}
	}
}

func TestOnlyACellThatDoesSomethingIsRun(t *testing.T) {
	for source, idle := range map[string]bool{"func f() {}": true, "var f = func() { g() }": true, "var x = f()": false, "%%": false, "func init() {}": false} {
		if got := Cells(cells(source), library).Idle; got != idle {
			t.Errorf("%q: Idle is %v", source, got)
		}
	}
}

func TestWholePrograms(t *testing.T) {
	if p := Whole("\uFEFFpackage main\nimport \"os\"\nfunc main() { os.Open(\"x\") }", library); !slices.Equal(p.Imports, []string{"os"}) {
		t.Errorf("got %+v", p)
	}
	for source, want := range map[string]string{"#include <cstdio>": "/cell-1.go:1:1", "\npackage solution": "/cell-1.go:2:9", "": "/cell-1.go:1"} {
		if got := Whole(source, library).Errors; !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %q", source, got)
		}
	}
}

func TestOnlyRecursionYields(t *testing.T) {
	const source = `package main
func even(n int) bool { return n == 0 || odd(n-1) }
func odd(n int) bool { return n != 0 && even(n-1) }
func plain() { even(2) }
func (t *T) walk() { t.next.walk() }
func main() {
	var fill func()
	fill = func() { fill() }
}`
	var lines []int
	for i, line := range strings.Split(AllowDepth(source), "\n") {
		if strings.Contains(line, "Descend") {
			lines = append(lines, i+1)
		}
	}
	if !slices.Equal(lines, []int{2, 3, 5, 8}) {
		t.Errorf("lines %v yield", lines)
	}
}
