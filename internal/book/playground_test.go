package book

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	gridproblem "example.com/gridlab/gridlib/problem"

	"github.com/chromedp/chromedp"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/dev/testenv"
)

const (
	inputBox  = `all("#judge-input")[0].value`
	answerBox = `all("#judge-output")[0].value`
	// drawnMatrix is the numbers in the order in which they lie on the screen.
	drawnMatrix = `all(".token").filter((e) => e.checkVisibility()).map((e) => [e.textContent, e.getBoundingClientRect()])
		.sort(([, p], [, q]) => Math.round(p.y - q.y) || p.x - q.x).map(([value]) => value).join(" ")`
	drawnBoard = `all("#heatmap .cells > *").filter((e) => e.checkVisibility()).map((c) => c.textContent || (c.firstChild ? "*" : ".")).join("") +
		" " + all("#count")[0].textContent`
)

func (r reader) paste(t *testing.T, input string) {
	t.Helper()
	r.eval(t, fmt.Sprintf(`Object.assign(all("#judge-input")[0], {value: %q}).dispatchEvent(new InputEvent("input", {inputType: "insertFromPaste"}))`, input))
}

func (r reader) wantSaid(t *testing.T, selector, want string) {
	t.Helper()
	r.want(t, fmt.Sprintf(`all(%q).map((e) => e.checkVisibility() && e.textContent)`, selector), want)
}

// wantInput checks that the box, the answer and the address all hold the input.
func (r reader) wantInput(t *testing.T, problem judge.Problem, input string) (answer string) {
	t.Helper()
	var solved strings.Builder
	if err := problem.Solve(&solved, strings.NewReader(input)); err != nil {
		t.Fatal(err)
	}
	if got := r.eval(t, inputBox); got != input {
		t.Fatalf("the box holds %.200q, not %.200q", got, input)
	}
	r.want(t, answerBox, solved.String())
	r.waitFor(t, fmt.Sprintf(`((link) => link.get("problem") === %q && (link.has("large") || link.get("input") === `+inputBox+`))(new URLSearchParams(location.hash.slice(1)))`, problem))
	return solved.String()
}

// wantMatrix checks the figure as well.
func (r reader) wantMatrix(t *testing.T, input string) {
	t.Helper()
	r.waitFor(t, fmt.Sprintf(`!document.getAnimations().length && `+drawnMatrix+` === %q`, squeeze(r.wantInput(t, judge.Rotate, input))))
}

func counting(rows, cols, turns int) string {
	return fmt.Sprintf("%d %d %d\n%v\n", rows, cols, turns, gridlib.Sequence(rows, cols))
}

func testRings(t *testing.T, r reader) {
	r.open(t, "en/playground.html#n=5&m=4&r=7")
	r.wantMatrix(t, counting(5, 4, 7))
	r.want(t, `all("#strips p").map((p) => p.textContent.split(": ")[1])`, "7 mod 14 = 7,7 mod 6 = 1")
	r.pressOn(t, "#turns", "ArrowRight")
	r.pressOn(t, "#cols", "ArrowRight")
	r.wantMatrix(t, counting(5, 5, 8))

	const own = "9223372036854775807 -5 7\n7 0 1\n"
	r.paste(t, "Sample Input\n2 3 -1\n"+own)
	r.wantMatrix(t, "Sample Input\n2 3 -1\n"+own)
	r.pressOn(t, "#cols", "Home")
	r.wantMatrix(t, "2 1 -1\n9223372036854775807\n7\n")
	r.press(t, "ArrowRight", "ArrowRight", "ArrowRight")
	r.wantMatrix(t, "2 4 -1\n9223372036854775807 -5 7 2\n7 0 1 3\n")
	r.press(t, "ArrowLeft")

	r.retype(t, "#turns-typed", "999999999999999")
	r.pressOn(t, "#turns", "ArrowRight")
	r.reload(t)
	r.wantMatrix(t, "2 3 1000000000000000\n"+own)
	r.retype(t, "#turns-typed", fmt.Sprint(math.MaxInt64-1))
	r.press(t, "ArrowUp", "ArrowUp")
	r.wantMatrix(t, fmt.Sprintf("2 3 %d\n%s", math.MaxInt64, own))
	r.wantSaid(t, "#turns-error", phrases["badR"].English)
}

func testClouds(t *testing.T, r reader) {
	r.open(t, "en/playground.html#clouds")
	r.paste(t, "4 2\n0001\n0010\n0010\n0111")
	r.want(t, drawnBoard, ".12*.2*314*41*** 2")
	r.click(t, "#clear")
	r.click(t, "#board button")
	r.press(t, "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowDown")
	r.write(t, " ")
	r.want(t, drawnBoard, "*21112*1.111.... 2")
	r.pressOn(t, "#histogram :checked", "ArrowLeft")
	r.want(t, drawnBoard, "*21112*1.111.... 7")
	r.wantInput(t, judge.Flags, "4 1\n1 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0\n")

	r.resize(t, 360, 740)
	r.pressOn(t, "#size", "Home", "End")
	r.nextFrames(t)
	r.want(t, `[all("#board button").length, `+answerBox+`, `+scrollsSideways+`, ...`+unsigned+`]`, "400,7\n,false")
}

func testDragAndTap(t *testing.T, b *tab) {
	r := reader{b}
	b.open(t, "en/playground.html#n=5&m=5&k=1&board=00-00")
	slider := testenv.Eval[[]float64](b.ctx, t, `((r) => [r.left, r.right, r.y + r.height / 2])(document.querySelector("#turns").getBoundingClientRect())`)
	b.do(t, chromedp.DragAndDropXY(slider[1]-2, slider[2], slider[0]+2, slider[2]))
	r.wantMatrix(t, counting(5, 5, -16))
	b.click(t, "#problem-flags")
	b.phone(t)
	b.eval(t, `all("#board")[0].scrollIntoView({block: "center"})`)
	b.do(t, chromedp.Tap(chromedp.CSS("#board button:nth-child(1)")))
	b.waitFor(t, drawnBoard+` === "*111 3"`)
}

func testJudge(t *testing.T, r reader) {
	for _, lang := range []string{"en", "ko"} {
		r.open(t, lang+"/playground.html")
		for _, problem := range []judge.Problem{judge.Flags, judge.Rotate} {
			r.click(t, "#problem-"+string(problem))
			for _, bad := range []string{"2 2 1\n1 <b>x</b>\n", "1000000 1000000 1\n1", "1000000 1\n1", "2 0\n0 0\n0 0"} {
				want, _ := errors.AsType[*gridproblem.Error](problem.Solve(io.Discard, strings.NewReader(bad)))
				r.paste(t, bad)
				r.wantSaid(t, "#judge-error", map[string]string{"en": want.Error(), "ko": want.Korean()}[lang])
				r.want(t, answerBox+` + all(".view").some((view) => view.checkVisibility())`, "false")
			}
			for i, sample := range problem.Samples() {
				r.click(t, fmt.Sprintf("#samples :nth-child(%d)", i+1))
				r.want(t, inputBox+"+"+answerBox, sample.Input+sample.Output)
			}
		}
	}
	misplaced := judge.Flags.Samples()[0].Input
	r.paste(t, misplaced)
	r.click(t, "#move")
	r.wantInput(t, judge.Flags, misplaced)
}

func testInputIsKept(t *testing.T, r reader) {
	const matrix, board = "예제 입력 & #1\n2 2 1\n+40 7\n7 -3\n", "2 3\n1 1\n0 1\n"
	r.open(t, "en/playground.html#clouds")
	r.paste(t, board)
	r.pressOn(t, "#problem-flags", "ArrowLeft")
	r.paste(t, matrix)
	r.reload(t)
	r.wantMatrix(t, matrix)
	r.pressOn(t, ".skip", "Enter")
	r.want(t, `document.activeElement.id`, "problem-rotate")
	r.wantMatrix(t, matrix)

	r.click(t, "#samples :nth-child(1)")
	r.click(t, "#samples :nth-child(2)")
	r.follow(t, "#other-language")
	r.wantMatrix(t, judge.Rotate.Samples()[1].Input)
	r.click(t, "#undo")
	r.wantMatrix(t, matrix)

	r.eval(t, `navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	r.click(t, "#share")
	r.wantSaid(t, "#link-note", phrases["linkIsLocal"].Korean)
	link := r.eval(t, `new URL(copied).hash`)
	r.click(t, "#problem-flags")
	r.wantInput(t, judge.Flags, board)
	r.click(t, "#problem-rotate")
	r.paste(t, "half a tho")
	r.reload(t)
	r.want(t, inputBox, "half a tho")
	r.open(t, "en/playground.html"+link)
	r.wantMatrix(t, matrix)
}

func testLargeInput(t *testing.T, r reader) {
	large := counting(300, 300, 1000)
	r.open(t, "en/playground.html#rings")
	r.paste(t, large)
	r.reload(t)
	r.wantInput(t, judge.Rotate, large)
	r.want(t, `[/300×300.*20×20/.test(all("#no-figure")[0].innerText), all("#share")[0].disabled]`, "true,true")
	r.wantSaid(t, "#link-note", phrases["tooLargeToLink"].English)
	r.follow(t, "#other-language")
	r.wantInput(t, judge.Rotate, large)
	r.wantSaid(t, "#link-fault", "")

	r.eval(t, `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	r.click(t, "#problem-rotate")
	r.wantSaid(t, "#link-note", phrases["tooLargeToKeep"].Korean)
	r.reload(t)
	r.wantSaid(t, "#link-fault", phrases["linkWasLarge"].Korean)
}

// testReleasedLinks opens links that the first release's Copy link gave, and
// expects the figures that stood on its page at the time.
func testReleasedLinks(t *testing.T, r reader) {
	const firstBoard, turned = "1111112*32*12**22213432*.1**31.13*2. 8", "13 9 5 1 17 15 14 2 18 11 10 3 19 7 6 4 20 16 12 8"
	for _, c := range []struct{ link, tab, matrix, board string }{
		{"n=4&m=6&r=0&k=2&board=000000-010010-011000-000001-001100-000100&at=clouds", "flags", squeeze(gridlib.Sequence(4, 6).String()), firstBoard},
		{"n=5&m=4&r=-3&k=2&board=000000-010010-011000-000001-001100-000100&at=rings", "rotate", turned, firstBoard},
		{"n=5&m=4&r=-3&k=3&board=0100-0001-0100-1001&at=clouds", "flags", turned, "1*21223*2*32*22* 2"},
		{"n=5&m=4&r=-3&k=3&board=0100-0001-0100-1001", "rotate", turned, "1*21223*2*32*22* 2"}, // from the address bar
		{"n=1&m=4&r=-3&k=3&board=0&at=rings", "rotate", "1 2 3 4", ". 0"},
		{"n=3&m=4&r=1000000000000000&k=3&board=0&at=rings", "rotate", "1 2 3 4 5 6 7 8 9 10 11 12", ". 0"},
	} {
		r.open(t, "en/playground.html#"+c.link)
		r.want(t, `Playground.problem + all("#link-fault")[0].textContent`, c.tab)
		r.click(t, "#problem-rotate")
		r.want(t, drawnMatrix, c.matrix)
		r.click(t, "#problem-flags")
		r.want(t, drawnBoard, c.board)
	}
}

func testBadLinks(t *testing.T, r reader) {
	r.open(t, "en/playground.html#n=20&m=20")
	r.wantMatrix(t, counting(20, 20, 0))
	for link, want := range map[string]string{
		"k=9":                      "K",
		"board=0001-0010-00":       "row 3",
		"n=0":                      "n=0 is not from 1 to 1000",
		"r=<b>":                    "r=<b> is not a whole number",
		"r=99999999999999999999":   "99999999999999999999",
		"size=4":                   "does not know: size",
		"input=1+1+0%0A12":         phrases["linkCut"].English,
		"input=1+1+0%0A1&problem=": phrases["linkCut"].English,
		"carried=H4s!":             phrases["linkCut"].English,
	} {
		r.paste(t, "") // which clears the message
		r.waitFor(t, `location.hash.startsWith("#input=&")`)
		r.eval(t, fmt.Sprintf(`location.hash = %q`, link))
		r.waitFor(t, `all("#link-fault")[0].textContent`)
		if got := r.eval(t, `all("#link-fault")[0].innerText`); !strings.Contains(got, want) {
			t.Errorf("#%s: the page says %q, without %q", link, got, want)
		}
	}
}
