package gridplot_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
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
	figure := gridplot.Values([][]int{{1}}).Titled("𓀀")
	_, imageErr := gridplot.Image(figure, 1)
	_, pdfErr := gridplot.PDF(figure)
	for _, err := range []error{imageErr, pdfErr} {
		if err == nil || !strings.Contains(err.Error(), "'𓀀'") {
			t.Errorf("got %v", err)
		}
	}
}

// texts parses the figure's SVG, and returns all that it says.
func texts(t *testing.T, figure gridplot.Figure) string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(gridplot.SVG(figure), &svg); err != nil {
		t.Fatal(err)
	}
	return strings.Join(svg.Texts, "|")
}

func TestTextStaysTextInSVG(t *testing.T) {
	if got := texts(t, gridplot.Labels([][]string{{"<script>&"}}).Titled("회전\x00")); got != "회전 |<script>&|0|0" {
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

func TestEveryGridFitsAColumnAndLosesNoCell(t *testing.T) {
	for _, size := range []gridlib.Pos{at(1, 25), at(1, 64), at(2, 25), at(12, 12), at(10, 31), at(25, 64), at(40, 40)} {
		for _, first := range []int{1000, 10_000_000, math.MinInt} {
			a := gridlib.Sequence(size.Row, size.Col)
			for p, v := range a.All() {
				a.Set(p, first+v)
			}
			figure := gridplot.Rings(a).Directions().Mark(gridplot.Wrong, at(0, size.Col))
			drawn := map[string]bool{}
			for text := range strings.SplitSeq(texts(t, figure), "|") {
				drawn[text] = true
			}
			for p, v := range a.All() {
				if !drawn[fmt.Sprint(v)] {
					t.Fatalf("%v from %d lacks the cell %v", size, first, p)
				}
			}
			if w, _ := figure.Size(); w > gridplot.Column {
				t.Errorf("%v from %d is %v wide", size, first, w)
			}
		}
	}
}

func TestLongTitlesWrapAndEnd(t *testing.T) {
	for _, title := range []string{strings.Repeat("x", 10_000), strings.Repeat("긴 제목 ", 10_000), strings.Repeat("a\n", 10_000)} {
		figure := gridplot.Scene{Title: title, Caption: title}
		if w, h := figure.Size(); w > gridplot.Column || h > 500 || strings.Count(texts(t, figure), "…") != 2 {
			t.Errorf("%.10q makes %v×%v", title, w, h)
		}
	}
}

func TestOnlyKeyedLabelsAreTranslated(t *testing.T) {
	own := gridplot.Grid{Legend: []gridplot.Key{{Label: "cloud"}}}
	got := texts(t, gridplot.In(words.Korean, gridplot.Beside(gridplot.Heatmap([][]int{{0, 1}}), own)))
	if !strings.Contains(got, "|구름|깃발 없음|0과 1뿐입니다") || !strings.HasSuffix(got, "|cloud") {
		t.Errorf("texts: %s", got)
	}
}
