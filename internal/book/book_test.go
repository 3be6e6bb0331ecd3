package book

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/net/html"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

// TestTheBook exports the real course, and reads it in Chromium and Firefox from file://.
func TestTheBook(t *testing.T) {
	root, out := testenv.Root(t), filepath.Join(t.TempDir(), "내 책")
	if stdout, stderr, status := export(t, root, "--my-changes", "--out", out); status != 0 || stdout != filepath.Join(out, "index.html")+"\n" || strings.Contains(stderr, "warning") {
		t.Fatalf("status %d\n%s%s", status, stdout, stderr)
	}
	chapters, err := notebook.Chapters(root)
	if err != nil {
		t.Fatal(err)
	}
	pages := slices.DeleteFunc(fileNames(chapters), func(name string) bool { return !strings.HasSuffix(name, ".html") })
	t.Run("links", func(t *testing.T) { testLinks(t, out, pages) })
	t.Run("Markdown", func(t *testing.T) { testMarkdownTook(t, out, pages) })

	b, axe := newTab(t, fileURL(out)), axeSource(t)
	run := func(name string, test func(*testing.T, *tab)) {
		t.Run(name, func(t *testing.T) {
			b.desktop(t)
			b.media(t, "", "light")
			test(t, b)
			b.wantQuiet(t)
		})
	}
	few := regexp.MustCompile(`^index|en/(playground|15)|ko/(index|08)`)
	for _, page := range pages {
		if !testenv.Exhaustive() && !few.MatchString(page) {
			continue
		}
		run(page, func(t *testing.T, b *tab) {
			b.phone(t)
			b.open(t, page)
			b.eval(t, `all("details").forEach((d) => d.open = true)`)
			b.want(t, scrollsSideways, "false")
			b.want(t, `all(".highlight pre").filter((p) => p.scrollWidth > p.clientWidth).length`, "0")
			b.want(t, `all("img").filter((i) => !i.naturalWidth).length`, "0")
			if strings.HasPrefix(page, "ko/") {
				b.desktop(t) // so that axe-core sees both layouts
			}
			b.wantAccessible(t, axe)
		})
	}
	run("chapter", testChapter)
	run("without scripts", testWithoutScripts)
	writeTabbedChapters(t, out)
	run("tabs for everyone", func(t *testing.T, b *tab) { testTabsForEveryone(t, b, axe) })
	t.Run("Chromium", func(t *testing.T) { reader{b}.runTests(t, true) })
	t.Run("Firefox", func(t *testing.T) {
		reader{firefox{testenv.Firefox(t), fileURL(out)}}.runTests(t, testenv.Exhaustive())
	})
	run("dialog", func(t *testing.T, b *tab) {
		b.open(t, "en/index.html")
		reader{b}.search(t, "ring")
		b.wantAccessible(t, axe)
	})
	if size := len(read(t, out, engineFile)); size >= 12_000_000 || read(t, out, ".nojekyll") == "" {
		t.Errorf("the playground takes %d bytes, or GitHub Pages would run Jekyll", size)
	}

	t.Run("under a path of a static host", func(t *testing.T) {
		host := httptest.NewServer(http.StripPrefix("/some/where", http.FileServer(http.Dir(out))))
		defer host.Close()
		b := newTab(t, host.URL+"/some/where/")
		b.open(t, "")
		reader{b}.search(t, "cloud")
		b.do(t, chromedp.KeyEvent(kb.Enter))
		testenv.WaitFor(b.ctx, t, `location.pathname.startsWith("/some/where/en/") && document.querySelector(".turn")`)
		b.open(t, "ko/playground.html")
		b.wantQuiet(t)
	})
}

func testLinks(t *testing.T, out string, pages []string) {
	ids, links := map[string]bool{}, map[string][]*html.Node{}
	for _, page := range pages {
		doc, err := html.Parse(strings.NewReader(read(t, out, page)))
		if err != nil {
			t.Fatal(err)
		}
		for _, n := range elements(doc) {
			if id := attr(n, "id"); id != "" && ids[page+"#"+id] {
				t.Errorf("%s has the id %q twice", page, id)
			}
			ids[page+"#"+attr(n, "id")] = true
		}
		links[page] = elements(doc, "a")
	}
	for page, anchors := range links {
		for _, a := range anchors {
			to, err := (&url.URL{Path: "/top/" + page}).Parse(attr(a, "href"))
			if err != nil || attr(a, "href") == "" {
				t.Errorf("%s: the link %q leads nowhere", page, text(a))
				continue
			}
			name, inBook := strings.CutPrefix(to.Path, "/top/")
			if _, err := os.Stat(filepath.Join(out, name)); to.Host == "" && (!inBook || err != nil || to.Fragment != "" && !ids[name+"#"+to.Fragment] && !strings.Contains(to.Fragment, "=")) {
				t.Errorf("%s: the link to %s is dead", page, attr(a, "href"))
			}
		}
	}
}

// testMarkdownTook looks for marks of Markdown that were left as text.
func testMarkdownTook(t *testing.T, out string, pages []string) {
	marks, paragraphs := regexp.MustCompile("\\*\\*|`|\\]\\(\\S+\\.ipynb"), 0
	for _, page := range pages {
		doc, err := html.Parse(strings.NewReader(read(t, out, page)))
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range elements(doc) {
			if !hasClass(cell, "prose") {
				continue
			}
			for _, p := range elements(cell, "p", "li", "td", "summary") {
				if paragraphs++; marks.MatchString(text(p)) {
					t.Errorf("%s shows %q", page, text(p))
				}
			}
		}
	}
	if paragraphs == 0 {
		t.Error("the book has no prose")
	}
}

func testChapter(t *testing.T, b *tab) {
	b.open(t, "en/03-rotate-once.html")
	b.want(t, `[all(".setup pre")[0].checkVisibility(), all(".solution pre")[0].checkVisibility()]`, "false,false")
	b.want(t, `all(".gl-your-turn").length`, "0")
	b.click(t, ".solution summary")
	b.want(t, `[all(".solution pre")[0].checkVisibility(), all(".solution .kd")[0].textContent]`, "true,func")
	b.want(t, `all(".shelf .section-list a").map((a) => a.textContent).join() === all("main h2").map((h) => h.textContent).join()`, "true")

	step := b.eval(t, `all(".gl-current")[0].dataset.step`)
	b.click(t, ".gl-controls button:nth-of-type(3)")
	b.want(t, `all(".gl-current")[0].dataset.step - `+step, "1")

	// What is copied is the cell, character for character.
	nb, err := notebook.Read(filepath.Join(testenv.Root(t), "notebooks/en/03-rotate-once.ipynb"))
	if err != nil {
		t.Fatal(err)
	}
	var code []string
	for _, cell := range nb.Cells {
		if cell.Type == notebook.Code {
			code = append(code, strings.TrimSpace(string(cell.Source)))
		}
	}
	b.want(t, `(() => {
		const copied = [];
		navigator.clipboard.writeText = async (text) => copied.push(text);
		all(":is(.code, .setup) .highlight .copy").forEach((button) => button.click());
		return copied.join("\n---\n");
	})()`, strings.Join(code, "\n---\n"))

	b.click(t, "#theme-switch")
	b.click(t, "#other-language")
	testenv.WaitFor(b.ctx, t, `location.pathname.endsWith("/ko/03-rotate-once.html") && document.readyState === "complete"`)
	b.want(t, `getComputedStyle(document.body).backgroundColor`, "rgb(23, 26, 31)")
	b.media(t, "print", "dark")
	b.want(t, `[getComputedStyle(document.body).color, all(".bar, .shelf, .copy").some((e) => e.checkVisibility()), all(".solution pre")[0].checkVisibility()]`,
		"rgb(31, 41, 51),false,true")
	b.eval(t, `localStorage.clear()`)
}

func testWithoutScripts(t *testing.T, b *tab) {
	defer b.withoutScripts(t)()
	b.phone(t)
	b.media(t, "", "dark")
	b.open(t, "ko/03-rotate-once.html")
	b.want(t, `[all("button").some((e) => e.checkVisibility()), getComputedStyle(document.body).backgroundColor]`, "false,rgb(23, 26, 31)")
	b.eval(t, `all("details").forEach((d) => d.open = true)`)
	b.want(t, `all("main :is(img, pre, .drawer a)").filter((e) => !e.checkVisibility({visibilityProperty: true})).length`, "0")
	b.want(t, scrollsSideways, "false")
	b.open(t, "en/playground.html")
	b.want(t, `all("main")[0].innerText.includes("needs JavaScript")`, "true")
}
