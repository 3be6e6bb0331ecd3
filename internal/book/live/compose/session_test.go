package compose

import (
	"strings"
	"testing"
)

// Each step is a cell, how it ends, what the kernel must forget first, and what is added to the cell.
func TestSession(t *testing.T) {
	type step struct{ id, source, ending, forget, added string }
	for name, steps := range map[string][]step{
		"a renamed function": {
			{"a", "func bottomRight() {}\nfunc other() {}", "", "", ""},
			{"b", "%%\nother()", "", "", ""},
			{"a", "func bottomright() {}\nfunc other() {}", "", "bottomRight other", ""},
		},
		"a variable gives its name to a function": {
			{"a", "var size = 1", "", "", ""},
			{"b", "func size() {}", "", "size", ""},
			{"b", "", "deleted", "", ""},
			{"c", "%%\n_ = size", "", "size", "} var size = 1 func _() {"},
			{"c", "%%\n_ = size", "", "", ""},
		},
		"a variable that panics stops only the cells that use it": {
			{"a", "var a = [][]int{}", "", "", ""},
			{"b", "var corner = a[4][4]\nfunc f() {}", "fails", "", ""},
			{"c", "import \"fmt\"", "", "corner", ""},
			{"d", "var twice = 2 * corner", "fails", "", "var corner = a[4][4]"},
			{"c", "import \"fmt\"", "", "corner twice", ""},
		},
		"a helper changes under its caller": {
			{"a", "func helper() {}", "", "", ""},
			{"b", "func caller() { helper() }", "", "", ""},
			{"a", "func helper() {}", "", "helper", ""},
			{"a", "func helper(n int) {}", "", "caller helper", ""},
			{"b", "func caller() { helper(1) }", "", "", ""},
			{"a", "func helper(n int) { oops }", "rejected", "caller helper", ""},
			{"c", "%%writefile notes\ncaller()", "", "", ""},
			{"a", "func helper(n int) {}\nvar f = caller", "", "", "func caller() { helper(1) }"},
		},
		"a cell that does not compile leaves the earlier function": {
			{"a", "func f() {}", "", "", ""},
			{"b", "func f() {", "rejected", "f", ""},
			{"c", "var g = f", "", "", "func f() {}"},
		},
		"an init function follows its variable": {
			{"a", "var table [3]int", "", "", ""},
			{"b", "func init_table() { table[0] = 1 }", "", "", ""},
			{"a", "var table [4]int", "", "table", ""},
		},
		"methods and blocks": {
			{"a", "type S[T any] []T\nfunc (s *S[T]) push() {}\nfunc (s S[T]) top() {}\nconst (x = iota; y)", "", "", ""},
			{"b", "type P int\nfunc (p *P) move(a [2]int) {}\nvar n, m = 3, 4", "", "", ""},
			{"a", "var n = 5", "", "S S[T]~push m n unknown~top x y", ""},
			{"b", "", "", "P P~move", ""},
		},
	} {
		var s Session
		for i, step := range steps {
			if step.ending == "deleted" {
				s.Forget(func(id string) bool { return id == step.id })
				continue
			}
			forget, code := s.Begin(step.id, step.source)
			added := strings.Join(strings.Fields(strings.TrimPrefix(code, step.source)), " ")
			if strings.Join(forget, " ") != step.forget || added != step.added {
				t.Errorf("%s, step %d: forgets %q and adds %q, want %q and %q", name, i+1, forget, added, step.forget, step.added)
			}
			s.End(step.ending != "rejected", step.ending != "")
		}
	}
}

func TestSessionForgetsBlankVariables(t *testing.T) {
	var s Session
	if _, code := s.Begin("a", "var _ = f(\"_\"); var _, n = g()"); code != "var _2 = f(\"_\"); var _1, n = g()" {
		t.Errorf("the kernel gets %q", code)
	}
	s.End(true, false)
	if forget, _ := s.Begin("a", ""); strings.Join(forget, " ") != "_1 _2 n" {
		t.Errorf("it forgets %q", forget)
	}
}
