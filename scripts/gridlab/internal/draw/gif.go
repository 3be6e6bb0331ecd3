package draw

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"example.com/gridlab/gridlib/explain"
	"example.com/gridlab/gridlib/gridplot"
	"gonum.org/v1/plot/vg"
)

// animate makes a GIF of the film, with each frame's caption below it.
func animate(film explain.Film, title string) ([]byte, error) {
	// A large frame costs time and bytes, so there are fewer of them.
	const mostFrames, mostPoints = 60, 3e6
	w, h := film.Frame(0).Figure.Size()
	scale := 1.5
	if w*h > 150_000 {
		scale = 1
	}
	var figures []gridplot.Figure
	for _, frame := range film.Thin(min(mostFrames, max(3, int(mostPoints/(w*h))))) {
		figures = append(figures, gridplot.Scene{Title: title, Wrap: 1, Figures: []gridplot.Figure{
			frame.Figure, gridplot.Scene{Title: frame.Caption, MinSize: vg.Point{Y: 34}},
		}})
	}
	return GIF(figures, scale)
}

// GIF returns a looping animation of the figures, which rests on the last.
func GIF(figures []gridplot.Figure, zoom float64) ([]byte, error) {
	var size vg.Point
	for _, f := range figures {
		w, h := f.Size()
		size = vg.Point{X: max(size.X, w), Y: max(size.Y, h)}
	}
	var frames []*image.RGBA
	for _, f := range figures {
		img, err := gridplot.Image(gridplot.Scene{Figures: []gridplot.Figure{f}, MinSize: size}, zoom)
		if err != nil {
			return nil, err
		}
		frames = append(frames, img.(*image.RGBA))
	}

	const delay, rest = 80, 250 // hundredths of a second
	palette, indexes := commonColors(frames), map[color.RGBA]uint8{}
	var animation gif.GIF
	for i, frame := range frames {
		area := frame.Bounds()
		if i > 0 {
			area = changed(frames[i-1], frame)
		}
		paletted := image.NewPaletted(area, palette)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c := frame.RGBAAt(x, y)
				index, known := indexes[c]
				if !known {
					index = uint8(palette.Index(c))
					indexes[c] = index
				}
				paletted.SetColorIndex(x, y, index)
			}
		}
		animation.Image, animation.Delay = append(animation.Image, paletted), append(animation.Delay, delay)
	}
	animation.Delay[len(frames)-1] = rest
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &animation)
	return out.Bytes(), err
}

// commonColors returns a palette that keeps the figures' flat colours exact.
// Colours are grouped coarsely, and each group offers its most common one, so
// that the many shades along smoothed edges do not crowd out a rare fill.
func commonColors(frames []*image.RGBA) color.Palette {
	counts := map[uint32]int{}
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[uint32(pixel[0])<<16|uint32(pixel[1])<<8|uint32(pixel[2])]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	var palette color.Palette
	taken := map[uint32]bool{}
	for _, c := range colors {
		if group := c & 0xf0f0f0; len(palette) < 32 || !taken[group] && len(palette) < 256 {
			taken[group] = true
			palette = append(palette, color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff})
		}
	}
	return palette
}

// changed returns a rectangle, never empty, that holds every pixel in which a and b differ.
func changed(a, b *image.RGBA) image.Rectangle {
	var area image.Rectangle
	for y := range b.Bounds().Dy() {
		for x := range b.Bounds().Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return cmp.Or(area, image.Rect(0, 0, 1, 1))
}
