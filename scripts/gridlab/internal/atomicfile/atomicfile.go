// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write puts data in the file at path, whose folder must exist. If it fails or
// is interrupted, an earlier file is left as it was.
//
// An existing file keeps its permissions, and a symbolic link is followed.
// What is not a file, such as /dev/stdout, is written to directly.
func Write(path string, data []byte) error {
	earlier, err := os.Stat(path)
	if err != nil {
		return replace(path, data, nil)
	}
	if !earlier.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return replace(target, data, earlier)
}

// replace writes a file beside path and renames it to path.
func replace(path string, data []byte, earlier fs.FileInfo) error {
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".gridlab-%016x.tmp", rand.Uint64()))
	// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return describe(path, err)
	}
	defer os.Remove(draft)
	if earlier != nil {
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
