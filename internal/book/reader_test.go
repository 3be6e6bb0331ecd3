package book

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridlab/internal/dev/testenv"
)

// readerTests run in both browsers.
var readerTests = []struct {
	name string
	run  func(*testing.T, reader)
	core bool // Firefox, which is the slower, is always given these
}{
	{"search", testSearch, false},
	{"search leads to the match", testSearchLeadsToTheMatch, false},
	{"notebook", testNotebookIsSaved, true},
	{"phone", testWideThingsOnAPhone, false},
	{"language", testLanguageKeepsThePlace, false},
	{"tabs", testTabs, true},
	{"controls", testControls, true},
	{"nothing is lost", testInputIsKept, false},
	{"large input", testLargeInput, false},
	{"released links", testReleasedLinks, false},
	{"bad links", testBadLinks, false},
}

// driver is what Chromium and Firefox can both be asked to do.
type driver interface {
	open(t *testing.T, page string)
	click(t *testing.T, selector string)
	write(t *testing.T, text string)
	press(t *testing.T, keys ...string)
	resize(t *testing.T, width, height int)
	eval(t *testing.T, expression string) string
	waitFor(t *testing.T, expression string)
	downloads(t *testing.T) (folder string)
	wantQuiet(t *testing.T)
}

// settled is true of a page that has loaded, with its playground if it has one.
const settled = `document.readyState === "complete" && !document.querySelector(".has-scripts #toys")?.hidden`

// withAll lets an expression call all(selector), which lists elements.
func withAll(expression string) string {
	return `((all) => (` + expression + `))((s) => [...document.querySelectorAll(s)])`
}

// reader uses the book in either browser.
type reader struct{ driver }

func (r reader) runTests(t *testing.T, all bool) {
	for _, test := range readerTests {
		if !all && !test.core {
			continue
		}
		t.Run(test.name, func(t *testing.T) {
			r.resize(t, 1280, 900)
			test.run(t, r)
			r.wantQuiet(t)
		})
	}
}

func (r reader) want(t *testing.T, expression, want string) {
	t.Helper()
	if got := r.eval(t, expression); got != want {
		t.Errorf("%s\n got %.300q\nwant %.300q", expression, got, want)
	}
}

// leave does something that loads a page, and waits for that page.
func (r reader) leave(t *testing.T, action func()) {
	t.Helper()
	r.eval(t, `window.leaving = true, addEventListener("pageshow", (event) => event.persisted && delete window.leaving)`)
	action()
	r.waitFor(t, `!window.leaving && all(".colophon").length && `+settled) // between two pages, Firefox has an empty one
	r.nextFrames(t)
}

func (r reader) nextFrames(t *testing.T) {
	t.Helper()
	r.eval(t, `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))`)
}

func (r reader) follow(t *testing.T, link string) {
	t.Helper()
	r.leave(t, func() { r.eval(t, fmt.Sprintf(`setTimeout(() => all(%q)[0].click())`, link)) })
}

func (r reader) reload(t *testing.T) {
	t.Helper()
	r.leave(t, func() { r.eval(t, `setTimeout(() => location.reload())`) })
}

func (r reader) pressOn(t *testing.T, selector string, keys ...string) {
	t.Helper()
	r.eval(t, fmt.Sprintf(`all(%q)[0].focus()`, selector))
	r.press(t, keys...)
}

func (b *tab) write(t *testing.T, text string) { t.Helper(); b.do(t, chromedp.KeyEvent(text)) }

func (b *tab) press(t *testing.T, keys ...string) {
	t.Helper()
	for _, key := range keys {
		b.write(t, map[string]string{
			"ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight, "ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown,
			"Home": kb.Home, "End": kb.End, "Tab": kb.Tab, "Enter": kb.Enter, "Escape": kb.Escape,
		}[key])
	}
}

func (b *tab) resize(t *testing.T, width, height int) {
	t.Helper()
	b.do(t, chromedp.EmulateViewport(int64(width), int64(height)))
}

func (b *tab) waitFor(t *testing.T, expression string) {
	t.Helper()
	testenv.WaitFor(b.ctx, t, withAll(expression))
}

func (b *tab) downloads(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if _, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}); err != nil {
		t.Fatal(err)
	}
	return folder
}

// firefox is a Firefox tab on the book at base.
type firefox struct {
	*testenv.FirefoxTab
	base string
}

func (f firefox) click(t *testing.T, selector string)    { t.Helper(); f.Click(t, selector) }
func (f firefox) write(t *testing.T, text string)        { t.Helper(); f.Type(t, text) }
func (f firefox) resize(t *testing.T, width, height int) { t.Helper(); f.Resize(t, width, height) }
func (f firefox) downloads(*testing.T) string            { return f.Downloads }

func (f firefox) open(t *testing.T, page string) {
	t.Helper()
	f.Open(t, f.base+page)
	f.WaitFor(t, settled)
}

func (f firefox) press(t *testing.T, keys ...string) {
	t.Helper()
	for _, key := range keys {
		f.Press(t, key)
	}
}

func (f firefox) eval(t *testing.T, expression string) string {
	t.Helper()
	return f.Eval(t, withAll(expression))
}

func (f firefox) waitFor(t *testing.T, expression string) {
	t.Helper()
	f.WaitFor(t, withAll(expression))
}

func (f firefox) wantQuiet(t *testing.T) {
	t.Helper()
	for _, complaint := range f.Complaints(t) {
		t.Error(complaint)
	}
}
