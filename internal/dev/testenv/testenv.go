// Package testenv gives end-to-end tests the programs that they need.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Need returns the path of the first of the named programs that is installed.
// With none, it skips the test; under CI=true it fails the test instead.
func Need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and CI may skip nothing", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// Slow marks a test that starts Jupyter or a browser. "go test -short" skips it.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("a slow test")
	}
}

// Exhaustive reports whether the slowest tests are to try all their cases, and
// not only a few. "scripts/test --all" asks for that.
func Exhaustive() bool { return os.Getenv("GRIDLAB_TEST_ALL") != "" }

// Root returns the top folder of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Dir(strings.TrimSpace(string(goMod)))
}

// Gridlab returns the path of the gridlab command, built from the checkout.
// The go command caches it, so every test may ask.
func Gridlab(t testing.TB) string {
	t.Helper()
	// A first run links the tool into the build cache; -n then prints where it is.
	var out []byte
	for _, args := range [][]string{{"tool", "gridlab", "--help"}, {"tool", "-n", "gridlab"}} {
		var err error
		if out, err = exec.Command("go", args...).CombinedOutput(); err != nil {
			t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
		}
	}
	return strings.TrimSpace(string(out))
}
