package live_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/files/cache"
)

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWeight(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob(filepath.Join(book(t), "live", "*.js"))
	shared, toolchain := 0, 0
	for _, file := range files {
		size := len(read(t, file))
		if size >= 25e6 {
			t.Errorf("%s has %d bytes, which static hosts refuse", file, size)
		}
		if name := filepath.Base(file); strings.HasPrefix(name, "book-") {
			shared = size
		} else if !strings.HasPrefix(name, "python-") {
			toolchain += size * 3 / 4 // a host's gzip undoes the base64
		}
	}
	if toolchain > 40e6 {
		t.Errorf("the toolchain has %d bytes gzipped", toolchain)
	}
	own := regexp.MustCompile(`(?s)id="gridlab-live">.*?</script>`)
	for _, c := range chapters(t, "ko") {
		if added := shared + len(own.Find(read(t, book(t), c.page))); shared == 0 || added == shared || added > 500e3 {
			t.Errorf("%s has grown by %d bytes", c.page, added)
		}
	}
	t.Logf("the toolchain has %d bytes gzipped, and the shared script %d", toolchain, shared)
}

func TestLicencesAreCarried(t *testing.T) {
	reader{T: t}.contains(string(read(t, book(t), "live", "licences.txt")),
		"The Go Authors", "@codemirror/view", "Marijn Haverbeke", "browser_wasi_shim", "gonum.org/v1/plot", "SIL OPEN FONT LICENSE", "Mozilla Public License")
}

func TestPhonePaperAndScreenReader(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "ko")
	testenv.Do(r.tab, t, chromedp.EmulateViewport(360, 740))
	r.open(c.page)
	r.run(e.box, "%%\nfmt.Println(\""+strings.Repeat("wide", 40)+"\", "+strings.Repeat("unknown", 20)+")")
	r.expect("true", "document.documentElement.scrollWidth <= 360")

	testenv.Eval[bool](r.tab, t, string(read(t, testenv.WebTools(t), "axe-core", "axe.min.js"))+";true")
	for _, theme := range []string{"light", "dark"} {
		r.eval("document.documentElement.dataset.theme = %s", theme)
		r.expect("", `axe.run(%s, {preload: false}).then(result => result.violations.map(v => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary))`, e.box)
	}

	if _, err := chromedp.Call(r.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		t.Fatal(err)
	}
	printed := r.eval("document.querySelector(%s).innerText", e.box)
	if first, _, _ := strings.Cut(e.starter, "\n"); !strings.Contains(printed, first) || strings.Contains(printed, "unknown") {
		t.Errorf("paper does not get the book's own cell:\n%s", printed)
	}
}

func TestAMissingFileIsNamedAndTriedAgain(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	dir := t.TempDir()
	linker, _ := filepath.Glob(filepath.Join(book(t), "live", "link-*"))
	linkerCopy := filepath.Join(dir, "live", filepath.Base(linker[0]))
	if err := os.CopyFS(dir, os.DirFS(book(t))); err != nil {
		t.Fatal(err)
	}
	whole := read(t, linkerCopy)
	for _, step := range []struct {
		content []byte
		want    string
	}{{whole[:1000], filepath.Base(linkerCopy)}, {whole, "42"}} {
		if err := os.WriteFile(linkerCopy, step.content, 0o666); err != nil {
			t.Fatal(err)
		}
		if r.base != "file://"+dir+"/" {
			r.base = "file://" + dir + "/"
			r.open(c.page)
		}
		r.contains(r.run(e.box, "%%\nfmt.Println(6 * 7)").Text, step.want)
	}
}

func TestAFailedInstallWritesNothing(t *testing.T) {
	book(t)
	testenv.Need(t, "node")
	// The cache has all but the editor, and npm fails.
	own, _ := cache.Dir()
	dir, bin, out := t.TempDir(), t.TempDir(), t.TempDir()
	parts, _ := os.ReadDir(own)
	for _, part := range parts {
		if strings.HasPrefix(part.Name(), "python-") && part.IsDir() {
			if err := os.Symlink(filepath.Join(own, part.Name()), filepath.Join(dir, part.Name())); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := os.WriteFile(filepath.Join(bin, "npm"), []byte("#!/bin/sh\necho no network >&2\nexit 1\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(testenv.Gridlab(t), "export", "--my-changes", "--out", out)
	cmd.Dir, cmd.Env = testenv.Root(t), append(os.Environ(), "GRIDLAB_CACHE="+dir, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	said, err := cmd.CombinedOutput()
	reader{T: t}.contains(string(said), "no network", "export again", "--read-only")
	if written, _ := os.ReadDir(out); err == nil || len(written) > 0 {
		t.Errorf("the export ended with %v, and wrote %v", err, written)
	}
}
