package draw

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// animate makes a GIF of the film, with each frame's caption below it.
func animate(f film.Film, title string, lang words.Lang) ([]byte, error) {
	figures := captioned(f, title, lang)
	scale := 1.5 // a small picture is enlarged, as far as the column allows
	for _, figure := range figures {
		w, h := figure.Size()
		if scale = min(scale, float64((gridplot.Column-1)/w)); w*h > 300_000 {
			scale = 1
		}
	}
	return GIF(figures, max(scale, 1))
}

// captioned returns the frames of a GIF. A large frame costs time and bytes, so
// there are fewer of them, and then each says that steps are left out.
func captioned(f film.Film, title string, lang words.Lang) (figures []gridplot.Figure) {
	const fewestFrames, mostFrames, mostWork = 8, 120, 3e7
	frames := f.Thin(min(mostFrames, max(fewestFrames, int(mostWork/work(f.Frame(f.Len/2).Figure)))))
	notice := f.Notice
	if len(frames) < f.Len {
		notice = lang.Say("Only %[1]d of the %[2]d frames are shown. ", "장면 %[2]d개 중 %[1]d개만 보여 줍니다. ", len(frames), f.Len) +
			notice
	}
	for _, frame := range frames {
		figures = append(figures, gridplot.Scene{
			Title: title, Figures: []gridplot.Figure{gridplot.In(lang, frame.Figure)},
			Caption: fmt.Sprintf("%d/%d   %s\n%s", frame.Step, f.Len-1, frame.Caption, notice),
		})
	}
	return figures
}

// work estimates what it takes to draw f, in pixels.
func work(f gridplot.Figure) (pixels float64) {
	const perCell, mostCells = 3, 1e6 // a larger raster is sampled
	const stretching = 8              // a raster's pixel costs that many plain ones
	w, h := f.Size()
	switch f := f.(type) {
	case gridplot.Scene:
		for _, part := range f.Figures {
			pixels += work(part)
		}
		return max(pixels, 1)
	case gridplot.Grid:
		pixels = perCell * min(float64(f.Rows*f.Cols), mostCells)
		if f.IsRaster() {
			pixels += stretching * float64(w*h)
		}
	default: // a chart, which may hold a heat map
		pixels = stretching / 2 * float64(w*h)
	}
	return pixels + float64(w*h)
}

// GIF returns a looping animation of the figures, which rests on the last.
// It holds only a few frames in full colour at a time.
func GIF(figures []gridplot.Figure, zoom float64) ([]byte, error) {
	var size vg.Point
	for _, f := range figures {
		w, h := f.Size()
		size = vg.Point{X: max(size.X, w), Y: max(size.Y, h)}
	}
	samples := map[int]*image.RGBA{}
	render := func(i int) (*image.RGBA, error) {
		if samples[i] != nil {
			return samples[i], nil
		}
		return gridplot.Image(gridplot.Scene{Figures: figures[i : i+1], MinSize: size}, zoom)
	}
	last := len(figures) - 1
	for _, i := range []int{0, min(1, last), last / 3, 2 * last / 3, last} {
		img, err := render(i)
		if err != nil {
			return nil, err
		}
		samples[i] = img
	}

	const delay, rest = 80, 250 // hundredths of a second
	colors := newQuantizer(slices.Collect(maps.Values(samples))...)
	var animation gif.GIF
	var before *image.Paletted
	for i := range figures {
		img, err := render(i)
		if err != nil {
			return nil, err
		}
		frame := colors.convert(img)
		animation.Image, before = append(animation.Image, changes(before, frame)), frame
		animation.Delay = append(animation.Delay, delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	animation.Delay[last] = rest
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &animation)
	return out.Bytes(), err
}

// changes returns what must be laid over before to get after: a rectangle,
// never empty, that is clear wherever the two agree.
func changes(before, after *image.Paletted) *image.Paletted {
	if before == nil {
		return after
	}
	var area image.Rectangle
	for i, index := range after.Pix {
		if index != before.Pix[i] {
			x, y := i%after.Stride, i/after.Stride
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	patch := image.NewPaletted(cmp.Or(area, image.Rect(0, 0, 1, 1)), append(slices.Clip(after.Palette), color.Transparent))
	for y := patch.Rect.Min.Y; y < patch.Rect.Max.Y; y++ {
		for x := patch.Rect.Min.X; x < patch.Rect.Max.X; x++ {
			index := after.ColorIndexAt(x, y)
			if index == before.ColorIndexAt(x, y) {
				index = uint8(len(after.Palette))
			}
			patch.SetColorIndex(x, y, index)
		}
	}
	return patch
}
