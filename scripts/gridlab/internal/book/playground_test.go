package book

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/scripts/gridlab/internal/testenv"
)

// wantMatrix waits until the numbers on the screen lie as gridlib rotates them.
func (b *tab) wantMatrix(t *testing.T, rows, cols, r int) {
	t.Helper()
	want := strings.Join(strings.Fields(gridlib.Rotate(gridlib.Sequence(rows, cols), r).String()), ",")
	testenv.WaitFor(b.ctx, t, fmt.Sprintf(`!document.getAnimations().length && [...document.querySelectorAll(".token")]
		.map((e) => [e.textContent, e.getBoundingClientRect()])
		.sort(([, p], [, q]) => Math.round(p.y - q.y) || p.x - q.x).map(([value]) => value).join() === %q`, want))
}

func testRings(t *testing.T, b *tab) {
	b.open(t, "en/playground.html#n=5&m=4&r=7")
	b.wantMatrix(t, 5, 4, 7)
	b.want(t, `all("#strips p").map((p) => p.textContent.split(": ")[1])`, "7 mod 14 = 7,7 mod 6 = 1")
	b.do(t, chromedp.Focus(chromedp.CSS("#turns")), chromedp.KeyEvent(kb.ArrowRight), chromedp.Focus(chromedp.CSS("#cols")), chromedp.KeyEvent(kb.ArrowRight))
	b.wantMatrix(t, 5, 5, 8)

	slider := testenv.Eval[[]float64](b.ctx, t, `((r) => [r.left, r.right, r.y + r.height / 2])(document.querySelector("#turns").getBoundingClientRect())`)
	b.do(t, chromedp.DragAndDropXY(slider[1]-2, slider[2], slider[0]+2, slider[2]))
	b.wantMatrix(t, 5, 5, -16)
	b.do(t, chromedp.Focus(chromedp.CSS("#turns-typed")))
	b.eval(t, `document.activeElement.select()`)
	b.do(t, chromedp.KeyEvent("10000000003"))
	b.wantMatrix(t, 5, 5, 10000000003)
	b.do(t, chromedp.KeyEvent(".5"))
	b.want(t, `all("#turns-error")[0].textContent`, words("en")["badR"])

	b.open(t, "en/playground.html#n=999&m=-1&r=<b>&k=0&board=01-1")
	b.wantMatrix(t, 4, 6, 0)
	b.want(t, `all("#board button").length + all("#histogram :checked")[0].value`, "362")
}

func testClouds(t *testing.T, b *tab) {
	const shown = `all("#heatmap .cells > *").map((c) => c.textContent || (c.firstChild ? "*" : ".")).join("") + " " + all("#count")[0].textContent`
	b.open(t, "en/playground.html#k=2&board=0001-0010-0010-0111")
	b.want(t, shown, ".12*.2*314*41*** 2")
	b.click(t, "#clear")
	b.click(t, "#board button")
	b.do(t, chromedp.KeyEvent(kb.ArrowLeft+kb.ArrowRight+kb.ArrowRight+kb.ArrowDown+" "))
	b.want(t, shown, "*21112*1.111.... 2")
	b.do(t, chromedp.KeyEvent(kb.Tab+kb.ArrowLeft)) // on to the choice of K
	b.want(t, shown, "*21112*1.111.... 7")

	b.phone(t)
	b.do(t, chromedp.Tap(chromedp.CSS("#board button:nth-child(1)")))
	const tapped = ".111.1*1.111.... 8"
	testenv.WaitFor(b.ctx, t, `location.hash.endsWith("k=1&board=0000-0010-0000-0000")`)
	b.want(t, shown, tapped)
	b.open(t, "ko/playground.html"+b.eval(t, `all("#other-language")[0].hash`))
	b.want(t, shown, tapped)

	b.do(t, chromedp.Focus(chromedp.CSS("#size")), chromedp.KeyEvent(kb.Home+kb.End), chromedp.Focus(chromedp.CSS("#cols")), chromedp.KeyEvent(kb.End))
	b.want(t, `[all("#board button").length, all("#count")[0].textContent, `+scrollsSideways+`]`, "144,8,false")
}

func testJudge(t *testing.T, b *tab) {
	paste := func(input string) (output, fault string) {
		b.eval(t, fmt.Sprintf(`Object.assign(all("#judge-input")[0], {value: %q}).dispatchEvent(new Event("input"))`, input))
		return b.eval(t, `all("#judge-output")[0].value`), b.eval(t, `all("#judge-error")[0].textContent`)
	}
	for _, lang := range []string{"en", "ko"} {
		b.open(t, lang+"/playground.html")
		for _, problem := range []judge.Problem{judge.Rotate, judge.Flags} {
			b.click(t, "#problem-"+string(problem))
			for _, bad := range []string{"2 2 1\n1 <b>x</b>\n", "1000000 1000000 1\n1", "1000000 1\n1", "2 0\n0 0\n0 0"} {
				want, _ := errors.AsType[*judge.Error](problem.Solve(io.Discard, strings.NewReader(bad)))
				if output, fault := paste(bad); output != "" || fault != map[string]string{"en": want.Error(), "ko": want.Korean()}[lang] {
					t.Errorf("%s, %q: got %q and the error %q", problem, bad, output, fault)
				}
			}
			for i, sample := range problem.Samples() {
				if output, fault := paste(sample.Input); output != sample.Output || fault != "" {
					t.Errorf("%s, sample %d: got %q and the error %q", problem, i+1, output, fault)
				}
			}
		}
		b.click(t, "#samples button:last-child")
		b.want(t, `all("#judge-output")[0].value === all("#count")[0].textContent + "\n"`, "true")
	}
}
