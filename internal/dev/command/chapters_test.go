package command

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

// These tests read the stored notebooks. "gridlab build --check" proves that
// those are what the sources give.

type storedCell struct {
	Type     string `json:"cell_type"`
	Source   []string
	Metadata struct{ Tags []string }
	Outputs  json.RawMessage
}

func storedChapters(t *testing.T, pattern string) map[string][]storedCell {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(testenv.Root(t), "notebooks", pattern))
	if err != nil {
		t.Fatal(err)
	}
	chapters := map[string][]storedCell{}
	for _, path := range paths {
		var stored struct{ Cells []storedCell }
		data, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &stored)
		}
		if err != nil {
			t.Fatal(err)
		}
		chapters[path] = stored.Cells
	}
	return chapters
}

// leastFigures is how many cells of a chapter must draw. Three chapters are for looking things up.
func leastFigures(path string) int {
	switch filepath.Base(path) {
	case "18-the-command.ipynb":
		return 0
	case "13-practice.ipynb":
		return 1
	case "14-go-primer.ipynb":
		return 2
	}
	return 3
}

func TestChaptersHaveFiguresHintsAndLinks(t *testing.T) {
	chapters, exercises := storedChapters(t, "??/[0-9][0-9]-*.ipynb"), 0
	link := regexp.MustCompile(`\]\(([^)]+)\)`)
	for path, cells := range chapters {
		figures := 0
		for i, cell := range cells {
			if strings.Contains(string(cell.Outputs), "data:image/svg+xml") {
				figures++
			}
			if slices.Contains(cell.Metadata.Tags, "exercise") {
				exercises++
				for _, after := range cells[i+1 : i+3] { // the hints, and the solution
					if !strings.HasPrefix(after.Source[0], "<details>") {
						t.Errorf("%s: the exercise in cell %d lacks a folded hint or solution", path, i)
					}
				}
			}
			if cell.Type != "markdown" {
				continue
			}
			prose := regexp.MustCompile("(?s)```.*?```|`.*?`").ReplaceAllString(strings.Join(cell.Source, ""), "")
			for _, match := range link.FindAllStringSubmatch(prose, -1) {
				if strings.HasPrefix(match[1], "https://") {
					continue // tests use no network
				}
				if strings.HasPrefix(match[1], "playground.html") {
					continue // a page of the book, which the test below keeps out of JupyterLab
				}
				if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
					t.Errorf("%s: dead link: %v", path, err)
				}
			}
		}
		if figures < leastFigures(path) {
			t.Errorf("%s has %d figures", path, figures)
		}
	}
	sources, _ := filepath.Glob(filepath.Join(testenv.Root(t), "notebooks", "src", "*.md"))
	if len(chapters) != 2*len(sources) || exercises < len(chapters) {
		t.Errorf("the two editions have %d chapters and %d exercises", len(chapters), exercises)
	}
}

func TestEachPlaceOfReadingGetsOnlyItsOwnProse(t *testing.T) {
	ofLab := regexp.MustCompile(`JupyterLab|Run All|Restart Kernel|set-up cell|준비 셀|README`)
	ofBook := regexp.MustCompile(`(?i)playground|플레이그라운드|this browser|이 브라우저`)
	comment := regexp.MustCompile(`(?s)<!--.*?-->`)
	for path, cells := range storedChapters(t, "??/[0-9][0-9]-*.ipynb") {
		prose := proseOf(cells)
		inBook := notebook.Cell{Type: notebook.Markdown, Source: notebook.Text(prose)}.BookText()
		if word := ofLab.FindString(inBook); word != "" {
			t.Errorf("%s says %q in the book", path, word)
		}
		if word := ofBook.FindString(comment.ReplaceAllString(prose, "")); word != "" {
			t.Errorf("%s says %q in JupyterLab", path, word)
		}
	}
}
