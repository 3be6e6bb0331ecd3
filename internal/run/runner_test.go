//go:build linux || darwin

package run

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/testenv"
)

func runScript(t *testing.T, limit time.Duration, script string, args ...string) problem.Outcome {
	t.Helper()
	p := Program{Command: append([]string{"sh", "-c", script}, args...), Limit: limit}
	o, err := p.Run(t.Context(), testenv.Case("rotate", gridlib.Sequence(300, 300), 1))
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestOutcomes(t *testing.T) {
	for script, want := range map[string]string{
		`printf '1 2 \r\n3\t4\r\n\r\n'`: "[[1 2] [3 4]] false false  ",
		`head -n 1`:                     "[[300 300 1]] false false  ",
		`echo 07`:                       "[] true false  ",
		`echo 99999999999999999999`:     "[] true false  ",
		`yes`:                           "[] false true  ",
		`echo 1; exit 3`:                "[] false false crash exit status 3",
		`kill -KILL $$`:                 "[] false false crash signal: killed",
	} {
		o := runScript(t, time.Hour, script)
		if got := fmt.Sprintf("%v %v %v %s %s", o.Rows, o.Garbled, o.Flooded, o.Failure, o.Cause); got != want || len(o.Output) > keptFlood {
			t.Errorf("%s: got %q and %d bytes, want %q", script, got, len(o.Output), want)
		}
	}
}

func TestALongLogKeepsBothEnds(t *testing.T) {
	log := runScript(t, time.Hour, `exec >&2; echo first; yes | head -n 100000; echo last`).Log
	if short := Abridge(log); len(log) > 3*keptLog || !strings.HasPrefix(short, "first\n") || !strings.HasSuffix(short, "\nlast") || len(short) > 100 {
		t.Errorf("%d bytes, abridged to %q", len(log), short)
	}
}

func TestAbridgeKeepsTheProgramsOwnLine(t *testing.T) {
	own := "    #5 0x55 in main /home/kim/main.cpp:13"
	library := strings.Repeat("    #1 0x7f in std::vector /usr/include/c++/12/bits/stl_vector.h:1123\n", 12)
	short := Abridge("==1==ERROR: AddressSanitizer\n" + library + own + "\n" + library + "SUMMARY: overflow\nShadow bytes around the buggy address:\n" + strings.Repeat("legend\n", 30))
	if !strings.Contains(short, own) || !strings.HasSuffix(short, "SUMMARY: overflow") || strings.Count(short, "\n") >= 16 {
		t.Errorf("got\n%s", short)
	}
}

func TestNoChildOutlivesARun(t *testing.T) {
	launchers := []string{""}
	if runtime.GOOS == "linux" {
		launchers = append(launchers, "setsid")
	}
	for _, launcher := range launchers {
		for _, ending := range []string{"exit", "wait"} {
			// The child writes its number, and the program ends or waits only once that is done.
			file := filepath.Join(t.TempDir(), "pid")
			script := `trap '' TERM; ` + launcher + ` sh -c 'echo $$ >"$0"; exec sleep 900' "$0" & until [ -s "$0" ]; do sleep 0.01; done; ` + ending
			var pid int
			for limit := 200 * time.Millisecond; pid == 0; limit *= 2 {
				if ending == "exit" {
					limit = time.Hour
				}
				p := Program{Command: []string{"sh", "-c", script, file}}
				o, err := p.RunOnce(t.Context(), "", limit)
				if err != nil || (o.Failure == check.Timeout) != (ending == "wait") {
					t.Fatalf("%s %s: %q, %v", launcher, ending, o.Failure, err)
				}
				text, _ := os.ReadFile(file)
				pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
			}
			for end := time.Now().Add(time.Minute); syscall.Kill(pid, 0) == nil; time.Sleep(10 * time.Millisecond) {
				if time.Now().After(end) {
					_ = syscall.Kill(pid, syscall.SIGKILL)
					t.Fatalf("%s %s: the child lives on", launcher, ending)
				}
			}
		}
	}
}

func TestOneStallIsNoTimeout(t *testing.T) {
	// Only the first run stalls. A machine too busy for the second gets a longer limit.
	for limit := 300 * time.Millisecond; limit < time.Minute; limit *= 4 {
		marker := filepath.Join(t.TempDir(), "stalled")
		o := runScript(t, limit, `[ -e "$0" ] || { : >"$0"; kill -STOP $$; }; echo 7`, marker)
		if o.Failure == "" && o.Output == "7\n" {
			return
		}
	}
	t.Error("a time-out every time")
}

func TestMemoryIsLimited(t *testing.T) {
	o := runScript(t, time.Hour, `exec "$0" -c 'import time; held = b"x" * (5 << 28); time.sleep(900)'`, testenv.Need(t, "python3"))
	if o.Failure != check.Crash || o.Cause != OutOfMemory {
		t.Errorf("%q, %q, %s", o.Failure, o.Cause, o.Log)
	}
}

func TestAProgramThatNeverLoadsGetsNoVerdict(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"crlf": "#!/bin/sh\r\necho 1\r\n", "crlf-env": "#!/usr/bin/env sh\r\necho 1\r\n", "lost": "#!/no/such/sh\n",
		"bad.py": "print(1\n", "bad.js": "let let = (;\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	for command, says := range map[string]string{
		"./crlf": "CRLF", "./crlf-env": "CRLF", "./lost": "/no/such/sh",
		"python3 nosuch.py": "nosuch.py", "python3 bad.py": "SyntaxError", "java Main": "Main", "node bad.js": "SyntaxError", "node nosuch.js": "nosuch.js",
	} {
		t.Run(command, func(t *testing.T) {
			p := Program{Command: strings.Fields(command)}
			testenv.Need(t, p.Command[0])
			if _, err := p.RunOnce(t.Context(), "1\n", time.Hour); !errors.As(err, &StartError{}) || !strings.Contains(err.Error(), says) {
				t.Errorf("got %v", err)
			}
		})
	}
	if o := runScript(t, time.Hour, `read line; echo key not found >&2; exit 1`); o.Failure != check.Crash {
		t.Errorf("a crash after reading is a verdict, but got %q", o.Failure)
	}
}
