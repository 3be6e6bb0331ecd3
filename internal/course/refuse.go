package course

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/semver"

	"example.com/gridlab/internal/run/proc"
)

// refuse says why the folder must be left alone, if it must.
func (w *writer) refuse() error {
	if info, err := os.Stat(w.Root); err == nil && !info.IsDir() {
		return errors.New("it is a file. Name a folder")
	}
	if exists(filepath.Join(w.Root, recordName)) {
		return nil
	}
	switch module := moduleOf(w.Root); {
	case module == Module && exists(filepath.Join(w.Root, ".git")):
		return errors.New(`it is a git checkout of gridlab. ` +
			`Use "git pull" to update it, and "git restore FILE" to get a file back`)
	case module != Module && module != "":
		return fmt.Errorf("it holds another Go module, %s. Choose a new folder", module)
	}
	if outer, inside := enclosing(w.Root); inside {
		advice := "To update that course, run: gridlab init " + proc.Quote(outer)
		if !exists(filepath.Join(outer, recordName)) {
			advice = RestoreAdvice(outer)
		}
		return fmt.Errorf("it is inside the course in %s. For a second course, name a folder outside it.\n%s", outer, advice)
	}
	return nil
}

// enclosing returns the course that lies above dir, once links are followed.
// dir need not exist.
func enclosing(dir string) (root string, ok bool) {
	for above, rest := dir, ""; above != filepath.Dir(above); above = filepath.Dir(above) {
		if target, err := filepath.EvalSymlinks(above); err == nil {
			dir = filepath.Join(target, rest)
			break
		}
		rest = filepath.Join(filepath.Base(above), rest)
	}
	return Find(filepath.Dir(dir))
}

// refuseDowngrade says why the course may be newer than this gridlab, if it may.
// A build with no version, "devel", could have been made from any commit.
func (w *writer) refuseDowngrade() error {
	const advice = "Install the newer gridlab, choose another folder, or go back on purpose with --force"
	switch was := w.before.Version; {
	case w.force || !semver.IsValid(was):
		return nil
	case !semver.IsValid(w.version):
		return fmt.Errorf("it is from gridlab %s, and this build (%s) may be older. %s", was, w.version, advice)
	case semver.Compare(was, w.version) > 0:
		return fmt.Errorf("it is from gridlab %s, and this is the older %s. %s", was, w.version, advice)
	}
	return nil
}
