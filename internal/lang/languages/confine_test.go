//go:build linux

package languages

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run/proc"
)

func needConfinement(t *testing.T) {
	t.Helper()
	if !proc.Confines() {
		t.Skip("this kernel has no Landlock")
	}
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

// Each prints its input, the file NOTES if it can read that, and a variable. Then it tries to empty the file.
func TestProgramsAndRigsReachNothingOfTheUsers(t *testing.T) {
	needConfinement(t)
	t.Setenv("PRIVATE", "private")
	for name, text := range map[string]string{
		"a.c": `#include <stdio.h>
			#include <stdlib.h>
			int main() { putchar(getchar()); if (fopen(NOTES, "r") || getenv("PRIVATE")) puts("private"); fopen(NOTES, "w"); }`,
		"A.java": `class A { public static void main(String[] a) throws Exception { System.out.print((char) System.in.read());
			try { new java.io.FileReader(NOTES); System.out.print("private"); } catch (Exception e) {}
			try { new java.io.FileWriter(NOTES); } catch (Exception e) {}
			if (System.getenv("PRIVATE") != null) System.out.print("private"); } }`,
		"a.py": "import os\nprint(open('/dev/stdin').read(), os.getenv('PRIVATE', ''))\n" +
			"for mode in 'rw':\n  try: print(open(NOTES, mode))\n  except OSError: pass\n",
		"a.js": `console.log(require("fs").readFileSync("/dev/stdin", "utf8"), process.env.PRIVATE ?? "");
			try { require("fs").writeFileSync(NOTES, ""); } catch {}`,
		"a.go": `package main
			import "os"
			func main() { in, _ := os.ReadFile("/dev/stdin"); notes, _ := os.ReadFile(NOTES); os.Create(NOTES)
			os.Stdout.WriteString(string(in) + string(notes) + os.Getenv("PRIVATE")) }`,
	} {
		t.Run(name, func(t *testing.T) {
			notes := write(t, t.TempDir(), "notes.txt", "private")
			text = strings.ReplaceAll(text, "NOTES", `"`+notes+`"`)
			w, program, err := build(t, name, text)
			if err != nil {
				t.Fatal(err)
			}
			if o, err := program.RunOnce(t.Context(), "7", time.Minute); err != nil || strings.TrimSpace(o.Output) != "7" {
				t.Errorf("the program: %+v, %v", o, err)
			}
			rig, err := w.NewRig(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			defer rig.Close()
			loaded := rig.Load(t.Context(), text)
			if o, err := rig.Run(t.Context(), 0, "7", time.Minute); err != nil || strings.TrimSpace(o.Output) != "7" {
				t.Errorf("the rig: %+v, %v, %v", o, loaded, err)
			}
			if left, _ := os.ReadFile(notes); string(left) != "private" {
				t.Errorf("the notes now hold %q", left)
			}
		})
	}
}

func TestWhatAProgramIsRefused(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	dir := t.TempDir()
	tcp, err1 := net.Listen("tcp", "127.0.0.1:0")
	udp, err2 := net.ListenPacket("udp", "127.0.0.1:0")
	unix, err3 := net.Listen("unix", filepath.Join(dir, "socket"))
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = errors.Join(tcp.Close(), udp.Close(), unix.Close()) })
	notes := write(t, dir, "notes", "private")
	w, program, err := build(t, "a.py", "import os\nfrom socket import *\nexec(input())\n")
	if err != nil {
		t.Fatal(err)
	}
	support, err := w.SupportDir(t.Context(), lang.Helper{Name: "shared"}, func(string) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	port := func(address net.Addr) string { return strings.TrimPrefix(address.String(), "127.0.0.1:") }
	for statement, kind := range map[string]string{
		"socket().connect(('127.0.0.1', " + port(tcp.Addr()) + "))":                          "TCP",
		"socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', " + port(udp.LocalAddr()) + "))": "UDP",
		fmt.Sprintf("socket(AF_UNIX).connect(%q)", unix.Addr()):                              "Unix sockets",
		"os.kill(os.getppid(), 0)":                                                           "signals",
		"open(f'/proc/{os.getppid()}/environ').read()":                                       "files",
		fmt.Sprintf("os.truncate(%q, 0)", notes):                                             "files",
		fmt.Sprintf("os.listdir(%q)", dir):                                                   "files",
		fmt.Sprintf("os.symlink(%q, 'output')", notes):                                       "files",
		fmt.Sprintf("open('%s/shared', 'a')", support):                                       "files",
	} {
		if strings.Contains(proc.Confinement(), kind) {
			o, _ := w.Program(program.Dir, program.Command...).RunOnce(t.Context(), statement, time.Minute)
			if !strings.Contains(o.Log, "PermissionError") {
				t.Errorf("%s: %+v", statement, o)
			}
		}
	}
}

func buildAt(t *testing.T, path string) error {
	t.Helper()
	testenv.Slow(t)
	f, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	w, err := lang.Open(t.Context(), f)
	if err == nil {
		defer w.Close()
		_, err = w.Build(t.Context())
	}
	return err
}

func TestOnlyHeadersBesideTheSourceAreRead(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	testenv.Need(t, "gcc")
	dir := t.TempDir()
	write(t, dir, "lib/one.h", `#include "two.h"`)
	write(t, dir, "lib/two.h", "int two;")
	if err := buildAt(t, write(t, dir, "a.c", "#include \"lib/one.h\"\nint main() { return two; }")); err != nil {
		t.Error(err)
	}
	elsewhere := write(t, t.TempDir(), "secret.h", "hunter2")
	if err := os.Symlink(elsewhere, filepath.Join(dir, "link.h")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{elsewhere, "link.h", filepath.Base(write(t, dir, "secret", "hunter2"))} {
		err := buildAt(t, write(t, dir, "a.c", `#include "`+name+`"`))
		if !errors.As(err, &lang.Refusal{}) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPackagesOfAVirtualEnvironmentAreFound(t *testing.T) {
	testenv.Slow(t)
	venv := filepath.Join(t.TempDir(), "env")
	if out, err := exec.Command(testenv.Need(t, "python3"), "-m", "venv", "--without-pip", venv).CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, out)
	}
	packages, _ := filepath.Glob(filepath.Join(venv, "lib", "*", "site-packages"))
	write(t, packages[0], "seven.py", "print(7)")
	t.Setenv("PATH", filepath.Join(venv, "bin"))
	_, program, err := build(t, "a.py", "import seven")
	if err != nil {
		t.Fatal(err)
	}
	if o, err := program.RunOnce(t.Context(), "", time.Minute); o.Output != "7\n" {
		t.Errorf("%+v, %v", o, err)
	}
}

func TestAGoSourceMayImportFromItsModule(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "go.mod", "module example.org/mine\n\ngo 1.21\n")
	write(t, dir, "seven/seven.go", "package seven\n\nconst N = 7\n")
	text := "package main\n\nimport \"example.org/mine/seven\"\n\nfunc main() { println(seven.N) }\n"
	if err := buildAt(t, write(t, dir, "week1/a.go", text)); err != nil {
		t.Error(err)
	}
}

func TestBrokenToolsAreNoVerdict(t *testing.T) {
	for _, test := range []struct{ tool, script, source string }{
		{"javac", "echo Unable to locate a Java Runtime. >&2; exit 1", "A.java"},
		{"gcc", "echo 'main.c:1:10: fatal error: stdio.h: No such file or directory'; exit 1", "a.c"},
		{"gcc", "echo 'main.c:1:1: error writing to a.s: No space left on device'; exit 1", "a.c"},
	} {
		dir := t.TempDir()
		write(t, dir, test.tool, "#!/bin/sh\n"+test.script)
		t.Setenv("PATH", dir)
		if err := buildAt(t, write(t, dir, test.source, "int main() {}")); !errors.As(err, &lang.MissingError{}) {
			t.Errorf("%s: %v", test.script, err)
		}
	}
}

func TestAHugeBuildIsStopped(t *testing.T) {
	t.Parallel()
	_, _, err := build(t, "a.c", "char a[1 << 30] = {1};\nint main() {}")
	if !errors.As(err, &lang.CompileError{}) || !strings.Contains(err.Error(), "very large array") {
		t.Errorf("got %v", err)
	}
}

func TestADamagedSupportFolderHeals(t *testing.T) {
	t.Setenv("GRIDLAB_CACHE", t.TempDir())
	for range 2 {
		w, _, _ := build(t, "a.py", "")
		dir, err := w.SupportDir(t.Context(), lang.Helper{Name: "all.h", Text: "whole"}, func(string) error { return nil })
		if text, _ := os.ReadFile(filepath.Join(dir, "all.h")); err != nil || string(text) != "whole" {
			t.Errorf("%q, %v", text, err)
		}
		write(t, dir, "all.h", "holes") // of the same size
	}
}
