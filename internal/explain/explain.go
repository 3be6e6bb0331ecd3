// Package explain turns figures and recordings into HTML, in English
// or Korean. It knows nothing of Jupyter.
//
// The HTML is made to survive a notebook that is not trusted, where scripts,
// style sheets and inline SVG are removed: pictures are images, and the
// styles that matter are attributes. Text takes the colour of the page, and
// pictures bring their own background, so both suit a dark theme.
package explain

import (
	"embed"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"example.com/gridlab/gridlib/words"
)

//go:embed *.html *.css *.js
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(assets, "*.html"))
})

func render(name string, data any) template.HTML { return Render(templates(), name, data) }

// Render fills in a template. The templates and their data are our own, so a
// failure is a bug.
func Render(set *template.Template, name string, data any) template.HTML {
	var out strings.Builder
	if err := set.ExecuteTemplate(&out, name, data); err != nil {
		panic(err)
	}
	return template.HTML(out.String())
}

func asset(name string) string {
	data, err := assets.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// Text returns text in a fixed-width font, with its lines and spaces kept.
func Text(text string) template.HTML {
	// Every cell links this function. A template here would slow them all by a sixth.
	return template.HTML(`<div class="gl"><pre style="margin:4px 0;white-space:pre-wrap;background-color:transparent">` +
		template.HTMLEscapeString(strings.TrimRight(text, "\n")) + `</pre></div>`)
}

// Table returns a table whose first row is its heading. Cells are
// formatted as by fmt.Sprint, and an int gets commas between its thousands.
func Table(rows [][]any) template.HTML {
	if len(rows) == 0 {
		return ""
	}
	texts := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			if n, ok := cell.(int); ok {
				cell = words.Grouped(n)
			}
			texts[i] = append(texts[i], fmt.Sprint(cell))
		}
	}
	return render("table", map[string]any{"Heading": texts[0], "Rows": texts[1:]})
}

// Heading returns the heading of a section of a [Page].
func Heading(text string) template.HTML { return render("heading", text) }

// Page returns a whole HTML page of the parts. It makes no network request.
func Page(l words.Lang, title string, parts ...template.HTML) []byte {
	return []byte(render("page", map[string]any{
		"Lang": l.Say("en", "ko"), "Title": title, "Parts": parts, "Style": template.CSS(asset("page.css")),
	}))
}
