package run

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/run/proc"
)

func built(t *testing.T, script string) *Program {
	return &Program{Command: []string{"sh", "-c", script}, Dir: t.TempDir(), Built: true}
}

func TestWritingIsLimited(t *testing.T) {
	for _, script := range []string{
		`sleep 0.1; truncate -s 128M a; exec yes >>a`,
		`truncate -s 100M a b c; sleep 900`,
		`truncate -s 100M a b c`,
	} {
		if o, err := built(t, script).RunOnce(t.Context(), "", time.Minute); err != nil || o.Cause != OutOfDisk {
			t.Errorf("%s: %+v, %v", script, o, err)
		}
	}
}

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	ours := []byte(strings.Repeat("x", 100<<20))
	for _, megabytes := range []int64{0, 40, 300} {
		script := fmt.Sprintf(`import time; held = b"x" * (%d << 20); time.sleep(0.2)`, megabytes)
		p := Program{Command: []string{testenv.Need(t, "python3"), "-c", script}}
		if o, _ := p.RunOnce(t.Context(), "", time.Minute); o.Memory <= megabytes<<20 || o.Memory > (megabytes+35)<<20 {
			t.Errorf("%d MiB is given as %d", megabytes, o.Memory>>20)
		}
	}
	runtime.KeepAlive(ours)
}

func TestAFullDiskIsNoVerdict(t *testing.T) {
	_, err := built(t, `echo No space left on device >&2; exit 1`).RunOnce(t.Context(), "", time.Minute)
	if !errors.As(err, &StartError{}) {
		t.Errorf("got %v", err)
	}
}

func TestNoChildOutlivesASIGKILL(t *testing.T) {
	if dir := os.Getenv("RUN_TEST_DIR"); dir != "" { // this copy plays gridlab
		const script = `sleep 900 & sleep 0.1; (env -i setsid sh -c 'sleep 900 & echo ready' &); sleep 900`
		cmd := (&Program{Command: []string{"sh", "-c", script}, Dir: dir, Built: true}).Process(t.Context())
		cmd.Stdout = os.Stdout
		t.Fatal(cmd.Run())
	}
	gridlab := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	gridlab.Env = append(os.Environ(), "RUN_TEST_DIR="+t.TempDir())
	out, err := gridlab.StdoutPipe()
	if err := errors.Join(err, gridlab.Start()); err != nil {
		t.Fatal(err)
	}
	if line, _ := bufio.NewReader(out).ReadString('\n'); line != "ready\n" {
		t.Errorf("it said %q", line)
	}
	family := proc.Tree{gridlab.Process.Pid: true}
	family.Refresh()
	if len(family) < 5 {
		t.Errorf("the family is only %v", family)
	}
	_ = gridlab.Process.Kill()
	_ = gridlab.Wait()
	for end := time.Now().Add(time.Minute); len(family) > 0; family.Refresh() {
		if time.Now().After(end) {
			t.Fatalf("%v live on", family)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
