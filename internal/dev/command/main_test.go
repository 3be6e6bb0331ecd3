package command

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

func TestUsageAndLocale(t *testing.T) {
	gridlab := testenv.Gridlab(t)
	for _, c := range []struct {
		args, locale string
		status       int
		stderr       string
	}{
		{"", "C", 2, "Open the course in JupyterLab"},
		{"solve spirals", "C", 2, "rotate, flags, spiral"},
		{"solve flags", "en_GB.UTF-8", 1, "line 1"},
		{"solve flags", "ko_KR.UTF-8", 1, "1번째 줄"},
		{"solve flags --lang en", "ko_KR.UTF-8", 1, "line 1"},
	} {
		var stderr bytes.Buffer
		cmd := exec.Command(gridlab, strings.Fields(c.args)...)
		cmd.Env, cmd.Stdin, cmd.Stderr = append(os.Environ(), "LC_ALL="+c.locale), strings.NewReader("1 0\n0\n"), &stderr
		stdout, err := cmd.Output()
		if cmd.ProcessState.ExitCode() != c.status || len(stdout) > 0 || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%q under %s: %v, stdout %q, stderr %q", c.args, c.locale, err, stdout, &stderr)
		}
	}
}
