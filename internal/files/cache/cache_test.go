package cache

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPart(t *testing.T) Part {
	t.Setenv("GRIDLAB_CACHE", filepath.Join(t.TempDir(), "cache"))
	part := NewPart("tool", "1.0")
	return part
}

func (p Part) tool() string { return filepath.Join(p.Dir, "tool") }

// fill fails unless it starts from nothing.
func (p Part) fill() error {
	return errors.Join(os.Mkdir(p.Dir, 0o777), os.WriteFile(p.tool(), []byte("program"), 0o777))
}

func TestKeyTellsPinsApart(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") || Key("a") == Key("b") {
		t.Error("different pins share a key")
	}
}

func TestOneOfManyBuilds(t *testing.T) {
	part := newPart(t)
	var builds atomic.Int32
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			err := part.Ensure(t.Context(), io.Discard, func() error { builds.Add(1); return part.fill() })
			if err = errors.Join(err, part.Check()); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if builds.Load() != 1 {
		t.Errorf("built %d times", builds.Load())
	}
}

func TestDamageIsFoundAndRepaired(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(Part) error
		want   string
	}{
		"deleted":        {func(p Part) error { return os.Remove(p.tool()) }, "tool is missing"},
		"truncated":      {func(p Part) error { return os.Truncate(p.tool(), 2) }, "tool has changed"},
		"not executable": {func(p Part) error { return os.Chmod(p.tool(), 0o600) }, "tool has changed"},
		"killed":         {func(p Part) error { return os.Remove(p.inventoryPath()) }, "unfinished"},
		"bad inventory":  {func(p Part) error { return os.Truncate(p.inventoryPath(), 9) }, "unfinished"},
		"now a file":     {func(p Part) error { return errors.Join(p.Remove(), os.WriteFile(p.Dir, nil, 0o666)) }, "unfinished"},
	} {
		t.Run(name, func(t *testing.T) {
			part := newPart(t)
			must(t, part.Ensure(t.Context(), io.Discard, part.fill))
			must(t, c.damage(part))
			var said bytes.Buffer
			must(t, part.Ensure(t.Context(), &said, part.fill))
			must(t, part.Check())
			if !strings.Contains(said.String(), c.want) {
				t.Errorf("said %q, want %q", &said, c.want)
			}
		})
	}
}

func TestMovedPartIsNotWholeButALinkToItIs(t *testing.T) {
	part := newPart(t)
	must(t, part.Ensure(t.Context(), io.Discard, part.fill))
	linked, moved := Part{part.Dir + "-link"}, Part{part.Dir + "-moved"}
	must(t, os.Symlink(part.Dir, linked.Dir))
	must(t, linked.Check())
	must(t, os.Rename(part.Dir, moved.Dir))
	if err := moved.Check(); err == nil || !strings.Contains(err.Error(), "was moved") {
		t.Errorf("got %v", err)
	}
}

func TestFailedBuildLeavesNothing(t *testing.T) {
	part, failure := newPart(t), errors.New("no network")
	err := part.Ensure(t.Context(), io.Discard, func() error { return errors.Join(part.fill(), failure) })
	if !errors.Is(err, failure) || !errors.Is(part.Check(), ErrAbsent) {
		t.Errorf("Ensure: %v; Check: %v", err, part.Check())
	}
}

type cancelOnWrite context.CancelFunc

func (c cancelOnWrite) Write(p []byte) (int, error) { c(); return len(p), nil }

func TestWaitingIsAnnouncedAndCanBeInterrupted(t *testing.T) {
	part := newPart(t)
	must(t, part.Ensure(t.Context(), io.Discard, func() error {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if err := part.Ensure(ctx, cancelOnWrite(cancel), part.fill); !errors.Is(err, context.Canceled) {
			t.Errorf("the second command got %v", err)
		}
		return part.fill()
	}))
}

func TestUnusableCacheNamesTheSetting(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o666))
	for _, dir := range []string{file, filepath.Join(t.TempDir(), "a"+string(os.PathListSeparator)+"b")} {
		t.Setenv("GRIDLAB_CACHE", dir)
		if _, err := Create(); err == nil || !strings.Contains(err.Error(), "Set GRIDLAB_CACHE") {
			t.Errorf("%s: got %v", dir, err)
		}
	}
}
