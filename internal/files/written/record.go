// Package written tells the files that gridlab wrote from a person's work, so that
// only the former are ever replaced or removed.
package written

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/gridlab/internal/files/atomicfile"
)

const format = 1

// A Record lists what gridlab wrote in a folder.
type Record struct {
	Format     int    `json:"format"`
	Version    string `json:"version"`
	Unfinished bool   `json:"unfinished,omitempty"`
	// Files holds, for each name, the contents that count as untouched.
	Files map[string][]Mark `json:"files"`
}

// ErrDamaged means that a file is no record.
var ErrDamaged = errors.New("is damaged")

// listed matches a line of the plain list that books of the first release hold.
const listed = `(?m)^([0-9a-f]{64})  (.*?)\r?$`

// Read reads the named record. With any error, it returns an empty one.
func Read(dir fs.FS, name string) (Record, error) {
	data, err := fs.ReadFile(dir, name)
	if err != nil {
		return Record{}, err
	}
	var r Record
	err = json.Unmarshal(data, &r) // fills in Format even if a later format's other fields differ
	if r.Format > format {
		return Record{}, fmt.Errorf("its %s has format %d, from a newer gridlab than this one. "+
			"Install the newer gridlab, or choose another folder", name, r.Format)
	}
	for _, line := range regexp.MustCompile(listed).FindAllStringSubmatch(string(data), -1) {
		r, err = r.Expecting(map[string][]Mark{line[2]: {{Bytes: line[1]}}}), nil
	}
	outside := func(name string) bool { return !filepath.IsLocal(name) }
	if err != nil || r.Format < 1 || slices.ContainsFunc(slices.Collect(maps.Keys(r.Files)), outside) {
		return Record{}, fmt.Errorf("%s %w", name, ErrDamaged)
	}
	return r, nil
}

// Expecting returns an unfinished record in which the files' marks count too.
// Written before the files are, it lets the run after a kill know both the old
// contents and the new for ours.
func (r Record) Expecting(files map[string][]Mark) Record {
	both := Record{Format: format, Version: r.Version, Unfinished: true, Files: map[string][]Mark{}}
	maps.Copy(both.Files, r.Files)
	for name, marks := range files {
		for _, m := range marks {
			if !slices.Contains(both.Files[name], m) {
				both.Files[name] = append(slices.Clip(both.Files[name]), m)
			}
		}
	}
	return both
}

// Write stores the record at path.
func (r Record) Write(path string) error {
	r.Format = format
	data, err := json.MarshalIndent(r, "", "\t")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'))
}
