package book

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/scripts/gridlab/internal/notebook"
)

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
		if cell.Tagged("drawing") && hasClass(n, "highlight") {
			fold := element("details", "class", "drawing")
			fold.AppendChild(withText(element("summary"), say["drawing"]))
			wrap(n, fold)
		}
		// An untouched starter only says "run the cell again", which a page cannot do.
		if cell.Tagged("exercise") && slices.ContainsFunc(elements(n), func(d *html.Node) bool { return hasClass(d, "gl-your-turn") }) {
			remove(n)
		}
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
			if !inside(n, "highlight") {
				setAttr(n, "tabindex", "0") // an output may scroll
			}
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
