package course

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/written"
	"example.com/gridlab/internal/lab/voice"
)

// privateDir holds a course's lock, and the copies of replaced files.
const privateDir = ".gridlab"

// recordName is the record of what Init wrote. A command that is built inside
// a course folder embeds it, and so knows which files are the learner's.
const recordName = "course.lock"

// Init writes the embedded course, of the given version, into dir. In an
// earlier copy it restores what is missing, updates what is untouched, and
// keeps what the learner changed. If it is killed, the next Init carries on.
// Only with force does it go back to a version that is, or may be, older.
func Init(ctx context.Context, dir, version string, force bool) (*Report, error) {
	return initFrom(ctx, Files, dir, version, force)
}

func initFrom(ctx context.Context, source fs.FS, dir, version string, force bool) (*Report, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	w := writer{Report: &Report{Root: root, version: version}, force: force}
	if err = w.load(source); err == nil {
		err = w.run(ctx)
	}
	if errors.Is(err, fs.ErrPermission) {
		err = voice.Errorf("%w\nChoose a folder of your own, for example: gridlab init ~/gridlab-course",
			"%w\n쓰기 권한이 있는 폴더를 고르세요. 예: gridlab init ~/gridlab-course", err)
	}
	if err != nil {
		return nil, voice.Errorf("cannot write the course in %s: %w", "%s에 강의를 만들 수 없습니다: %w", root, err)
	}
	return w.Report, nil
}

// A writer brings one folder up to date.
type writer struct {
	*Report
	force   bool
	files   map[string][]byte         // the course to write
	shipped map[string][]written.Mark // what counts as untouched in that course
	before  written.Record            // what was written here earlier
}

func (w *writer) load(source fs.FS) (err error) {
	if w.files, err = readFiles(source); err != nil {
		return err
	}
	if _, inCourse := w.files[recordName]; !inCourse {
		w.shipped = map[string][]written.Mark{}
		for name, data := range w.files {
			w.shipped[name] = []written.Mark{written.MarkOf(name, data)}
		}
		return nil
	}
	// This command was built in a course folder, so it has embedded the learner's
	// changes. Recorded as untouched, they would be lost at the next upgrade.
	origin, err := written.Read(source, recordName)
	if err != nil {
		return fmt.Errorf("this gridlab was built in a course whose %w. Use an installed gridlab", err)
	}
	w.shipped = origin.Files
	maps.DeleteFunc(w.files, func(name string, _ []byte) bool { return w.shipped[name] == nil })
	return nil
}

func (w *writer) run(ctx context.Context) error {
	if err := w.refuse(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(w.Root, privateDir), 0o777); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(w.Root, privateDir, "lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()

	var err error
	w.before, err = written.Read(os.DirFS(w.Root), recordName)
	w.damaged = errors.Is(err, written.ErrDamaged)
	if err != nil && !w.damaged && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := w.refuseDowngrade(); err != nil {
		return err
	}
	w.was = w.before.Version
	w.fresh = w.before.Format == 0 && !w.damaged
	return w.update(ctx)
}

func (w *writer) update(ctx context.Context) error {
	record := w.before.Expecting(w.shipped)
	record.Version = w.version
	if err := record.Write(filepath.Join(w.Root, recordName)); err != nil {
		return err
	}
	names, swept := slices.Sorted(maps.Keys(record.Files)), map[string]bool{}
	if i := slices.Index(names, "go.mod"); i >= 0 { // first, as Find knows a course by it
		names[0], names[i] = names[i], names[0]
	}
	for _, name := range names {
		if err := ctx.Err(); err != nil {
			return err
		}
		if folder := filepath.Dir(name); !swept[folder] { // even one that needs no writing
			swept[folder] = true
			atomicfile.Sweep(filepath.Join(w.Root, folder))
		}
		marks, err := w.updateFile(name, record.Files[name])
		if err != nil {
			return err
		}
		if record.Files[name] = marks; marks == nil {
			delete(record.Files, name)
		}
	}
	record.Unfinished = false
	return record.Write(filepath.Join(w.Root, recordName))
}

// updateFile deals with one file, which is ours if it has one of the given
// marks. It returns the marks to record.
func (w *writer) updateFile(name string, known []written.Mark) ([]written.Mark, error) {
	path := filepath.Join(w.Root, name)
	want, wanted := w.files[name]
	shipped := w.shipped[name]

	found, have, err := written.Find(w.Root, name)
	if errors.Is(err, fs.ErrNotExist) {
		if !wanted {
			return shipped, nil
		}
		w.added = append(w.added, name)
		return shipped, atomicfile.WriteAll(path, want)
	}
	if err != nil {
		return nil, err
	}

	// Go code that the course has dropped would stop the build, and so would an old list of its files.
	stale := have != nil && (shipped == nil && filepath.Ext(name) == ".go" || wanted && name == "course.go")
	switch {
	case stale && !found.Untouched(known):
		w.movedAside = append(w.movedAside, name)
		err = atomicfile.WriteAll(filepath.Join(w.Root, privateDir, "replaced", name), have)
	case !found.Unedited(known):
		w.kept = append(w.kept, keptFile{name, wanted && len(known) > len(shipped), shipped == nil})
		return known, nil
	case bytes.Equal(have, want) && wanted, !wanted && shipped != nil:
		return shipped, nil
	case !found.Untouched(known): // a notebook that was run and saved
		if found.Unedited(shipped) {
			w.onlyRun = append(w.onlyRun, name)
			return shipped, nil
		}
		w.setAside++
		err = atomicfile.WriteAll(filepath.Join(w.Root, privateDir, "replaced", name), have)
	}
	if err != nil {
		return nil, err
	}
	if !wanted {
		w.removed = append(w.removed, name)
		return nil, w.remove(name)
	}
	w.updated = append(w.updated, name)
	return shipped, atomicfile.WriteAll(path, want)
}

// remove removes a file, and the folders that this leaves empty.
func (w *writer) remove(name string) error {
	err := os.Remove(filepath.Join(w.Root, name))
	for dir := filepath.Dir(name); dir != "."; dir = filepath.Dir(dir) {
		if info, err := os.Lstat(filepath.Join(w.Root, dir)); err == nil && info.IsDir() {
			_ = os.Remove(filepath.Join(w.Root, dir)) // it refuses a folder that holds anything
		}
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
