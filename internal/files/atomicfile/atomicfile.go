// Package atomicfile writes a file whole or not at all, and clears away the
// temporary files of processes that were killed.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Write puts data in the file at path, whose folder must exist. If it fails or
// is interrupted, an earlier file is left as it was.
//
// An existing file keeps its permissions; see [Check] for those that are
// refused. A device or a pipe, such as /dev/stdout, is written to directly.
func Write(path string, data []byte) error {
	if err := Check(path); err != nil {
		return err
	}
	if isStream(path) {
		return os.WriteFile(path, data, 0o666)
	}
	return replace(path, data)
}

// Check returns the error for a path that [Write] must not or cannot replace:
// a symbolic link, a read-only file, a folder, or a file in no folder.
func Check(path string) error {
	info, err := os.Lstat(path)
	switch {
	case isStream(path):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
	case err != nil:
	case info.IsDir():
		err = errors.New("it is a folder. Name a file")
	case info.Mode()&fs.ModeSymlink != 0:
		target, _ := os.Readlink(path)
		err = fmt.Errorf("it is a link to %s. Name that file to replace it, or choose another name", target)
	case info.Mode()&0o200 == 0:
		err = errors.New("it is read-only. Make it writable to replace it, or choose another name")
	}
	if err != nil {
		return describe(path, err)
	}
	return nil
}

// isStream reports whether path is a device, a pipe or an open descriptor.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() &&
		(!info.Mode().IsRegular() || path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/"))
}

// replace writes a file beside path and renames it to path.
func replace(path string, data []byte) error {
	Sweep(filepath.Dir(path))
	draft := tempName(filepath.Dir(path))
	// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return describe(path, err)
	}
	defer os.Remove(draft)
	if runtime.GOOS != "windows" { // which cannot rename an open file
		defer hold(draft)()
	}
	if earlier, err := os.Stat(path); err == nil {
		_ = f.Chmod(earlier.Mode().Perm()) // some file systems have no permissions
	}
	_, err = f.Write(data)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return describe(path, err)
	}
	if err := os.Rename(draft, path); err != nil {
		return describe(path, err)
	}
	return nil
}

// describe names the file that the caller asked for, and not the draft.
func describe(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("writing %s: %w", path, err)
}

// WriteAll is [Write] for a file whose folder may have to be made.
func WriteAll(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return Write(path, data)
}

// Same reports whether two paths lead to one file or folder.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
