package show

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// chapterLink returns the address of a chapter from the notebook that is
// running, or "" if that notebook lies outside the course.
func chapterLink(chapter string) string {
	file := chapter + ".ipynb"
	_, source, _, _ := runtime.Caller(0)
	course, err := filepath.EvalSymlinks(cmp.Or(os.Getenv("GRIDLAB_COURSE"), filepath.Join(source, "..", "..", "..")))
	if _, beside := os.Stat(file); beside == nil || err != nil { // in the book, there are no folders
		return file
	}
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	if inside, err := filepath.Rel(course, here); err != nil || !filepath.IsLocal(inside) {
		return ""
	}
	link, _ := filepath.Rel(here, filepath.Join(course, "notebooks", string(lang), file))
	return filepath.ToSlash(link)
}
