package cache

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/gridlab/internal/files/atomicfile"
)

// ErrAbsent is what Check says of a part that was never built.
var ErrAbsent = errors.New("not set up yet")

// An inventory is written last, so that it marks a part as finished. With it,
// damage is found before it turns into a puzzling error from Python.
type inventory struct {
	Dir   string // a Python environment works only where it was made
	Files []item
}

type item struct {
	Name       string
	Size       int64
	Executable bool `json:",omitempty"`
}

func newItem(name string, info fs.FileInfo) item {
	return item{name, info.Size(), info.Mode()&0o100 != 0}
}

func (p Part) inventoryPath() string { return filepath.Join(p.Dir, ".inventory.json") }

// unlisted names the folders that change in use, or that nothing reads.
var unlisted = map[string]bool{
	"__pycache__": true, "conda-meta": true, "include": true, "man": true,
	"terminfo": true, "zoneinfo": true, "locale-data": true, "typeshed": true, "tests": true,
}

func (p Part) takeInventory() error {
	list := inventory{Dir: p.Dir}
	if err := os.MkdirAll(p.Dir, 0o777); err != nil {
		return err
	}
	err := fs.WalkDir(os.DirFS(p.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && unlisted[entry.Name()] {
			return fs.SkipDir
		}
		// Links are followed: a venv is lost with the Python that it points to.
		if info, err := os.Stat(filepath.Join(p.Dir, name)); err == nil && info.Mode().IsRegular() {
			list.Files = append(list.Files, newItem(name, info))
		}
		return err
	})
	if err != nil {
		return err
	}
	data, _ := json.Marshal(list) // names and numbers cannot fail
	return atomicfile.Write(p.inventoryPath(), data)
}

// Check returns nil if the part was finished and each of its files is still
// there at its size. Otherwise it returns ErrAbsent, or says what is damaged.
func (p Part) Check() error {
	if _, err := os.Lstat(p.Dir); err != nil {
		return ErrAbsent
	}
	var list inventory
	if data, err := os.ReadFile(p.inventoryPath()); err != nil || json.Unmarshal(data, &list) != nil {
		return fmt.Errorf("%s was left unfinished", p.Dir)
	}
	if list.Dir != p.Dir && !atomicfile.Same(list.Dir, p.Dir) {
		return fmt.Errorf("%s was moved from %s", p.Dir, list.Dir)
	}
	for _, want := range list.Files {
		path := filepath.Join(p.Dir, want.Name)
		info, err := os.Stat(path)
		if err != nil {
			return fmt.Errorf("%s is missing", path)
		}
		if newItem(want.Name, info) != want {
			return fmt.Errorf("%s has changed", path)
		}
	}
	return nil
}
