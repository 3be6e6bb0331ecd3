package course

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab"
)

func init() { Files = gridlab.Files }

func expectNames(t *testing.T, got []string, want map[string][]byte, advice string) {
	t.Helper()
	extra := slices.DeleteFunc(slices.Clone(got), func(name string) bool { return want[name] != nil })
	missing := slices.DeleteFunc(slices.Sorted(maps.Keys(want)), func(name string) bool { return slices.Contains(got, name) })
	if len(extra)+len(missing) > 0 || len(want) < 100 {
		t.Errorf("of %d files, these are missing: %q\nand these are extra: %q\n%s", len(want), missing, extra, advice)
	}
}

func TestEveryFileOfTheCourseIsEmbedded(t *testing.T) {
	root, _ := Find(".")
	onDisk, err := readFiles(InFolder(root))
	must(t, err)
	embedded, err := readFiles(gridlab.Files)
	must(t, err)
	expectNames(t, slices.Collect(maps.Keys(embedded)), onDisk, "Run: go run ./internal/course/embed")
}

func TestALearnersFilesAreNotEmbedded(t *testing.T) {
	root := t.TempDir()
	_, err := Init(t.Context(), root, "v1.0.0", false)
	must(t, err)
	want, err := readFiles(InFolder(root))
	must(t, err)
	oneInEach := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		oneInEach[filepath.Join(root, filepath.Dir(name))] = name
	}
	for dir, name := range oneInEach {
		for _, saved := range []string{
			filepath.Base(name) + ":Zone.Identifier", "course.lock:Zone.Identifier", "._" + filepath.Base(name), "Kim's notes.md", "풀이 (1).py", "a?b/Kim's.go",
			"01-grids Kim's.ipynb", "01-grids-Copy1.ipynb", "Untitled.ipynb", ".ipynb_checkpoints/01-grids-checkpoint.ipynb",
		} {
			must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, saved)), 0o777))
			must(t, os.WriteFile(filepath.Join(dir, saved), nil, 0o666))
		}
	}
	must(t, os.Rename(filepath.Join(root, "notebooks/en/02-rings.ipynb"), filepath.Join(root, "notebooks/en/02-mine.ipynb")))
	delete(want, "notebooks/en/02-rings.ipynb")

	list := exec.Command("go", "list", "-f", `{{join .EmbedFiles "\n"}}`, ".")
	list.Dir = root
	embedded, err := list.CombinedOutput()
	if err != nil {
		t.Fatalf("go install would fail: %s", embedded)
	}
	expectNames(t, strings.Split(strings.TrimSpace(string(embedded)), "\n"), want, "That is what go install embeds.")
	found, err := readFiles(InFolder(root))
	must(t, err)
	expectNames(t, slices.Collect(maps.Keys(found)), want, "That is what go tool gridlab finds.")
}
