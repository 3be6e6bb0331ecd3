package atomicfile

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// A process holds a lock on each of its temporary files and folders. The lock
// ends when the process does, however it ends, and the next one that makes a
// temporary file in the same place removes what nobody holds.

const tempPattern = ".gridlab-????????????????.tmp"

func tempName(dir string) string {
	return filepath.Join(dir, fmt.Sprintf(".gridlab-%016x.tmp", rand.Uint64()))
}

// hold locks a file or folder, which must still be empty, until release is called.
func hold(path string) (release func()) {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	_, _ = lock.TryLock() // where nothing can be locked, nothing is swept
	return func() { lock.Close() }
}

// Sweep removes the temporary files and folders that killed processes left in dir.
func Sweep(dir string) {
	names, _ := fs.Glob(os.DirFS(dir), tempPattern)
	for _, name := range names {
		path := filepath.Join(dir, name)
		if !begun(path) {
			continue
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
		if free, _ := lock.TryLock(); free {
			os.RemoveAll(path)
			lock.Close()
		}
	}
}

// begun reports whether the maker of a temporary file or folder has had time to hold it.
func begun(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return false
	}
	entries, _ := os.ReadDir(path)
	return len(entries) > 0 || !info.IsDir() && info.Size() > 0 || time.Since(info.ModTime()) > time.Minute
}

// TempDir makes a private folder in the system's temporary one. If the process
// is killed before it calls remove, a later TempDir removes the folder.
func TempDir() (dir string, remove func(), err error) {
	Sweep(os.TempDir())
	held := tempName(os.TempDir())
	if err := os.Mkdir(held, 0o700); err != nil {
		return "", nil, err
	}
	release := hold(held)
	remove = func() {
		os.RemoveAll(held)
		release()
	}
	dir = filepath.Join(held, "gridlab")
	if err := os.Mkdir(dir, 0o700); err != nil {
		remove()
		return "", nil, err
	}
	return dir, remove, nil
}
