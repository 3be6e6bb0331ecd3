package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const sample = `package sample

import (
	"testing"
	"time"
)

func TestGood(t *testing.T)    { t.Log("chatter"); t.Run("part", func(*testing.T) {}) }
func TestBad(t *testing.T)     { t.Error("got 2, want 3") }
func TestSkipped(t *testing.T) { t.Skip("no browser") }
func TestEndless(t *testing.T) { t.Log("last words"); time.Sleep(time.Hour) }
`

func TestARealRunIsShownAsItGoes(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"go.mod": "module sample\n", "a_test.go": sample} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	events, _ := exec.Command("go", "-C", dir, "test", "-json", "-timeout=2s").CombinedOutput()

	var shown strings.Builder
	r, lines, ticks := newRun(&shown), make(chan string), make(chan time.Time)
	go func() {
		defer close(lines)
		for line := range strings.Lines(string(events)) {
			if lines <- line; strings.Contains(line, "last words") {
				ticks <- time.Now()
			}
		}
	}()
	r.follow(lines, ticks)

	rest := shown.String() + r.summary()
	for _, want := range []string{
		"FAIL  sample.TestBad", "got 2, want 3", "SKIP  sample.TestSkipped", "2 passed so far; running sample.TestEndless\n",
		"last words", "test timed out", "1 TESTS WERE SKIPPED", "no browser", "2 passed, 1 failed, 1 skipped\n",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s%s", want, &shown, r.summary())
		}
	}
	if strings.Contains(shown.String(), "chatter") || !r.broken {
		t.Errorf("a passing test's log is shown, or the failure is forgotten:\n%s", &shown)
	}
}
