package jupyter

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// A reporter shows the progress of steps that run side by side.
type reporter struct {
	mu  sync.Mutex
	out io.Writer
}

func newReporter(out io.Writer) *reporter {
	if out == nil {
		out = io.Discard
	}
	return &reporter{out: out}
}

func (r *reporter) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.out.Write(p)
}

// Step runs long work, and reports on it to out as the set-up does.
func Step(out io.Writer, title string, work func() error) error {
	return newReporter(out).step(title, work)
}

// step runs work, and says that it has begun, that it is still going, and that it is done.
func (r *reporter) step(title string, work func() error) error {
	fmt.Fprintf(r, "%s…\n", title)
	start, done := time.Now(), make(chan error)
	go func() { done <- work() }()
	for {
		select {
		case <-time.After(10 * time.Second):
			fmt.Fprintf(r, "%s: still going after %.0f s\n", title, time.Since(start).Seconds())
		case err := <-done:
			if err == nil {
				fmt.Fprintf(r, "%s: done in %.0f s\n", title, time.Since(start).Seconds())
			}
			return err
		}
	}
}

// run runs cmd in silence. If it fails, the error quotes the end of its output.
func run(cmd *exec.Cmd) error {
	out, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s failed (%w)%s", filepath.Base(cmd.Path), err, quote(out))
	}
	return nil
}

// quote returns the last lines of a program's output, each indented on a new line.
func quote(output []byte) string {
	text := strings.TrimSpace(string(output))
	if text == "" {
		return ""
	}
	lines := strings.Split(text, "\n")
	return "\n    " + strings.Join(lines[max(0, len(lines)-12):], "\n    ")
}
