//go:build unix

package command

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/gridlab/internal/dev/testenv"
)

// The machine may be busy.
var patiently = []string{"--time-limit=5m", "--search-time=20m"}

// inFailingPrograms moves to a folder of failing programs, and returns the command.
func inFailingPrograms(t *testing.T) (gridlab string) {
	testenv.Slow(t)
	for _, tool := range []string{"g++", "javac", "python3", "node"} {
		testenv.Need(t, tool)
	}
	gridlab, dir := testenv.Gridlab(t), t.TempDir()
	archive, err := txtar.ParseFile("testdata/check/failing.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if err != nil || os.CopyFS(dir, files) != nil {
		t.Fatal("cannot copy the programs", err)
	}
	t.Chdir(dir)
	return gridlab
}

func writeSource(t *testing.T, path, text string) {
	t.Helper()
	if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal("cannot write", path)
	}
}

func TestCheckFindsTheLine(t *testing.T) {
	gridlab := inFailingPrograms(t)
	for _, test := range []struct {
		problem, file string
		lines         []checkedLine
		says          string
	}{
		{"rotate", "loop_past_end.cpp", []checkedLine{{13, "repair"}, {13, "crash"}}, "index 2 where the size is 2"},
		{"flags", "reads_wrong_row.cpp", []checkedLine{{8, "repair"}, {8, "crash"}}, "index -1"},
		{"flags", "StrictGuard.java", []checkedLine{{17, "repair"}}, ""},
		{"flags", "count.go", []checkedLine{{14, "repair"}}, ""},
		{"rotate", "third_ring.py", []checkedLine{{9, "repair"}}, ""},
		{"rotate", "shared_rows.py", []checkedLine{{6, "repair"}, {13, "repair"}}, "[[0] * m] * n makes one row"},
		{"rotate", "shallow_copy.js", []checkedLine{{5, "repair"}}, "[...a] copies only the outer array"},
		{"rotate", "prints_nothing.cpp", nil, "printed nothing"},
	} {
		// These searches are long, and package repair has others in Python.
		if (filepath.Ext(test.file) == ".py" || test.file == "reads_wrong_row.cpp") && !testenv.Exhaustive() {
			continue
		}
		t.Run(test.file, func(t *testing.T) {
			before, _ := os.ReadFile(test.file)
			status, stdout, stderr := runCheck(t, gridlab, append(patiently, test.problem, test.file, "--json", "--show-fix")...)
			var v checked
			if err := json.Unmarshal([]byte(stdout), &v); err != nil || status != 1 || v.File != test.file {
				t.Fatalf("%v, status %d: %s%s", err, status, stdout, stderr)
			}
			if len(v.Lines) > 3 || test.lines == nil && len(v.Lines) > 0 || !strings.Contains(strings.Join(v.Observations, " "), test.says) ||
				slices.ContainsFunc(test.lines, func(line checkedLine) bool { return !slices.Contains(v.Lines, line) }) {
				t.Errorf("got %v and %q", v.Lines, v.Observations)
			}
			if after, _ := os.ReadFile(test.file); string(after) != string(before) {
				t.Error("the source has changed")
			}
			if len(v.Fixes) == 0 || !testenv.Exhaustive() && !slices.Contains([]string{".cpp", ".go"}, filepath.Ext(test.file)) { // the rest start slowly
				return
			}
			lines := strings.Split(string(before), "\n")
			for _, edit := range v.Fixes[0] {
				lines[edit.Line-1] = edit.After
			}
			writeSource(t, "mended-"+test.file, strings.Join(lines, "\n"))
			if status, stdout, _ := runCheck(t, gridlab, append(patiently, test.problem, "mended-"+test.file)...); status != 0 {
				t.Errorf("after %v: %s", v.Fixes[0], stdout)
			}
		})
	}
}

func TestCheckNamesAnEndlessLoop(t *testing.T) {
	gridlab := inFailingPrograms(t)
	writeSource(t, "stuck.c", "int main() {\n  for (volatile int i;;) {}\n}\n")
	_, stdout, _ := runCheck(t, gridlab, "rotate", "stuck.c", "--json", "--time-limit=200ms", "--search-time=20m")
	if !strings.Contains(stdout, `"lines":[{"line":2,"evidence":"loop"}]`) {
		t.Errorf("got %s", stdout)
	}
	// With both streams in one, the line must come before the search for a repair.
	all, _ := exec.Command(gridlab, "check", "rotate", "stuck.c", "--lang=en", "--time-limit=200ms", "--search-time=20m").CombinedOutput()
	if before, _, found := strings.Cut(string(all), "Trying small changes"); !found || !strings.Contains(before, ">   2 |") {
		t.Errorf("the line was kept back until the search had ended:\n%s", all)
	}
}

func TestCheckFoldsTheChange(t *testing.T) {
	gridlab := inFailingPrograms(t)
	text, _ := os.ReadFile("stale_row.py")
	writeSource(t, "<i>.py", strings.Replace(string(text), "a[row])", "a[row])  # <script>\x1b[2J", 1))
	_, stdout, _ := runCheck(t, gridlab, append(patiently, "rotate", "<i>.py", "--lang=ko", "--report=r.html")...)
	counterexample, found, _ := strings.Cut(stdout, "10번째 줄을 고치면")
	if !strings.Contains(counterexample, "2 2 1") || !strings.Contains(counterexample, ">  10 |") || !strings.Contains(found, "--show-fix") ||
		strings.Contains(stdout, "a[line]") || strings.Contains(stdout, "\x1b") {
		t.Errorf("got\n%s", stdout)
	}
	page, _ := os.ReadFile("r.html")
	shown, folded, _ := strings.Cut(string(page), "<details")
	if strings.Contains(shown, "a[line]") || !strings.Contains(folded, "a[line]") || strings.Contains(string(page), "# <script") || strings.Contains(string(page), "<i>") {
		t.Errorf("got\n%s", page)
	}
}

func TestCheckAFolder(t *testing.T) {
	gridlab := inFailingPrograms(t)
	writeSource(t, "week/김/broken.c", "int main() { return x; }\n")
	writeSource(t, "week/lee/silent.py", "input()\n")
	writeSource(t, "week/huge.js", strings.Repeat(" ", 2<<20))
	flags := []string{"rotate", "--time-limit=5m", "--search-time=0"}
	status, stdout, _ := runCheck(t, gridlab, append(flags, "week", "--report=r.html")...)
	page, _ := os.ReadFile("r.html")
	for _, want := range []string{"week/huge.js Not checked", "week/lee/silent.py Wrong answer 2 2 1", "week/김/broken.c Compile error", "Accepted: 0 of 3"} {
		if status != 1 || !strings.Contains(strings.Join(strings.Fields(stdout), " "), want) || !strings.Contains(string(page), "broken.c:1") {
			t.Errorf("status %d, and no %q in\n%s", status, want, stdout)
		}
	}
	_, stdout, _ = runCheck(t, gridlab, append(flags, "--json", "week/김/broken.c", "week/lee")...)
	if lines := strings.Split(strings.TrimSpace(stdout), "\n"); len(lines) != 2 || !strings.HasPrefix(lines[0], `{"verdict":"compile-error"`) {
		t.Errorf("got\n%s", stdout)
	}
	if _, stdout, _ = runCheck(t, gridlab, "rotate", "week/김/broken.c"); strings.Count(stdout, "broken.c:1:") > 2 || !strings.HasPrefix(stdout, "Compile error\n") {
		t.Errorf("got\n%s", stdout)
	}
}
