package command

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// proseOf joins a chapter's Markdown cells.
func proseOf(cells []storedCell) string {
	var prose strings.Builder
	for _, cell := range cells {
		if cell.Type == "markdown" {
			prose.WriteString(strings.Join(cell.Source, "") + "\n")
		}
	}
	return prose.String()
}

func TestTheMapNamesEveryChapterByItsTitle(t *testing.T) {
	for _, lang := range []string{"en", "ko"} {
		var start string
		chapters := storedChapters(t, lang+"/[0-9][0-9]-*.ipynb")
		for path, cells := range chapters {
			if filepath.Base(path) == "00-start.ipynb" {
				start = proseOf(cells)
				delete(chapters, path)
			}
		}
		if start == "" {
			t.Fatalf("the edition %s has no first chapter", lang)
		}
		for path, cells := range chapters {
			name := filepath.Base(path)
			title, _, _ := strings.Cut(proseOf(cells), "\n")
			title = strings.NewReplacer("# ", "", "Extra: ", "", "부록: ", "").Replace(title)
			if link := "[" + strings.TrimPrefix(name[:2], "0") + " " + title + "](" + name + ")"; !strings.Contains(start, link) {
				t.Errorf("the map in %s/00-start lacks %s", lang, link)
			}
		}
	}
}

// The reader copies the set-up cell from the prose, but only the chapter's own is run.
func TestTheSetUpCellToCopyIsTheOneThatRan(t *testing.T) {
	editions := storedChapters(t, "??/15-your-own-grid.ipynb")
	if len(editions) != 2 {
		t.Fatalf("found %d editions", len(editions))
	}
	for path, cells := range editions {
		at := slices.IndexFunc(cells, func(c storedCell) bool { return slices.Contains(c.Metadata.Tags, "setup") })
		if at < 0 {
			t.Fatalf("%s has no set-up cell", path)
		}
		code := strings.Join(cells[at].Source[1:], "") // the first line is a comment
		if !strings.Contains(proseOf(cells), "```go\n"+code+"\n```") {
			t.Errorf("%s does not offer this to copy:\n%s", path, code)
		}
	}
}
