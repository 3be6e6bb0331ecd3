package book

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/notebook"
)

func TestAColourOutlastsTheCodesOfMuchOutput(t *testing.T) {
	const lines = 20_000
	nb, dir := notebook.New("%%"), t.TempDir()
	for _, text := range append(slices.Repeat([]string{"\x1b[32mok \x1b[1mbold\x1b[22m\n"}, lines), "\x1b[0mplain") {
		nb.Cells[0].Outputs = append(nb.Cells[0].Outputs, notebook.Output{Type: "stream", Stream: "stdout", Text: new(notebook.Text(text))})
	}
	write(t, filepath.Join(dir, "a.ipynb"), string(nb.Bytes()))
	page, stderr, _ := export(t, dir, "a.ipynb", "--out", "-")
	if got := strings.Count(page, `ansi-bold">bold`); got != lines || strings.Contains(page, `<span class="ansi-bold">bold`) {
		t.Errorf("%d lines are bold, or one has lost its green\n%s", got, stderr)
	}
}

func typesetCells(t *testing.T, cells ...notebook.Cell) string {
	t.Helper()
	x, s := &Exporter{Progress: t.Output()}, &source{lang: "en", Notebook: &notebook.Notebook{Cells: cells}}
	x.setCells(s)
	for _, box := range s.boxes {
		linkPlayground(box, phrasesIn("en"), true)
	}
	a, err := x.typeset(s, func(target string) string { return chapterLink(nil, "en", target) })
	if err != nil {
		t.Fatal(err)
	}
	return string(a.Body)
}

func TestSideRoadsAreFolded(t *testing.T) {
	aside := map[string]any{"tags": []any{"aside"}}
	body := typesetCells(t,
		notebook.Cell{Type: notebook.Markdown, Source: "### One\n\ntext", Metadata: aside},
		notebook.Cell{Type: notebook.Code, Source: "inside", Metadata: aside},
		notebook.Cell{Type: notebook.Markdown, Source: "### Two", Metadata: aside},
		notebook.Cell{Type: notebook.Code, Source: "outside"})
	var folds []string
	for _, fold := range elements(withHTML(element("div"), body), "details") {
		folds = append(folds, attr(fold.FirstChild.FirstChild, "id")+": "+text(fold))
	}
	if got := strings.Join(folds, ", "); got != "One: One text inside, Two: Two" {
		t.Errorf("the folds are %q", got)
	}
}

func TestOnlyProgramsThatRunThereLinkToThePlayground(t *testing.T) {
	fold := func(language string) notebook.Cell {
		markdown := "<details data-problem=\"flags\"><summary>x</summary>\n\n```" + language + "\nprint(1)\n```\n\n</details>"
		return notebook.Cell{Type: notebook.Markdown, Source: notebook.Text(markdown)}
	}
	if body := typesetCells(t, fold("python"), fold("java")); strings.Count(body, `href="playground.html#program=H4sI`) != 1 {
		t.Errorf("got %s", body)
	}
}
