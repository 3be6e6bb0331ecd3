package book

import (
	"bytes"
	"encoding/base64"
	"io"
	"io/fs"

	"golang.org/x/net/html"

	"example.com/gridlab/internal/notebook"
)

// Enclose adds to a report each chapter of the course that it recommends, and
// makes the recommendation a link to that. A report is one file that gets
// passed round, so it can link to nothing outside itself. A chapter that cannot
// be read stays a plain name.
func Enclose(report []byte, course fs.FS, lang string) []byte {
	page, err := html.Parse(bytes.NewReader(report))
	if err != nil {
		return report
	}
	enclosed := map[string]bool{}
	for _, title := range elements(page, "b") {
		name := attr(title, "data-chapter")
		if name == "" {
			continue
		}
		if !enclosed[name] {
			chapter, err := plainPage(course, "notebooks/"+lang+"/"+name+".ipynb", lang)
			if err != nil {
				continue
			}
			enclosed[name] = true
			within(elements(page, "main")[0], withText(element("h2", "id", "chapter-"+name), text(title)), element("iframe",
				"class", "chapter", "title", text(title), "loading", "lazy", "src",
				"data:text/html;base64,"+base64.StdEncoding.EncodeToString(chapter)))
		}
		wrap(title, element("a", "href", "#chapter-"+name))
	}
	var out bytes.Buffer
	if len(enclosed) == 0 || html.Render(&out, page) != nil {
		return report
	}
	return out.Bytes()
}

// plainPage sets a stored notebook without Jupyter, so its code has no colours.
func plainPage(course fs.FS, path, lang string) ([]byte, error) {
	data, err := fs.ReadFile(course, path)
	if err != nil {
		return nil, err
	}
	nb, err := notebook.Decode(data)
	if err != nil {
		return nil, err
	}
	x, s := &Exporter{Progress: io.Discard}, &source{Notebook: nb, path: path, lang: lang}
	x.setCells(s)
	return x.standalonePage(s)
}
