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

	for _, step := range []struct {
		name string
		do   func(reader)
	}{
		{"a chapter", reader.runsAChapter},
		{"failures", reader.failsInKorean},
		{"edits", reader.changesTheirMind},
		{"restart and reload", reader.restartsAndReloads},
		{"terminal", reader.opensATerminal},
		{"stopping", reader.stops},
	} {
		t.Run(step.name, func(t *testing.T) { step.do(reader{t, ctx, lab, course}) })
	}
}

func (r reader) runsAChapter() {
	t, ctx := r.T, r.ctx
	r.Log("A chapter opens untrusted and unchanged, and its stored figures show all the same.")
	const chapter = "notebooks/en/06-flags.ipynb"
	stored := read(t, filepath.Join(r.course, chapter))
	r.lab.Open(ctx, t, chapter)
	if testenv.Eval[bool](ctx, t, cells+`.some(c => c.type === "code" && c.outputs.length > 0 && c.trusted)`) {
		t.Error("the chapter is trusted before it has run")
	}
	const pictures = `.jp-OutputArea img[alt][src^="data:image/svg+xml"]`
	const drawn = `[...` + panel + `.node.querySelectorAll('` + pictures + `')].filter(img => img.naturalWidth > 0).length`
	testenv.WaitFor(ctx, t, drawn+" >= 3 && "+drawn+" === "+count(pictures))
	if testenv.Eval[bool](ctx, t, "("+panel+").sessionContext.session.kernel.info.then(() => "+panel+".model.dirty)") {
		t.Error("to open the chapter has changed it")
	}

	r.Log("With the stored outputs cleared, whatever shows comes from this kernel.")
	r.command("notebook:clear-all-cell-outputs")
	testenv.WaitFor(ctx, t, count(".gl")+" === 0")
	r.lab.RunAll(ctx, t)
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

	formats := `jupyterapp.serviceManager.nbconvert.getExportFormats().then(formats => Object.keys(formats).join())`
	if offered := testenv.Eval[string](ctx, t, formats); offered != "html,markdown,script" {
		t.Errorf("the export menu offers %s", offered)
	}
	expect(t, get(t, r.lab, "/nbconvert/script/"+chapter, http.StatusOK), "func countFlags")
	expect(t, get(t, r.lab, "/nbconvert/markdown/"+chapter, http.StatusOK), "func countFlags")
}

func (r reader) stops() {
	r.Log("The stop button ends an endless cell, and the kernel carries on.")
	r.open("endless.ipynb", endless, "%%\nshow.Text(6 * 7)")
	r.start("notebook:run-all-cells")
	awaitEndless(r.T, r.course)
	r.start("notebook:interrupt-kernel")
	testenv.WaitFor(r.ctx, r.T, panel+`.node.innerText.includes("signal: interrupt") && `+
		panel+`.sessionContext.session.kernel.status === "idle"`)
	expect(r.T, r.run(2), ">42<")

	r.Log("Ctrl-C leaves no server, kernel or cell behind.")
	r.choose(1)
	r.start("notebook:run-cell")
	awaitEndless(r.T, r.course)
	tree := family(r.lab.Cmd)
	if len(tree) < 5 {
		r.Errorf("want gridlab, Jupyter, kernels and a cell, but found %v", tree)
	}
	if err := r.lab.Stop(); err != nil {
		r.Errorf("%v\n%s", err, r.lab.Stderr())
	}
	if tree.Refresh(); len(tree) > 0 {
		r.Errorf("still running: %v", tree)
	}
}
