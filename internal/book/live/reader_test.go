package live_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

var (
	givenBook = flag.String("book", "", "test the book in this `folder`, and export none; see book() for how to export it")
	scratch   string
	exporting sync.Once
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "gridlab live 책 "); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// book returns the folder of the exported course, which all the tests share.
func book(t *testing.T) string {
	t.Helper()
	testenv.Slow(t)
	if *givenBook != "" {
		return *givenBook
	}
	exporting.Do(func() {
		example := filepath.Join(testenv.Root(t), "internal", "problems", "folder", "example")
		cmd := exec.Command(testenv.Gridlab(t), "export", "--my-changes", "--problem", example, "--out", scratch)
		cmd.Dir = testenv.Root(t)
		if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(out), "warning") {
			t.Fatalf("export: %v\n%s", err, out)
		}
	})
	if _, err := os.Stat(filepath.Join(scratch, "live")); err != nil {
		t.Fatal("the export failed")
	}
	return scratch
}

// chapter is one edition of a chapter of the book.
type chapter struct {
	*notebook.Notebook
	page string // its path in the book
}

func chapters(t *testing.T, lang string) (all []chapter) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(book(t), lang, "*.ipynb"))
	for _, path := range paths {
		nb, err := notebook.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, chapter{nb, lang + "/" + strings.TrimSuffix(filepath.Base(path), ".ipynb") + ".html"})
	}
	if len(all) == 0 {
		t.Fatal("the book has no chapters")
	}
	return all
}

func box(index int) string { return fmt.Sprintf(`[data-cell="%d"]`, index) }

// exercise is an exercise of a chapter, with the code of its solution.
type exercise struct {
	index             int
	box               string
	starter, solution string
}

func (c chapter) exercises() (all []exercise) {
	for i, cell := range c.Cells {
		if cell.Tagged("exercise") {
			all = append(all, exercise{index: i, box: box(i), starter: string(cell.Source)})
		} else if cell.Tagged("solution") {
			_, code, _ := strings.Cut(string(cell.Source), "```go\n")
			all[len(all)-1].solution, _, _ = strings.Cut(code, "\n```")
		}
	}
	return all
}

// firstExercise returns the first chapter that has an exercise, and that exercise.
func firstExercise(t *testing.T, lang string) (chapter, exercise) {
	t.Helper()
	for _, c := range chapters(t, lang) {
		if all := c.exercises(); all != nil {
			return c, all[0]
		}
	}
	t.Fatal("the book has no exercise")
	return chapter{}, exercise{}
}

// reader uses a book in one tab of either browser.
type reader struct {
	*testing.T
	base    string          // the book's address
	tab     context.Context // Chromium's
	firefox *testenv.FirefoxTab
}

func inChromium(t *testing.T) reader {
	return reader{T: t, base: "file://" + book(t) + "/", tab: testenv.Browser(t)}
}

func inFirefox(t *testing.T) reader {
	return reader{T: t, base: "file://" + book(t) + "/", firefox: testenv.Firefox(t)}
}

// anotherTab returns a second tab of the same Chromium.
func (r reader) anotherTab() reader {
	tab, stop := chromedp.NewContext(r.tab)
	r.Cleanup(stop)
	r.tab = tab
	return r
}

// js fills each %s of a JavaScript expression with a string.
func js(expression string, texts ...string) string {
	if texts == nil {
		return expression
	}
	var literals []any
	for _, text := range texts {
		literal, _ := json.Marshal(text)
		literals = append(literals, literal)
	}
	return fmt.Sprintf(expression, literals...)
}

func (r reader) eval(expression string, texts ...string) string {
	r.Helper()
	if r.firefox != nil {
		return r.firefox.Eval(r, js(expression, texts...))
	}
	return testenv.Eval[string](r.tab, r, "(async () => String(await ("+js(expression, texts...)+")))()")
}

func (r reader) waitFor(expression string, texts ...string) {
	r.Helper()
	if r.firefox != nil {
		r.firefox.WaitFor(r, js(expression, texts...))
	} else {
		testenv.WaitFor(r.tab, r, js(expression, texts...))
	}
}

func (r reader) expect(want, expression string, texts ...string) {
	r.Helper()
	if got := r.eval(expression, texts...); got != want {
		r.Errorf("%s is %q, want %q", js(expression, texts...), got, want)
	}
}

func (r reader) open(page string) {
	r.Helper()
	if r.firefox != nil {
		r.firefox.Open(r, r.base+page)
	} else {
		testenv.Do(r.tab, r, chromedp.Navigate(r.base+page))
	}
	r.waitFor(`document.querySelector(".live-ready")`)
	script, err := os.ReadFile("testdata/reader.js")
	if err != nil {
		r.Fatal(err)
	}
	r.eval(`document.head.append(Object.assign(document.createElement("script"), {text: %s}))`, string(script))
}

// shown is what a run shows.
type shown struct {
	HTML                  []string
	Stdout, Failure, Text string
	Accepted              bool
	Stored                bool // the stored output is still to be seen
}

func (r reader) paste(box, source string) { r.Helper(); r.eval("Reader.paste(%s, %s)", box, source) }

// press presses a button that starts a run, and waits for its end.
func (r reader) press(box, button string) (s shown) {
	r.Helper()
	if err := json.Unmarshal([]byte(r.eval("Reader.run(%s, %s)", box, button)), &s); err != nil {
		r.Fatal(err)
	}
	return s
}

func (r reader) run(box, source string) shown {
	r.Helper()
	r.paste(box, source)
	return r.press(box, "run")
}

func (r reader) contains(text string, parts ...string) {
	r.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			r.Errorf("%q is not in %.1500q", part, text)
		}
	}
}
