package book

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var headings = []string{"h1", "h2", "h3", "h4", "h5", "h6"}

// article is a notebook set as the body of a page.
type article struct {
	Title    string
	Heading  template.HTML // the title with its markup
	Summary  string        // the first paragraph
	Body     template.HTML
	MathJax  *mathJax   // nil if it has no formula
	Sections []*section // the first has no heading: it is what follows the title
}

// section is a heading and what stands under it.
type section struct {
	ID, Heading string
	Level       int
}

// Contents returns the sections that a table of contents lists.
func (a *article) Contents() []*section {
	return slices.DeleteFunc(slices.Clone(a.Sections), func(s *section) bool { return s.Level != 2 })
}

// typeset turns the boxes of s into an article. Link returns where a
// relative link leads in the export, or "" if its target is not there.
func (x *Exporter) typeset(s *source, link func(path string) string) (*article, error) {
	body := element("div")
	for i, box := range s.boxes {
		if box.FirstChild != nil {
			body.AppendChild(box)
			c := x.setter(s, i)
			c.makeOffline(box, link)
			c.dress(box)
		}
	}
	a := &article{Title: s.name(), Sections: []*section{{}}, MathJax: s.mathJax}
	heading := a.takeTitle(body)
	a.outline(body)
	foldAsides(body)
	var headingErr, bodyErr error
	a.Heading, headingErr = innerHTML(heading, "")
	a.Body, bodyErr = innerHTML(body, "\n")
	if err := errors.Join(headingErr, bodyErr); err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, err)
	}
	return a, nil
}

// innerHTML returns the children of n as markup, each followed by end.
func innerHTML(n *html.Node, end string) (template.HTML, error) {
	var out strings.Builder
	for child := range n.ChildNodes() {
		if err := html.Render(&out, child); err != nil {
			return "", err
		}
		out.WriteString(end)
	}
	return template.HTML(out.String()), nil
}

// takeTitle moves a heading that opens the notebook's prose out of the body,
// and returns it. Without one, it returns a heading of the article's title.
func (a *article) takeTitle(body *html.Node) *html.Node {
	opening := slices.DeleteFunc(elements(body), func(n *html.Node) bool {
		return !hasClass(n.Parent, "prose") || !inside(n, "markdown")
	})
	if len(opening) == 0 || opening[0].Data != "h1" || text(opening[0]) == "" {
		return withText(element("h1"), a.Title)
	}
	a.Title, a.Sections[0].ID = text(opening[0]), slug(text(opening[0]))
	remove(opening[0])
	if len(opening) > 1 && opening[1].Data == "p" {
		a.Summary = text(opening[1])
		setAttr(opening[1], "class", "lead")
	}
	return opening[0]
}

// slug returns the id that JupyterLab gives a heading, so that one link works in both.
func slug(heading string) string {
	return cmp.Or(strings.NewReplacer(" ", "-", "’", "'", "“", `"`, "”", `"`).Replace(heading), "section")
}

// outline gives each heading an id of its own, and lists it as a section.
func (a *article) outline(body *html.Node) {
	taken := map[string]bool{"main": true, "search": true, a.Sections[0].ID: true}
	for _, n := range elements(body, headings...) {
		if !inside(n, "markdown") {
			continue
		}
		heading := text(n)
		id := cmp.Or(attr(n, "id"), slug(heading))
		for i := 2; taken[id]; i++ {
			id = fmt.Sprintf("%s-%d", slug(heading), i)
		}
		taken[id] = true
		setAttr(n, "id", id)
		a.Sections = append(a.Sections, &section{ID: id, Heading: heading, Level: max(2, int(n.Data[1]-'0'))})
	}
}

// foldAsides puts each run of cells that are tagged "aside" into a closed fold,
// whose summary is the heading that the run starts with.
func foldAsides(body *html.Node) {
	var fold *html.Node
	for _, box := range slices.Collect(body.ChildNodes()) {
		if !slices.Contains(strings.Fields(attr(box, "data-tags")), "aside") {
			fold = nil
			continue
		}
		inner := elements(box) // the first is its prose
		if hasClass(box, "markdown") && len(inner) > 1 && slices.Contains(headings, inner[1].Data) {
			remove(inner[1])
			fold = within(element("details", "class", "aside"), within(element("summary", "class", "markdown"), inner[1]))
			body.InsertBefore(fold, box)
		}
		if fold != nil {
			remove(box)
			fold.AppendChild(box)
		}
	}
}
