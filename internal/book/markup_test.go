package book

import (
	"strings"
	"testing"

	"example.com/gridlab/internal/notebook"
)

func TestTerminalColours(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[1;31m<b>\x1b[22;44mc\x1b[m\x1b[2Kd": `a<span class="ansi-red-fg ansi-bold" style="">&lt;b&gt;</span>` +
			`<span class="ansi-red-fg ansi-blue-bg" style="">c</span>d`,
		"\x1b[38;5;196;48;2;1;2;3ma": `<span class="" style="color:rgb(255,0,0);background-color:rgb(1,2,3)">a</span>`,
		"10%\r100%\x1b[38m":          "100%",
	} {
		if got, err := innerHTML(printed(text, ""), ""); string(got) != want || err != nil {
			t.Errorf("%q gives %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestMuchColouredOutputIsExported(t *testing.T) {
	const lines = 50_000
	cell := notebook.Cell{Type: notebook.Code, Source: "%%"}
	for range lines {
		cell.Outputs = append(cell.Outputs, notebook.Output{Stream: "stdout", Text: new(notebook.Text("\x1b[32mok\x1b[0m\n"))})
	}
	if got := strings.Count(typesetCells(t, cell), "ansi-green-fg"); got != lines {
		t.Errorf("%d lines are green", got)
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
