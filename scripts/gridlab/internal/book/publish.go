package book

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/gridlab/scripts/gridlab/internal/atomicfile"
)

// The manifest lists the digest and the path of each file that an export wrote.
// A file is the export's to replace or delete only while it matches a line.
const (
	manifestName = ".gridlab-book"
	draftName    = ".gridlab-book-draft"
)

type manifest map[string]bool

func manifestLine(name string, data []byte) string {
	return fmt.Sprintf("%x  %s", sha256.Sum256(data), name)
}

func readManifest(out string) (manifest, error) {
	data, err := os.ReadFile(filepath.Join(out, manifestName))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	m := manifest{}
	for line := range strings.Lines(string(data)) {
		m[strings.TrimSpace(line)] = true
	}
	return m, err
}

func (m manifest) write(out string) error {
	return atomicfile.Write(filepath.Join(out, manifestName), []byte(strings.Join(slices.Sorted(maps.Keys(m)), "\n")+"\n"))
}

// owns reports whether the file is in out just as an export left it.
func (m manifest) owns(out, name string) bool {
	if info, err := os.Lstat(filepath.Join(out, name)); err != nil || !info.Mode().IsRegular() || !filepath.IsLocal(name) {
		return false
	}
	data, err := os.ReadFile(filepath.Join(out, name))
	return err == nil && m[manifestLine(name, data)]
}

// checkFolder fails if writing the named files would overwrite someone's work.
func checkFolder(out string, names []string) error {
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, and the book needs a folder", out)
	}
	m, err := readManifest(out)
	if err != nil {
		return err
	}
	var foreign []string
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(out, name)); !errors.Is(err, fs.ErrNotExist) && !m.owns(out, name) {
			foreign = append(foreign, name)
		}
	}
	if len(foreign) > 5 {
		foreign = append(foreign[:4], fmt.Sprintf("and %d more", len(foreign)-4))
	}
	if foreign != nil {
		return fmt.Errorf("the book would overwrite files in %s that no export wrote, or that were changed since: %s\nMove them, or choose another folder with --out", out, strings.Join(foreign, ", "))
	}
	return nil
}

// publish puts the files in out, in place of an earlier book. The slow part,
// writing, happens in a draft folder; only renames touch the earlier book.
func publish(ctx context.Context, out string, files map[string][]byte) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	// Two exports take turns, on file systems that can lock a folder.
	lock := flock.New(out, flock.SetFlag(os.O_RDONLY))
	if locked, _ := lock.TryLockContext(ctx, 100*time.Millisecond); locked {
		defer lock.Close()
	}
	names := slices.Sorted(maps.Keys(files))
	if err := errors.Join(context.Cause(ctx), checkFolder(out, names)); err != nil {
		return err
	}
	earlier, err := readManifest(out)
	if err != nil {
		return err
	}
	draft := filepath.Join(out, draftName)
	defer os.RemoveAll(draft)
	if err := errors.Join(os.RemoveAll(draft), os.Mkdir(draft, 0o777)); err != nil {
		return err
	}
	fresh := manifest{}
	for i, name := range names {
		if err := errors.Join(context.Cause(ctx), atomicfile.Write(filepath.Join(draft, strconv.Itoa(i)), files[name])); err != nil {
			return err
		}
		fresh[manifestLine(name, files[name])] = true
	}
	// If the power fails from here on, the next export knows both books' files for its own.
	both := maps.Clone(earlier)
	maps.Copy(both, fresh)
	if err := both.write(out); err != nil {
		return err
	}
	if err := moveIn(out, draft, names); err != nil {
		return err
	}
	for line := range earlier {
		if _, name, _ := strings.Cut(line, "  "); files[name] == nil && earlier.owns(out, name) {
			if err := os.Remove(filepath.Join(out, name)); err != nil {
				fresh[line] = true // for the next export to try
			}
		}
	}
	return fresh.write(out)
}

// moveIn renames the draft's files 0, 1, 2… to their names. If one cannot be
// moved, it puts back those that it has replaced.
func moveIn(out, draft string, names []string) error {
	var undo []func() error
	for i, name := range names {
		target := filepath.Join(out, name)
		old, missing := os.ReadFile(target)
		err := os.MkdirAll(filepath.Dir(target), 0o777)
		if err == nil {
			err = os.Rename(filepath.Join(draft, strconv.Itoa(i)), target)
		}
		if err != nil {
			for _, step := range undo {
				err = errors.Join(err, step())
			}
			return err
		}
		undo = append(undo, func() error {
			if missing != nil {
				return os.Remove(target)
			}
			return atomicfile.Write(target, old)
		})
	}
	return nil
}
