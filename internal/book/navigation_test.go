package book

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
)

func testNotebookIsSaved(t *testing.T, r reader) {
	saved, want := filepath.Join(r.downloads(t), "03-rotate-once.ipynb"), read(t, testenv.Root(t), "notebooks/ko/03-rotate-once.ipynb")
	r.open(t, "ko/03-rotate-once.html")
	r.click(t, ".eyebrow a")
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		got, err := os.ReadFile(saved)
		if string(got) == want {
			break
		} else if time.Now().After(deadline) {
			t.Fatalf("%d bytes of %d were saved (%v)", len(got), len(want), err)
		}
	}
	r.want(t, `location.pathname.endsWith(".html")`, "true")
}

// unsigned lists what scrolls sideways with no sign above it, or has a sign for nothing.
const unsigned = `all("main *").filter((e) => e.checkVisibility() && getComputedStyle(e).overflowX === "auto" && !e.matches("textarea") &&
	(e.scrollWidth > e.clientWidth + 1) !== Boolean(e.previousElementSibling?.matches(".sideways:not([hidden])"))).map((e) => e.outerHTML.slice(0, 80))`

func testWideThingsOnAPhone(t *testing.T, r reader) {
	r.resize(t, 360, 740)
	r.open(t, "en/04-rotate-r-times.html")
	r.nextFrames(t)
	r.want(t, unsigned, "")

	r.open(t, "en/tabs-1.html")
	const shown = `[all(".sideways:not([hidden])").length, all("picture img")[0].width < all("picture img")[0].height, ` + scrollsSideways + `]`
	r.nextFrames(t)
	r.want(t, shown, "1,true,false")
	r.want(t, `all("picture img").map((img) => img.width === img.naturalWidth)`, "true")
	r.resize(t, 1280, 900)
	r.waitFor(t, shown+`.join() === "0,false,false"`)
}

func testLanguageKeepsThePlace(t *testing.T, r reader) {
	const place = `[all("main h2").findIndex((h) => Math.abs(h.getBoundingClientRect().top - 100) < 40), all(".solution details")[0].open]`
	r.resize(t, 360, 740)
	r.open(t, "en/04-rotate-r-times.html")
	r.click(t, ".solution summary")
	r.eval(t, `scrollBy(0, all("main h2")[3].getBoundingClientRect().top - 100)`)
	for _, lang := range []string{"ko", "en"} {
		r.follow(t, "#other-language")
		r.want(t, `[document.documentElement.lang, location.search, `+place+`]`, lang+",,3,true")
	}
}
