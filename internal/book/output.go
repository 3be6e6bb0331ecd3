package book

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/internal/notebook"
)

// shownTypes are the media types that a page can show offline, in JupyterLab's order of preference.
var shownTypes = []string{
	"application/json", "text/html", "text/markdown", "text/latex",
	svgType, "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp", "text/plain",
}

// outputs returns a box for each of the cell's outputs.
func (c setter) outputs() (boxes []*html.Node) {
	for _, out := range joinStreams(c.cell.Outputs) {
		box := element("div", "class", "output")
		switch {
		case out.Text != nil:
			box.AppendChild(c.printed(string(*out.Text), out.Stream))
		case out.Type == "error":
			box.AppendChild(c.printed(cmp.Or(strings.Join(out.Traceback, "\n"), *cmp.Or(out.ErrValue, new(""))), "stderr"))
		case len(out.Data) > 0:
			c.display(box, out)
		}
		// An untouched starter only says "run the cell again", which a page cannot do.
		untouched := c.cell.Tagged("exercise") && slices.ContainsFunc(elements(box), func(n *html.Node) bool {
			return hasClass(n, "gl-your-turn")
		})
		if box.FirstChild != nil && !untouched {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// joinStreams makes one output of neighbours that were printed to one stream.
func joinStreams(outputs []notebook.Output) (joined []notebook.Output) {
	var text strings.Builder
	for _, out := range outputs {
		last := len(joined) - 1
		if last < 0 || out.Text == nil || joined[last].Text == nil || joined[last].Stream != out.Stream {
			joined = append(joined, out)
			text.Reset()
		}
		if out.Text != nil {
			text.WriteString(string(*out.Text))
			joined[len(joined)-1].Text = new(notebook.Text(text.String()))
		}
	}
	return joined
}

// overwritten matches what a carriage return or a backspace takes back, as in a progress bar.
var overwritten = regexp.MustCompile(`(?m)^.*\r([^\r\n])|[^\n\x08]\x08`)

// printed returns text as a terminal shows it.
func (c setter) printed(text, stream string) *html.Node {
	for before := ""; before != text && strings.ContainsAny(text, "\r\b"); {
		before, text = text, overwritten.ReplaceAllString(text, "$1")
	}
	text = strings.ReplaceAll(text, "\r", "")
	pre := withText(element("pre", "class", strings.TrimSpace("printed "+stream)), text)
	if strings.Contains(text, "\x1b") {
		c.source.listings = append(c.source.listings, listing{text, terminalLexer, pre})
	}
	return pre
}

// display fills box with the best form of a rich output.
func (c setter) display(box *html.Node, out notebook.Output) {
	var mediaType string
	if i := slices.IndexFunc(shownTypes, func(t string) bool { _, has := out.Data[t]; return has }); i >= 0 {
		mediaType = shownTypes[i]
	}
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(out.Data)), func(t string) bool { return t == mediaType })
	// Plain text beside a richer form is only a note about it, such as "<Widget>".
	if len(others) > 0 && (mediaType == "" || mediaType == "text/plain") {
		c.warn("left out an output of type %s, which needs JupyterLab", strings.Join(others, ", "))
		box.AppendChild(withText(element("span", "class", "left-out"), c.say["leftOut"]+" "+strings.Join(others, ", ")))
	}
	switch value := notebook.Joined(out.Data[mediaType]); mediaType {
	case "":
	case "application/json":
		var indented bytes.Buffer
		encoder := json.NewEncoder(&indented)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(out.Data[mediaType]) // it came from JSON
		box.AppendChild(c.code(indented.String(), "json"))
	case "text/html":
		withHTML(box, value)
	case "text/markdown":
		box.AppendChild(c.prose(value))
	case "text/latex":
		box.AppendChild(withText(element("div", "class", "prose"), value))
	case "text/plain":
		box.AppendChild(c.printed(value, ""))
	case svgType:
		// Inline, as in JupyterLab, an SVG needs no namespace. In an <img> it does.
		if !strings.Contains(value, "xmlns=") {
			value = strings.Replace(value, "<svg", `<svg xmlns="http://www.w3.org/2000/svg"`, 1)
		}
		box.AppendChild(sizedImage(dataURL(svgType, []byte(value)), out, mediaType))
	default:
		box.AppendChild(sizedImage("data:"+mediaType+";base64,"+strings.Join(strings.Fields(value), ""), out, mediaType))
	}
}

// sizedImage returns a picture of the size that the output's metadata asks for.
func sizedImage(src string, out notebook.Output, mediaType string) *html.Node {
	image := element("img", "class", "plain", "src", src)
	own, _ := out.Metadata[mediaType].(map[string]any)
	for _, metadata := range []map[string]any{out.Metadata, own} {
		for _, name := range []string{"width", "height"} {
			if value := metadata[name]; value != nil {
				setAttr(image, name, fmt.Sprint(value))
			}
		}
	}
	return image
}
