package live

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

func keysOf(nb *notebook.Notebook) (keys []string) {
	for _, cell := range describe(nb, nil) {
		keys = append(keys, cell.Key)
	}
	return keys
}

// These keys are in readers' browsers. A change to them loses the place of their work.
func TestKeysOfFormatOne(t *testing.T) {
	nb := notebook.New("func f() {}", "%%\nf() // one", "func f() { g() }", "func g() {}\n%%", "%%\nf()")
	nb.Cells[3].Metadata["tags"] = []any{"exercise"}
	want := []string{"declares:f", "code:f1c1eb21cd", "declares:f:2", "exercise:g", "code:f1c1eb21cd:2"}
	if got := keysOf(nb); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	k := Kit{chapters: []Chapter{{Name: "03-rings"}, {Name: "12-rings"}}}
	if a, b := k.chapterKey("03-rings"), k.chapterKey("12-rings"); a != "rings" || b != "12-rings" {
		t.Errorf("the chapters' keys are %q and %q", a, b)
	}
}

func TestBothEditionsShareTheirKeys(t *testing.T) {
	paths, _ := filepath.Glob("../../../notebooks/en/[0-9]*.ipynb")
	if len(paths) == 0 {
		t.Fatal("no chapters")
	}
	for _, path := range paths {
		english, err := notebook.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		if korean, err := notebook.Read(strings.Replace(path, "/en/", "/ko/", 1)); err == nil && !slices.Equal(keysOf(english), keysOf(korean)) {
			t.Errorf("%s: %q in English, and %q in Korean", path, keysOf(english), keysOf(korean))
		}
	}
}

func TestTheLockNamesNoRegistry(t *testing.T) {
	if strings.Contains(asset("web/package-lock.json"), `"resolved"`) {
		t.Error("write package-lock.json with npm's --omit-lockfile-registry-resolved")
	}
}

func TestWhatWorkMeans(t *testing.T) {
	if out, err := exec.Command(testenv.Need(t, "node"), "web/test/work.js").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
