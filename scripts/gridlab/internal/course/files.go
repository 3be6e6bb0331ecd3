package course

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Files is the command's own copy of the course. The command sets it as it starts.
var Files fs.FS

// patterns name the files of a course. They are the go:embed patterns of
// course.go in the top folder, and a test keeps the two alike.
const patterns = "go.mod go.sum LICENSE README.md README.ko.md course.* gridlib images docs scripts/gridlab " +
	"scripts/gridlab/_tool notebooks/src notebooks/programs notebooks/*/[0-9][0-9]-*.ipynb"

// InFolder returns the files that a command built in root would have embedded.
func InFolder(root string) fs.FS { return folder{os.DirFS(root)} }

// folder is a file system that lists only what belongs to the course.
type folder struct{ fs.FS }

func (f folder) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.FS, dir)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return !entry.IsDir() && !entry.Type().IsRegular() || !belongs(path.Join(dir, entry.Name()), entry.IsDir())
	}), err
}

// belongs reports whether a pattern names the file, or something in the folder.
// As with go:embed, a named folder brings all but names that start with . or _.
func belongs(name string, isDir bool) bool {
	parts := strings.Split(name, "/")
	return slices.ContainsFunc(strings.Fields(patterns), func(pattern string) bool {
		wanted := strings.Split(pattern, "/")
		for i, part := range parts {
			if i >= len(wanted) {
				if part[0] == '.' || part[0] == '_' {
					return false
				}
			} else if match, _ := path.Match(wanted[i], part); !match {
				return false
			}
		}
		return isDir || len(parts) >= len(wanted)
	})
}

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
