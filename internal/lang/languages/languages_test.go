package languages

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run"
)

func build(t *testing.T, name, text string) (*lang.Workspace, *run.Program, error) {
	t.Helper()
	testenv.Slow(t)
	testenv.Need(t, Of(name).Tools.Programs...)
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o400); err != nil {
		t.Fatal(err)
	}
	f, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	w, err := lang.Open(t.Context(), f)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		w.Close()
		if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
			t.Errorf("the learner's folder now holds %v", beside)
		}
	})
	w.Limit = 10 * time.Minute
	program, err := w.Build(t.Context())
	return w, program, err
}

func anyCase() problem.Case {
	return testenv.Case("rotate", gridlib.Sequence(2, 2), 1)
}

func TestFilesAsPeopleKeepThem(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	cp949 := func(text string) string {
		text, _ = korean.EUCKR.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return text
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("print(7)\r\n")
	for name, text := range map[string]string{
		"배열 돌리기 1.java": cp949("package 백준.구현; // 똠방각하\nclass Pair {}\npublic class 배열돌리기 { public static void main(String[] a) { System.out.println(7); } }\n"),
		"16926.java":    "\ufeffclass Helper {}\nclass Solution { static public void main(String... a) { System.out.println(7); } }",
		"random.py":     cp949("# -*- coding: cp949 -*-\nimport random\nprint(len('가나다라마바사'))\n"),
		"stack.c":       "#include <stdio.h>\nint main() { volatile char a[30 << 20]; a[0] = 7; printf(\"%d\", a[0]); }",
		"notepad.py":    utf16,
		"-a.CPP":        cp949("#include <cstdio>\n// 주석\nconsteval int f() { return 7; }\nint main() { printf(\"%d\", f()); }\n"),
		"sol_test.go":   "//go:build ignore\n\npackage boj\n\nimport \"fmt\"\n\nfunc main() { for i := range 8 { if i == 7 { fmt.Println(i) } } }\n",
		"module.js":     "import fs from 'fs';\nconsole.log(fs.readFileSync('/dev/stdin').length > 0 ? 7 : 0);\n",
	} {
		t.Run(name, func(t *testing.T) {
			_, program, err := build(t, name, text)
			if err != nil {
				t.Fatal(err)
			}
			if o, err := program.Run(t.Context(), anyCase()); err != nil || strings.TrimSpace(o.Output) != "7" {
				t.Errorf("%v, %+v", err, o)
			}
		})
	}
}

func TestCompileErrorsNameTheLearnersFile(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"mine.c": "\nint main() { return x; }", "mine.java": "\npublic class Main { int x }", "mine.py": "\nprint(1 +)\n",
		"mine.js": "\nlet x = );\n", "mine.go": "package main\nfunc main() { x }\n",
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := build(t, name, text)
			failure, _ := errors.AsType[lang.CompileError](err)
			if !strings.Contains(strings.ReplaceAll(failure.Message, `", line `, ":"), name+":2") || strings.Contains(failure.Message, "gridlab-") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAMissingCompilerGetsItsRemedy(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	path := filepath.Join(t.TempDir(), "Main.java")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	f, _ := Read(path)
	if _, err := lang.Open(t.Context(), f); !errors.As(err, &lang.MissingError{}) || !strings.Contains(err.Error(), "javac is not on PATH. Install it with") {
		t.Errorf("got %v", err)
	}
}

func TestFindCrash(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ text, index, size string }{
		"quiet.c":   {"int a[4][3], i = 3;\nint main() {\nreturn a[0][i]; }", "3", "3"},
		"at.cpp":    {"#include <vector>\nint main() { std::vector<int> v(2);\nreturn v.at(-1); }", "-1", "2"},
		"List.java": {"class A { public static void main(String[] a) { f(); }\nstatic void f() {\nnew java.util.ArrayList<Integer>().get(1); } }", "1", "0"},
		"deep.py":   {"def f(a, i):\n    return (a[0][0] +\n        a[1][i + 1])\nf([[1], [2, 3]], 4)\n", "5", "2"},
		"zero.py":   {"x = 0\n\nprint(1 % x)\n", "", ""},
		"row.js":    {"const a = [[1]];\n[1].forEach((i) => {\nconsole.log(a[i][0]); });", "", ""},
		"slice.go":  {"package main\nfunc main() { a, i := []int{1}, 6\nprintln(a[i]) }\n", "6", "1"},
	} {
		t.Run(name, func(t *testing.T) {
			w, program, err := build(t, name, test.text)
			if err != nil {
				t.Fatal(err)
			}
			o, _ := program.Run(t.Context(), anyCase())
			if got, found := w.FindCrash(t.Context(), program, anyCase(), o); !found || got.Line != 3 || got.Index != test.index || got.Size != test.size {
				t.Errorf("got %+v from %s", got, o.Log)
			}
		})
	}
}

// In each, the endless loop on line 4 is inside a loop, and calls a function with another.
func TestFindLoop(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"a.c":    "int f() { int s = 0; for (int i = 0; i < 99; i++) s += i; return s; }\nint main() {\nfor (int k = 0; k < 2; k++)\ndo f();\nwhile (1); }",
		"A.java": "class A { static int f() { int s = 0; for (int i = 0; i < 99; i++) s += i; return s; }\npublic static void main(String[] a) {\nfor (int k = 0; k < 2; k++) {\nout: while (true) { System.out.println(f());\ncontinue out; } } } }",
		"a.py":   "def f():\n    for i in range(99): pass\nfor k in range(2):\n    while True:\n        print(f())\n",
		"a.js":   "function f() { for (let i = 0; i < 99; i++); }\n\nfor (let k = 0; k < 2; k++)\nwhile (true)\nf()\n",
		"a.go":   "package main\nfunc f() { for range 99 {} }\nfunc main() { for range 2 {\nfor {\nf() } } }\n",
	} {
		t.Run(name, func(t *testing.T) {
			w, _, err := build(t, name, text)
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := w.FindLoop(t.Context(), anyCase()); got != (lang.Loop{Line: 4, LastLine: 5}) {
				t.Errorf("got %+v", got)
			}
		})
	}
	w, _, _ := build(t, "ends.py", "for i in range(1000): pass\n")
	if got, found := w.FindLoop(t.Context(), anyCase()); found {
		t.Errorf("a loop that ends is blamed: %+v", got)
	}
}

func TestCommandsStayCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("run.py", []byte("#!/bin/sh\n"), 0o755), os.WriteFile("crlf.py", []byte("#!/bin/sh\r\n"), 0o755),
		os.WriteFile("drive.cpp", nil, 0o755), os.Mkdir("go", 0o755), os.Mkdir("sh", 0o755),
		os.Mkdir("test", 0o755), os.WriteFile("test/a.c", nil, 0o644), os.MkdirAll("week1/.git", 0o755),
		os.WriteFile("week1/.git/a.py", nil, 0o644), os.WriteFile("week1/b.c", nil, 0o644), os.WriteFile("week1/README.md", nil, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	for call, isSource := range map[string]bool{
		"./run.py": false, "sh": false, "go run a.go": false, "python3 run.py": false, "./main": false,
		"run.py": true, "./crlf.py": true, "./drive.cpp": true, "go": true, "test": true, "week1": true, "nosuch.cpp": true,
	} {
		if IsNamedBy(strings.Fields(call)) != isSource {
			t.Errorf("%s: want %v", call, isSource)
		}
	}
	if got, _, err := Find([]string{"week1", "run.py"}); err != nil || !slices.Equal(got, []string{filepath.Join("week1", "b.c"), "run.py"}) {
		t.Errorf("%v, %v", got, err)
	}
}
