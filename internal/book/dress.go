package book

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// dress adds what the style sheet and the keyboard need.
func (c setter) dress(box *html.Node) {
	for _, n := range elements(box) {
		switch {
		case inside(n, "gl"), hasClass(n, "gl"):
		case n.Data == "span" && hasClass(n, "gp") && hasClass(n.Parent, "line") &&
			attr(n.Parent.Parent.Parent, "data-language") == "go":
			setAttr(n, "class", "magic")
			if strings.HasPrefix(text(n), "%%") {
				setAttr(n, "title", c.say["mainLine"])
			}
		case n.Data == "pre" && !inside(n, "highlight"):
			setAttr(n, "tabindex", "0") // an output may scroll
		case n.Data == "code" && n.Parent.Data != "pre" && inside(n, "prose") && len(text(n)) <= 24:
			setAttr(n, "class", "short") // n-1-s must not break at a minus
		case n.Data == "table":
			wrap(n, element("div", "class", "scrolls", "tabindex", "0"))
		case n.Data == "img":
			keepHeight(n)
		}
	}
	for _, n := range elements(box, "div") {
		if hasClass(n, "prose") && !inside(n, "output") {
			for _, block := range slices.Collect(n.ChildNodes()) {
				keepReadable(block)
			}
		} else if hasClass(n, "output") {
			keepReadable(n)
		}
	}
}

// keepHeight honours a picture's height, which the style sheet takes from its width.
func keepHeight(image *html.Node) {
	height, err := strconv.ParseFloat(attr(image, "height"), 64)
	if err != nil {
		return
	}
	style := fmt.Sprintf("height:%gpx;object-fit:contain;", height)
	if width, err := strconv.ParseFloat(attr(image, "width"), 64); err == nil {
		style = fmt.Sprintf("aspect-ratio:%g/%g;", width, height)
	}
	setAttr(image, "style", style+attr(image, "style"))
}

// isOurs reports whether gridlib or GoNB made the element. The style sheet knows those.
func isOurs(n *html.Node) bool {
	return slices.ContainsFunc(strings.Fields(attr(n, "class")), func(class string) bool {
		return class == "gl" || strings.HasPrefix(class, "gl-") || class == "jp-RenderedText"
	})
}

var (
	textColour = regexp.MustCompile(`(?i)(?:^|;)\s*color\s*:\s*([^;!]+)`)
	background = regexp.MustCompile(`(?i)background(?:-color)?\s*:\s*([^;!]+)`)
)

// keepReadable readies a block with colours of its own for both themes. Its
// author saw it on white, so one with a background or a style sheet gets a
// light sheet to lie on. Elsewhere, a dark page lightens the colours of text.
func keepReadable(block *html.Node) {
	all := append(elements(block), block)
	if block.Type != html.ElementNode || slices.ContainsFunc(all, isOurs) {
		return
	}
	for _, n := range all {
		style := attr(n, "style")
		ink, fill := textColour.FindStringSubmatch(style), background.FindStringSubmatch(style)
		if n.Data == "font" && ink == nil && attr(n, "color") != "" {
			ink = []string{"", attr(n, "color")}
		}
		switch {
		case inside(n, "printed") && fill != nil:
			if ink == nil { // black or white, whichever shows
				setAttr(n, "style", fmt.Sprintf("%s;color:oklch(from %s clamp(0, (0.6 - l) * 1000, 1) 0 0)", style, fill[1]))
			}
		case fill != nil, n.Data == "style", n.Data == "svg", n.Data == "canvas", attr(n, "bgcolor") != "":
			if hasClass(block, "output") {
				setAttr(block, "class", "output sheet")
			} else if !hasClass(block.Parent, "sheet") {
				wrap(block, element("div", "class", "sheet"))
			}
		case ink != nil:
			setAttr(n, "style", fmt.Sprintf("%[1]s;color:light-dark(%[2]s, oklch(from %[2]s max(l, 0.78) c h))", style, ink[1]))
		}
	}
}

var (
	apostrophe = regexp.MustCompile(`(\pL)'(\pL)`)
	quotation  = regexp.MustCompile(`(^|\s)"([^\s"][^"]*)"`)
)

// curlQuotes sets the quotes in prose as a printed book does.
func curlQuotes(box *html.Node) {
	for _, n := range ordinaryText(box) {
		if inside(n, "prose") && !holdsFormula(n) {
			n.Data = quotation.ReplaceAllString(apostrophe.ReplaceAllString(n.Data, "$1’$2"), "$1“$2”")
		}
	}
}
