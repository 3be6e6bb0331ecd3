package gridplot_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"gonum.org/v1/plot"
)

func TestLargeBoardsAreSmallFiles(t *testing.T) {
	figure := gridplot.Heatmap(gridlib.Flags(randomBoard(1000, 1000)))
	svg := gridplot.SVG(figure)
	// A notebook stores the SVG in base64, which adds a third.
	if size := len(svg) * 4 / 3; size > 1e6 || !bytes.Contains(svg, []byte("image-rendering:pixelated")) {
		t.Errorf("1000×1000 takes %d bytes, or is not a sharp raster", size)
	}
}

func TestHugeBoardsAreSampled(t *testing.T) {
	asked := 0
	gridplot.SVG(gridplot.HeatmapFunc(50_000, 50_000, func(gridlib.Pos) int { asked++; return 1 }))
	if asked != 1e6 {
		t.Errorf("asked for %d values", asked)
	}
}

func TestTextThatCannotBeDrawnIsAnError(t *testing.T) {
	figure := gridplot.Values([][]int{{1}}).Titled("회전")
	_, imageErr := gridplot.Image(figure, 1)
	_, pdfErr := gridplot.PDF(figure)
	for _, err := range []error{imageErr, pdfErr} {
		if err == nil || !strings.Contains(err.Error(), "'회'") {
			t.Errorf("got %v", err)
		}
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	figure := gridplot.Labels([][]string{{"<script>&"}}).Titled("회전\x00")
	if err := xml.Unmarshal(gridplot.SVG(figure), &svg); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(svg.Texts, "|"); got != "회전 |<script>&|0|0" {
		t.Errorf("texts: %q", got)
	}
}

func TestHeatGetsDarkerWithEveryValue(t *testing.T) {
	previous := 256
	for value := 1; value <= 8; value++ {
		grey := int(color.GrayModel.Convert(gridplot.HeatLook(value).Fill).(color.Gray).Y)
		if grey > previous-12 {
			t.Errorf("value %d has grey %d after %d", value, grey, previous)
		}
		previous = grey
	}
}

func TestFiguresAreValues(t *testing.T) {
	rows := [][]int{{1, 2}}
	base := gridplot.Values(rows).Mark(gridplot.Read, at(0, 0), at(0, 0), at(0, 0))
	first := base.Mark(gridplot.Focus, at(0, 1))
	base.Mark(gridplot.Wrong, at(0, 1))
	rows[0][0] = 9
	if first.Marks[3].Style != gridplot.Focus || first.String() != "1×2: 1 2" {
		t.Errorf("the figure changed: %v, %v", first.Marks, first)
	}
}

func TestSavingAPlotOfYourOwn(t *testing.T) {
	p := plot.New()
	p.Add(gridplot.Rings(gridlib.Sequence(2, 3)).Titled("bold ×"))
	for _, name := range []string{"a.png", "a.svg", "a.pdf"} {
		if err := p.Save(200, 100, filepath.Join(t.TempDir(), name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func Example() {
	board := gridlib.FromRows([][]int{{0, 1, 0}, {0, 0, 1}})
	figure := gridplot.Heatmap(gridlib.Flags(board))
	fmt.Println(figure)

	// A figure is a plot.Plotter, so it also goes into a plot of your own.
	p := plot.New()
	p.Title.Text = "Flags"
	p.HideAxes()
	p.Add(figure)
	path := filepath.Join(os.TempDir(), "flags.png")
	fmt.Println(p.Save(300, 240, path), os.Remove(path))
	// Output:
	// 2×3: 1 ☁ 2 / 1 2 ☁
	// <nil> <nil>
}
