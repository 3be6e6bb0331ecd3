//go:build unix

package command

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

var updateReports = flag.Bool("update", false, "rewrite the reports in notebooks/programs/bug-*")

// singleSteps are the rotations that are not meant for an R of a billion.
var singleSteps = []string{"rotate-walk", "rotate-loops"}

// inEveryLanguage are the solutions whose Java and Python, which start slowly, are always judged.
var inEveryLanguage = []string{"rotate-strip", "flags-gather"}

// TestChapterPrograms holds each program in notebooks/programs to what its
// folder's name promises. The README there lists the kinds of name.
func TestChapterPrograms(t *testing.T) {
	testenv.Slow(t)
	for _, tool := range []string{"g++", "javac", "python3"} {
		testenv.Need(t, tool)
	}
	gridlab := testenv.Gridlab(t)
	paths, _ := filepath.Glob(filepath.Join(testenv.Root(t), "notebooks", "programs", "*", "*"))
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".txt" })
	if len(paths) == 0 {
		t.Fatal("there are no programs")
	}
	for _, path := range paths {
		folder := filepath.Base(filepath.Dir(path))
		kind, rest, _ := strings.Cut(folder, "-")
		slow := kind != "extra" && kind != "bug" && slices.Contains([]string{".java", ".py"}, filepath.Ext(path))
		if slow && !testenv.Exhaustive() && !slices.Contains(inEveryLanguage, folder) {
			continue
		}
		t.Run(folder+"/"+filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			if filepath.Ext(path) == ".go" { // chapter 9 promises that an old Go will do
				mustRun(t, exec.Command("go", "build", "-gcflags=-lang=go1.18", "-o", filepath.Join(t.TempDir(), "main"), path))
			}
			switch kind {
			case "extra":
				wantStoredOutput(t, path)
			case "bug":
				problem, _, _ := strings.Cut(rest, "-")
				wantStoredReports(t, gridlab, problem, path)
			default:
				args := []string{"check", kind, path, "--time-limit=5m", "--search-time=0"}
				if kind == "rotate" && !slices.Contains(singleSteps, folder) {
					args = append(args, "--large-r")
				}
				if folder == "rotate-walk" && filepath.Ext(path) == ".py" { // CPython takes minutes, as chapter 3 warns
					testenv.Need(t, "pypy3")
					args = append(args, "--time-limit=30s")
				}
				mustRun(t, exec.Command(gridlab, args...))
			}
		})
	}
}

// mustRun returns the standard output of a command that has to succeed.
func mustRun(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

func mustRead(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantStoredOutput runs a program on the input.txt beside it, and compares with output.txt.
func wantStoredOutput(t *testing.T, path string) {
	var cmd *exec.Cmd
	switch filepath.Ext(path) {
	case ".cpp":
		binary := filepath.Join(t.TempDir(), "main")
		mustRun(t, exec.Command("g++", "-std=c++17", "-D_GLIBCXX_ASSERTIONS", "-o", binary, path))
		cmd = exec.Command(binary)
	case ".java":
		cmd = exec.Command("java", "-Dfile.encoding=UTF-8", path)
	case ".py":
		cmd = exec.Command("python3", path)
	default:
		t.Fatal("this test cannot run such a file")
	}
	dir := filepath.Dir(path)
	cmd.Stdin = strings.NewReader(mustRead(t, filepath.Join(dir, "input.txt")))
	if got, want := mustRun(t, cmd), mustRead(t, filepath.Join(dir, "output.txt")); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// wantStoredReports checks a faulty program in each language, and compares what
// is printed with report.LANG.txt. How far a search for a repair gets depends
// on the machine, so there is none.
func wantStoredReports(t *testing.T, gridlab, problem, path string) {
	dir := filepath.Dir(path)
	for _, lang := range []string{"en", "ko"} {
		cmd := exec.Command(gridlab, "check", problem, filepath.Base(path), "--lang", lang, "--time-limit=5m", "--search-time=0")
		cmd.Dir = dir
		stdout, err := cmd.Output()
		if cmd.ProcessState.ExitCode() != 1 {
			t.Fatalf("%s: got %v, want exit status 1\n%s", cmd, err, stdout)
		}
		wantStoredText(t, filepath.Join(dir, "report."+lang+".txt"), string(stdout))
	}
}

func wantStoredText(t *testing.T, path, got string) {
	t.Helper()
	if *updateReports {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got != mustRead(t, path) {
		t.Errorf("%s is out of date: run this test with -update, and rebuild chapter 8. The command prints\n%s", path, got)
	}
}
