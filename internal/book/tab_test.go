package book

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/gridlab/internal/dev/testenv"
)

// tab is a Chromium tab that notes every console message, and every request
// for something outside the folder or site that it is meant to stay in.
type tab struct {
	ctx        context.Context
	base       string
	mu         sync.Mutex
	complaints []string
}

func fileURL(dir string) string { return (&url.URL{Scheme: "file", Path: dir + "/"}).String() }

func newTab(t *testing.T, base string) *tab {
	t.Helper()
	b := &tab{ctx: testenv.Browser(t), base: base}
	err := chromedp.Listen(b.ctx, func(event any) {
		b.mu.Lock()
		defer b.mu.Unlock()
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			if to := event.Request.URL; !strings.HasPrefix(to, "data:") && !strings.HasPrefix(to, "blob:") && !strings.HasPrefix(to, b.base) {
				b.complaints = append(b.complaints, "a request for "+to)
			}
		case *log.EventEntryAdded:
			b.complaints = append(b.complaints, event.Entry.Text+" "+event.Entry.URL)
		case *runtime.EventConsoleAPICalled:
			b.complaints = append(b.complaints, fmt.Sprintf("console.%s(%s)", event.Type, event.Args[0].Value))
		case *runtime.EventExceptionThrown:
			b.complaints = append(b.complaints, event.ExceptionDetails.Exception.Description)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// heard returns the complaints since it was last called.
func (b *tab) heard() (complaints []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	complaints, b.complaints = b.complaints, nil
	return complaints
}

func (b *tab) wantQuiet(t *testing.T) {
	t.Helper()
	for _, complaint := range b.heard() {
		t.Error(complaint)
	}
}

func (b *tab) do(t *testing.T, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	testenv.Do(b.ctx, t, steps...)
}

// open loads a page afresh, and waits for the playground if that is the page.
func (b *tab) open(t *testing.T, page string) {
	t.Helper()
	b.do(t, chromedp.Navigate("about:blank"), chromedp.Navigate(b.base+page))
	testenv.WaitFor(b.ctx, t, settled)
}

func (b *tab) click(t *testing.T, selector string) {
	t.Helper()
	b.eval(t, fmt.Sprintf(`document.querySelector(%q).scrollIntoView({block: "center"})`, selector))
	b.do(t, chromedp.Click(chromedp.CSS(selector)))
}

// eval returns the value of an expression as text. In it, all(selector) lists elements.
func (b *tab) eval(t *testing.T, expression string) string {
	t.Helper()
	return testenv.Eval[string](b.ctx, t, `(async () => String(await `+withAll(expression)+`))()`)
}

func (b *tab) want(t *testing.T, expression, want string) {
	t.Helper()
	if got := b.eval(t, expression); got != want {
		t.Errorf("%s\n got %q\nwant %q", expression, got, want)
	}
}

func (b *tab) media(t *testing.T, medium, scheme string) {
	t.Helper()
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: medium, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	}); err != nil {
		t.Fatal(err)
	}
}

func (b *tab) phone(t *testing.T) {
	t.Helper()
	b.do(t, chromedp.EmulateViewport(360, 740, chromedp.EmulateTouch))
}

func (b *tab) desktop(t *testing.T) {
	t.Helper()
	b.do(t, chromedp.EmulateViewport(1280, 900))
}

// withoutScripts switches JavaScript off, and returns the function that switches it on again.
func (b *tab) withoutScripts(t *testing.T) (restore func()) {
	disable := func(off bool) {
		if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: off}); err != nil {
			t.Fatal(err)
		}
	}
	disable(true)
	return func() { disable(false) }
}

const scrollsSideways = `document.documentElement.scrollWidth > document.documentElement.clientWidth`

// axeSource returns axe-core, which it installs with the other web tools if need be.
func axeSource(t *testing.T) string {
	t.Helper()
	return read(t, testenv.WebTools(t), "axe-core", "axe.min.js")
}

// wantAccessible runs axe-core on the open page, in both themes.
func (b *tab) wantAccessible(t *testing.T, axe string) {
	t.Helper()
	testenv.Eval[bool](b.ctx, t, axe+";true")
	// A theme changes nothing but colours.
	for theme, rules := range map[string]string{"light": "", "dark": `runOnly: ["color-contrast", "link-in-text-block"]`} {
		b.media(t, "", theme)
		testenv.WaitFor(b.ctx, t, `document.documentElement.dataset.theme === "`+theme+`"`)
		if found := b.eval(t, `axe.run({preload: false, resultTypes: ["violations"], `+rules+`}).then((r) => r.violations
			.filter((v) => ["serious", "critical"].includes(v.impact))
			.map((v) => v.id + ": " + v.nodes[0].html.slice(0, 200) + " " + v.nodes[0].failureSummary).join("\n"))`); found != "" {
			t.Errorf("axe-core, %s theme:\n%s", theme, found)
		}
	}
}
