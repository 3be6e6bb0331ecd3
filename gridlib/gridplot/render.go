package gridplot

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"

	"example.com/gridlab/internal/draw/hangul"
)

// mostPixels bounds an image to 400 MB.
const mostPixels = 1e8

// Image renders f with zoom pixels to a point. It fails if f has text that no
// font can draw, which gonum would leave blank; see [Fallback].
func Image(f Figure, zoom float64) (*image.RGBA, error) {
	if err := checkDrawable(f); err != nil {
		return nil, err
	}
	w, h := f.Size()
	dpi := math.Floor(72 * zoom)
	if across, down := float64(w)*dpi/72, float64(h)*dpi/72; !(min(across, down) >= 1 && across*down <= mostPixels) {
		return nil, fmt.Errorf("a zoom of %v would make an image of %.0f×%.0f pixels; it must have from 1 to %.0f",
			zoom, across, down, mostPixels)
	}
	c := vgimg.NewWith(vgimg.UseWH(w, h), vgimg.UseDPI(int(dpi)))
	f.Plot(Faithful(draw.New(c)), nil)
	return c.Image().(*image.RGBA), nil
}

// PDF renders f as one page. Like [Image], it fails on text that it cannot draw.
func PDF(f Figure) ([]byte, error) {
	if err := checkDrawable(f); err != nil {
		return nil, err
	}
	c := vgpdf.New(f.Size())
	f.Plot(Faithful(draw.New(c)), nil)
	var out bytes.Buffer
	_, err := c.WriteTo(&out)
	return out.Bytes(), err
}

func checkDrawable(f Figure) error {
	w, h := f.Size()
	if !(w > 0 && h > 0 && point{float64(w), float64(h)}.finite()) {
		return fmt.Errorf("a figure cannot be %v points wide and %v high", w, h)
	}
	var c glyphChecker
	f.Plot(draw.NewCanvas(&c, w, h), nil)
	return c.err
}

// glyphChecker is a canvas that notes the first character that no font has.
type glyphChecker struct {
	svgCanvas
	err error
}

func (*glyphChecker) Fill(vg.Path)                        {}
func (*glyphChecker) Stroke(vg.Path)                      {}
func (*glyphChecker) DrawImage(vg.Rectangle, image.Image) {}

func (c *glyphChecker) FillString(face font.Face, _ vg.Point, text string) {
	c.err = cmp.Or(c.err, checkGlyphs(face, text))
}

func checkGlyphs(face font.Face, text string) error {
	for _, r := range strings.Map(printable, text) {
		if !hasGlyph(faceFor(face, r), r) {
			return errors.Join(fmt.Errorf("the figures' font cannot draw %q in %.60q; SVG and HTML can", r, text), hangul.Load())
		}
	}
	return nil
}
