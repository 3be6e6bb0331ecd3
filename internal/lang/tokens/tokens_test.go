package tokens

import (
	"fmt"
	"strings"
	"testing"
)

func TestScan(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{CPP, "#include <a>\n#define N \\\n 1'000LL\nx<<=y->z; // it's\n/* \" */'\\''", `N 1'000LL ; x <<= y -> z ; '\''`},
		{Python, "a = n//2 # it's\n'''x\n'y'''\nf(1,\n f'{a}')\n", "a = n // 2 ; '''x\n'y''' ; f ( 1 , f'{a}' ) ;"},
		{JavaScript, "#!/bin/node\nx = s.split(/['\\/]/)\n  .map(f) / 2\ny = `a\nb`", "x = s . split ( /['\\/]/ ) . map ( f ) / 2 ; y = `a\nb` ;"},
		{Go, "if x := 1; x > 0 {\n\t값++\n}", "if x := 1 ; x > 0 { 값 ++ ; } ;"},
	} {
		var got []string
		for _, token := range Scan(test.language, test.text).Tokens {
			got = append(got, token.Text)
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", test.language, strings.Join(got, " "), test.want)
		}
	}
}

func TestLoopsAndTheirEnds(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{C, "void f() {\nfor (;;)\nif (a) b();\nelse c();\ndo {\nx++;\n} while (x);\nwhile (y) ;\n}", "2-4 5-7 8-8 "},
		{Python, "while a:\n  for x in [y for y in b]: pass\n\n  c()\nd()\n", "1-4 2-2 "},
		{Go, "func f() {\nfor _, d := range []int{1} {\ng()\n}\n}", "2-4 "},
		{JavaScript, "for (const a of b)\n  f(a)\ng()\n", "1-2 "},
	} {
		f, got := Scan(test.language, test.text), ""
		for _, at := range f.Loops() {
			got += fmt.Sprintf("%d-%d ", f.At(at).Line, f.At(f.StatementEnd(at)-1).Line)
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.language, got, test.want)
		}
	}
}
