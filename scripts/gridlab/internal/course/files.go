package course

import (
	"io/fs"
	"strings"
)

// readFiles returns the files of a course by their slash-separated names. It
// leaves out the command's tests, which need a checkout.
func readFiles(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || isCommandTest(name) {
			return err
		}
		files[name], err = fs.ReadFile(source, name)
		return err
	})
	return files, err
}

func isCommandTest(name string) bool {
	return strings.HasPrefix(name, "scripts/") &&
		(strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") || strings.Contains(name, "/testenv/"))
}
