package languages

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run/proc"
)

func TestStrictFailsOnlyWhatSurvivesByLuck(t *testing.T) {
	t.Parallel()
	for index, want := range map[string]problem.Kind{"1": problem.Accepted, "2": problem.Crash} {
		text := "#include <stdio.h>\nint a[3][2], i = " + index + ";\n" + `int main() { printf("2 4\n1 %d", 3 + a[0][i]); }`
		w, plain, err := build(t, "a.c", text)
		if err != nil {
			t.Fatal(err)
		}
		if o, _ := plain.Run(t.Context(), anyCase()); anyCase().Judge(o) != problem.Accepted {
			t.Fatalf("the plain build gives %+v", o)
		}
		if o, err := w.Strict(t.Context(), plain)(anyCase()); err != nil || anyCase().Judge(o) != want {
			t.Errorf("index %s: %+v, %v", index, o, err)
		}
	}
}

func TestFasterIsPyPy(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "pypy3")
	w, _, _ := build(t, "a.py", "import sys\nprint(sys.implementation.name)")
	program, name := w.Faster(t.Context())
	if program == nil {
		t.Fatalf("there is no %q", name)
	}
	if o, err := program.Run(t.Context(), anyCase()); o.Output != "pypy\n" {
		t.Errorf("%+v, %v", o, err)
	}
}

func TestRecursionIsBoundedByWhatTheInputCouldNeed(t *testing.T) {
	t.Parallel()
	_, program, err := build(t, "a.py",
		"import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return n and f(n - 1)\nprint(f(int(input())))\n")
	if err != nil {
		t.Fatal(err)
	}
	if o, _ := program.RunOnce(t.Context(), "-1", time.Minute); !o.Clues().Deep && o.Cause != "signal: segmentation fault" {
		t.Errorf("endless: %+v", o)
	}
	if o, _ := program.RunOnce(t.Context(), "200000", time.Minute); o.Clues().Deep {
		t.Errorf("deep, with an end: %+v", o)
	}
}

func TestWhatIsNotTakenSaysWhy(t *testing.T) {
	t.Parallel()
	for text, says := range map[string]string{
		"n = input()\nprint n\n":                      "Line 2 is Python 2",
		"print(raw_input())\n":                        "Python 2 (raw_input)",
		"import sys, nosuchpkg as np\nprint(sys)\n":   "nosuchpkg, which is not installed, and nothing uses it",
		"from nosuchpkg.a import b\nb()\n":            "pip install nosuchpkg",
		"xrange = range\nxrange(1)\n":                 "",
		"try:\n  import nosuchpkg\nexcept:\n  pass\n": "",
	} {
		_, _, err := build(t, "a.py", text)
		refusal, _ := errors.AsType[lang.Refusal](err)
		if (err == nil) != (says == "") || !strings.Contains(refusal.Why.English, says) || strings.Contains(refusal.Why.Korean, "%!") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestFindSaysWhatItSkips(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"g/env/pyvenv.cfg", "g/env/lib/six.py", "g/kim/a.py", "g/kim/a.pyc", "g/kim/__init__.py", "g/kim/b.py.txt", "g/lee.ipynb", "g/park.kt", "secret.py"} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("../secret.py", "g/x.py"); err != nil {
		t.Skip(err)
	}
	files, skipped, err := Find([]string{"g"})
	if err != nil || !slices.Equal(files, []string{filepath.Join("g", "kim", "a.py")}) || len(skipped) != 5 {
		t.Fatalf("%v, %v, %v", files, skipped, err)
	}
	for i, says := range []string{"installed packages", "Rename it to b.py", "check exercises", "Kotlin", "a link"} {
		if !strings.Contains(skipped[i].Why.English, says) {
			t.Errorf("%v does not say %q", skipped[i], says)
		}
	}
	if _, err := Read("g/park.kt"); !IsNamedBy([]string{"g/park.kt"}) || !strings.Contains(err.Error(), "-- java -jar") {
		t.Error(err)
	}
}

func TestWithoutConfinementCallsAreNamed(t *testing.T) {
	t.Setenv("GRIDLAB_CONFINE", "off")
	if proc.Confines() {
		t.Fatal("it is still on")
	}
	for _, test := range [][3]string{
		{"a.c", `int main() { if (0) fopen ("notes", "w"); }`, "fopen"},
		{"a.cpp", "#define RUN system(\"x\")\nint main() {}", "system"},
		{"a.cpp", `int main() { std::ofstream out("a"); }`, "ofstream"},
		{"a.cpp", "#include <fstream>\nint main() { /* freopen(\"in\", \"r\", stdin); */ l.remove(1); }", ""},
		{"a.py", "import sys, os\nfrom collections import deque\nopen(0).read(), open('/dev/stdin'), os.read(0, 9)", ""},
		{"a.py", "import sys\nif 0: open('notes', 'w')", "open"},
		{"a.py", "import os\nos.remove('a')", "os.remove"},
		{"a.py", "import sys, shutil", "import sys,shutil"},
		{"a.py", "from os import remove", "from os import"},
		{"A.java", "import java.io.FileInputStream;\nclass A { Object r = new BufferedReader(new InputStreamReader(System.in)), " +
			"w = new PrintWriter(System.out); }", ""},
		{"A.java", `class A { Object w = new PrintWriter(name); }`, "PrintWriter"},
		{"A.java", `class A { Object w = new java.io.FileWriter("a"); }`, "FileWriter"},
		{"a.js", `const fs = require("fs"); fs.readFileSync("/dev/stdin"); require('fs').readFileSync(0, "utf8")`, ""},
		{"a.js", `require("fs").writeFileSync("a", "")`, "writeFileSync"},
		{"a.js", `require("child_process")`, "require"},
		{"a.go", "package main\nimport (\n\"bufio\"\n\"os\"\n)\nvar in = bufio.NewReader(os.Stdin)", ""},
		{"a.go", "package main\nimport \"os\"\nvar _ = os.Remove(\"a\")", "os.Remove"},
		{"a.go", "package main\nimport \"os/exec\"", "os/exec"},
	} {
		w := lang.Workspace{File: lang.NewFile(Of(test[0]), test[0], test[1])}
		if got := w.Unsafe(); got != test[2] {
			t.Errorf("%s: got %q", test[1], got)
		}
	}
}

func TestNoChangedCopyMaySetAFilesPermissions(t *testing.T) {
	for text, want := range map[string]bool{"if 0: os.chmod(path, 0)": true, "mode = input()": false} {
		w := lang.Workspace{File: lang.NewFile(Of("a.py"), "a.py", text)}
		if got := w.Unsafe(); (got != "") != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestTheRigCallsAMainOfJava25(t *testing.T) {
	t.Parallel()
	const text = "class A { void main() { System.out.print(7); } }"
	w, _, _ := build(t, "A.java", text)
	rig, err := w.NewRig(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer rig.Close()
	loaded := rig.Load(t.Context(), text)
	if o, err := rig.Run(t.Context(), 0, "", time.Minute); o.Output != "7" {
		t.Errorf("%+v, %v, %v", o, loaded, err)
	}
}

func TestGoBuildsWithoutAHome(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "GOCACHE"} {
		t.Setenv(name, "")
	}
	if _, _, err := build(t, "a.go", "package main\nfunc main() {}\n"); err != nil {
		t.Error(err)
	}
}

func TestOtherSystemsAreReadAsTheJudgeIs(t *testing.T) {
	js := lang.NewFile(Of("a.js"), "a.js", `process.platform === "linux" || require("os").platform() === "linux"`)
	if got := js.Language.Adapt(js, js.Text); got != `"linux" === "linux" || "linux" === "linux"` {
		t.Errorf("got %s", got)
	}
	const libcxx = "vector:1393: assertion __n < size() failed: vector[] index out of bounds\n#4 /tmp/1/main.cpp:2\n"
	crash, _ := lang.NewFile(Of("a.cpp"), "a.cpp", "\n\n").ReadCrash(problem.Outcome{Failure: problem.Crash, Log: libcxx})
	if crash != (lang.Crash{Line: 2, Message: "vector[] index out of bounds"}) {
		t.Errorf("got %+v", crash)
	}
}
