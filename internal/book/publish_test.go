package book

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want an error with %q, got: %v", part, err)
		}
	}
}

// edition returns a book whose files all hold text.
func edition(text string, names ...string) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range names {
		files[name] = []byte(text)
	}
	return files
}

func mustPublish(t *testing.T, out string, files map[string][]byte) {
	t.Helper()
	if err := publish(t.Context(), out, files); err != nil {
		t.Error(err)
	}
}

// wantFiles compares all that out holds, but for the record.
func wantFiles(t *testing.T, out string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	err := fs.WalkDir(os.DirFS(out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && name != recordName {
			got[name] = read(t, out, name)
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %v (%v), want %v", got, err, want)
	}
}

func TestPublishTouchesOnlyItsOwnFiles(t *testing.T) {
	parent := t.TempDir()
	out := filepath.Join(parent, "book")
	write(t, filepath.Join(out, "en/notes.txt"), "mine")
	mustPublish(t, out, edition("1", "index.html", "en/dropped.html", "en/edited.html"))
	write(t, filepath.Join(out, "en/edited.html"), "mine")
	write(t, filepath.Join(parent, "outside"), "mine")

	wantError(t, publish(t.Context(), out, edition("2", "index.html", "en/edited.html", "en/notes.txt")), "en/edited.html, en/notes.txt", "--out")
	wantFiles(t, out, map[string]string{"index.html": "1", "en/dropped.html": "1", "en/edited.html": "mine", "en/notes.txt": "mine"})

	mustPublish(t, out, edition("2", "index.html"))
	wantFiles(t, out, map[string]string{"index.html": "2", "en/edited.html": "mine", "en/notes.txt": "mine"})
	wantError(t, checkFolder(filepath.Join(parent, "outside"), nil), "is a file")
}

func TestAFailedPublishLeavesTheEarlierBook(t *testing.T) {
	out := t.TempDir()
	mustPublish(t, out, edition("1", "a.html", "b.html"))
	earlier := map[string]string{"a.html": "1", "b.html": "1"}

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	if err := publish(interrupted, out, edition("2", "a.html")); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted export returned %v", err)
	}
	wantFiles(t, out, earlier)

	// The last file cannot be moved in, after the others have been.
	if err := os.Symlink("nowhere", filepath.Join(out, "z")); err != nil {
		t.Fatal(err)
	}
	if err := publish(t.Context(), out, edition("2", "a.html", "new.html", "z/last.html")); err == nil {
		t.Error("no error")
	}
	wantFiles(t, out, earlier)

	// A killed export leaves its draft, and some files of each book.
	write(t, filepath.Join(out, draftName, "0"), "2")
	write(t, filepath.Join(out, "a.html"), "2")
	mustPublish(t, out, edition("3", "a.html"))
	wantFiles(t, out, map[string]string{"a.html": "3"})
}

func TestExportsAtOnceDoNotMix(t *testing.T) {
	out := t.TempDir()
	var running sync.WaitGroup
	for i := range 4 {
		running.Go(func() { mustPublish(t, out, edition(strconv.Itoa(i), "a", "b", "c")) })
	}
	running.Wait()
	last := read(t, out, "a")
	wantFiles(t, out, map[string]string{"a": last, "b": last, "c": last})
}

func TestABookOfTheFirstReleaseIsReplaced(t *testing.T) {
	out := t.TempDir()
	for _, name := range []string{"index.html", "dropped.html"} {
		write(t, filepath.Join(out, name), "1")
	}
	const one = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"
	write(t, filepath.Join(out, recordName), one+"  dropped.html\n"+one+"  index.html\n")
	mustPublish(t, out, edition("2", "index.html"))
	wantFiles(t, out, map[string]string{"index.html": "2"})
}
