package tokens_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/lang/tokens"
)

func TestScan(t *testing.T) {
	for _, test := range []struct {
		ending     string
		text, want string
	}{
		{".cpp", "#include <a>\n#define N \\\n 1'000LL\nx<<=y->z; // it's\n/* \" */'\\''", `N 1'000LL ; x <<= y -> z ; '\''`},
		{".py", "a = n//2 # it's\n'''x\n'y'''\nf(1,\n f'{a}')\n", "a = n // 2 ; '''x\n'y''' ; f ( 1 , f'{a}' ) ;"},
		{".js", "#!/bin/node\nx = s.split(/['\\/]/)\n  .map(f) / 2\ny = `a\nb`", "x = s . split ( /['\\/]/ ) . map ( f ) / 2 ; y = `a\nb` ;"},
		{".go", "if x := 1; x > 0 {\n\t값++\n}", "if x := 1 ; x > 0 { 값 ++ ; } ;"},
	} {
		var got []string
		for _, token := range tokens.Scan(languages.Of(test.ending).Syntax, test.text).Tokens {
			got = append(got, token.Text)
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", test.ending, strings.Join(got, " "), test.want)
		}
	}
}

func TestLoopsAndTheirEnds(t *testing.T) {
	for _, test := range []struct {
		ending     string
		text, want string
	}{
		{".c", "void f() {\nfor (;;)\nif (a) b();\nelse c();\ndo {\nx++;\n} while (x);\nwhile (y) ;\n}", "2-4 5-7 8-8 "},
		{".py", "while a:\n  for x in [y for y in b]: pass\n\n  c()\nd()\n", "1-4 2-2 "},
		{".go", "func f() {\nfor _, d := range []int{1} {\ng()\n}\n}", "2-4 "},
		{".js", "for (const a of b)\n  f(a)\ng()\n", "1-2 "},
	} {
		f, got := tokens.Scan(languages.Of(test.ending).Syntax, test.text), ""
		for _, at := range f.Loops() {
			got += fmt.Sprintf("%d-%d ", f.At(at).Line, f.At(f.StatementEnd(at)-1).Line)
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.ending, got, test.want)
		}
	}
}

func TestSilence(t *testing.T) {
	for _, test := range []struct{ ending, text, want string }{
		{".py", "for r in a: print(r,\n  1)\nb()\n", "for r in a: 0 and print(r,\n  1)\nb()\n"},
		{".py", "n = int(input('N: ')); m = input()\n", "n = int(input()); m = input()\n"},
		{".py", "show(a)\n", "0 and show(a)\n"},
		{".py", "a[1:] = b\n", "a[1:] = b\n"},
		{".py", "def f(a): print(a)\n", "def f(a): 0 and print(a)\n"},
		{".cpp", `int main() { if (a) cout << "N"; else cin >> n; }`, `int main() { if (a) { if (0) cout << "N"; } else cin >> n; }`},
		{".java", "class A { void print() { System.out.println(1); } }",
			"class A { void print() { { if (false) System.out.println(1); } } }"},
		{".go", "func f() { fmt.Println(a) }\n", "func f() { if false { fmt.Println(a) } }\n"},
	} {
		f := tokens.Scan(languages.Of(test.ending).Syntax, test.text)
		if got := f.With(f.Silence(1)...); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

// A paste may have lost its line breaks.
func TestAStatementAfterManyColons(t *testing.T) {
	f := tokens.Scan(languages.Of(".py").Syntax, strings.Repeat("if a: b = 1 ", 200))
	if got := f.StatementStart(len(f.Tokens) - 2); got != 3 {
		t.Errorf("the last statement starts at token %d", got)
	}
}
