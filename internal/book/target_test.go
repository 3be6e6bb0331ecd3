package book

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/notebook"
)

// exportProse exports notebooks with no code and no formula, which need no Jupyter.
func exportProse(t *testing.T, out string, paths ...string) (string, error) {
	t.Helper()
	x := &Exporter{Lang: "en", Progress: io.Discard, Prepare: func(context.Context) (notebook.Jupyter, error) { return nil, nil }}
	written, err := x.Notebooks(t.Context(), paths, out)
	return filepath.ToSlash(strings.Join(written, " ")), err
}

func TestAPageIsReplacedOnlyByItsOwnNotebook(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"en", "ko", "old/ko"} {
		write(t, dir+"/a.ipynb", string(markdownNotebook("# Flags\n\nfrom "+dir).Bytes()))
	}
	for _, step := range []struct{ out, paths, want string }{
		{"d", "en/a.ipynb", "d/a.html"},
		{"d", "ko/a.ipynb", "d/a.ko.html"},
		{"d", "./en/../en/a.ipynb", "d/a.html"},
		{"d", "ko/a.ipynb", "d/a.ko.html"},
		{"d", "old/ko/a.ipynb", "a.ko.html holds another notebook"},
		{"both", "en/a.ipynb ko/a.ipynb", "both/a.en.html both/a.ko.html"},
		{"twins", "old/ko/a.ipynb ko/a.ipynb", "would both become"},
		{"new/x.html", "en/a.ipynb", "new/x.html"},
		{"new/x.html", "en/a.ipynb", "new/x.html"},
		{"new/x.html", "ko/a.ipynb", "x.html holds another notebook"},
		{"y.html", "en/a.ipynb ko/a.ipynb", "give --out a folder"},
		{"en/a.ipynb", "en/a.ipynb", "--out takes a folder"},
	} {
		got, err := exportProse(t, step.out, strings.Fields(step.paths)...)
		if err == nil && got != step.want || err != nil && (strings.HasSuffix(step.want, ".html") || !strings.Contains(err.Error(), step.want)) {
			t.Errorf("%+v: got %q, %v", step, got, err)
		}
	}
	if !strings.Contains(read(t, "d/a.html"), "from en") || !strings.Contains(read(t, "d/a.ko.html"), "from ko") {
		t.Error("a page holds the wrong notebook")
	}

	write(t, "d/a.html", strings.Replace(read(t, "d/a.html"), "from en", "my correction", 1))
	_, err := exportProse(t, "d", "en/a.ipynb")
	wantError(t, err, "was changed after it was exported")

	// The first release signed no page.
	for lang, want := range map[string]string{"en": "d/a.html", "ko": "d/a.en.html"} {
		write(t, "d/a.html", `<html lang="`+lang+`">`+generatorTag)
		if got, err := exportProse(t, "d", "en/a.ipynb"); got != want {
			t.Errorf("over an unsigned %s page: got %q, %v", lang, got, err)
		}
	}
}

func TestAReadersLastWordsAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	const signpost = "Previous: [Grids](01-grids.ipynb) · Next: [Rings](02-rings.ipynb)"
	for _, marked := range []bool{true, false} {
		nb := markdownNotebook(signpost + "\nMy note.\n+++\nNext: solve [this](https://example.org), then rest.")
		nb.Metadata["gridlab"] = map[string]any{"chapter": "01-grids", "lang": "en"}
		if marked {
			nb.Cells[0].Metadata["gridlab"] = map[string]any{"signpost": signpost}
		}
		write(t, "a.ipynb", string(nb.Bytes()))
		if _, err := exportProse(t, "", "a.ipynb"); err != nil {
			t.Fatal(err)
		}
		if page := read(t, "a.html"); !strings.Contains(page, "My note.") || !strings.Contains(page, "then rest.") || strings.Contains(page, "Previous: ") == marked {
			t.Errorf("marked %v: the page ends\n%s", marked, page[strings.Index(page, "<main"):])
		}
	}
}

func TestACutOffWebAssemblyFileIsRefused(t *testing.T) {
	whole := []byte("\x00asm\x01\x00\x00\x00" + "\x0a\x80\x01" + strings.Repeat("c", 128) + "\x0b\x04data")
	for size := range len(whole) + 1 {
		if err := checkWasm(whole[:size]); (err == nil) != (size == len(whole)) {
			t.Errorf("%d bytes of %d: %v", size, len(whole), err)
		}
	}
}
