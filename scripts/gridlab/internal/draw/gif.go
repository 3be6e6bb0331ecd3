package draw

import (
	"bytes"
	"cmp"
	"image"
	"image/gif"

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
		frames = append(frames, img)
	}

	const delay, rest = 80, 250 // hundredths of a second
	colors := newQuantizer(frames...)
	var animation gif.GIF
	for i, frame := range frames {
		area := frame.Bounds()
		if i > 0 {
			area = changed(frames[i-1], frame)
		}
		animation.Image, animation.Delay = append(animation.Image, colors.convert(frame, area)), append(animation.Delay, delay)
	}
	animation.Delay[len(frames)-1] = rest
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &animation)
	return out.Bytes(), err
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
