// Package group judges the exercises in the notebooks that a study group's members have saved.
package group

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/notebook"
)

// An exercise is one of the course's.
type exercise struct {
	chapter string
	name    string // of the function that the reader writes
	starter string
	check   string // the statement that judges it
}

var exerciseCell = regexp.MustCompile("(?s)```go tags=\\[[^\n]*\"exercise\"[^\n]*\n(.*?)\n%%\n(.*?)```")

// readExercises returns the exercises of each chapter. They come from the
// sources, because the course's notebooks may hold the leader's own edits.
func readExercises(course fs.FS) (map[string][]exercise, error) {
	sources, _ := fs.Glob(course, "notebooks/src/[0-9]*.md") // the pattern is sound
	chapters := map[string][]exercise{}
	for _, source := range sources {
		text, err := fs.ReadFile(course, source)
		if err != nil {
			return nil, err
		}
		chapter := strings.TrimSuffix(path.Base(source), ".md")
		chapters[chapter] = nil
		for _, cell := range exerciseCell.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1) {
			for _, name := range compose.Declared(compose.Cell{Source: cell[1]}) {
				if regexp.MustCompile(`[ \t(]` + name + `[()]`).MatchString(cell[2]) {
					chapters[chapter] = append(chapters[chapter], exercise{chapter, name, cell[1], cell[2]})
					break
				}
			}
		}
	}
	return chapters, nil
}

// cells returns a notebook's code, ending in the last cell that declares the answer. It is nil if none does.
func (e exercise) cells(nb *notebook.Notebook) []compose.Cell {
	var cells []compose.Cell
	answer := -1
	for _, c := range nb.Cells {
		if c.Type != notebook.Code {
			continue
		}
		cell := compose.Cell{Source: string(c.Source), Setup: c.Tagged("setup"), Edited: !c.Tagged("setup")}
		cell.Rejected = c.Tagged("raises-exception")
		if slices.Contains(compose.Declared(cell), e.name) {
			answer, cell.Rejected = len(cells), false
		}
		cells = append(cells, cell)
	}
	if answer < 0 {
		return nil
	}
	// JupyterLab lets a helper stand below. One above comes first, as it does in Run All.
	return slices.Concat(cells[answer+1:], cells[:answer+1])
}

// untouched reports whether a cell still holds the starter, in either edition.
func (e exercise) untouched(cell compose.Cell) bool {
	code := func(text string) string {
		text, _, _ = strings.Cut(text, "\n%%")
		return strings.Join(strings.Fields(lineComment.ReplaceAllString(text, "")), " ")
	}
	return code(cell.Source) == code(e.starter)
}

var lineComment = regexp.MustCompile(`//.*`)
