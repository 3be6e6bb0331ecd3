//go:build linux || darwin

package runner

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
)

func runScript(t *testing.T, limit time.Duration, script string, args ...string) check.Outcome {
	t.Helper()
	p := Program{Command: append([]string{"sh", "-c", script}, args...), Limit: limit}
	o, err := p.Run(t.Context(), check.Case{Problem: judge.Rotate, Grid: gridlib.Sequence(300, 300), Param: 1})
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

func TestNoChildOutlivesARun(t *testing.T) {
	for ending, limit := range map[string]time.Duration{"exit": time.Hour, "wait": time.Second} {
		// The child holds a named pipe open for as long as it lives.
		fifo := filepath.Join(t.TempDir(), "alive")
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		alive, err := os.OpenFile(fifo, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			t.Fatal(err)
		}
		o := runScript(t, limit, `trap '' TERM; exec 3>"$0"; sleep 900 & `+ending, fifo)
		_ = alive.SetReadDeadline(time.Now().Add(time.Minute))
		if _, err := io.ReadAll(alive); err != nil || (o.Failure == check.Timeout) != (ending == "wait") {
			t.Errorf("%s: %q, %v", ending, o.Failure, err)
		}
		alive.Close()
	}
}
