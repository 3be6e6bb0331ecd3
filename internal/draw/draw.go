// Package draw turns one input of a problem into a picture, an animation or a
// walk-through.
package draw

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"io"

	"golang.org/x/text/unicode/norm"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/draw/hangul"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/explain/film"
)

// Endings lists the endings of the files that [Render] can make.
var Endings = []string{".svg", ".png", ".pdf", ".gif", ".html"}

// Options says what to make.
type Options struct {
	Ending string // one of Endings
	Title  string
	Lang   words.Lang
	Warn   io.Writer
}

var loadFont = hangul.Load

// Render reads an input and returns the file. With no font for Korean, a format
// that needs one is labelled in English, and o.Warn is told.
func Render(p *problem.Problem, input io.Reader, o Options) ([]byte, error) {
	return Encode(func(lang words.Lang) (film.Drawing, error) { return explain.Draw(lang, p, input, heatPainter) }, o)
}

// Encode is [Render] for any drawing.
func Encode(drawing func(words.Lang) (film.Drawing, error), o Options) ([]byte, error) {
	o.Title = norm.NFC.String(o.Title) // macOS may hand Hangul over letter by letter
	var noFont error
	if o.Ending != ".svg" && o.Ending != ".html" { // those leave the letters to their viewer
		noFont = loadFont()
		if noFont != nil && !errors.Is(noFont, hangul.ErrNoFont) {
			return nil, noFont
		}
	}
	lang := o.Lang
	if noFont != nil {
		lang = words.English
	}
	d, err := drawing(lang)
	if err != nil {
		return nil, err
	}
	data, err := encode(d, o.Ending, o.Title, lang)
	if err != nil {
		return nil, errors.Join(err, noFont)
	}
	if lang != o.Lang {
		fmt.Fprintf(o.Warn, "gridlab: the labels are in English, because %v\n", noFont)
	}
	return data, nil
}

func encode(d film.Drawing, ending, title string, lang words.Lang) ([]byte, error) {
	figure := still(d, title, lang)
	switch ending {
	case ".svg":
		return gridplot.SVG(figure), nil
	case ".pdf":
		return gridplot.PDF(figure)
	case ".png":
		return encodePNG(figure)
	case ".gif":
		return animate(d.Film, title, lang)
	}
	return explain.Page(lang, cmp.Or(title, d.Name), explain.Walkthrough(lang, d)...), nil
}

// still returns the drawing's figures and their caption as one figure, no wider than a column.
func still(d film.Drawing, title string, lang words.Lang) gridplot.Figure {
	return gridplot.In(lang, gridplot.Scene{Title: title, Figures: d.Figures, Caption: d.Caption, Wrap: gridplot.Column})
}

func encodePNG(figure gridplot.Figure) ([]byte, error) {
	img, err := gridplot.Image(figure, zoom(figure))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err = png.Encode(&out, img); out.Len() > 1<<20 {
		out.Reset()
		err = png.Encode(&out, newQuantizer(img).convert(img))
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
