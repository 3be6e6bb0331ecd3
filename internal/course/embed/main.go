// Embed brings the go:embed lines of course.go up to date with the checkout.
// Run it after adding, renaming or removing a file of the course.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
)

func main() {
	root, ok := course.Find(".")
	if !ok {
		log.Fatal("run this in a checkout of gridlab")
	}
	if err := update(root); err != nil {
		log.Fatal(err)
	}
}

func update(root string) error {
	var lines []string
	err := fs.WalkDir(course.InFolder(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, "course.") {
			return err
		}
		if path.Ext(name) == ".ipynb" { // either edition will do, so a learner may rename the one that they read
			name = "notebooks/[ek][no]/" + path.Base(name)
		}
		lines = append(lines, "//go:embed "+name+"\n")
		return nil
	})
	if err != nil {
		return err
	}
	slices.Sort(lines)
	file := filepath.Join(root, "course.go")
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	const first = "//go:embed course.[gl]*[ok]\n"
	head, _, found := strings.Cut(string(source), first)
	if !found {
		return fmt.Errorf("%s lacks the line %q", file, first)
	}
	return atomicfile.Write(file, []byte(head+first+strings.Join(slices.Compact(lines), "")+"var Files embed.FS\n"))
}
