package explain

import (
	"encoding/base64"
	"fmt"
	"html"
	"html/template"
	"math"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
)

// This file writes its markup without a template. Running one makes the linker
// keep every exported method, which slows each cell that only draws a figure.

// Picture is a figure as an img element. A wide one brings a second image, for phones.
type Picture struct {
	HTML  template.HTML
	Width int
}

// PictureOf returns a figure as an image, whose alt text starts with the caption.
func PictureOf(l words.Lang, caption string, f gridplot.Figure) Picture {
	f = gridplot.In(l, f)
	width := pixelWidth(f)
	markup := fmt.Sprintf(`<img alt="%s" width="%d" `+
		`style="max-width:100%%;height:auto;vertical-align:top;border-radius:6px" src="%s">`,
		html.EscapeString(strings.TrimSpace(caption+" "+f.String())), width, svgURL(f))
	// The stacked panels take over in a window that would shrink the picture to less than four fifths.
	if stacked, window := phoneLayout(f), width*4/5+pageMargins; window >= phoneWidth && pixelWidth(stacked) < width*9/10 {
		markup = fmt.Sprintf(`<picture><source media="screen and (max-width:%dpx)" width="%d" srcset="%s">%s</picture>`,
			window, pixelWidth(stacked), svgURL(stacked), markup)
	}
	return Picture{template.HTML(markup), width}
}

// A small phone's window, and what a page and a player take from it, in CSS pixels.
const phoneWidth, pageMargins = 360, 60

func pixelWidth(f gridplot.Figure) int {
	width, _ := f.Size()
	return int(math.Ceil(float64(width)))
}

func svgURL(f gridplot.Figure) string {
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(gridplot.SVG(f))
}

// phoneLayout returns f with its panels one under another and its long rows
// wrapped, where a phone has no room for them.
func phoneLayout(f gridplot.Figure) gridplot.Figure {
	if grid, ok := f.(gridplot.Grid); ok && (grid.MaxWidth == 0 || grid.MaxWidth > phoneWidth) {
		grid.MaxWidth = phoneWidth // and no less: a grid that shrinks a little reads better than one that is cut in two
		return grid
	}
	scene, ok := f.(gridplot.Scene)
	if !ok {
		return f
	}
	scene.Figures = slices.Clone(scene.Figures)
	for i, panel := range scene.Figures {
		scene.Figures[i] = phoneLayout(panel)
	}
	if scene.Wrap == 0 || scene.Wrap > phoneWidth-pageMargins {
		scene.Wrap = phoneWidth - pageMargins
	}
	scene.MinSize.X = 0
	return scene
}

// Figures returns figures side by side, above one caption. On a narrow page they wrap.
func Figures(l words.Lang, caption string, figures ...gridplot.Figure) template.HTML {
	var out strings.Builder
	for _, f := range figures {
		fmt.Fprintf(&out,
			`<span style="display:inline-block;max-width:100%%;vertical-align:top;margin:0 6px 6px 0">%s</span>`,
			PictureOf(l, caption, f).HTML)
	}
	if caption != "" {
		fmt.Fprintf(&out, `<figcaption style="max-width:46em;line-height:1.5;font-size:92%%">%s</figcaption>`,
			html.EscapeString(caption))
	}
	return template.HTML(`<div class="gl"><figure style="margin:6px 0">` + out.String() + `</figure></div>`)
}
