package proc

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/gridlab/internal/lab/voice"
)

// Output runs cmd in silence, and returns its standard output. If it fails, the
// error is why ctx has ended, or else quotes the end of its complaints.
func Output(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err == nil:
		return out, nil
	case complaints.Len() == 0: // some installers complain on the standard output
		complaints.Write(out)
	}
	return nil, fmt.Errorf("%s failed (%w)%s", filepath.Base(cmd.Path), err, Tail(complaints.Bytes()))
}

// Tail returns the last lines of a program's output, each indented on a new line.
func Tail(output []byte) string {
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	return strings.TrimRight("\n    "+strings.Join(lines[max(0, len(lines)-12):], "\n    "), "\n ")
}

// Step runs long work, and says that it has begun, that it is still going, and
// that it is done. Steps may run side by side if out is a file.
func Step(out io.Writer, title string, work func() error) error {
	fmt.Fprintf(out, "%s…\n", title)
	start, done := time.Now(), make(chan error)
	go func() { done <- work() }()
	for {
		select {
		case <-time.After(10 * time.Second):
			voice.Tell(out, "%s: still going after %.0f s", "%s: %.0f초째 진행 중", title, time.Since(start).Seconds())
		case err := <-done:
			if err == nil {
				voice.Tell(out, "%s: done in %.0f s", "%s: 완료(%.0f초)", title, time.Since(start).Seconds())
			}
			return err
		}
	}
}
