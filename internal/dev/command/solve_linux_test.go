package command

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/dev/testenv"
)

func openDevice(t *testing.T, path string) *os.File {
	t.Helper()
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func TestSolveAtATerminalSaysWhatItWaitsFor(t *testing.T) {
	keyboard := openDevice(t, "/dev/ptmx")
	if err := unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0); err != nil {
		t.Fatal(err)
	}
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	if err != nil {
		t.Fatal(err)
	}
	var stderr bytes.Buffer
	cmd := exec.Command(testenv.Gridlab(t), "solve", "flags", "--lang=en")
	cmd.Stdin, cmd.Stderr = openDevice(t, fmt.Sprint("/dev/pts/", number)), &stderr
	sample := judge.Flags.Samples()[0]
	fmt.Fprint(keyboard, sample.Input, "\x04") // one Ctrl-D must be enough
	out, err := cmd.Output()
	if err != nil || string(out) != sample.Output || !strings.Contains(stderr.String(), `Waiting for the input: "N K"`) {
		t.Errorf("%v\nstdout: %s\nstderr: %s", err, out, &stderr)
	}
}

func TestSolveFailsOnAFullDisk(t *testing.T) {
	var stderr bytes.Buffer
	cmd := exec.Command(testenv.Gridlab(t), "solve", "rotate")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(judge.Rotate.Samples()[0].Input), openDevice(t, "/dev/full"), &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "no space left") {
		t.Errorf("%v\nstderr: %s", err, &stderr)
	}
}
