//go:build unix

package command

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// checked is what "check --json" prints.
type checked struct {
	Verdict, Input, Expected, Got, Mistake, File, Cause string

	Observations []string
	Lines        []checkedLine
	Fixes        [][]struct {
		Line          int
		Before, After string
	}
}

type checkedLine struct {
	Line     int
	Evidence string
}

func runCheck(t *testing.T, gridlab string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, messages bytes.Buffer
	cmd := exec.Command(gridlab, append([]string{"check"}, args...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "LC_ALL=C"), &out, &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), out.String(), messages.String()
}

// checkLearner judges a program once for each row: the problem and any flag,
// the program's arguments, and the verdict, mistake and header to expect.
func checkLearner(t *testing.T, command []string, rows [][3]string) {
	gridlab := testenv.Gridlab(t)
	for _, row := range rows {
		t.Run(row[0]+" "+row[1], func(t *testing.T) {
			args := append(strings.Fields(row[0]), "--json")
			if !strings.Contains(row[2], "timeout") {
				args = append(args, "--time-limit=5m") // the machine may be busy
			}
			args = append(append(append(args, "--"), command...), strings.Fields(row[1])...)
			status, stdout, stderr := runCheck(t, gridlab, args...)
			var v checked
			if err := json.Unmarshal([]byte(stdout), &v); err != nil {
				t.Fatalf("%v in %q; stderr: %s", err, stdout, stderr)
			}
			header, _, _ := strings.Cut(v.Input, "\n")
			if got := strings.Join(strings.Fields(v.Verdict+" "+v.Mistake+" "+header), " "); got != row[2] {
				t.Errorf("got %q, want %q", got, row[2])
			}
			if accepted := v.Verdict == "accepted"; status != map[bool]int{true: 0, false: 1}[accepted] || !accepted && v.Expected == v.Got ||
				(v.Verdict == "crash") != (v.Cause != "") {
				t.Errorf("status %d for %s", status, stdout)
			}
		})
	}
}

func compileLearner(t *testing.T, compiler string, args ...string) {
	t.Helper()
	testenv.Slow(t)
	if out, err := exec.Command(testenv.Need(t, compiler), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestCheckCpp(t *testing.T) {
	program := filepath.Join(t.TempDir(), "my 풀이; $x")
	compileLearner(t, "g++", "-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror", "-o", program, "testdata/check/learner.cpp")
	checkLearner(t, []string{program}, [][3]string{
		{"rotate", "steps", "accepted"},
		{"rotate --large-r", "strips", "accepted"},
		{"rotate --large-r", "steps slowly", "timeout step-by-step 2 2 1000000000"},
		{"rotate", "steps n/2", "wrong-answer ring-count 4 2 1"},
		{"rotate", "steps loses-first", "wrong-answer overwrite 2 2 1"},
		{"rotate", "steps swapped", "wrong-answer rows-cols-swapped 2 3 1"},
		{"rotate", "one-modulus", "wrong-answer one-modulus 4 5 14"},
		{"rotate", "at", "crash negative-index 2 2 5"},
		{"rotate", "rubbish", "wrong-answer negative-index 2 2 5"},
		{"rotate", "short", "wrong-answer 2 2 1"},
		{"rotate", "one-modulus short", "wrong-answer 2 2 1"},
		{"rotate", "steps n/2 loses-first", "wrong-answer 2 2 1"},
		{"flags", "flags", "accepted"},
		{"flags", "flags flat", "wrong-answer wraps-around 2 1"},
		{"flags", "flags unchecked", "crash out-of-range 1 1"},
		{"flags", "flags in-place", "wrong-answer in-place 2 1"},
		{"flags", "flags in-place flat", "wrong-answer 2 1"},
	})
}

func TestCheckPython(t *testing.T) {
	testenv.Slow(t)
	// python3 may be a version manager's script, which is slow to start.
	python, err := exec.Command(testenv.Need(t, "python3"), "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	checkLearner(t, []string{string(python), "-S", "testdata/check/learner.py"}, [][3]string{
		{"rotate --large-r", "", "accepted"},
		{"rotate", "clockwise", "wrong-answer clockwise 2 2 1"},
		{"rotate", "swapped", "crash rows-cols-swapped 2 3 1"},
		{"rotate", "one-modulus", "wrong-answer one-modulus 4 4 5"},
		{"rotate", "no-modulus", "wrong-answer 2 2 5"},
		{"rotate", "swapped clockwise", "wrong-answer 2 2 1"},
		{"flags", "flags", "accepted"},
		{"flags", "flags negative", "wrong-answer wraps-around 2 1"},
		{"flags", "flags unchecked", "crash out-of-range 1 1"},
	})
}

func TestCheckJava(t *testing.T) {
	classes := t.TempDir()
	compileLearner(t, "javac", "-Xlint:all", "-Werror", "-d", classes, "testdata/check/Main.java")
	checkLearner(t, []string{testenv.Need(t, "java"), "-XX:TieredStopAtLevel=1", "-cp", classes, "Main"}, [][3]string{{"flags", "", "crash out-of-range 1 1"}})
}

func TestCheckAcceptsSolve(t *testing.T) {
	checkLearner(t, []string{testenv.Gridlab(t), "solve"}, [][3]string{{"rotate --large-r", "rotate", "accepted"}, {"flags", "flags", "accepted"}})
}

func TestCheckRefusesBadCalls(t *testing.T) {
	gridlab := testenv.Gridlab(t)
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("main.py", []byte("mine"), 0o644), os.WriteFile("prog", nil, 0o755),
		os.WriteFile("main.kt", nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		args   string
		status int
		says   string
	}{
		{"rotate", 2, "expected"},
		{"rotate,--json,--,./missing", 2, `cannot start "./missing"`},
		{"rotate,--,main.py", 2, "interpreter"},
		{"rotate,nosuch.cpp", 2, "nosuch.cpp: no such file"},
		{"rotate,main.kt", 2, "Kotlin"},
		{"rotate,main.py,--search-time=-1s", 2, "0 or more"},
		{"rotate,main.py,--report,main.py", 1, "left alone"},
		{"rotate,--,sh,nosuch.sh", 2, "before it read any input"},
		{"rotate,--,prog", 2, "./prog"},
		{"rotate,--,python3 main.py", 2, "no shell"},
		{"rotate,--time-limit=0s,--,cat", 2, "more than 0"},
		{"flags,--large-r,--,cat", 2, "only for rotate"},
		{"flags,--report,main.py,--,cat", 1, "left alone"},
		{"flags,--report,no/r.html,--,cat", 1, "no folder"},
	} {
		status, stdout, stderr := runCheck(t, gridlab, strings.Split(test.args, ",")...)
		if status != test.status || stdout != "" || !strings.Contains(stderr, test.says) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", test.args, status, stdout, stderr)
		}
	}
}

func TestCheckKeepsOutputAsText(t *testing.T) {
	gridlab, report := testenv.Gridlab(t), filepath.Join(t.TempDir(), "report.html")
	for _, flag := range []string{"--lang=ko", "--json"} {
		_, stdout, _ := runCheck(t, gridlab, "rotate", flag, "--time-limit=5m", "--report", report, "--",
			"sh", "-c", `printf '<script>\033[2J\302\233\377'; printf '\033]0;<i>\007' >&2`)
		page, err := os.ReadFile(report)
		if err != nil || !strings.Contains(stdout, "script") || strings.ContainsAny(stdout+string(page), "\x1b\u009b\a") {
			t.Errorf("%v, %q", err, stdout)
		}
		if text := string(page); strings.Contains(text, "<script") || strings.Contains(text, "<i>") || strings.Contains(text, "http") {
			t.Errorf("the page holds the program's markup, or a link: %s", text)
		}
	}
}

func TestCheckInterruptKillsTheGroup(t *testing.T) {
	// The program and its child hold a named pipe open for as long as they live.
	fifo := filepath.Join(t.TempDir(), "alive")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(testenv.Gridlab(t), "check", "flags", "--time-limit=1h", "--",
		"sh", "-c", `trap '' INT TERM; exec 3>"$0"; sleep 900 & echo >&3; wait`, fifo)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	alive, err := os.Open(fifo)
	if err != nil {
		t.Fatal(err)
	}
	defer alive.Close()
	if _, err := alive.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if n, _ := alive.Read(make([]byte, 1)); n != 0 || cmd.Wait() == nil || cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("read %d bytes; %v", n, cmd.ProcessState)
	}
}
