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
)

// This file writes its markup without a template. Running one makes the linker
// keep every exported method, which slows each cell that only draws a figure.

// picture is a figure as an img element.
type picture struct {
	HTML  template.HTML
	Width int
}

func (l Lang) picture(caption string, f gridplot.Figure) picture {
	f = l.translate(f)
	natural, _ := f.Size()
	width := int(math.Ceil(float64(natural)))
	return picture{template.HTML(fmt.Sprintf(
		`<img alt="%s" width="%d" style="max-width:100%%;height:auto;vertical-align:top;border-radius:6px" src="data:image/svg+xml;base64,%s">`,
		html.EscapeString(strings.TrimSpace(caption+" "+f.String())), width, base64.StdEncoding.EncodeToString(gridplot.SVG(f)),
	)), width}
}

// translate returns f with the words of its legends in the language.
func (l Lang) translate(f gridplot.Figure) gridplot.Figure {
	switch f := f.(type) {
	case gridplot.Scene:
		f.Figures = slices.Clone(f.Figures)
		for i, part := range f.Figures {
			f.Figures[i] = l.translate(part)
		}
		return f
	case gridplot.Grid:
		f.Legend = slices.Clone(f.Legend)
		for i, key := range f.Legend {
			switch key.Label {
			case "cloud":
				f.Legend[i].Label = l.say("cloud", "구름")
			case "no flag":
				f.Legend[i].Label = l.say("no flag", "깃발 없음")
			}
		}
		return f
	}
	return f
}

// Figures returns figures side by side, above one caption. On a narrow page they wrap.
func (l Lang) Figures(caption string, figures ...gridplot.Figure) template.HTML {
	var out strings.Builder
	for _, f := range figures {
		fmt.Fprintf(&out, `<span style="display:inline-block;max-width:100%%;vertical-align:top;margin:0 6px 6px 0">%s</span>`, l.picture(caption, f).HTML)
	}
	if caption != "" {
		fmt.Fprintf(&out, `<figcaption style="max-width:46em;line-height:1.5;font-size:92%%">%s</figcaption>`, html.EscapeString(caption))
	}
	return template.HTML(`<div class="gl"><figure style="margin:6px 0">` + out.String() + `</figure></div>`)
}
