package book

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

// markdownNotebook returns a notebook whose cells are the parts of text between lines of +++.
func markdownNotebook(text string) *notebook.Notebook {
	nb := notebook.New()
	nb.Metadata["kernelspec"] = map[string]any{"name": "gonb", "display_name": "Go (gonb)", "language": "go"}
	for source := range strings.SplitSeq(text, "\n+++\n") {
		nb.Cells = append(nb.Cells, notebook.Cell{Type: notebook.Markdown, Source: notebook.Text(source), Metadata: map[string]any{}})
	}
	return nb
}

func TestBesideJupyterLab(t *testing.T) {
	testenv.Slow(t)
	dir := testenv.Course(t)
	names := []string{"formulas", "tables", "notes"}
	for _, name := range names {
		write(t, filepath.Join(dir, name+".ipynb"), string(markdownNotebook(read(t, "testdata/ordinary", name+".md")).Bytes()))
	}
	lab := testenv.StartLab(t, dir)
	if _, stderr, status := export(t, dir, "formulas.ipynb", "tables.ipynb", "notes.ipynb"); status != 0 {
		t.Fatal(stderr)
	}
	page, jupyterLab := newTab(t, fileURL(dir)), testenv.Browser(t)
	testenv.Do(jupyterLab, t, chromedp.EmulateViewport(1280, 3000)) // it draws only the cells in view

	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			outlines := func(cells string) string {
				return read(t, "testdata/outline.js") + fmt.Sprintf(`;[...%s].map((cell) => outline(cell).replace(/\s+/g, " ").trim())`, cells)
			}
			page.open(t, name+".html")
			page.want(t, `document.fonts.ready.then((fonts) => [...fonts].filter((f) => f.status === "error").length)`, "0")
			page.wantQuiet(t)
			got := testenv.Eval[[]string](page.ctx, t, outlines(`document.querySelectorAll(".prose")`))

			lab.Open(jupyterLab, t, name+".ipynb")
			rendered := testenv.Notebook + `.node.querySelectorAll(".jp-RenderedMarkdown")`
			testenv.WaitFor(jupyterLab, t, fmt.Sprintf(`[...%s].filter((cell) => cell.firstChild && (cell.querySelector("math") ||
				![...cell.querySelectorAll("p, td")].some((p) => /\$[^$ ]+\$|\$\$|\\begin|\\\$/.test(p.textContent)))).length === %d`, rendered, len(got)))
			for i, want := range testenv.Eval[[]string](jupyterLab, t, outlines(rendered)) {
				if got[i] != want {
					t.Errorf("cell %d\n      page: %s\nJupyterLab: %s", i+1, got[i], want)
				}
			}
			if typeset := strings.Contains(strings.Join(got, ""), "formula(<math"); typeset != (name != "notes") || typeset != strings.Contains(read(t, dir, name+".html"), "MJXZERO") {
				t.Errorf("formulas typeset: %v; a page should hold MathJax just when it has one", typeset)
			}
		})
	}

	t.Run("the export menu", func(t *testing.T) {
		downloads := t.TempDir()
		if _, err := chromedp.Call(jupyterLab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}); err != nil {
			t.Fatal(err)
		}
		lab.Open(jupyterLab, t, "tables.ipynb")
		testenv.Eval[bool](jupyterLab, t, `jupyterapp.commands.execute("notebook:export-to-format", {format: "html"}), true`)
		for _, err := os.Stat(filepath.Join(downloads, "tables.html")); err != nil; _, err = os.Stat(filepath.Join(downloads, "tables.html")) {
			testenv.Eval[bool](jupyterLab, t, `new Promise((done) => setTimeout(done, 100, true))`) // fails when the browser's time is up
		}
		if read(t, downloads, "tables.html") != read(t, dir, "tables.html") {
			t.Error("the menu's page is not the command's")
		}
	})

	t.Run("the stop button", func(t *testing.T) {
		nb := markdownNotebook("")
		nb.Cells = notebook.New("!echo started; sleep 75; echo done").Cells
		write(t, filepath.Join(dir, "slow.ipynb"), string(nb.Bytes()))
		lab.Open(jupyterLab, t, "slow.ipynb")
		outputs := `JSON.stringify(` + testenv.Notebook + `.model.toJSON().cells[0].outputs)`
		testenv.Eval[bool](jupyterLab, t, `jupyterapp.commands.execute("notebook:run-all-cells").finally(() => window.ended = true), true`)
		testenv.WaitFor(jupyterLab, t, outputs+`.includes("started")`)
		testenv.Do(jupyterLab, t, chromedp.Click(chromedp.CSS(`.jp-NotebookPanel:not(.lm-mod-hidden) [data-command="notebook:interrupt-kernel"]`)))
		testenv.WaitFor(jupyterLab, t, `window.ended`)
		if got := testenv.Eval[string](jupyterLab, t, outputs); strings.Contains(got, "done") || !strings.Contains(got, "signal: interrupt") {
			t.Errorf("the cell printed %s", got)
		}
	})
}
