package notebook

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/files/atomicfile"
)

// The lock file remembers which English cell went with which Korean one when
// the two last agreed.
const (
	lockPath   = "notebooks/src/translations.lock"
	lockHeader = "# Written by \"gridlab build\": chapter, English cell, Korean cell.\n"
)

// twins holds the digests of an English prose cell and of its Korean twin.
type twins [2]string

// lock holds each chapter's twins.
type lock map[string][]twins

func readLock(root string) (lock, error) {
	data, err := os.ReadFile(filepath.Join(root, lockPath))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	l := lock{}
	for i, line := range strings.Split(string(data), "\n") {
		switch f := strings.Fields(line); {
		case len(f) == 0 || f[0] == "#":
		case len(f) == 3:
			l[f[0]] = append(l[f[0]], twins{f[1], f[2]})
		default:
			return nil, fmt.Errorf("%s:%d: expected a chapter and two digests; mend the line or delete it", lockPath, i+1)
		}
	}
	return l, nil
}

func (l lock) write(root string) error {
	text := []byte(lockHeader)
	for _, name := range slices.Sorted(maps.Keys(l)) {
		for _, pair := range l[name] {
			text = fmt.Appendln(text, name, pair[0], pair[1])
		}
	}
	return atomicfile.Write(filepath.Join(root, lockPath), text)
}

// compareTwins returns what the lock file should now hold for the chapter,
// and an error for each pair that changed in one language only. Such a pair
// keeps its old entry, so that building again does not hide it.
func (c *chapter) compareTwins(locked []twins) (next []twins, oneSided error) {
	var starts []int
	for i := range c.cells {
		if c.isProse(i, "en") && c.isProse(i+1, "ko") {
			// Breaking lines elsewhere is no change.
			words := func(i int) string { return digest(strings.Fields(string(c.cells[i].Source))) }
			next, starts = append(next, twins{words(i), words(i + 1)}), append(starts, i)
		}
	}
	gone := slices.DeleteFunc(slices.Clone(locked), func(old twins) bool { return slices.Contains(next, old) })
	var errs []error
	for i, pair := range next {
		j := slices.IndexFunc(gone, func(old twins) bool { return old[0] == pair[0] || old[1] == pair[1] })
		if j < 0 || slices.Contains(locked, pair) {
			continue
		}
		changed, names := 0, []string{"English", "Korean"}
		if gone[j][0] == pair[0] {
			changed = 1
		}
		errs = append(errs, c.errorAt(c.cells[starts[i]+changed].line,
			"the %s text changed and the %s did not; change both, or build with --accept-one-sided", names[changed],
			names[1-changed]))
		next[i] = gone[j]
	}
	return next, errors.Join(errs...)
}
