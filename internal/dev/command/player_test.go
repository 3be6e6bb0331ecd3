package command

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridlab/internal/dev/testenv"
)

// The first player has 5 frames, and text that would run if it were taken for HTML.
var playerCells = []string{
	`import "example.com/gridlab/gridlib/trace"
%%
show.Steps(func(t *trace.Recorder) {
	a := t.Grid("<i>a</i>", [][]int{{1, 2, 3, 4}})
	t.Let("<u>", "</script><img src=x onerror='window.injected=1'>")
	for col := range 4 {
		t.Note("<script>window.injected = 1</script>")
		a.Set(0, col, a.At(0, col+1)) // <b id="injected">bold</b>
	}
})`,
	"%%\nshow.Walk(gridlib.Sequence(2, 3).ToRows())",
	`%%
for i := range 40 {
	show.Text("<", i, ">")
}
show.Text(strings.Repeat("구름", 20_000))`,
	`func shift(a [][]int) {
	for _, row := range a {
		first := row[0] // <b id="injected">
		for col := 0; col < len(row)-1; col++ {
			row[col] = row[col+1]
		}
		row[len(row)-1] = first
	}
}`,
	`import "example.com/gridlab/gridlib/exercise"
%%
a := [][]int{{1, 2, 3}, {4, 5, 6}}
show.Trace(func() { shift(a) }, show.Caption("Each <row> shifts."))
show.Same("the traced code has run once", a, [][]int{{2, 3, 1}, {5, 6, 4}})
show.CheckRotate(func(a [][]int, r int) [][]int {
	shift(a)
	return a
})
show.Exercise(exercise.ShiftLeft, func(row []int) (out []int) {
	for i := range row {
		out = append(out, row[min(i+1, len(row)-1)])
	}
	return out
})
show.Trace(func() {
	for i := 0; i < len(a); a[0][0]++ {
	}
})`,
	"%%\nshow.Walk(gridlib.Sequence(8, 8).ToRows())",
}

// The player is tested in the four states in which a reader meets it.
func TestPlayer(t *testing.T) {
	ctx, dir := testenv.Browser(t), testenv.Course(t)
	testenv.WriteNotebook(t, filepath.Join(dir, "run.ipynb"), playerCells...)
	lab := testenv.StartLab(t, dir)
	panel := testenv.Notebook + ".node"

	t.Run("JupyterLab after running", func(t *testing.T) {
		lab.Open(ctx, t, "run.ipynb")
		lab.RunAll(ctx, t)
		// JupyterLab draws only the cells that are in sight.
		testenv.Do(ctx, t, chromedp.EmulateViewport(1280, 9000))
		checkLivePlayers(ctx, t, panel)
		checkTraces(ctx, t, panel)
		checkLabKeepsItsKeys(ctx, t, filepath.Join(dir, "run.ipynb"))
		var want strings.Builder
		for i := range 40 {
			fmt.Fprintf(&want, "< %d >", i)
		}
		got := testenv.Eval[string](ctx, t, `new DOMParser().parseFromString(`+testenv.Notebook+
			`.model.toJSON().cells[3].outputs.map(o => o.data["text/html"]).join(""), "text/html").body.textContent`)
		if got != want.String()+strings.Repeat("구름", 20_000) {
			t.Errorf("outputs were lost, garbled or out of order: %.400s", got)
		}
	})

	// A copy that this JupyterLab did not save has no signature, as after a download.
	saved := testenv.Eval[string](ctx, t, `JSON.stringify(`+testenv.Notebook+`.model.toJSON(), (key, v) => key === "trusted" ? undefined : v)`)
	stored := filepath.Join(dir, "stored.ipynb")
	if err := os.WriteFile(stored, []byte(saved), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Run("untrusted JupyterLab", func(t *testing.T) {
		lab.Open(ctx, t, "stored.ipynb")
		checkStillPlayer(ctx, t, panel)
	})

	out := t.TempDir()
	if log, err := exec.Command(testenv.Gridlab(t), "export", stored, "--out", out).CombinedOutput(); err != nil {
		t.Fatalf("export: %v\n%s", err, log)
	}
	page := "file://" + filepath.Join(out, "stored.html")
	t.Run("export", func(t *testing.T) {
		ctx := testenv.Browser(t)
		testenv.Do(ctx, t, chromedp.Navigate(page))
		checkLivePlayers(ctx, t, "document")
		checkTraces(ctx, t, "document")
	})
	t.Run("export without JavaScript", func(t *testing.T) {
		ctx := testenv.Browser(t)
		if _, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
			t.Fatal(err)
		}
		testenv.Do(ctx, t, chromedp.Navigate(page))
		checkStillPlayer(ctx, t, "document")
	})
}

// settle waits until a player that has come into view has found its size.
const settle = `new Promise(done => { let n = 4; const next = () => n-- ? requestAnimationFrame(next) : done(true); next() })`

// checkTraces uses the players of plain Go as a reader would.
func checkTraces(ctx context.Context, t *testing.T, root string) {
	t.Helper()
	for _, c := range []struct {
		player       int
		action, want string
	}{
		{2, ``, "Each <row> shifts."},
		{2, `click(".gl-next-write")`, "row[0] takes 2 from row[1]. | row[col] = row[col+1] | 2 2 3 4 5 6 2 2 3 | written: a[0][0] row[0]"},
		{2, `click(".gl-skip")`, "The loop is over. Now col = 2. | for col := 0; col < len(row)-1; col++ { | 2 3 3 4 5 6 2 3 3"},
		{2, `click("[title='a[1][2]']")`, "row[2] becomes 4. | row[len(row)-1] = first | 2 3 1 5 6 4 5 6 4"},
		{2, `click("[title='a[0][1]']")`, "row[1] takes 3 from row[2]. | row[col] = row[col+1] | 2 3 3 4 5 6"},
		{2, `click(".gl-line:nth-child(5)")`, `Now first = 4. | first := row[0] // <b id="injected">`},
		{2, `for (let i = 0; i < 4; i++) click(".gl-skip")`, "The code has finished. |  | 2 3 1 5 6 4 |"},
		{3, `click(".gl-culprit")`, "row[1] becomes 1. | row[len(row)-1] = first"},
		{4, `click(".gl-culprit")`, "out[2] takes 3 from row[2]. out now has length 3. | out = append("},
		{5, `click(".gl-culprit")`, "Does the loop ever end? | for i := 0; i < len(a); a[0][0]++ {"},
		{6, `for (let i = 0; i < 64; i++) click(".gl-next"); await p.querySelector(".gl-current img").decode()`, "64/65"},
	} {
		got := testenv.Eval[string](ctx, t, fmt.Sprintf(`(async p => {
			const all = selector => [...p.querySelectorAll(selector)], click = selector => p.querySelector(selector).click();
			%s;
			return [".gl-title, .gl-status, .gl-current .gl-caption", ".gl-running", ".gl-cell"].map(s => all(s).map(e => e.textContent).join(" ")).join(" | ") +
				" | written: " + all(".gl-cell.gl-write").map(e => e.title).join(" ")
		})(%s.querySelectorAll(".gl-player")[%d])`, c.action, root, c.player))
		if !strings.Contains(got, c.want) {
			t.Errorf("after %s, player %d shows\n%s\nwant\n%s", c.action, c.player, got, c.want)
		}
	}
}

// checkLabKeepsItsKeys presses JupyterLab's shortcuts while a player's button has the focus.
func checkLabKeepsItsKeys(ctx context.Context, t *testing.T, path string) {
	t.Helper()
	cell := testenv.Notebook + ".content.widgets[2]"
	testenv.Eval[bool](ctx, t, testenv.Notebook+".content.scrollToItem(2).then(() => true)")
	testenv.WaitFor(ctx, t, `(b => (b.focus(), document.activeElement === b))(window.next = `+cell+`.node.querySelector(".gl-next"))`)
	testenv.Do(ctx, t, chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent("s", chromedp.KeyModifiers(kb.ModifierCtrl)))
	testenv.WaitFor(ctx, t, "!"+testenv.Notebook+".context.model.dirty")
	if saved, err := os.ReadFile(path); err != nil || !strings.Contains(string(saved), "gl-player") {
		t.Errorf("Ctrl+S did not save the outputs: %v", err)
	}
	runs := testenv.Eval[int](ctx, t, cell+".model.executionCount")
	testenv.Do(ctx, t, chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(kb.ModifierShift)))
	testenv.WaitFor(ctx, t, fmt.Sprint(cell, ".model.executionCount > ", runs))
	if step := testenv.Eval[string](ctx, t, `next.parentElement.querySelector("input").value`); step != "1" {
		t.Errorf("the right arrow and Shift+Enter left the player on step %s", step)
	}
}

func checkTextStaysText(ctx context.Context, t *testing.T, player string) {
	t.Helper()
	text := testenv.Eval[string](ctx, t, player+".textContent")
	for _, want := range []string{
		`// <b id="injected">bold</b>`, "<script>window.injected = 1</script>", "<u> = </script><img",
		"Out of range: <i>a</i>[0][4]. The column is 4",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the player does not show %s", want)
		}
	}
	if testenv.Eval[bool](ctx, t, `"injected" in window`) {
		t.Error("text was taken for HTML")
	}
}

func checkStillPlayer(ctx context.Context, t *testing.T, root string) {
	t.Helper()
	player := root + `.querySelector(".gl-player")`
	testenv.WaitFor(ctx, t, `[...`+player+`.querySelectorAll("img")].every(img => img.naturalWidth > 0 && img.alt)`)
	visible := `[...` + player + `.querySelectorAll(".gl-frame")].filter(f => f.checkVisibility()).map(f => f.querySelector("b").textContent).join(" ")`
	if got := testenv.Eval[string](ctx, t, visible); got != "0/4 2/4 4/4" {
		t.Errorf("the key frames are %q", got)
	}
	film := root + `.querySelector(".gl-player:not(.gl-trace)")`
	testenv.WaitFor(ctx, t, film)
	testenv.Eval[bool](ctx, t, film+`.querySelector("details").toggleAttribute("open")`)
	if got := testenv.Eval[string](ctx, t, strings.Replace(visible, player, film, 1)); got != "0/7 4/7 7/7 1/7 2/7 3/7 5/7 6/7" {
		t.Errorf("unfolded, the frames are %q", got)
	}
	if testenv.Eval[bool](ctx, t, `Boolean(`+player+`.querySelector("button")) || `+player+`.innerText.includes("addEventListener")`) {
		t.Error("dead controls, or the script's text, can be seen")
	}
	checkTextStaysText(ctx, t, player)
}

func checkLivePlayers(ctx context.Context, t *testing.T, root string) {
	t.Helper()
	players := `[...` + root + `.querySelectorAll(".gl-player.gl-live")]`
	first := players + "[0]"
	testenv.WaitFor(ctx, t, players+".length === 7")
	testenv.Eval[bool](ctx, t, "("+first+".scrollIntoView(), true)")
	testenv.WaitFor(ctx, t, first+".offsetHeight > 0")
	showing := players + `.slice(0, 2).map(p => parseInt(p.querySelector(".gl-status, .gl-current .gl-caption").textContent)).join(" ")`
	testenv.Eval[bool](ctx, t, settle)
	size := `(p => p.offsetWidth + "×" + p.offsetHeight)(` + first + ")"
	start := testenv.Eval[string](ctx, t, size)
	expect := func(action, want string) {
		t.Helper()
		if got, now := testenv.Eval[string](ctx, t, showing), testenv.Eval[string](ctx, t, size); got != want || now != start {
			t.Errorf("after %s the two players show %q, want %q; the size went from %s to %s", action, got, want, start, now)
		}
	}
	use := func(selector, action string) {
		testenv.Eval[bool](ctx, t, fmt.Sprintf(`((e) => { %s; return true })(%s.querySelector(%q))`, action, first, selector))
	}
	expect("loading", "0 0")
	use(".gl-next", "e.click(); e.click()")
	expect("next twice", "2 0")
	use(".gl-previous", "e.click()")
	expect("previous", "1 0")
	use("input", `e.value = 3; e.dispatchEvent(new Event("input"))`)
	expect("the slider", "3 0")
	use(".gl-next", "e.focus()")
	for _, c := range [][3]string{
		{"Home", kb.Home, "0 0"}, {"Left", kb.ArrowLeft, "0 0"}, {"Right", kb.ArrowRight, "1 0"}, {"Enter", kb.Enter, "2 0"},
		{"Down", kb.ArrowDown, "3 0"}, {"Up", kb.ArrowUp, "2 0"}, {"End", kb.End, "4 0"},
	} {
		testenv.Do(ctx, t, chromedp.KeyEvent(c[1]))
		expect(c[0], c[2])
	}

	// The test turns the player's clock by hand.
	play := func() (interval int) {
		use(".gl-play", `const real = setInterval; window.setInterval = (tick, ms) => { window.clock = {tick, ms}; return -1 }; e.click(); window.setInterval = real`)
		expect("play from the end", "0 0")
		use(".gl-play", "for (let i = 0; i < 4; i++) clock.tick()")
		expect("playing", "4 0")
		if label := testenv.Eval[string](ctx, t, first+`.querySelector(".gl-play").textContent`); label != "Play" {
			t.Errorf("at the end the button says %q", label)
		}
		return testenv.Eval[int](ctx, t, "clock.ms")
	}
	usual := play()
	if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	}); err != nil {
		t.Fatal(err)
	}
	if calm := play(); calm < 2*usual {
		t.Errorf("under reduced motion a frame lasts %d ms, against %d ms", calm, usual)
	}
	checkTextStaysText(ctx, t, first)
}
