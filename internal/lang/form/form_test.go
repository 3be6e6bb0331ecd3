package form

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/search"
)

func file(name, text string) lang.File { return lang.NewFile(languages.Of(name), name, text) }

// few returns the problem with every twelfth of its small inputs, and its last.
func few(whole *problem.Problem) *problem.Problem {
	p := *whole
	p.Inputs = func(random *rand.Rand) (some []problem.Input) {
		all := slices.DeleteFunc(whole.Inputs(random), func(in problem.Input) bool { return in.Cells() > 100 })
		for i := len(all) - 1; i >= 0; i -= 12 {
			some = append(some, all[i])
		}
		return some
	}
	return &p
}

func TestProgramsInEachForm(t *testing.T) {
	testenv.Slow(t)
	archive, err := txtar.ParseFile("testdata/forms.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range archive.Files {
		fields := strings.Fields(source.Name)
		p, want, word, name := testenv.Problem(fields[0]), problem.Kind(fields[1]), fields[2], fields[3]
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, err := Read(file(name, string(source.Data)), p)
			if err != nil || !strings.Contains(fmt.Sprint(s.Notes), word) {
				t.Fatalf("%v; the notes are %v", err, s.Notes)
			}
			if got, want := s.File.OwnLines(), strings.Count(string(source.Data), "\n"); got != want {
				t.Errorf("%d lines are the reader's, want %d", got, want)
			}
			w, err := lang.Open(t.Context(), s.File)
			if err != nil {
				testenv.Need(t, "the compiler of "+name)
			}
			defer w.Close()
			w.Limit = time.Minute
			program, err := w.Build(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if !testenv.Exhaustive() && name != "zero_as_a_mark.py" {
				s.Problem = few(s.Problem)
			}
			run := func(c problem.Case) (problem.Outcome, error) { return program.Run(t.Context(), c) }
			s.Confirm(run)
			v, err := s.Judge(search.Search{Runner: run, Prints: true})
			if err != nil || v.Kind != want {
				t.Fatalf("%s, %v, on\n%s\n%s%s", v.Kind, err, v.Case, v.Got.Output, v.Got.Log)
			}
			if word == "#1" && want != problem.Accepted && !strings.HasPrefix(v.Case.String(), "2\n") {
				t.Errorf("two cases show the fault, but the input is\n%s", v.Case)
			}
		})
	}
}

func TestHowAFileIsRead(t *testing.T) {
	for _, test := range []struct{ problem, name, text, want, never string }{
		{"rotate", "a.py", "def solution(n, a):\n    pass\nsolution(int(input()), [])\n", "[]", "Read"},
		{"rotate", "a.py", "a = input()\nif a == '#': print('#' + '-')\n", "[]", "#1"},
		{"rotate", "a.py", "a = open(0).read()\nlog = open('debug.txt', 'w')\n", "[]", "Read"},
		{"rotate", "a.py", "def solution(rows, columns, queries):\n    return 1\n", "(grid, R)", "Read"},
		{"flags", "a.py", "def solution(board, k):\n    k += 1\n", "does not fit", "Read"},
		{"life", "a.py", "def solution(board):\n    return board\n", "(grid, T)", "Read"},
		{"rotate", "a.py", "class Solution:\n    def spiralOrder(self, a): pass\n", "the problem spiral", "Read"},
		{"rotate", "a.py", "def turn(a, k):\n    a[0].pop()\n", "as it leaves it", "limits"},
		{"rotate", "a.java", "class A { void main() { System.setIn(A.class.getResourceAsStream(\"in\")); new Scanner(); } }", "Remove", "function"},
		{"flags", "a.py", "def solution(board, k):\n    print(k)\n", "Return the answer before you submit", "fit"},
		{"flags", "a.py", "input = sys.stdin.readline\ndef solution(board, k):\n    return k\n", "function solution", "submit"},
		{"flags", "a.py", "get = sys.stdin.readline\ndef solution(board, k):\n    return get()\n", "[]", "Read"},
		{"flags", "a.py", "f = open('in')\ng = open('out.txt', 'w')\n", "on line 1, 2 before", "function"},
		{"rotate", "a.cpp", "int** solution(int** a, int k) { return a; }\n", "does not fit", "Read"},
		{"rotate", "A.java", "class Solution { void rotate(int[][] a) { } }\n", "does not fit", "Read"},
		{"rotate", "a.cpp", "int main() {\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif\n}\n", "in place of", "Remove"},
	} {
		s, err := Read(file(test.name, test.text), testenv.Problem(test.problem))
		got := fmt.Sprint(s.Notes)
		if refusal, refused := errors.AsType[lang.Refusal](err); refused {
			got = fmt.Sprint(refusal.Why)
		}
		if !strings.Contains(got, test.want) || strings.Contains(got, test.never) || strings.Contains(got, "%!") {
			t.Errorf("%s\ngives %s", test.text, got)
		}
	}
}

func TestTheProblemIsInferredFromAnInput(t *testing.T) {
	f := file("a.py", "def solution(grid, k):\n    return grid\n")
	for input, want := range map[string]string{"2 3 1\n1 2 3\n4 5 6\n": "rotate", "2 1\n0 1\n1 0\n": "flags", "[1]": "",
		"1 2 1\n1 2\n1 1 5\n7\n": "rotate",
	} {
		s, err := ForInput(f, input, catalog.All())
		if want == "" && err == nil || want != "" && (err != nil || s.Problem.Name != want) {
			t.Errorf("%q: %v, want %q", input, err, want)
		}
	}
}

func TestInputsStayWithinASitesLimits(t *testing.T) {
	for name, site := range sites {
		s := Submission{Problem: testenv.Problem(site.problem)}
		s.enter(site)
		largest := 0
		for _, in := range search.Suite(s.Problem, false) {
			largest = max(largest, in.Cells())
			if !s.Problem.Allows(in) {
				t.Errorf("%s is tried on\n%s", name, s.Problem.Format.Text(in))
			}
		}
		if largest < site.mostSide*site.mostSide {
			t.Errorf("%s is tried on at most %d cells", name, largest)
		}
	}
}

// Half a program comes here too.
func TestAnyTextKeepsItsLines(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/forms.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range archive.Files {
		fields := strings.Fields(source.Name)
		p := testenv.Problem(fields[0])
		for end := 1; end < len(source.Data); end += 13 {
			f := file(fields[3], string(source.Data[:end]))
			if s, err := Read(f, p); err == nil && s.File.OwnLines() != f.OwnLines() {
				t.Fatalf("%s\nbecomes\n%s", f.Text, s.File.Text)
			}
		}
	}
}

func TestACountOfCasesWithNoNumbersIsTold(t *testing.T) {
	p := testenv.Problem("spiral")
	v, err := Submission{}.Judge(search.Search{Problem: few(p), Runner: func(c problem.Case) (problem.Outcome, error) {
		if c.Text == nil {
			return problem.Outcome{Failure: problem.Crash}, nil
		}
		return problem.Printed(c.Answer().String()), nil
	}})
	if err != nil || v.Kind != problem.Crash || !strings.Contains(fmt.Sprint(v.Observations), "reads a number of cases") {
		t.Errorf("%s, %v, %v", v.Kind, v.Observations, err)
	}
}
