package book

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// article is a notebook set as the body of a page.
type article struct {
	Title    string
	Summary  string // the first paragraph
	Body     template.HTML
	Sections []*section // the first has no heading: it is what follows the title
}

// section is a heading and what stands under it.
type section struct {
	ID, Heading string
	Level       int
	text        strings.Builder // for the search
}

// Contents returns the sections that a table of contents lists.
func (a *article) Contents() []*section {
	return slices.DeleteFunc(slices.Clone(a.Sections), func(s *section) bool { return s.Level != 2 })
}

// typeset turns the rendered cells of s into an article. Link returns where a
// relative link leads in the export, or "" if its target is not there.
func (x *Exporter) typeset(s *source, link func(path string) string) (*article, error) {
	body := element("div")
	for i, cell := range s.Cells {
		box, err := cellBox(cell, s.rendered[i], words(s.lang))
		if err != nil {
			return nil, fmt.Errorf("%s, cell %d: %w", s.path, i+1, err)
		}
		if box == nil {
			continue
		}
		body.AppendChild(box)
		o := offline{source: s, cell: cell, link: link, warn: func(problem string) {
			x.report("warning: %s, cell %d: %s", s.path, i+1, problem)
		}}
		o.rewrite(box)
		dress(box)
	}
	a := &article{Sections: []*section{{}}}
	a.takeTitle(body)
	if s.Stamp("chapter") != "" {
		dropSignpost(body, words(s.lang))
	}
	a.Title = cmp.Or(a.Title, s.name())
	a.outline(body, map[string]bool{"main": true, "search": true})
	var out strings.Builder
	for box := range body.ChildNodes() {
		if err := html.Render(&out, box); err != nil {
			return nil, fmt.Errorf("%s: %w", s.path, err)
		}
		out.WriteByte('\n')
	}
	a.Body = template.HTML(out.String())
	return a, nil
}

// takeTitle moves a heading that opens the notebook's prose out of the body.
func (a *article) takeTitle(body *html.Node) {
	opening := elements(body, "h1", "h2", "h3", "p")
	opening = slices.DeleteFunc(opening, func(n *html.Node) bool { return !inside(n, "markdown") })
	if len(opening) == 0 || opening[0].Data != "h1" {
		return
	}
	a.Title, a.Sections[0].ID = text(opening[0]), slug(text(opening[0]))
	remove(opening[0])
	if len(opening) > 1 && opening[1].Data == "p" {
		a.Summary = text(opening[1])
		setAttr(opening[1], "class", "lead")
	}
}

// dropSignpost removes a last paragraph of the form "Previous: link · Next: link".
// A notebook needs one; a book has its own, and a lone page has no neighbours.
func dropSignpost(body *html.Node, say map[string]string) {
	paragraphs := elements(body, "p")
	if len(paragraphs) == 0 {
		return
	}
	last := paragraphs[len(paragraphs)-1]
	if label, _, _ := strings.Cut(text(last), ":"); (label == say["previous"] || label == say["next"]) && len(elements(last, "a")) > 0 {
		remove(last)
	}
}

// slug returns the id that JupyterLab gives a heading, so that one link works in both.
func slug(heading string) string {
	return cmp.Or(strings.NewReplacer(" ", "-", "’", "'", "“", `"`, "”", `"`).Replace(heading), "section")
}

// outline gives each heading an id of its own, and collects the text under it.
func (a *article) outline(n *html.Node, taken map[string]bool) {
	current := a.Sections[len(a.Sections)-1]
	switch {
	case n.Type == html.TextNode:
		current.text.WriteString(n.Data)
	case n.Type != html.ElementNode, n.Data == "script", n.Data == "style", n.Data == "summary":
	case hasClass(n, "setup"), hasClass(n, "drawing"), hasClass(n, "gl-player"), hasClass(n, "label"):
	case len(n.Data) == 2 && n.Data[0] == 'h' && '1' <= n.Data[1] && n.Data[1] <= '6' && inside(n, "markdown"):
		heading := text(n)
		id := slug(heading)
		for i := 2; taken[id] || id == a.Sections[0].ID; i++ {
			id = fmt.Sprintf("%s-%d", slug(heading), i)
		}
		taken[id] = true
		setAttr(n, "id", id)
		a.Sections = append(a.Sections, &section{ID: id, Heading: heading, Level: max(2, int(n.Data[1]-'0'))})
	default:
		for child := range n.ChildNodes() {
			a.outline(child, taken)
		}
		if !slices.Contains([]string{"span", "a", "code", "em", "strong", "b", "i"}, n.Data) {
			a.Sections[len(a.Sections)-1].text.WriteByte(' ')
		}
	}
}
