package course

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/files/written"
)

func TestFindPassesOverOtherModules(t *testing.T) {
	dir := t.TempDir()
	edit(t, dir, files{"course/go.mod": goMod, "course/mine/go.mod": "module mine\n"})
	if root, ok := Find(filepath.Join(dir, "course/mine")); !ok || root != filepath.Join(dir, "course") {
		t.Errorf("got %q, %v", root, ok)
	}
	if root, ok := Find(dir); ok {
		t.Errorf("found %q above the course", root)
	}
}

func TestFindOrInit(t *testing.T) {
	t.Chdir(t.TempDir())
	open := func(dir, version string) (root, said string) {
		t.Helper()
		var progress strings.Builder
		root, err := FindOrInit(t.Context(), dir, version, &progress)
		must(t, err)
		return root, progress.String()
	}
	root, said := open("", "v1.0.0")
	expectSaid(t, said, "Wrote the course", "gridlab-course")
	if again, said := open("", "v1.0.0"); again != root || said != "" {
		t.Errorf("the second time gave %q and said %q", again, said)
	}
	_, said = open(filepath.Join(root, "gridlib"), "v1.1.0")
	expectSaid(t, said, "gridlab init "+root)
	if _, err := FindOrInit(t.Context(), filepath.Join(root, "typo"), "v1.0.0", io.Discard); err == nil {
		t.Error("a folder that does not exist was accepted inside a course")
	}

	// A course that was left half written is finished.
	m, err := written.Read(os.DirFS(root), recordName)
	must(t, err)
	m.Unfinished = true
	must(t, m.Write(filepath.Join(root, recordName)))
	must(t, os.Remove(filepath.Join(root, "go.sum")))
	if missing := Missing(root); len(missing) != 1 || missing[0] != "go.sum" {
		t.Errorf("missing: %q", missing)
	}
	t.Chdir(root)
	_, said = open("", "v1.0.0")
	expectSaid(t, said, "added    go.sum")
}

func TestFindOrUnpack(t *testing.T) {
	t.Setenv("GRIDLAB_CACHE", t.TempDir())
	root, err := FindOrUnpack(t.Context(), t.TempDir(), io.Discard)
	must(t, err)
	if !strings.HasPrefix(root, os.Getenv("GRIDLAB_CACHE")) || moduleOf(root) != Module || !exists(filepath.Join(root, "gridlib/grid.go")) {
		t.Errorf("%s is not a course in the cache", root)
	}
}
