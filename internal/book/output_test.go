package book

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// lowContrast lists the words in the cells whose contrast with what lies behind them is under 4.5.
const lowContrast = `(() => {
	const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
	const light = (...layers) => {
		for (const colour of layers) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
		const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	const behind = (e) => e ? [...behind(e.parentElement), getComputedStyle(e).backgroundColor] : [];
	return all(".cell :not(style, button)").filter((e) => [...e.childNodes].some((n) => n.data?.trim())).filter((e) => {
		const ratio = light(...behind(e)) / light(getComputedStyle(e).color);
		return Math.max(ratio, 1 / ratio) < 4.5;
	}).map((e) => e.textContent);
})()`

func TestEveryOutputIsShownOrWarnedOf(t *testing.T) {
	out := t.TempDir()
	_, stderr, status := export(t, "testdata", "outputs.ipynb", "--out", filepath.Join(out, "page.html"))
	warnings := []string{
		"cell 1: a Mermaid diagram", "cell 1: <int> is read as an HTML tag", "cell 1: only the text is kept of links to what is not exported: notes.txt",
		"cell 2: left out an output of type application/javascript", "cell 2: left out an output of type application/vnd.jupyter.widget-view+json",
	}
	for _, warning := range warnings {
		if status != 0 || !strings.Contains(stderr, warning) || strings.Count(stderr, "warning:") != len(warnings) {
			t.Fatalf("status %d; want %q among %d warnings:\n%s", status, warning, len(warnings), stderr)
		}
	}
	b := newTab(t, fileURL(out))
	b.open(t, "page.html")
	for expression, want := range map[string]string{
		`[all("h1 code")[0].textContent, document.title]`:                   "show,Outputs of show",
		`all(".output [data-language=json] pre")[0].textContent`:            "{\n  \"ring\": [\n    1,\n    \"<2>\"\n  ]\n}\n",
		`all("img").map((i) => i.naturalWidth && i.width + "×" + i.height)`: "1×1,120×30,40×40,50×20",
		`all(".left-out").length`:                                           "2",
		`all(".stdout").map((p) => p.textContent.slice(0, 10))`:             "100%\nblack",
		`all(".prose")[0].textContent.includes("for $5.")`:                  "true",
	} {
		b.want(t, expression, want)
	}
	for _, theme := range []string{"light", "dark"} {
		b.media(t, "", theme)
		testenv.WaitFor(b.ctx, t, `document.documentElement.dataset.theme === "`+theme+`"`)
		b.want(t, lowContrast, "")
	}
	b.wantQuiet(t)
}
