//go:build linux || darwin

package e2e

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/run/proc"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o777))
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func expect(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q in:\n%.4000s", want, text)
		}
	}
}

// exits runs cmd, checks its exit status, and returns all that it printed.
func exits(t *testing.T, status int, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%s: %v, want exit status %d:\n%s", cmd, err, status, out)
	}
	return string(out)
}

func command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	return cmd
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(5 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// family returns a running command and its descendants.
func family(cmd *exec.Cmd) proc.Tree {
	tree := proc.Tree{cmd.Process.Pid: true}
	tree.Refresh()
	return tree
}

// endless is a cell that makes the file "running", and then never ends.
const endless = "%%\nos.WriteFile(\"running\", nil, 0o666)\nfor {\n\ttime.Sleep(time.Second)\n}"

// awaitEndless waits until the endless cell of a notebook in dir is running.
func awaitEndless(t *testing.T, dir string) {
	t.Helper()
	eventually(t, "the endless cell", func() bool { return os.Remove(filepath.Join(dir, "running")) == nil })
}

// A learner has a home of their own, and is not root. To save time they share
// the caches of Go and conda with whoever runs the tests, but not gridlab's.
type learner struct {
	home, gridlab string
	env           []string
}

func newLearner(t *testing.T) *learner {
	testenv.Slow(t)
	l := &learner{home: filepath.Join(t.TempDir(), "김 철수, 2"), gridlab: testenv.Gridlab(t)}
	var settings map[string]string
	must(t, json.Unmarshal([]byte(exits(t, 0, command("", "go", "env", "-json",
		"GOCACHE", "GOMODCACHE", "GOPATH", "GOPROXY", "GOSUMDB", "GOTOOLCHAIN"))), &settings))
	realHome, err := os.UserHomeDir()
	must(t, err)
	settings["MAMBA_ROOT_PREFIX"] = cmp.Or(os.Getenv("MAMBA_ROOT_PREFIX"), filepath.Join(realHome, ".local/share/mamba"))
	settings["HOME"] = l.home
	settings["TMPDIR"] = filepath.Join(t.TempDir(), "임시 폴더, 3")
	must(t, os.Mkdir(settings["TMPDIR"], 0o777))
	settings["GRIDLAB_GOPLS"] = "off"
	settings["GOENV"] = filepath.Join(l.home, "go.env")
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "XDG_") && !strings.HasPrefix(variable, "GRIDLAB_") {
			l.env = append(l.env, variable)
		}
	}
	for name, value := range settings {
		l.env = append(l.env, name+"="+value)
	}
	must(t, os.Mkdir(l.home, 0o777))
	exits(t, 0, l.run("go", "telemetry", "off")) // or its child process outlives the home
	return l
}

// run returns a command that the learner runs in their home.
func (l *learner) run(name string, args ...string) *exec.Cmd {
	cmd := command(l.home, name, args...)
	cmd.Env = append([]string(nil), l.env...)
	cmd.SysProcAttr = notRoot()
	return cmd
}

func (l *learner) call(args ...string) *exec.Cmd { return l.run(l.gridlab, args...) }

// with sets environment variables for cmd.
func with(cmd *exec.Cmd, variables ...string) *exec.Cmd {
	cmd.Env = append(cmd.Environ(), variables...)
	return cmd
}

// find returns the one file of the learner's cache that matches the pattern.
func (l *learner) find(t *testing.T, pattern string) string {
	t.Helper()
	found := l.glob(pattern)
	if len(found) != 1 {
		t.Fatalf("%s matches %q", pattern, found)
	}
	return found[0]
}

func (l *learner) glob(pattern string) []string {
	found, _ := filepath.Glob(filepath.Join(l.home, cacheInHome, "gridlab", pattern))
	return found
}
