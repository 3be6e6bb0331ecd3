// Package cache keeps what gridlab installs for itself. Any number of commands
// may use it at once, and any of them may be killed at any moment.
package cache

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/gridlab/internal/lab/voice"
)

// Dir returns the cache's folder, which may not exist yet: $GRIDLAB_CACHE, or
// "gridlab" in the user's cache folder.
func Dir() (string, error) {
	dir := os.Getenv("GRIDLAB_CACHE")
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", unusable(err)
		}
		dir = filepath.Join(base, "gridlab")
	}
	dir, err := filepath.Abs(dir)
	if err == nil && strings.ContainsRune(dir, os.PathListSeparator) {
		err = unusable(fmt.Errorf("%s cannot go on PATH, because of its %q", dir, os.PathListSeparator))
	}
	return dir, err
}

// Create makes the cache's folder, and checks that it can be written to.
func Create() (string, error) {
	dir, err := Dir()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", unusable(err)
	}
	probe, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return "", unusable(fmt.Errorf("%s: %w", dir, errors.Unwrap(err)))
	}
	return dir, errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func unusable(cause error) error {
	return voice.Errorf("cannot use the cache: %w\nSet GRIDLAB_CACHE to a folder of your own, for example: %s",
		"캐시를 쓸 수 없습니다: %w\nGRIDLAB_CACHE에 쓰기 권한이 있는 폴더를 지정하세요. 예: %s",
		cause, `export GRIDLAB_CACHE="$HOME/gridlab-cache"`)
}

// Key returns a short name that changes whenever one of the pins does.
func Key(pins ...string) string {
	hash := sha256.New()
	for _, pin := range pins {
		fmt.Fprintf(hash, "%d:%s", len(pin), pin)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:6])
}

// Contents returns a pin that changes with any file at or below the named ones, tests aside.
func Contents(dir fs.FS, names ...string) string {
	var pins []string
	for _, top := range names {
		_ = fs.WalkDir(dir, top, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "/testdata/") {
				data, _ := fs.ReadFile(dir, name) // whatever uses the file will report that
				pins = append(pins, name, string(data))
			}
			return nil
		})
	}
	return Key(pins...)
}

// A Part is a folder of the cache that is built once for a set of pins.
type Part struct {
	Dir string
}

// NewPart returns the part with the given name and pins, built or not. With no
// cache to put it in, it has no Dir, and [Part.Ensure] says why.
func NewPart(name string, pins ...string) (p Part) {
	if dir, err := Dir(); err == nil {
		p.Dir = filepath.Join(dir, name+"-"+Key(pins...))
	}
	return p
}

// Ensure calls build to fill p.Dir, unless the part is whole already. Build
// starts with no folder at p.Dir, and no other command builds the part meanwhile.
func (p Part) Ensure(ctx context.Context, progress io.Writer, build func() error) error {
	if p.Check() == nil {
		return nil
	}
	if _, err := Create(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(p.Dir), 0o777); err != nil {
		return unusable(err)
	}
	lock := flock.New(p.Dir + ".lock")
	defer lock.Close()
	locked, err := lock.TryLock()
	if err == nil && !locked {
		voice.Tell(progress, "Waiting for another gridlab, which is setting up %s",
			"다른 gridlab이 준비를 마치기를 기다립니다: %s", p.Dir)
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if ctx.Err() != nil || err != nil {
		return cmp.Or(ctx.Err(), unusable(err))
	}
	switch fault := p.Check(); {
	case fault == nil:
		return nil
	case !errors.Is(fault, ErrAbsent):
		voice.Tell(progress, "Repairing the cache: %v", "캐시를 복구합니다: %v", fault)
	}
	if err := p.Remove(); err != nil {
		return unusable(err)
	}
	if err := build(); err != nil {
		return errors.Join(err, p.Remove())
	}
	return p.takeInventory()
}

// Remove deletes the part, so that Ensure builds it again.
func (p Part) Remove() error {
	// The inventory goes first: without it, whatever is left counts for nothing.
	_ = os.Remove(p.inventoryPath())
	return os.RemoveAll(p.Dir)
}
