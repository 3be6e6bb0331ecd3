package book

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"example.com/gridlab/internal/book/live"
	"example.com/gridlab/internal/book/playground"
	"example.com/gridlab/internal/notebook"
)

//go:embed web
var assets embed.FS

// asset returns files of web/, one after another.
func asset(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		data, err := assets.ReadFile("web/" + name)
		if err != nil {
			panic(err)
		}
		all.Write(data)
	}
	return all.String()
}

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Option("missingkey=error").ParseFS(assets, "web/*.html"))
})

// page is what the templates see.
type page struct {
	Kind    string // the template of its body: notebook, chapter, front or playground
	Lang    string
	Title   string
	Article *article

	// These are for the pages of a book.
	Name           string // the file's name, without ".html"
	Root           string // the way to the book's top folder
	Chapters       []*chapter
	Previous, Next *chapter
	Number         string
	Notebook       []byte // the chapter's .ipynb file
	Engine         *engine
	Problems       []playground.Problem // beside the built-in ones
	Live           *live.Page           // nil in a book for reading only
}

// chapter is one edition of a chapter.
type chapter struct {
	*article
	Name   string
	Number string
}

// Say returns the phrases in the page's language.
func (p *page) Say() map[string]string { return phrasesIn(p.Lang) }

// InBook reports whether the page has others around it.
func (p *page) InBook() bool { return p.Kind != "notebook" }

// To returns the address of another page in the same language.
func (p *page) To(name string) string { return p.Root + p.Lang + "/" + name + ".html" }

// OtherLang returns the language that the page is not in.
func (p *page) OtherLang() string {
	return notebook.Languages[1-slices.Index(notebook.Languages, p.Lang)]
}

// Style returns the page's style sheet. Every page carries its own, so that it
// stays whole when it is saved or sent alone.
func (p *page) Style() template.CSS {
	sheets := asset("base.css", "article.css", "code.css", "tabs.css", "sideways.css")
	if p.InBook() {
		sheets += asset("navigation.css", "search.css")
	}
	switch p.Kind {
	case "front":
		sheets += asset("front.css")
	case "playground":
		sheets += asset("playground.css")
	}
	return template.CSS(sheets + asset("print.css"))
}

// Script returns the page's JavaScript.
func (p *page) Script() template.JS {
	scripts := asset("page.js", "tabs.js", "sideways.js")
	if p.InBook() {
		scripts += asset("navigation.js", "search-words.js", "search.js", "search-reveal.js")
	}
	if p.Kind == "playground" {
		scripts += asset("playground.js", "playground-link.js", "playground-keeper.js", "playground-dials.js")
	}
	return template.JS(scripts)
}

// PackedNotebook returns the chapter's notebook in the form that Page.unpack opens.
func (p *page) PackedNotebook() string { return pack(p.Notebook) }

// pack returns data gzipped and in base64.
func pack(data []byte) string {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, _ = zipper.Write(data) // a buffer takes all
	_ = zipper.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func (p *page) bytes() ([]byte, error) {
	var out bytes.Buffer
	if err := templates().ExecuteTemplate(&out, "page.html", p); err != nil {
		return nil, fmt.Errorf("setting the page %q: %w", p.Title, err)
	}
	return out.Bytes(), nil
}
