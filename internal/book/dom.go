package book

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// element makes an element from its attributes' names and values, in turn.
func element(tag string, attrs ...string) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag, DataAtom: atom.Lookup([]byte(tag))}
	for pair := range slices.Chunk(attrs, 2) {
		setAttr(n, pair[0], pair[1])
	}
	return n
}

// withText adds text at the end of n, and returns n.
func withText(n *html.Node, text string) *html.Node {
	n.AppendChild(&html.Node{Type: html.TextNode, Data: text})
	return n
}

func attr(n *html.Node, name string) (value string) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func setAttr(n *html.Node, name, value string) {
	dropAttrs(n, name)
	n.Attr = append(n.Attr, html.Attribute{Key: name, Val: value})
}

func dropAttrs(n *html.Node, names ...string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return slices.Contains(names, a.Key) })
}

func hasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attr(n, "class")), class)
}

// inside reports whether an ancestor of n has the class.
func inside(n *html.Node, class string) bool {
	return slices.ContainsFunc(slices.Collect(n.Ancestors()), func(up *html.Node) bool { return hasClass(up, class) })
}

func inLink(n *html.Node) bool {
	return slices.ContainsFunc(slices.Collect(n.Ancestors()), func(up *html.Node) bool { return up.Data == "a" })
}

// elements lists the elements under n with one of the tags, or all of them.
// The tree may be changed while the list is read.
func elements(n *html.Node, tags ...string) []*html.Node {
	return slices.DeleteFunc(slices.Collect(n.Descendants()), func(d *html.Node) bool {
		return d.Type != html.ElementNode || (tags != nil && !slices.Contains(tags, d.Data))
	})
}

func remove(n *html.Node) { n.Parent.RemoveChild(n) }

func replace(old, with *html.Node) {
	old.Parent.InsertBefore(with, old)
	remove(old)
}

func wrap(n, wrapper *html.Node) {
	replace(n, wrapper)
	wrapper.AppendChild(n)
}

// unwrap replaces n by its children.
func unwrap(n *html.Node) {
	for _, child := range slices.Collect(n.ChildNodes()) {
		remove(child)
		n.Parent.InsertBefore(child, n)
	}
	remove(n)
}

// text returns the words under n, one space apart.
func text(n *html.Node) string { return squeeze(rawText(n)) }

// rawText returns the text under n, as it is.
func rawText(n *html.Node) string {
	var all strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			all.WriteString(d.Data)
		}
	}
	return all.String()
}

func squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }

// within adds the children at the end of n, and returns n.
func within(n *html.Node, children ...*html.Node) *html.Node {
	for _, child := range children {
		n.AppendChild(child)
	}
	return n
}

// withHTML parses markup at the end of n, and returns n. Markup that is nested
// too deeply to parse is added as text.
func withHTML(n *html.Node, markup string) *html.Node {
	nodes, err := html.ParseFragment(strings.NewReader(markup), element("div"))
	if err != nil {
		return withText(n, markup)
	}
	return within(n, nodes...)
}
