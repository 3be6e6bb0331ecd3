package book

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

const (
	inputBox  = `all("#judge-input")[0].value`
	answerBox = `all("#judge-output")[0].value`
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

func (r reader) wantMatrix(t *testing.T, input string) {
	t.Helper()
	r.wantInput(t, judge.Rotate, input)
}

func counting(rows, cols, turns int) string {
	return fmt.Sprintf("%d %d %d\n%v\n", rows, cols, turns, gridlib.Sequence(rows, cols))
}

func testControls(t *testing.T, r reader) {
	r.open(t, "en/playground.html#n=5&m=4&r=7")
	r.pressOn(t, "#dial-R", "ArrowRight")
	r.pressOn(t, "#dial-M", "ArrowRight")
	r.wantMatrix(t, counting(5, 5, 8))
	r.paste(t, "Sample Input\n2 3 -1\n9223372036854775807 -5 7\n7 0 1\n")
	r.pressOn(t, "#dial-M", "Home", "ArrowRight", "ArrowRight", "ArrowRight")
	r.wantMatrix(t, "2 4 -1\n9223372036854775807 -5 7 2\n7 0 1 3\n")

	r.paste(t, "2 2\n01\n00")
	r.want(t, answerBox+` + all("#figure img").length + all("#judge-error")[0].textContent.slice(0, 4)`, "0line")
	r.click(t, "#move")
	r.click(t, "#board input")
	r.pressOn(t, "#board input", "ArrowDown")
	r.write(t, " ")
	r.wantInput(t, judge.Flags, "2 2\n1 1\n1 0\n")
	r.resize(t, 360, 740)
	r.pressOn(t, "#dial-N", "End")
	r.nextFrames(t)
	r.want(t, `[all("#board input").length, all("#figure img").length > 0, `+scrollsSideways+`]`, "400,true,false")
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
	r.wantSaid(t, "#link-note", phrases()["linkIsLocal"].Korean)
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
	r.want(t, `[/too large to draw/.test(all("#no-figure")[0].innerText), all("#share")[0].disabled]`, "true,true")
	r.wantSaid(t, "#link-note", phrases()["tooLargeToLink"].English)
	r.follow(t, "#other-language")
	r.wantInput(t, judge.Rotate, large)
	r.wantSaid(t, "#link-fault", "")

	r.eval(t, `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	r.click(t, "#problem-rotate")
	r.wantSaid(t, "#link-note", phrases()["tooLargeToKeep"].Korean)
	r.reload(t)
	r.wantSaid(t, "#link-fault", phrases()["linkWasLarge"].Korean)
}

// testReleasedLinks opens links that the first release's Copy link gave.
func testReleasedLinks(t *testing.T, r reader) {
	const first, small = "k=2&board=000000-010010-011000-000001-001100-000100", "k=3&board=0100-0001-0100-1001"
	r.open(t, "en/playground.html")
	for _, c := range []struct{ link, tab, matrix, board string }{
		{"n=4&m=6&r=0&" + first + "&at=clouds", "flags", counting(4, 6, 0), "6 2\n0 0 0 0 0 0\n0 1 0 0 1 0\n"},
		{"n=5&m=4&r=-3&" + small + "&at=clouds", "flags", counting(5, 4, -3), "4 3\n0 1 0 0\n0 0 0 1\n"},
		{"n=5&m=4&r=-2&" + small, "rotate", counting(5, 4, -2), "4 3\n0 1 0 0\n0 0 0 1\n"}, // from the address bar
		{"n=3&m=4&r=1000000000000000&k=3&board=0&at=rings", "rotate", counting(3, 4, 1e15), "1 3\n0\n"},
	} {
		r.eval(t, fmt.Sprintf(`location.hash = %q`, c.link))
		r.waitFor(t, fmt.Sprintf(`Playground.desk.inputs.rotate === %q && location.hash.startsWith("#input")`, c.matrix))
		r.want(t, `Playground.problem + all("#link-fault")[0].textContent`, c.tab)
		r.want(t, fmt.Sprintf(`Playground.desk.inputs.flags.slice(0, %d)`, len(c.board)), c.board)
	}
}

func testBadLinks(t *testing.T, r reader) {
	r.open(t, "en/playground.html#n=20&m=20")
	r.wantMatrix(t, counting(20, 20, 0))
	for link, want := range map[string]string{
		"k=9":                       "K",
		"board=0001-0010-00":        "row 3",
		"n=0":                       "n=0 is not from 1 to 1000",
		"r=<b>":                     "r=<b> is not a whole number",
		"r=99999999999999999999":    "99999999999999999999",
		"size=4":                    "does not know: size",
		"input=1+1+0%0A12":          phrases()["linkCut"].English,
		"input=1+1+0%0A1&problem=":  phrases()["linkCut"].English,
		"program=H4s&problem=flags": phrases()["linkCut"].English,
		"carried=H4s!":              phrases()["linkCut"].English,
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
