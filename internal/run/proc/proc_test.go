//go:build linux || darwin

package proc

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the test binary play a server, and its kernel, which starts a
// session of its own and ignores SIGTERM.
func TestMain(m *testing.M) {
	switch os.Getenv("PROC_TEST_ROLE") {
	case "":
		os.Exit(m.Run())
	case "kernel":
		signal.Ignore(syscall.SIGTERM)
		fmt.Println(os.Getpid())
	case "deaf server":
		signal.Ignore(syscall.SIGTERM)
		fallthrough
	case "server":
		kernel := Detached(os.Args[0])
		kernel.Env, kernel.Stdout = append(os.Environ(), "PROC_TEST_ROLE=kernel"), os.Stdout
		if err := kernel.Start(); err != nil {
			panic(err)
		}
	}
	time.Sleep(5 * time.Minute)
}

func TestCancellingLeavesNothingBehind(t *testing.T) {
	for _, role := range []string{"server", "deaf server"} {
		t.Run(role, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			cmd := Command(ctx, os.Args[0])
			cmd.Env = append(os.Environ(), "PROC_TEST_ROLE="+role)
			out, err := cmd.StdoutPipe()
			if err == nil {
				err = cmd.Start()
			}
			var kernel int
			if err == nil {
				_, err = fmt.Fscan(bufio.NewReader(out), &kernel)
			}
			if err != nil {
				t.Fatal(err)
			}
			tree := Tree{cmd.Process.Pid: true}
			if tree.Refresh(); !tree[kernel] {
				t.Fatalf("the tree %v lacks the kernel, %d", tree, kernel)
			}
			cancel()
			if cmd.Wait() == nil {
				t.Error("a stopped program counts as a success")
			}
			if tree.Refresh(); len(tree) > 0 {
				t.Errorf("still running: %v", tree)
				tree.kill()
			}
		})
	}
}

func TestQuoteSurvivesAShell(t *testing.T) {
	for _, word := range []string{"/plain/한글,1", "", "a b", "it's", "$HOME `x` *", "~"} {
		out, err := exec.Command("sh", "-c", "printf %s "+Quote(word)).Output()
		if err != nil || string(out) != word {
			t.Errorf("%s came back as %q (%v)", Quote(word), out, err)
		}
	}
}
