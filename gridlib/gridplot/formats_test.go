package gridplot_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// expectPDFLike renders the figure's PDF with Poppler, and compares that with its image.
func expectPDFLike(t *testing.T, figure gridplot.Figure) {
	t.Helper()
	pdf, err := gridplot.PDF(figure)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip("pdftoppm is not installed")
	}
	render := exec.Command("pdftoppm", "-png", "-r", "144")
	render.Stdin = bytes.NewReader(pdf)
	data, err := render.Output()
	if err != nil {
		t.Fatal(err)
	}
	got, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	want, err := gridplot.Image(figure, 2)
	if err != nil {
		t.Fatal(err)
	}
	if got.Bounds() != want.Bounds() {
		t.Fatalf("the page is %v, and the image %v", got.Bounds(), want.Bounds())
	}
	// Two renderers smooth edges differently, so blocks of about a letter's size are compared.
	const block = 24
	for y := 0; y < want.Bounds().Dy(); y += block {
		for x := 0; x < want.Bounds().Dx(); x += block {
			area := image.Rect(x, y, x+block, y+block).Intersect(want.Bounds())
			if a, b := brightness(got, area), brightness(want, area); math.Abs(a-b) > 30*block*block {
				t.Fatalf("the PDF differs from the image at %v, by %.0f", area, (a-b)/block/block)
			}
		}
	}
}

func brightness(img image.Image, area image.Rectangle) (sum float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			sum += float64(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y)
		}
	}
	return sum
}

// awkwardChart has translucent dots that overlap, polygons that wind opposite ways, and four styles of text.
func awkwardChart(t *testing.T) gridplot.Figure {
	p := plot.New()
	p.Title.Text, p.Title.TextStyle.Font.Weight = "300×300 µs", xfont.WeightBold
	p.X.Label.Text, p.X.Label.TextStyle.Font.Variant = "a[i]  = 0", "Mono"
	p.Y.Label.Text, p.Y.Label.TextStyle.Font.Style = "italic", xfont.StyleItalic
	dots, err := plotter.NewScatter(plotter.XYs{{X: 4, Y: 1}, {X: 4.2, Y: 1}, {X: 4.1, Y: 1.2}})
	if err != nil {
		t.Fatal(err)
	}
	dots.Color, dots.Shape, dots.Radius = color.NRGBA{B: 255, A: 80}, draw.BoxGlyph{}, 12
	p.Add(dots)
	for _, corners := range []plotter.XYs{{{}, {X: 2}, {X: 2, Y: 2}, {Y: 2}}, {{X: 1, Y: 1}, {X: 1, Y: 3}, {X: 3, Y: 3}, {X: 3, Y: 1}}} {
		polygon, err := plotter.NewPolygon(corners)
		if err != nil {
			t.Fatal(err)
		}
		polygon.Color, polygon.Width = color.RGBA{R: 200, A: 255}, 0
		p.Add(polygon)
	}
	return gridplot.Chart(p, 300, 220)
}

func TestATranslucentColourIsAsLightInPDF(t *testing.T) {
	square, err := plotter.NewPolygon(plotter.XYs{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}})
	if err != nil {
		t.Fatal(err)
	}
	square.Color = color.NRGBA{R: 255, G: 255, A: 128}
	p := plot.New()
	p.Add(square)
	expectPDFLike(t, gridplot.Chart(p, 120, 120))
}

func TestChartsKeepTheirShapesAndFontsInSVG(t *testing.T) {
	svg := string(gridplot.SVG(awkwardChart(t)))
	for part, want := range map[string]int{`fill="#0000ff" fill-opacity`: 3, `fill="#c80000"`: 2, "monospace": 1, `font-style="italic"`: 1, `font-weight="bold"`: 1} {
		if got := strings.Count(svg, part); got != want {
			t.Errorf("%s is there %d times, want %d", part, got, want)
		}
	}
}

func TestImpossibleSizesAreErrors(t *testing.T) {
	figure := gridplot.Values([][]int{{1}})
	for _, zoom := range []float64{0, -1, 0.001, 1e4, math.NaN(), math.Inf(1)} {
		if _, err := gridplot.Image(figure, zoom); err == nil || !strings.Contains(err.Error(), "zoom") {
			t.Errorf("zoom %v: got %v", zoom, err)
		}
	}
	for _, side := range []vg.Length{0, -5, vg.Length(math.NaN()), vg.Length(math.Inf(1))} {
		if _, err := gridplot.PDF(gridplot.Chart(plot.New(), side, 100)); err == nil {
			t.Errorf("a width of %v was accepted", side)
		}
	}
}

func TestOddAmountsAndTitlesMakeSoundSVG(t *testing.T) {
	bars := gridplot.Bars{Title: "a\ufffeb\uffff\xff"}
	for _, value := range []float64{math.Inf(1), math.Inf(-1), math.NaN(), -2.5, 1e300, 1e-300} {
		bars.Bars = append(bars.Bars, gridplot.Bar{Value: value})
	}
	if got := texts(t, bars); got != "a b \ufffd|∞|-∞|NaN|-2.50|1e+300|1e-300" {
		t.Errorf("texts: %q", got)
	}
	if svg := string(gridplot.SVG(bars)); strings.Count(svg, "NaN") != 1 || strings.Contains(svg, "Inf") || strings.Count(svg, "h260") != 2 {
		t.Errorf("got %s", svg)
	}
}

func TestSavingInEveryFormatOfGonum(t *testing.T) {
	for _, plotter := range []plot.Plotter{
		gridplot.Rings(gridlib.Sequence(2, 3)).Titled("bold ×"), gridplot.Values(gridlib.Sequence(2, 70)), gridplot.Values(gridlib.Sequence(2, 70)).Plotter(),
	} {
		p := plot.New()
		p.Add(plotter)
		for _, ending := range []string{".png", ".jpg", ".tif", ".svg", ".pdf", ".eps"} {
			path := filepath.Join(t.TempDir(), "a"+ending)
			if err := p.Save(200, 100, path); err != nil {
				t.Errorf("%s: %v", ending, err)
			}
			if data, _ := os.ReadFile(path); ending == ".eps" && bytes.Count(data, []byte("\nfill\n")) < 6 {
				t.Errorf("the EPS has no cells:\n%s", data)
			}
		}
	}
}
