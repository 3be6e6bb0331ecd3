package live_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

const mine = "// 내 코드 </script>\nfunc mine() {}"

// savedNotebook clicks Notebook, and returns the file that the browser is given.
func (r reader) savedNotebook() (nb notebook.Notebook) {
	r.Helper()
	text := r.eval(`new Promise(resolve => {
		URL.createObjectURL = file => (resolve(file.text()), "#");
		HTMLAnchorElement.prototype.click = () => {};
		document.querySelector(".opening a[download]").dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
	})`)
	if err := json.Unmarshal([]byte(text), &nb); err != nil {
		r.Fatal(err)
	}
	return nb
}

func TestWorkIsKept(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	var asked sync.Map
	files := http.StripPrefix("/study/go", http.FileServer(http.Dir(book(t))))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		asked.Store(path.Base(request.URL.Path), true)
		files.ServeHTTP(w, request)
	}))
	defer host.Close()
	r.base = host.URL + "/study/go/"
	c, e := firstExercise(t, "en")
	r.open(c.page)
	r.paste(e.box, mine)
	asked.Range(func(name, _ any) bool {
		if name := name.(string); strings.HasSuffix(name, ".js") && !strings.HasPrefix(name, "book-") {
			t.Errorf("%s was loaded before any Run", name)
		}
		return true
	})

	other := r.anotherTab()
	other.open("ko/" + path.Base(c.page))
	other.expect(mine, "Reader.source(%s)", e.box)
	other.paste(e.box, mine+"\n// more")
	r.waitFor("Reader.source(%s) === %s", e.box, mine+"\n// more")
	other.open("index.html")

	testenv.Do(r.tab, t, chromedp.Navigate("about:blank"))
	r.open(c.page)
	r.eval("Reader.press(%s, 'reset')", e.box)
	r.expect(e.starter, "Reader.source(%s)", e.box)
	r.open("ko/" + path.Base(c.page))
	r.eval("Reader.press(%s, 'reset')", e.box)
	r.expect(mine+"\n// more", "Reader.source(%s)", e.box)

	if !r.run(e.box, e.solution).Accepted {
		t.Error("the solution does not pass")
	}
	other.waitFor(`document.querySelector(".live-tally").textContent.includes("solved 1 of")`)
	saved := r.savedNotebook()
	if cell := saved.Cells[e.index]; len(saved.Cells) != len(c.Cells) || string(cell.Source) != e.solution || len(cell.Outputs) > 0 {
		t.Errorf("the saved notebook has %+v", cell)
	}
	r.moveWork(c, e)
}

// moveWork saves the work on a solved exercise as a file, spoils that, and loads the file.
func (r reader) moveWork(c chapter, e exercise) {
	file := r.eval(`new Promise(resolve => {
		URL.createObjectURL = file => (resolve(file.text()), "#");
		document.querySelector(".live-save").click();
	})`)
	r.paste(e.box, mine)
	r.open(c.page)
	r.contains(r.eval("document.querySelector(%s).innerText", e.box), "solved it earlier")
	for _, load := range [][2]string{{"{}", "not a file from"}, {file, "Cells loaded: 1"}} {
		r.eval(`(() => {
			const [chooser, files] = [document.querySelector(".live-backup input"), new DataTransfer()];
			files.items.add(new File([%s], "work.json"));
			Object.assign(chooser, {files: files.files}).dispatchEvent(new Event("change"));
		})()`, load[0])
		r.waitFor(`document.querySelector(".live-backup").innerText.includes(%s)`, load[1])
	}
	r.expect(e.solution, "Reader.source(%s)", e.box)
	r.contains(r.eval("document.querySelector(%s).textContent", e.box), "✓ Exercise: solved", "func mine")
}

func TestWorkOutlivesANewerBook(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	r.open(c.page)
	r.paste(e.box, mine)
	// This is format 1, as an older book with other cells and chapters would have left it.
	key := r.eval(`Object.keys(localStorage).find(key => key.startsWith("gridlab-work-1/"))`)
	r.eval(`Object.assign(localStorage, {
		[%s]: JSON.stringify({source: %s, base: "older", solved: true}),
		[%s]: '{"source": "func orphan() {}", "base": "older"}',
		"gridlab-work-1/gone/code:1": "damaged {",
		"gridlab-work-2/later": "a later format",
	})`, key, mine, path.Dir(key)+"/exercise:orphan")
	r.open("index.html")
	r.contains(r.eval(`document.querySelector(".live-strays").textContent`), "damaged {")
	r.open(c.page)
	r.expect(mine, "Reader.source(%s)", e.box)
	r.contains(r.eval("document.querySelector(%s).innerText", e.box), "has changed since", "solved")
	r.expect("null", `document.querySelector(".live-discard")`) // it may be another book's
	r.contains(r.eval(`document.querySelector(".live-strays").textContent`), "func orphan")
	saved := r.savedNotebook()
	r.contains(string(saved.Cells[len(saved.Cells)-1].Source), "func orphan")
	r.expect("a later format", `localStorage["gridlab-work-2/later"]`)
}

func TestStoredOutputAndSearchFollowTheEditor(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	testenv.Do(r.tab, t, chromedp.EmulateViewport(360, 740))
	const page, cell = "en/03-rotate-once.html", ".live-cell:has(> .output):not(.aside *)"
	r.open(page)
	r.paste(cell, mine)
	r.open(page)
	r.expect("false", "document.querySelector(%s).checkVisibility()", cell+" > .output")

	section := r.eval(`[...document.querySelectorAll("h2, h3, .live-cell")].reduce((found, e) =>
		found.done ? found : e.id ? {id: e.id} : {...found, done: e.textContent.includes("func shiftRing")}, {}).id`)
	r.open(page + "?find=shiftRing#" + section)
	r.waitFor(`[...document.querySelectorAll(".cm-content mark.found")].some((mark) => mark.textContent === "shiftRing")`)
	r.waitFor(`[...document.querySelectorAll("mark.found")].map((mark) => mark.getBoundingClientRect())
		.some(({top, bottom}) => top > 0 && bottom < innerHeight)`)
}

func TestAFullOrRefusedStorageIsReported(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	r.open(c.page)
	r.eval(`(() => { for (let size = 1 << 22, i = 0; size > 0; i++) try { localStorage["filler" + i] = "x".repeat(size) } catch { size >>= 1 } })()`)
	r.paste(e.box, mine)
	r.contains(r.eval("document.querySelector(%s).innerText", e.box), "storage is full")
	r.contains(string(r.savedNotebook().Cells[e.index].Source), mine)
	r.eval("localStorage.clear()")
	r.paste(e.box, mine+"\n")
	r.expect("null", `document.querySelector(".live-trouble")`)

	r.eval(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`)
	r.paste(e.box, mine)
	r.contains(r.eval(`document.querySelector(".live-trouble[role=alert]").textContent`), "refuses storage")
}

func TestKeyboardAlone(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	r.open(c.page)
	keys := func(text string, options ...chromedp.KeyOption) {
		t.Helper()
		testenv.Do(r.tab, t, chromedp.KeyEvent(text, options...))
	}
	const focused = `document.activeElement.role ?? document.activeElement.textContent`
	r.paste(e.box, "")
	r.eval("Reader.desk(%s).querySelector('.cm-content').focus()", e.box)
	keys(kb.Escape)
	// chromedp's Enter types a line break even when the page has taken the key.
	enter := func(shift bool) {
		r.eval(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", shiftKey: %t}))`, shift))
	}
	r.expect("textbox", focused)
	keys(kb.Tab) // a reader who is only passing is not caught
	r.expect("Run", focused)
	keys(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift))
	keys(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift))
	r.expect("false", "Reader.desk(%s).contains(document.activeElement)", e.box)
	keys(kb.Tab)
	keys("%%")
	enter(false)
	keys("for range 2 {")
	enter(false)
	keys("println(7)" + kb.Tab + "// x") // and / does not open the search
	r.expect("%%\nfor range 2 {\n\tprintln(7)\t// x\n}", "Reader.source(%s)", e.box)
	enter(true)
	r.waitFor(`Reader.desk(%s).dataset.state === "done"`, e.box)
	r.expect("7\n7\n", `document.querySelector(".live-outputs .printed").textContent`)
	r.expect("%%\nfor range 2 {\n\tprintln(7)\t// x\n}", "Reader.source(%s)", e.box)
	keys(kb.Escape + kb.Tab)
	r.expect("Run", focused)
}
