package book

import (
	"context"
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

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/written"
)

const (
	recordName = ".gridlab-book"
	draftName  = ".gridlab-book-draft"
)

// readRecord returns what earlier exports wrote in out. With no record, or a damaged one, that is nothing.
func readRecord(out string) (written.Record, error) {
	record, err := written.Read(os.DirFS(out), recordName)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, written.ErrDamaged) {
		err = nil
	}
	return record, err
}

// checkFolder fails if writing the named files would overwrite someone's work.
func checkFolder(out string, names []string) error {
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, and the book needs a folder", out)
	}
	record, err := readRecord(out)
	if err != nil {
		return err
	}
	var foreign []string
	for _, name := range names {
		if found, _, err := written.Find(out, name); !errors.Is(err, fs.ErrNotExist) && !found.Untouched(record.Files[name]) {
			foreign = append(foreign, name)
		}
	}
	if len(foreign) > 5 {
		foreign = append(foreign[:4], fmt.Sprintf("and %d more", len(foreign)-4))
	}
	if foreign != nil {
		return fmt.Errorf(
			"the book would overwrite files in %s that no export wrote, or that were changed since: %s\nMove them, "+
				"or choose another folder with --out", out, strings.Join(foreign, ", "))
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
	earlier, err := readRecord(out)
	if err != nil {
		return err
	}
	draft := filepath.Join(out, draftName)
	defer os.RemoveAll(draft)
	if err := errors.Join(os.RemoveAll(draft), os.Mkdir(draft, 0o777)); err != nil {
		return err
	}
	fresh := written.Record{Files: map[string][]written.Mark{}}
	for i, name := range names {
		if err := errors.Join(context.Cause(ctx),
			atomicfile.Write(filepath.Join(draft, strconv.Itoa(i)), files[name])); err != nil {
			return err
		}
		fresh.Files[name] = []written.Mark{written.MarkOf(name, files[name])}
	}
	if err := earlier.Expecting(fresh.Files).Write(filepath.Join(out, recordName)); err != nil {
		return err
	}
	if err := moveIn(out, draft, names); err != nil {
		return err
	}
	for name, marks := range earlier.Files {
		if found, _, _ := written.Find(out, name); files[name] == nil && found.Untouched(marks) &&
			os.Remove(filepath.Join(out, name)) != nil {
			fresh.Files[name] = marks // for the next export to try
		}
	}
	return fresh.Write(filepath.Join(out, recordName))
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
