package book

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/internal/notebook"
)

//go:embed highlight.py
var highlightScript string

// terminalLexer reads the colour codes in what a program printed.
const terminalLexer = "terminal"

// A listing is a <pre> of plain text that waits for its colours.
type listing struct {
	Text  string `json:"text"`
	Lexer string `json:"lexer"`
	pre   *html.Node
}

// highlight colours the listings of all the sources, in one run of Pygments.
func (x *Exporter) highlight(ctx context.Context, sources []*source) error {
	var listings []listing
	for _, s := range sources {
		listings = append(listings, s.listings...)
	}
	if listings == nil {
		return nil
	}
	input, err := json.Marshal(listings)
	if err != nil {
		return err
	}
	output, err := notebook.Call(ctx, x.jupyter, "", input, "python", "-I", "-c", highlightScript)
	if err != nil {
		return fmt.Errorf("highlighting the code: %w", err)
	}
	var coloured []string
	if err := json.Unmarshal(output, &coloured); err != nil || len(coloured) != len(listings) {
		return fmt.Errorf("highlighting the code: Pygments returned %.80q", output)
	}
	for i, l := range listings {
		remove(l.pre.FirstChild)
		withHTML(l.pre, coloured[i])
		if l.Lexer != terminalLexer {
			splitLines(l.pre)
		}
		if l.Lexer == "text" { // it may hold grids side by side, which a phone must not wrap
			wrap(l.pre, element("div", "class", "scrolls", "tabindex", "0"))
		}
	}
	return nil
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
		indent := code[:len(code)-len(strings.TrimLeft(code, "\t "))]
		if tabs := strings.Count(indent, "\t"); tabs > 0 {
			setAttr(line, "style", fmt.Sprintf("--tabs:%d", tabs))
		} else if indent != "" {
			setAttr(line, "style", fmt.Sprintf("--spaces:%d", len(indent)+2)) // not where its block would start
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
