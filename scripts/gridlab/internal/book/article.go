package book

import (
	"cmp"
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/scripts/gridlab/internal/notebook"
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
	dropSignpost(body, words(s.lang))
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

// cellBox parses one cell into the element that holds it. An empty cell has none.
func cellBox(cell notebook.Cell, rendered string, say map[string]string) (*html.Node, error) {
	if strings.TrimSpace(string(cell.Source)) == "" && len(cell.Outputs) == 0 {
		return nil, nil
	}
	box := element("div", "class", "cell "+cell.Type)
	switch {
	case cell.Tagged("setup"):
		box = element("details", "class", "cell setup")
		box.AppendChild(withText(element("summary"), say["setup"]))
		if cell.Failure() != "" {
			setAttr(box, "open", "")
		}
	case cell.Tagged("exercise"):
		box = element("div", "class", "cell code exercise")
		box.AppendChild(withText(element("p", "class", "label"), say["exercise"]))
	case cell.Tagged("solution"):
		setAttr(box, "class", attr(box, "class")+" solution")
	}
	nodes, err := html.ParseFragment(strings.NewReader(rendered), element("div"))
	for _, n := range nodes {
		box.AppendChild(n)
	}
	return box, err
}

var (
	apostrophe = regexp.MustCompile(`(\pL)'(\pL)`)
	quotation  = regexp.MustCompile(`(^|\s)"([^\s"][^"]*)"`)
)

// dress adds what the style sheet and the keyboard need, and curls the quotes in prose.
func dress(box *html.Node) {
	for n := range box.Descendants() {
		if n.Type == html.TextNode && n.Parent.Data != "code" && inside(n, "prose") && !inside(n, "highlight") {
			n.Data = quotation.ReplaceAllString(apostrophe.ReplaceAllString(n.Data, "$1’$2"), "$1“$2”")
		}
	}
	for _, n := range elements(box) {
		switch {
		case hasClass(n, "anchor-link"):
			remove(n)
		case n.Data == "span" && hasClass(n, "err") && inside(n, "highlight"):
			dropAttrs(n, "class") // such as "…" in a sketch of code
		case n.Data == "pre" && !inside(n, "gl"):
			setAttr(n, "tabindex", "0") // it may scroll
			if inside(n, "prose") && !hasClass(n.Parent, "highlight") {
				wrap(n, element("div", "class", "highlight"))
			} else if hasClass(n.Parent, "highlight") {
				splitLines(n)
			}
		case n.Data == "code" && n.Parent.Data != "pre" && inside(n, "prose") && len(text(n)) <= 24:
			setAttr(n, "class", "short") // n-1-s must not break at a minus
		case n.Data == "table" && !inside(n, "gl"):
			wrap(n, element("div", "class", "scrolls", "tabindex", "0"))
		}
	}
}

// splitLines gives each line of highlighted code an element that knows its
// depth, so that a long line can wrap under itself. Pygments leaves every
// newline outside its spans.
func splitLines(pre *html.Node) {
	tokens := slices.Collect(pre.ChildNodes())
	var line *html.Node
	var code string
	add := func(token *html.Node, text string) {
		if line == nil {
			line, code = element("span", "class", "line"), ""
			pre.AppendChild(line)
		}
		line.AppendChild(token)
		code += text
		if tabs := len(code) - len(strings.TrimLeft(code, "\t")); tabs > 0 {
			setAttr(line, "style", fmt.Sprintf("--tabs:%d", tabs))
		}
		if strings.HasSuffix(text, "\n") {
			line = nil
		}
	}
	for _, token := range tokens {
		remove(token)
		if token.Type == html.TextNode {
			for piece := range strings.Lines(token.Data) {
				add(&html.Node{Type: html.TextNode, Data: piece}, piece)
			}
		} else if token.FirstChild != nil {
			add(token, token.FirstChild.Data)
		}
	}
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
	rest, links := text(last), elements(last, "a")
	for _, link := range links {
		for _, label := range []string{say["previous"], say["next"]} {
			rest = strings.Replace(rest, label+": "+text(link), "", 1)
		}
	}
	if len(links) > 0 && strings.Trim(rest, " ·") == "" {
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
	case hasClass(n, "setup"), hasClass(n, "gl-player"), hasClass(n, "label"):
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
