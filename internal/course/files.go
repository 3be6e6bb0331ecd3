package course

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Files is the command's own copy of the course. The command sets it as it starts.
var Files fs.FS

// parts are the files and folders that make up a course, besides its chapters.
var parts = []string{
	"go.mod", "go.sum", "LICENSE", "README.md", "README.ko.md", "CHANGELOG.md", "course.go", recordName,
	"gridlib", "internal", "images", "docs", "scripts/gridlab", "notebooks/src", "notebooks/programs",
	"notebooks/setup.sh",
}

var (
	plainName   = regexp.MustCompile(`^\w[\w.+-]*$`)
	editionFile = regexp.MustCompile(`^notebooks/[a-z]{2}(?:/(.*)\.ipynb)?$`) // or the folder of an edition
	// Tests need a checkout. The rest is left behind by tools.
	leftOut = regexp.MustCompile(`^internal/dev$|(_test\.go|/testdata)$|` +
		`/(node_modules|__pycache__)$|\.(ipynb|class|out|exe|test|prof)$`)
	// These tests are a learner's to read, or a leader's to run on an added problem.
	keptTest = regexp.MustCompile(`^gridlib/(problem/catalog/)?\w+_test\.go$`)
)

// InFolder returns the files of the course that lies in root.
func InFolder(root string) fs.FS { return folder{os.DirFS(root)} }

// folder is a file system that lists only what belongs to the course.
type folder struct{ fs.FS }

func (f folder) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.FS, dir)
	foreign := func(entry fs.DirEntry) bool { return !f.holds(path.Join(dir, entry.Name()), entry) }
	return slices.DeleteFunc(entries, foreign), err
}

func (f folder) holds(name string, entry fs.DirEntry) bool {
	has := func(name string) bool {
		_, err := fs.Stat(f.FS, name)
		return err == nil
	}
	ordinary := entry.Type().IsRegular() || entry.IsDir() && !has(name+"/go.mod")
	if !ordinary || !plainName.MatchString(entry.Name()) {
		return false
	}
	if match := editionFile.FindStringSubmatch(name); match != nil {
		return entry.IsDir() && match[1] == "" || has("notebooks/src/"+match[1]+".md")
	}
	if leftOut.MatchString(name) {
		return keptTest.MatchString(name)
	}
	return slices.ContainsFunc(parts, func(part string) bool {
		return strings.HasPrefix(name+"/", part+"/") || entry.IsDir() && strings.HasPrefix(part, name+"/")
	})
}

// readFiles returns the files of a course by their slash-separated names.
func readFiles(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name], err = fs.ReadFile(source, name)
		return err
	})
	return files, err
}
