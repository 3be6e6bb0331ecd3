package book

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/internal/notebook"
)

// A setter turns one cell into HTML. Each cell and each output is parsed by
// itself, so that a tag left open in one cannot swallow the next.
type setter struct {
	source *source
	cell   notebook.Cell
	say    map[string]string
	warn   func(format string, args ...any)
}

func (x *Exporter) setter(s *source, index int) setter {
	return setter{s, s.Cells[index], phrasesIn(s.lang), func(format string, args ...any) {
		x.report("warning: %s, cell %d: %s", s.path, index+1, fmt.Sprintf(format, args...))
	}}
}

// setCells gives the source a box for each cell, with its index in data-cell
// and its tags in data-tags. An empty cell's box is empty.
func (x *Exporter) setCells(s *source) {
	for i, cell := range s.Cells {
		box := x.setter(s, i).box()
		setAttr(box, "data-cell", strconv.Itoa(i))
		if tags := cell.Tags(); len(tags) > 0 {
			setAttr(box, "data-tags", strings.Trim(fmt.Sprint(tags), "[]"))
		}
		s.boxes = append(s.boxes, box)
	}
}

func (c setter) box() *html.Node {
	box, source := element("div", "class", "cell "+c.cell.Type), c.cell.BookText()
	blank := strings.TrimSpace(source) == ""
	switch {
	case blank && len(c.cell.Outputs) == 0:
		return box
	case c.cell.Tagged("setup"):
		box = element("details", "class", "cell setup")
		box.AppendChild(withText(element("summary"), c.say["setup"]))
		if c.cell.Failure() != "" {
			setAttr(box, "open", "")
		}
	case c.cell.Tagged("exercise") && c.cell.Type == notebook.Code:
		setAttr(box, "class", "cell code exercise")
		box.AppendChild(withText(element("p", "class", "label"), c.say["exercise"]))
	case c.cell.Tagged("solution"):
		setAttr(box, "class", attr(box, "class")+" solution")
	}
	switch {
	case blank:
	case c.cell.Type == notebook.Markdown:
		box.AppendChild(c.prose(source))
	case c.cell.Type != notebook.Code:
		box.AppendChild(within(element("div", "class", "output"), withText(element("pre"), source)))
	case c.cell.Tagged("drawing"):
		box.AppendChild(folded(c.say["drawing"], c.code(source, c.language())))
	case c.cell.Tagged("repeat"):
		box.AppendChild(folded(c.say["repeat"], c.code(source, c.language())))
	default:
		box.AppendChild(c.code(source, c.language()))
	}
	return within(box, c.outputs()...)
}

// These magics make the rest of the cell a file or a script, and not Go.
var cellMagic = regexp.MustCompile(`^%%(?:writefile .*\.(\w+)|(bash|sh)\b.*|writefile .*|script .*)(?:\n|$)`)

// language returns the language of a code cell.
func (c setter) language() string {
	if magic := cellMagic.FindStringSubmatch(string(c.cell.Source)); magic != nil && c.source.Language() == "go" {
		return cmp.Or(magic[1], magic[2], "text")
	}
	return c.source.Language()
}

// code returns a block of code. The text of its <pre> is the source.
func (c setter) code(source, language string) *html.Node {
	pre := withText(element("pre"), source)
	c.source.listings = append(c.source.listings, listing{source, language, pre})
	return within(element("div", "class", "highlight", "data-language", language), pre)
}

// folded returns a closed fold round code that need not be read.
func folded(summary string, code *html.Node) *html.Node {
	return within(element("details", "class", "drawing"), withText(element("summary"), summary), code)
}

// prose returns Markdown as HTML.
func (c setter) prose(source string) *html.Node {
	prose := withHTML(element("div", "class", "prose"), markdownHTML(source))
	for _, pre := range elements(prose, "pre") {
		fenced := pre.FirstChild
		if fenced == nil || fenced != pre.LastChild || fenced.Data != "code" || len(elements(fenced)) > 0 {
			wrap(pre, element("div", "class", "highlight")) // HTML of the reader's own
			continue
		}
		language := strings.ToLower(strings.TrimPrefix(attr(fenced, "class"), "language-"))
		if language == "mermaid" {
			c.warn("a Mermaid diagram is shown as its source")
		}
		replace(pre, c.code(rawText(fenced), cmp.Or(language, "text")))
	}
	linkAddresses(prose)
	return prose
}
