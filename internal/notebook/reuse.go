package notebook

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
)

// keptTimings returns, for each of the edition's timing cells whose code has
// not changed, the outputs that the stored notebook holds. It also reports
// whether that leaves any cell to be measured.
func (e *edition) keptTimings(stored *Notebook) (kept map[*sourceCell][]Output, measures bool) {
	kept = map[*sourceCell][]Output{}
	for _, cell := range e.code() {
		if !cell.Tagged(tagTiming) {
			continue
		}
		i := slices.IndexFunc(stored.Cells, func(old Cell) bool { return old.ID == cell.ID && old.Source == cell.Source })
		if i >= 0 && len(stored.Cells[i].Outputs) > 0 && stored.Cells[i].Failure() == "" &&
			stored.Cells[i].printed("stderr") == "" {
			kept[cell] = stored.Cells[i].Outputs
		} else {
			measures = true
		}
	}
	return kept, measures
}

// keepOutputs gives the edition's cells the outputs that the stored notebook holds for them.
func (e *edition) keepOutputs(stored *Notebook) {
	for _, cell := range e.code() {
		if i := slices.IndexFunc(stored.Cells, func(old Cell) bool { return old.ID == cell.ID }); i >= 0 {
			cell.Count, cell.Outputs = stored.Cells[i].Count, stored.Cells[i].Outputs
		}
	}
}

// libraryDigest sums up the Go source that a cell can import.
func libraryDigest(root string) string {
	return cache.Contents(os.DirFS(root), "go.mod", "go.sum", "gridlib", "internal")
}

// reachesOut matches code whose output may depend on files or other programs.
var reachesOut = regexp.MustCompile(`(?m)^!|^%%\w|\bexec\.|\bos\.(Open|Read|Stat|DirFS|Getenv)`)

// savedRun is the latest sound run of an edition. It spares the kernel when only prose changed.
type savedRun struct {
	path string // empty if runs of this edition are not to be reused
	key  string
}

func (e *edition) savedRun(folder, library string) savedRun {
	if folder == "" || slices.ContainsFunc(e.code(), func(cell *sourceCell) bool {
		return !cell.Tagged(tagSetup) && reachesOut.MatchString(string(cell.Source))
	}) {
		return savedRun{}
	}
	return savedRun{filepath.Join(folder, e.lang+"-"+e.chapter.name+".ipynb"),
		digest(library, string(e.program().Bytes()))}
}

func (s savedRun) load() *Notebook {
	if ran, err := Read(s.path); err == nil && ran.Metadata["key"] == s.key {
		return ran
	}
	return nil
}

// save may fail: that only costs time.
func (s savedRun) save(ran *Notebook) {
	if s.path != "" {
		ran.Metadata["key"] = s.key
		_ = atomicfile.WriteAll(s.path, ran.Bytes())
	}
}
