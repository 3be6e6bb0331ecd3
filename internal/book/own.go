package book

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/files/written"
	"example.com/gridlab/internal/notebook"
)

// withoutOwnWork returns the chapters that are not the user's own, and a course in
// which they have none of their answers or paths. It says what it has left out.
// If that is anything, the course is a copy, in the empty folder scratch.
func (x *Exporter) withoutOwnWork(ctx context.Context, root, scratch string, names []string) (string, []string, error) {
	record, _ := written.Read(os.DirFS(root), "course.lock") // a checkout has none
	var kept, added, changed []string
	for _, name := range names {
		if source := "notebooks/src/" + name + ".md"; len(record.Files) > 0 && record.Files[source] == nil {
			added = append(added, source)
			continue
		}
		kept = append(kept, name)
		for _, lang := range notebook.Languages {
			path := "notebooks/" + lang + "/" + name + ".ipynb"
			if data, err := os.ReadFile(filepath.Join(root, path)); err == nil && stampIfAsBuilt(data, root) == "" {
				changed = append(changed, path)
			}
		}
	}
	if added == nil && changed == nil {
		return root, kept, nil
	}
	x.report("The book is the course as it came, without your own work in:\n  %s\nTo publish that too, add --my-changes.",
		strings.Join(slices.Concat(changed, added), "\n  "))
	if err := os.CopyFS(scratch, course.InFolder(root)); err != nil {
		return "", nil, err
	}
	return scratch, kept, x.restore(ctx, root, scratch, changed)
}

// stampIfAsBuilt returns the stamp of a notebook's cells, or "" if someone has
// edited it, or has run it so that it names their folders.
func stampIfAsBuilt(data []byte, root string) string {
	nb, err := notebook.Decode(data)
	if err != nil || nb.Stamp("cells") != written.Stamp(data) {
		return ""
	}
	home, _ := os.UserHomeDir()
	for _, dir := range []string{root, home} {
		if len(dir) > 1 && bytes.Contains(data, []byte(dir+"/")) {
			return ""
		}
	}
	return nb.Stamp("cells")
}

// restore makes notebooks in scratch what they were when they were built: the
// command's own copies if those are the same chapters, and otherwise built anew.
func (x *Exporter) restore(ctx context.Context, root, scratch string, paths []string) error {
	var unknown []string
	for _, path := range paths {
		original, _ := fs.ReadFile(course.Files, path)
		nb, err := notebook.Read(filepath.Join(scratch, path))
		if stamp := stampIfAsBuilt(original, root); err != nil || stamp == "" || stamp != nb.Stamp("cells") {
			unknown = append(unknown, strings.TrimSuffix(filepath.Base(path), ".ipynb"))
		} else if err := atomicfile.Write(filepath.Join(scratch, path), original); err != nil {
			return err
		}
	}
	if unknown == nil {
		return nil
	}
	cacheDir, err := cache.Dir()
	if err != nil {
		return err
	}
	x.report("Building a fresh copy of each from its source. Yours stay as they are.")
	build := notebook.Build{
		Root: scratch, Jupyter: x.jupyter, Cache: filepath.Join(cacheDir, "runs"), Progress: x.Progress,
		Chapters: slices.Compact(unknown), Force: true, AcceptOneSided: true,
	}
	if err := build.Run(ctx); err != nil {
		return fmt.Errorf("building the chapters without your changes: %w", err)
	}
	return nil
}
