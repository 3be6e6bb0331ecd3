package explain_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	films "example.com/gridlab/internal/explain/film"
	clouds "example.com/gridlab/internal/problems/flags/figures"
	rings "example.com/gridlab/internal/problems/rotate/figures"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/trace"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/report"
)

// lastGrid returns the cells of the last grid in a frame, as text.
func lastGrid(f gridplot.Figure) string {
	for {
		scene, ok := f.(gridplot.Scene)
		if !ok {
			return f.(gridplot.Grid).Titled("").String()
		}
		f = scene.Figures[len(scene.Figures)-1]
	}
}

// checkFilm looks at every frame, and compares the last with the right answer.
func checkFilm(t *testing.T, name string, film films.Film, want gridplot.Grid) {
	t.Helper()
	for i := range film.Len {
		if frame := film.Frame(i); frame.Caption == "" || strings.Contains(frame.Caption+frame.Values, "%!") {
			t.Fatalf("%s: frame %d has the caption %q", name, i, frame.Caption)
		}
	}
	if got := lastGrid(film.Frame(film.Len - 1).Figure); got != want.String() {
		t.Fatalf("%s ends on %s, not on %s", name, got, want)
	}
}

func TestReadyMadeFilmsEndOnTheAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, l := range []words.Lang{words.English, words.Korean} {
		for size := range 36 {
			rows, cols := size/6, size%6
			name := fmt.Sprintf("%s %d×%d", l, rows, cols)
			a := gridlib.Sequence(rows, cols)
			checkFilm(t, name+" walk", rings.Walk(l, a), gridplot.Values(gridlib.Rotate(a, 1)))
			for _, r := range []int{0, 3, 13, -1, math.MinInt} {
				checkFilm(t, fmt.Sprint(name, " unroll ", r), rings.Unroll(l, a, r), gridplot.Values(gridlib.Rotate(a, r)))
			}
			board := gridlib.New[int](rows, cols)
			for p := range board.All() {
				board.Set(p, random.IntN(2))
			}
			heatmap := gridplot.Heatmap(gridlib.Flags(board))
			checkFilm(t, name+" scatter", clouds.Scatter(l, gridlib.Pack(board)), heatmap)
			checkFilm(t, name+" gather", clouds.Gather(l, gridlib.Pack(board)), heatmap)
			for k := range 10 {
				if _, figures := clouds.Count(l, gridlib.Pack(board), k); len(figures[0].(gridplot.Grid).Marks) != gridlib.CountFlags(board, k) {
					t.Errorf("%s: the wrong flags are marked for K = %d", name, k)
				}
			}
		}
	}
}

func TestWalkNamesTheFourCorners(t *testing.T) {
	film := rings.Walk(words.English, gridlib.Sequence(2, 2))
	for i, want := range []string{"top-left corner takes 2 from its right", "top-right corner takes 4 from below",
		"bottom-right corner takes 3 from its left", "bottom-left corner takes 1 from above"} {
		if got := film.Frame(i + 1).Caption; !strings.Contains(got, want) {
			t.Errorf("frame %d: %s", i+1, got)
		}
	}
}

func TestRecordingsSayHowTheyEnded(t *testing.T) {
	for _, c := range []struct {
		code            func(a *trace.Grid)
		english, korean string
	}{
		{func(a *trace.Grid) { a.Set(0, 0, 7) }, "finished", "끝났습니다"},
		{func(a *trace.Grid) { a.At(1, 3) }, "a[1][3]. The column is 3, but columns run from 0 to 2.", "열 인덱스가 3인데"},
		{func(a *trace.Grid) { a.Set(-1, 0, a.At(0, 0)) }, "a[-1][0]. The row is -1, but rows run from 0 to 1.", "행 인덱스가 -1인데"},
		{func(a *trace.Grid) { a.At(math.MaxInt, math.MinInt) }, "rows run from 0 to 1. The column", "행은 0부터 1까지입니다. 열"},
		{func(*trace.Grid) { panic("oops") }, "crashed: oops", "런타임 에러로 멈췄습니다: oops"},
		{func(a *trace.Grid) {
			for a.At(0, 0) == 0 {
				a.Set(1, 1, a.At(1, 1)+1)
			}
		}, "Does the loop ever end?", "무한 루프"},
	} {
		recording := trace.Record(func(t *trace.Recorder) { c.code(t.Blank("a", 2, 3)) })
		for l, want := range map[words.Lang]string{words.English: c.english, words.Korean: c.korean} {
			film := explain.FilmOf(l, recording)
			if got := film.Frame(film.Len - 1).Caption; !strings.Contains(got, want) {
				t.Errorf("%d frames end on %q, want %q", film.Len, got, want)
			}
			if html := string(explain.Trace(l, recording, explain.Options{})); strings.Contains(html, "%!") {
				t.Errorf("the player that ends on %q is garbled", want)
			}
		}
	}
}

func TestTheCellBeyondTheBorderIsDrawnAndNothingJumps(t *testing.T) {
	film := explain.FilmOf(words.English, trace.Record(func(t *trace.Recorder) {
		a := t.Blank("a", 1, 2)
		a.Set(0, 0, 123456789)
		a.Set(0, 2, a.At(0, 0))
	}))
	w, h := film.Frame(0).Figure.Size()
	last := film.Frame(film.Len - 1).Figure.(gridplot.Scene)
	if lastW, lastH := last.Size(); lastW != w || lastH != h {
		t.Errorf("%v×%v became %v×%v", w, h, lastW, lastH)
	}
	marks, beyond := last.Figures[0].(gridplot.Grid).Marks, gridlib.Pos{Row: 0, Col: 2}
	if marks[len(marks)-1] != (gridplot.Mark{Style: gridplot.Wrong, From: beyond, To: beyond}) || len(last.Links) != 1 {
		t.Errorf("marks %v, links %v", marks, last.Links)
	}
}

func TestThinKeepsBothEndsInOrder(t *testing.T) {
	for length := 1; length < 80; length++ {
		film := films.Film{Len: length, Frame: func(int) films.Frame { return films.Frame{Figure: gridplot.Scene{}} }}
		for _, n := range []int{2, 3, 10, 60} {
			frames := film.Thin(n)
			ok := len(frames) == min(n, length) && frames[0].Step == 0 && frames[len(frames)-1].Step == length-1
			for i := 1; i < len(frames); i++ {
				ok = ok && frames[i].Step > frames[i-1].Step
			}
			if !ok {
				t.Fatalf("%d of %d: %v", n, length, frames)
			}
		}
	}
}

func TestOnlyHugeFilmsAreThinnedAndTheySaySo(t *testing.T) {
	html := string(explain.Player(words.English, rings.Walk(words.English, gridlib.Sequence(12, 12))))
	if frames := strings.Count(html, `<div class="gl-frame"`); frames != 146 || strings.Contains(html, "Thinned") || len(html) > 500_000 {
		t.Errorf("%d frames in %d bytes", frames, len(html))
	}
	html = string(explain.Player(words.English, rings.Walk(words.English, gridlib.Sequence(30, 30))))
	if !strings.Contains(html, "of 902 frames") || len(html) > 1_500_000 {
		t.Errorf("%d bytes, ending %s", len(html), html[strings.LastIndex(html, "</details>"):][:200])
	}
}

func TestSamplesAreJudgedAsAJudgeWould(t *testing.T) {
	sample := problem.Sample{Input: "<in>\n", Output: "1 2\n3 4\n"}
	for actual, want := range map[string]bool{"1 2 \r\n3 4\n\n": true, "1 2\n3 4": true, "1 2 3 4": false, "1 2\n4 3": false, "": false} {
		html, passed := report.Sample(words.English, 1, sample, actual)
		if passed != want || strings.Contains(string(html), "gl-accepted") != want || !strings.Contains(string(html), "&lt;in&gt;") {
			t.Errorf("%q: passed = %v in %s", actual, passed, html)
		}
	}
}
