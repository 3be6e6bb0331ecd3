package compose

import (
	"slices"
	"strings"
	"testing"
)

func TestHints(t *testing.T) {
	for _, c := range []struct{ source, output, want string }{
		{"func f() {\n\tfor {\n\t\tg()\n}\n\n%%\nf()", "", "{ on line 2 has no }"},
		{"func f() {\n\tg(\"}\")\n\n%%\nf()", "", "{ on line 1 has no }"},
		{"func f() {\n\nfunc g() {}", "", "{ on line 1 has no }"},
		{"%%\nif true {\n\tf()", "", "{ on line 2 has no }"},
		{"func f() {}\n}\n%%", "", "} on line 2 closes nothing"},
		{"%%\nfunc f() {}\nf()", "", "func on line 2 stands below %%,"},
		{"%%\nwhile (x > 0) {\n}", "", "no while. On line 2"},
		{"x := 1", "", "holds only %%."},
		{"%%\n_ = a[-1]", "main.go:3:8: invalid argument: index -1 (constant of type int) must not be negative", "a[len(a)-1]"},
		{"%%\nf()", "panic: runtime error: index out of range [4] with length 3", "index 4 of a slice of length 3"},
		{"%%\npanic(1)", "panic: 1", "stopped with a panic"},
		{"%%\nwhile := func() {}\nwhile()", "undefined: y", ""},
	} {
		got := Hint(c.source, c.output)
		if !strings.Contains(got.English, c.want) || (c.want == "") != (got.Korean == "") || strings.Contains(got.Korean, "%!") {
			t.Errorf("%q gets %q, want %q", c.source, got, c.want)
		}
	}
}

func TestArgumentsAreSplitAsInGoNB(t *testing.T) {
	for source, want := range map[string][]string{
		`%args -name="a  b" "" c\n "d\n\"e"` + "\n%%": nil, // %% replaces them
		`%% -name="a  b" "" c\n "d\n\"e"`:             {"-name=a  b", "", `c\n`, "d\n\"e"},
		"func f() {}\n%exec f 'a b'":                  {"'a", "b'"},
	} {
		if got := Cells(cells(source), library).Args; !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
	if p := Cells(cells("var n = flag.Int(\"n\", 0, \"\")\nfunc f() { _ = *n }\n%exec f -n=1"), library); !strings.Contains(p.Source, "flag.Parse()") {
		t.Errorf("%%exec does not parse the flags:\n%s", p.Source)
	}
}
