//go:build linux || darwin

package e2e

import (
	"fmt"
	"net/http"

	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

const (
	panel = testenv.Notebook
	cells = "[..." + panel + ".model.cells]"
)

// count is an expression for how many elements of the open notebook match a selector.
func count(selector string) string {
	return panel + ".node.querySelectorAll(`" + selector + "`).length"
}

func TestLabInChromium(t *testing.T) {
	t.Parallel()
	ctx := testenv.Browser(t)
	course := testenv.Course(t)
	lab := testenv.StartLab(t, course)

	if lab.URL.Hostname() != "127.0.0.1" || lab.URL.Path != "/lab/tree/notebooks/en/00-start.ipynb" {
		t.Errorf("the address is %s", lab.URL)
	}
	fetch(t, "http://"+lab.URL.Host+"/api/contents", http.StatusForbidden)
	get(t, lab, "/api/contents", http.StatusOK)

	// A chapter opens untrusted, and its stored figures show all the same.
	const chapter = "notebooks/en/06-flags.ipynb"
	stored := read(t, filepath.Join(course, chapter))
	lab.Open(ctx, t, chapter)
	if testenv.Eval[bool](ctx, t, cells+`.some(c => c.type === "code" && c.outputs.length > 0 && c.trusted)`) {
		t.Error("the chapter is trusted before it has run")
	}
	const pictures = `.jp-OutputArea img[alt][src^="data:image/svg+xml"]`
	const drawn = `[...` + panel + `.node.querySelectorAll('` + pictures + `')].filter(img => img.naturalWidth > 0).length`
	testenv.WaitFor(ctx, t, drawn+" >= 3 && "+drawn+" === "+count(pictures))

	// With the stored outputs cleared, whatever shows comes from this kernel.
	testenv.Eval[bool](ctx, t, `jupyterapp.commands.execute("notebook:clear-all-cell-outputs").then(() => true)`)
	testenv.WaitFor(ctx, t, count(".gl")+" === 0")
	lab.RunAll(ctx, t)
	passed := strings.Count(stored, "gl-accepted")
	if passed == 0 {
		t.Fatal("the chapter passes no sample")
	}
	testenv.WaitFor(ctx, t, drawn+" >= 3 && "+count(".gl-verdict.gl-accepted")+" >= "+fmt.Sprint(passed))
	testenv.WaitFor(ctx, t, count(".gl-player button")+" > 0")

	if shown := testenv.Eval[string](ctx, t, `[...document.querySelectorAll(".jp-Dialog, .Toastify__toast")].map(e => e.innerText).join()`); shown != "" {
		t.Errorf("a pop-up says: %s", shown)
	}
	if asked := testenv.Eval[string](ctx, t, `performance.getEntriesByType("resource").map(r => r.name).filter(url => !url.startsWith(location.origin)).join()`); asked != "" {
		t.Errorf("the page asked for %s", asked)
	}

	// The stop button ends an endless cell, and the kernel carries on.
	testenv.WriteNotebook(t, filepath.Join(course, "endless.ipynb"), endless, "%%\nshow.Text(6 * 7)")
	lab.Open(ctx, t, "endless.ipynb")
	start := func(command string) {
		testenv.Eval[bool](ctx, t, `jupyterapp.commands.execute("`+command+`"), true`)
	}
	start("notebook:run-all-cells")
	awaitEndless(t, course)
	start("notebook:interrupt-kernel")
	testenv.WaitFor(ctx, t, panel+`.node.innerText.includes("signal: interrupt") && `+panel+`.sessionContext.session.kernel.status === "idle"`)
	testenv.Eval[int](ctx, t, "("+panel+").content.activeCellIndex = 2")
	start("notebook:run-cell")
	testenv.WaitFor(ctx, t, panel+`.node.querySelector(".gl")?.textContent.includes("42")`)

	// Ctrl-C leaves no server, kernel or cell behind.
	start("notebook:run-all-cells")
	awaitEndless(t, course)
	tree := family(lab.Cmd)
	if len(tree) < 5 {
		t.Errorf("want gridlab, Jupyter, two kernels and a cell, but found %v", tree)
	}
	if err := lab.Stop(); err != nil {
		t.Errorf("%v\n%s", err, lab.Stderr())
	}
	if tree.Refresh(); len(tree) > 0 {
		t.Errorf("still running: %v", tree)
	}
}
