// Package draw turns one input of a problem into a picture, an animation or a
// walk-through.
package draw

import (
	"bytes"
	"cmp"
	"image/png"
	"io"

	"example.com/gridlab/gridlib/explain"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
)

// Endings lists the endings of the files that [Render] can make.
var Endings = []string{".svg", ".png", ".pdf", ".gif", ".html"}

// Options says what to make.
type Options struct {
	Ending string // one of Endings
	Title  string
	Lang   explain.Lang
}

// Render reads an input and returns the file.
func Render(problem judge.Problem, input io.Reader, o Options) ([]byte, error) {
	if o.Ending != ".svg" && o.Ending != ".html" {
		o.Lang = explain.English // the other formats are drawn with a font that has no Hangul
	}
	d, err := o.Lang.Drawing(problem, input)
	if err != nil {
		return nil, err
	}
	figure := gridplot.Scene{Title: o.Title, Figures: d.Figures, Wrap: 1400}
	switch o.Ending {
	case ".svg":
		return gridplot.SVG(figure), nil
	case ".pdf":
		return gridplot.PDF(figure)
	case ".png":
		return encodePNG(figure)
	case ".gif":
		return animate(d.Film, o.Title)
	}
	return o.Lang.Page(cmp.Or(o.Title, d.Name), o.Lang.Walkthrough(d)...), nil
}

func encodePNG(figure gridplot.Figure) ([]byte, error) {
	img, err := gridplot.Image(figure, zoom(figure))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err = png.Encode(&out, img); out.Len() > 1<<20 {
		out.Reset()
		err = png.Encode(&out, newQuantizer(img).convert(img, img.Bounds()))
	}
	return out.Bytes(), err
}

// zoom is twice the natural size, for dense screens, unless the figure is large already.
func zoom(figure gridplot.Figure) float64 {
	if w, h := figure.Size(); w*h > 1e6 {
		return 1
	}
	return 2
}
