package gridplot_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
)

var update = flag.Bool("update", false, "rewrite the golden images")

func at(row, col int) gridlib.Pos { return gridlib.Pos{Row: row, Col: col} }

func randomBoard(rows, cols int) gridlib.Grid[int] {
	random := rand.New(rand.NewPCG(1, 2))
	board := gridlib.New[int](rows, cols)
	for p := range board.All() {
		if random.Float64() < 0.3 {
			board.Set(p, 1)
		}
	}
	return board
}

func goldenFigures(t *testing.T) map[string]gridplot.Figure {
	t.Helper()
	board := randomBoard(4, 6)
	flags := gridlib.Flags(board)
	own := plot.New()
	own.Title.Text = "A plot of the user's own"
	own.HideAxes()
	own.Add(gridplot.Heatmap(flags))
	lines := plot.New()
	lines.Y.Label.Text = "cells"
	line, points, err := plotter.NewLinePoints(plotter.XYs{{X: 1, Y: 1}, {X: 2, Y: 4}, {X: 3, Y: 9}})
	if err != nil {
		t.Fatal(err)
	}
	lines.Add(line, points)
	return map[string]gridplot.Figure{
		"rings": gridplot.Beside(
			gridplot.Rings(gridlib.Sequence(4, 6)).Directions().Titled("4×6"),
			gridplot.Rings(gridlib.Sequence(5, 3)).CountFrom(1)),
		"marks": gridplot.Values(gridlib.Sequence(3, 5)).
			Mark(gridplot.Focus, at(0, 0)).Mark(gridplot.Read, at(0, 2)).Mark(gridplot.Write, at(0, 3)).
			Mark(gridplot.WasRead, at(1, 0)).Mark(gridplot.Written, at(1, 1)).
			Mark(gridplot.Wrong, at(2, 2), at(1, 9), at(-1, 1)).Path(at(1, 4), at(1, 9)).Path(at(2, 0), at(2, 4)),
		"nine-digits": gridplot.Rings([][]int{{100000000, 5, 987654321}, {-12345678, 42, 7}}).Directions(),
		"flags":       gridplot.Beside(gridplot.Clouds(board), gridplot.Flags(flags).Window(gridplot.Focus, at(0, 5))),
		"heatmap": gridplot.Beside(gridplot.Heatmap([][]int{{1, 2, 3, 4, -1}, {5, 6, 7, 8, 0}}).Mark(gridplot.Focus, at(1, 3)),
			gridplot.Histogram{Counts: gridlib.Histogram(board), K: 2}),
		"degenerate": gridplot.Scene{Wrap: 700, Figures: []gridplot.Figure{
			gridplot.Heatmap([][]int{}), gridplot.Heatmap([][]int{{0}}), gridplot.Heatmap([][]int{{2, 2}, {2, 2}}),
			gridplot.Heatmap([][]int{{-1, -1}, {-1, -1}}), gridplot.Heatmap([][]int{{1, -1, 1, 0}}), gridplot.Rings([][]int{{}, {}}),
		}},
		"raster": gridplot.Scene{Wrap: 1, Figures: []gridplot.Figure{
			gridplot.Heatmap(gridlib.Flags(randomBoard(30, 100))), gridplot.Heatmap(gridlib.Flags(randomBoard(1, 200))),
			gridplot.Rings(gridlib.Sequence(30, 100)), gridplot.Values(gridlib.Sequence(30, 100)),
		}},
		"links": gridplot.Scene{
			Figures: []gridplot.Figure{gridplot.Values(gridlib.Sequence(2, 3)), gridplot.Labels([][]string{{"a", "b"}, {"c", "(1, 1)"}}).NameRows("first")},
			Links:   []gridplot.Link{{From: at(1, 1), ToFigure: 1, To: at(1, 0)}},
		},
		"bars":          gridplot.Bars{Title: "time", Unit: "ms", Bars: []gridplot.Bar{{Label: "scatter", Value: 12.345}, {Label: "bits", Value: 0.04321}, {Label: "none"}}},
		"awkward-chart": awkwardChart(t),
		"folded": gridplot.Scene{Wrap: 1, Title: "Wider than a column", Caption: strings.Repeat("A caption wraps below its figures. ", 5), Figures: []gridplot.Figure{
			gridplot.Values(gridlib.Sequence(1, 30)).Mark(gridplot.Wrong, at(0, 30)), gridplot.Rings(gridlib.Sequence(2, 28)),
			gridplot.Rings(gridlib.Sequence(4, 40)).Directions().Window(gridplot.Focus, at(1, 20)),
		}},
		"own-plot": gridplot.Beside(gridplot.Chart(own, 500, 250), gridplot.Chart(lines, 250, 250)),
	}
}

func TestGoldenImages(t *testing.T) {
	for name, figure := range goldenFigures(t) {
		t.Run(name, func(t *testing.T) {
			if got := golden(name, figure); !strings.HasPrefix(got, "as in") {
				t.Error(got)
			}
			expectPDFLike(t, figure)
		})
	}
}

// golden compares the figure with its stored PNG and SVG, and says how that went.
func golden(name string, figure gridplot.Figure) string {
	path := filepath.Join("testdata", name)
	img, err := gridplot.Image(figure, 1)
	if err != nil {
		return err.Error()
	}
	svg := gridplot.SVG(figure)
	stable := !bytes.Contains(svg, []byte("<image")) // the bytes of a raster depend on Go's compressor
	if *update {
		var data bytes.Buffer
		err = errors.Join(png.Encode(&data, img), os.WriteFile(path+".png", data.Bytes(), 0o644))
		if stable {
			err = errors.Join(err, os.WriteFile(path+".svg", svg, 0o644))
		}
	}
	stored, readErr := os.ReadFile(path + ".png")
	want, decodeErr := png.Decode(bytes.NewReader(stored))
	if err := errors.Join(err, readErr, decodeErr); err != nil {
		return err.Error()
	}
	if n := differingPixels(img, want); n > 4 {
		return fmt.Sprintf("%d pixels differ from %s.png; look at it after go test -update", n, path)
	}
	if stored, _ := os.ReadFile(path + ".svg"); stable && !bytes.Equal(svg, stored) {
		return fmt.Sprintf("the SVG differs from %s.svg; look at it after go test -update", path)
	}
	return "as in " + filepath.ToSlash(path) + ".png"
}

// differingPixels forgives the small differences of anti-aliasing between processors.
func differingPixels(a, b image.Image) (n int) {
	if a.Bounds() != b.Bounds() {
		return a.Bounds().Dx() * a.Bounds().Dy()
	}
	far := func(x, y uint32) bool { return max(x, y)-min(x, y) > 0x0800 }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if far(r1, r2) || far(g1, g2) || far(b1, b2) {
				n++
			}
		}
	}
	return n
}
