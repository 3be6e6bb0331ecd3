package book

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"example.com/gridlab/internal/notebook"
)

// passage is one section of a chapter, as the search sees it.
type passage struct {
	Lang    string `json:"lang"`
	Page    string `json:"page"`
	ID      string `json:"id"`
	Chapter string `json:"chapter"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// What the search passes over, and the tags that do not part two words.
// web/search-reveal.js reads the page by the same rules.
var (
	unsearchedTags    = []string{"script", "style", "summary", "button", "annotation"}
	unsearchedClasses = []string{"setup", "drawing", "label"}
	inlineTags        = []string{"span", "a", "code", "em", "strong", "b", "i"}
)

// searchIndex returns a script that holds the text of every section. A page on
// file:// may load a script, but it may not fetch JSON.
func searchIndex(editions map[string][]*chapter) ([]byte, error) {
	var passages []passage
	for _, lang := range notebook.Languages {
		for _, c := range editions[lang] {
			body, err := html.Parse(strings.NewReader(string(c.Body)))
			if err != nil {
				return nil, fmt.Errorf("indexing %s: %w", c.Name, err)
			}
			for i, text := range sectionTexts(body, c.Sections) {
				s := c.Sections[i]
				passages = append(passages, passage{lang, lang + "/" + c.Name + ".html", s.ID, c.Title, s.Heading, squeeze(text)})
			}
		}
	}
	data, err := json.Marshal(passages)
	return fmt.Appendf(nil, "window.gridlabPassages = %s;\n", norm.NFC.Bytes(data)), err
}

// sectionTexts returns the text under each of the sections' headings.
func sectionTexts(body *html.Node, sections []*section) (texts []string) {
	var current strings.Builder
	var read func(*html.Node)
	read = func(n *html.Node) {
		next := len(texts) + 1
		switch {
		case n.Type == html.TextNode:
			current.WriteString(n.Data)
		case next < len(sections) && attr(n, "id") == sections[next].ID:
			texts = append(texts, current.String())
			current.Reset()
		case slices.Contains(unsearchedTags, n.Data) && !hasClass(n, "markdown"): // an aside's summary is a heading
		case slices.ContainsFunc(unsearchedClasses, func(class string) bool { return hasClass(n, class) }):
		default:
			for child := range n.ChildNodes() {
				read(child)
			}
			if !slices.Contains(inlineTags, n.Data) {
				current.WriteByte(' ')
			}
		}
	}
	read(body)
	return append(texts, current.String())
}
