package command

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/dev/testenv"
)

func TestSolve(t *testing.T) {
	gridlab, dir := testenv.Gridlab(t), t.TempDir()
	rotate, flags := judge.Rotate.Samples()[1], judge.Flags.Samples()[0]
	for name, text := range map[string]string{"예제 1.txt": rotate.Input, "short.txt": "2 2 1\n1 2\n3\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args                  []string
		stdin, stdout, stderr string
		status                int
	}{
		{[]string{"rotate"}, rotate.Input, rotate.Output, "", 0},
		{[]string{"flags", "-"}, flags.Input, flags.Output, "", 0},
		{[]string{"rotate", "예제 1.txt"}, "", rotate.Output, "", 0},
		{[]string{"rotate", "short.txt"}, "", "", "gridlab: short.txt: line 3: expected 2 values in row 2, found 1\n", 1},
		{[]string{"rotate", "short.txt", "--lang=ko"}, "", "", "short.txt: 3번째 줄: 2행에는", 1},
		{[]string{"flags"}, rotate.Input, "", "gridlab: line 1: expected the header", 1},
		{[]string{"flags"}, "", "", "the input is empty", 1},
		{[]string{"flags", "missing.txt"}, "", "", "missing.txt", 1},
		{[]string{"flags", "."}, "", "", "read .", 1},
		{[]string{"flags", "--lang=ko"}, "", "", "입력이 비어 있습니다", 1},
		{[]string{"--lang", "ko", "flags"}, "", "", "입력이 비어 있습니다", 1},
		{[]string{"flags", "--lang=en", "--lang=ko"}, "", "", "입력이 비어 있습니다", 1},
		{[]string{"flags", "--lang=ko", "--lang=en"}, "", "", "the input is empty", 1},
		{[]string{"flags", "--lang=fr"}, flags.Input, "", "--lang must be one of", 2},
		{[]string{"flags", "--lang"}, flags.Input, "", "--lang", 2},
		{[]string{"--lang", "--lang=en", "flags"}, flags.Input, "", "--lang", 2},
		{[]string{"flags", "--", "--lang=ko"}, flags.Input, "", "open --lang=ko", 1},
		{[]string{"rotate", "예제 1.txt", "-"}, "", "", "unexpected argument", 2},
		{[]string{"rotate", "-", "short.txt"}, "", "", "unexpected argument", 2},
		{[]string{"spirals"}, "", "", "rotate, flags", 2},
	} {
		var stdout, stderr bytes.Buffer
		cmd := exec.Command(gridlab, append([]string{"solve"}, c.args...)...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=C")
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.stdin), &stdout, &stderr
		err := cmd.Run()
		if cmd.ProcessState.ExitCode() != c.status || stdout.String() != c.stdout ||
			!strings.Contains(stderr.String(), c.stderr) || c.stderr == "" && stderr.Len() > 0 {
			t.Errorf("solve %q: %v\nstdout: %s\nstderr: %s", c.args, err, &stdout, &stderr)
		}
	}
}
