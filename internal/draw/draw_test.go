package draw

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"image/color"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/draw/hangul"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/explain/film"
)

// input returns a header and a grid of random numbers from low to high.
func input(header string, rows, cols, low, high int) string {
	random, a := rand.New(rand.NewPCG(1, 2)), gridlib.New[int](rows, cols)
	for p := range a.All() {
		a.Set(p, low+random.IntN(high-low+1))
	}
	return header + "\n" + a.String() + "\n"
}

func drawing(t *testing.T, l words.Lang, name judge.Problem, text string) film.Drawing {
	t.Helper()
	d, err := explain.Drawing(l, name, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

var svgText = regexp.MustCompile(`<text[^>]*>([^<]*)`)

func said(f gridplot.Figure) (text string) {
	for _, match := range svgText.FindAllSubmatch(gridplot.SVG(f), -1) {
		text += string(match[1]) + " "
	}
	return text
}

func TestAnEnlargedGIFStillFitsAColumn(t *testing.T) {
	data, err := animate(drawing(t, words.English, "rotate", input("4 4 1", 4, 4, 1, 16)).Film, "", "en")
	if err != nil {
		t.Fatal(err)
	}
	if size, err := gif.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width > gridplot.Column || size.Width < 600 {
		t.Errorf("it is %d px wide (%v)", size.Width, err)
	}
}

func TestEveryPictureFitsAColumnAndSaysTheAnswer(t *testing.T) {
	const low, high = 10_000_000, 99_999_999
	inputs := map[judge.Problem][]string{
		"rotate":  {input("1 1 0", 1, 1, 5, 5), input("10 10 3", 10, 10, low, high), input("2 64 -9", 2, 64, low, high), input("40 40 7", 40, 40, low, high), input("4 90 7", 4, 90, 1, 9)},
		"flags":   {input("1 1", 1, 1, 0, 0), input("40 3", 40, 40, 0, 1), input("41 3", 41, 41, 0, 1)},
		"spiral":  {input("1 1", 1, 1, 5, 5), input("13 13", 13, 13, low, high), input("40 40", 40, 40, low, high), input("1 300", 1, 300, 1, 9)},
		"life":    {input("1 1 0", 1, 1, 1, 1), input("25 64 2", 25, 64, 0, 1), input("100 100 2", 100, 100, 0, 1)},
		"squares": {input("30 50 1", 30, 50, 1, 100) + "9 25 8\n", input("50 50 1", 50, 50, 1, 100) + "25 25 24\n"},
	}
	for _, p := range catalog.All() {
		name := judge.Problem(p.Name)
		for _, text := range append(inputs[name], name.Samples()[0].Input) {
			for l, answer := range map[words.Lang]string{words.English: "answer", words.Korean: "정답"} {
				d, lang := drawing(t, l, name, text), l
				frames := captioned(d.Film, "", lang)
				what := fmt.Sprintf("%s %.9q in %s", name, text, l)
				for _, f := range []gridplot.Figure{still(d, "", lang), frames[0], frames[len(frames)/2], frames[len(frames)-1]} {
					if w, h := f.Size(); w > gridplot.Column || h > 5400 {
						t.Errorf("%s is %v×%v", what, w, h)
					}
				}
				for _, f := range []gridplot.Figure{still(d, "", lang), frames[len(frames)-1]} {
					text := said(f)
					if !strings.Contains(text, answer) || strings.Contains(text, "%!") || l == words.Korean && regexp.MustCompile(`[a-z]{4}`).MatchString(text) {
						t.Errorf("%s ends: %s", what, text[max(0, len(text)-400):])
					}
				}
				for _, f := range d.Figures {
					if g, ok := f.(gridplot.Grid); ok && g.IsRaster() && len(g.Legend) == 0 {
						t.Errorf("%s: the overview %q has no key", what, g.Title)
					}
				}
			}
		}
	}
}

func TestTheAnswerInAPictureIsTheRightOne(t *testing.T) {
	for _, c := range []struct {
		name        judge.Problem
		input, want string
	}{
		{judge.Rotate, "2 2 1\n1 2\n3 4\n", "The answer is 2 4 / 1 3."},
		{judge.Flags, judge.Flags.Samples()[0].Input, "gives the answer, 2."},
	} {
		frames := captioned(drawing(t, words.English, c.name, c.input).Film, "", words.English)
		if got := said(frames[len(frames)-1]); !strings.Contains(got, c.want) {
			t.Errorf("%s ends: %s", c.name, got)
		}
	}
}

func TestAGIFKeepsEveryStepOrSaysThatItDoesNot(t *testing.T) {
	frames := captioned(drawing(t, words.English, judge.Rotate, input("12 12 5", 12, 12, 1, 144)).Film, "", words.English)
	if len(frames) != 33 || strings.Contains(said(frames[0]), "Only") {
		t.Errorf("%d frames, starting: %s", len(frames), said(frames[0]))
	}
	f := drawing(t, words.English, judge.Flags, input("30 3", 30, 30, 0, 1)).Film
	frames = captioned(f, "", words.English)
	for _, frame := range frames {
		if want := fmt.Sprintf("Only %d of the %d frames", len(frames), f.Len); !strings.Contains(said(frame), want) {
			t.Fatalf("a frame lacks %q", want)
		}
	}
}

func TestANegativeRTurnsClockwiseInEveryPicture(t *testing.T) {
	a := gridlib.Sequence(4, 4)
	d := drawing(t, words.English, judge.Rotate, "4 4 -1\n"+a.String())
	answer, arrows := gridlib.Rotate(a, -1), d.Figures[0].(gridplot.Grid).Arrows
	for _, arrow := range arrows {
		if a.At(arrow.From) != answer.At(arrow.To) {
			t.Errorf("%d does not move along %v", a.At(arrow.From), arrow)
		}
	}
	// Each of two rings is unrolled and shifted once, and then comes the end.
	if step := d.Film.Frame(1); len(arrows) != 16 || d.Film.Len != 5 || !strings.Contains(step.Figure.String(), "1×12: 5 1 2 3") || !strings.Contains(step.Caption, "right on the strip") {
		t.Errorf("%d arrows and %d frames; the second is %s: %s", len(arrows), d.Film.Len, step.Figure, step.Caption)
	}
}

// A GIF stores what changed. Played back, each frame is near to the figure drawn alone.
func TestAGIFPlaysBackItsFigures(t *testing.T) {
	var figures []gridplot.Figure
	for _, r := range []int{0, 1, 1, 2, 3, 4, 5, 6} {
		figures = append(figures, gridplot.Rings(gridlib.Rotate(gridlib.Sequence(4, 4), r)).Mark(gridplot.Write, gridlib.Pos{Col: r % 4}))
	}
	data, err := GIF(figures, 1)
	if err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(animation.Image) != len(figures) {
		t.Fatalf("cannot decode the frames: %v", err)
	}
	screen := image.NewRGBA(animation.Image[0].Bounds())
	for i, frame := range animation.Image {
		draw.Draw(screen, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
		want, _ := gridplot.Image(figures[i], 1)
		for j, got := range screen.Pix {
			if max(got, want.Pix[j])-min(got, want.Pix[j]) > 48 {
				t.Fatalf("frame %d differs at pixel %d", i, j/4)
			}
		}
	}
}

func TestASystemWithNoKoreanFont(t *testing.T) {
	loadFont = func() error { return hangul.ErrNoFont }
	defer func() { loadFont = hangul.Load }()
	render := func(ending, title string, l words.Lang) (file, warning string, err error) {
		var warnings strings.Builder
		data, err := Render(testenv.Problem("flags"), strings.NewReader("1 1\n0\n"), Options{Ending: ending, Title: title, Lang: l, Warn: &warnings})
		return string(data), warnings.String(), err
	}
	english, quiet, _ := render(".png", "", words.English)
	if korean, warning, err := render(".png", "", words.Korean); err != nil || korean != english || quiet != "" || !strings.Contains(warning, "in English") {
		t.Errorf("got %v, and the warnings %q and %q", err, quiet, warning)
	}
	// gridplot finds this machine's font by itself, so the title has a letter that is in none.
	if _, _, err := render(".gif", "구름\U000F0000", words.English); !errors.Is(err, hangul.ErrNoFont) {
		t.Errorf("a Korean title gave %v", err)
	}
	if svg, warning, err := render(".svg", "구름", words.Korean); err != nil || warning != "" || !strings.Contains(svg, "깃발 없음") {
		t.Errorf("the SVG is not Korean: %v %s", err, warning)
	}
}

func TestAnAnimationSaysWhenARingJumps(t *testing.T) {
	for header, jumps := range map[string]bool{"6 8 1000000000": true, "6 8 8": false} {
		frames := captioned(drawing(t, words.English, "rotate", input(header, 6, 8, 1, 9)).Film, "", words.English)
		if got := said(frames[8]); strings.Contains(got, "jumps") != jumps {
			t.Errorf("%s: %s", header, got)
		}
	}
}

func TestDustIsAnimatedStageByStage(t *testing.T) {
	dust := testenv.Problem("dust")
	data, err := Render(dust, strings.NewReader(dust.Samples[1].Input), Options{Ending: ".gif"})
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(film.Image) != 1+2*2 || film.Config.Width > gridplot.Column {
		t.Errorf("two seconds make %d frames, %d px wide (%v)", len(film.Image), film.Config.Width, err)
	}
}

func TestEveryAmountHasAColour(t *testing.T) {
	c := testenv.Case("dust", gridlib.FromRows([][]int{{0, 50, 100}, {49, 51, 99}}), 0)
	img, err := gridplot.Image(heatPainter(words.English, c)(problem.Sketch{Grid: c.Grid}), 1)
	if err != nil {
		t.Fatal(err)
	}
	white, y := 0, 24 // just above the numbers of the first row
	for x := 40; x < 190; x++ {
		white += problem.Bit(img.RGBAAt(x, y) == color.RGBA{R: 255, G: 255, B: 255, A: 255})
	}
	if white > 0 {
		t.Errorf("%d pixels of the first row are blank", white)
	}
}
