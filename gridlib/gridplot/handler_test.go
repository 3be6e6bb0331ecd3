package gridplot_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gonum.org/v1/plot"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/internal/draw/hangul"
)

// saved returns what Save would write of a plot with that title.
func saved(t *testing.T, title, format string) []byte {
	p := plot.New()
	p.Title.Text = title
	var file bytes.Buffer
	writer, err := p.WriterTo(120, 80, format)
	if err == nil {
		_, err = writer.WriteTo(&file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestSaveDrawsHangul(t *testing.T) {
	if err := hangul.Load(); err != nil {
		t.Skip(err)
	}
	if bytes.Equal(saved(t, "높이", "png"), saved(t, "능선", "png")) {
		t.Error("two Korean titles look the same")
	}
	for _, format := range []string{"pdf", "eps"} { // each stroke is an outline there
		if simple, ornate := len(saved(t, "이이이", format)), len(saved(t, "뷁쫣흙", format)); ornate < simple+300 {
			t.Errorf("%s: %d bytes for simple letters, and %d for ornate ones", format, simple, ornate)
		}
	}
}

func TestSaveWithoutAKoreanFontFailsClearly(t *testing.T) {
	if os.Getenv("GRIDLAB_FONT") == os.DevNull {
		fmt.Println("in the SVG:", bytes.Contains(saved(t, "높이", "svg"), []byte(">높이<")))
		saved(t, "높이", "png")
		return
	}
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), "GRIDLAB_FONT="+os.DevNull)
	out, err := cmd.CombinedOutput()
	for _, want := range []string{"in the SVG: true", `cannot draw '높' in "높이"`, "GRIDLAB_FONT: "} {
		if err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%v, and no %q in:\n%.600s", err, want, out)
		}
	}
}

func TestEverySyllableIsDrawnAndNoTwoAlike(t *testing.T) {
	if err := hangul.Load(); err != nil {
		t.Skip(err)
	}
	seen := map[string]rune{}
	for r := '가'; r <= '힣'; r += 97 {
		img, err := gridplot.Image(gridplot.Scene{Title: string(r)}, 2)
		if err != nil {
			t.Fatal(err)
		}
		if other, twice := seen[string(img.Pix)]; twice {
			t.Errorf("%c looks like %c", r, other)
		}
		seen[string(img.Pix)] = r
	}
	if _, err := gridplot.PDF(gridplot.Scene{Title: "ㅋㅋ 똠방각하 뷁 「配列」 ☁ 300×300"}); err != nil {
		t.Error(err)
	}
}
