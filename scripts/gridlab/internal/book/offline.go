package book

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/scripts/gridlab/internal/notebook"
)

// offline rewrites one cell so that it needs no other file and no network.
// Each page's Content-Security-Policy stops whatever a script or a style asks for.
type offline struct {
	source *source
	cell   notebook.Cell
	link   func(path string) string
	warn   func(problem string)
}

func (o offline) rewrite(box *html.Node) {
	for _, n := range elements(box) {
		// JupyterLab runs no script in Markdown either.
		prose := o.cell.Type != notebook.Code
		if prose {
			n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return strings.HasPrefix(a.Key, "on") })
		}
		dropAttrs(n, "srcset", "poster", "background", "ping")
		switch n.Data {
		case "link", "meta", "base", "plaintext":
			remove(n)
		case "script", "style":
			if src := attr(n, "src"); prose || src != "" {
				o.warn(strings.TrimSpace(fmt.Sprintf("left out a <%s> %s", n.Data, src)))
				remove(n)
			}
		case "iframe", "embed", "object", "video", "audio", "source", "track":
			if src := cmp.Or(attr(n, "src"), attr(n, "data")); src != "" && !strings.HasPrefix(src, "data:") || n.Data == "iframe" {
				o.standIn(n, src, "<"+n.Data+">", errors.New("a page that works offline cannot hold it"))
			}
		case "img":
			o.image(n)
		case "a":
			o.anchor(n)
		}
	}
}

func isRemote(u *url.URL) bool {
	return u.Host != "" && slices.Contains([]string{"", "http", "https"}, u.Scheme)
}

// standIn replaces n by its name, which links to src if that is on the web.
func (o offline) standIn(n *html.Node, src, name string, why error) {
	o.warn(fmt.Sprintf("left out %s: %v", cmp.Or(src, name), why))
	box := element("span", "class", "left-out")
	linked := slices.ContainsFunc(slices.Collect(n.Ancestors()), func(up *html.Node) bool { return up.Data == "a" })
	if u, err := url.Parse(src); err == nil && isRemote(u) && !linked {
		u.Scheme = cmp.Or(u.Scheme, "https")
		box = element("a", "class", "left-out", "href", u.String())
	}
	replace(n, withText(box, words(o.source.lang)["leftOut"]+" "+name))
}

func (o offline) image(n *html.Node) {
	src := strings.TrimSpace(attr(n, "src"))
	if !slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "alt" }) {
		setAttr(n, "alt", words(o.source.lang)["picture"])
	}
	if strings.HasPrefix(src, "data:") {
		return
	}
	if inlined, err := o.load(src); err != nil {
		o.standIn(n, src, cmp.Or(attr(n, "alt"), src), err)
	} else {
		setAttr(n, "src", inlined)
	}
}

// load returns an attachment or a local picture as a data URL.
func (o offline) load(src string) (string, error) {
	if name, ok := strings.CutPrefix(src, "attachment:"); ok {
		unescaped, _ := url.PathUnescape(name)
		for _, name := range []string{name, unescaped} {
			for mediaType, value := range o.cell.Attachments[name] {
				data := notebook.Joined(value)
				if decoded, err := base64.StdEncoding.DecodeString(data); err == nil {
					return dataURL(mediaType, decoded), nil
				}
				return dataURL(mediaType, []byte(data)), nil // an SVG may be kept as text
			}
		}
		return "", errors.New("the cell has no such attachment")
	}
	path := src
	if u, err := url.Parse(src); err == nil {
		if isRemote(u) {
			return "", errors.New("it is on the web; save it beside the notebook to include it")
		}
		path = u.Path
	}
	// The result is sent to other people, so only pictures may be read into it.
	mediaType := pictureTypes[strings.ToLower(filepath.Ext(path))]
	if mediaType == "" {
		return "", errors.New("it is not a PNG, JPEG, GIF, WebP, AVIF, BMP or SVG file")
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(o.source.path), path)
	}
	data, err := os.ReadFile(path)
	return dataURL(mediaType, data), err
}

const svgType = "image/svg+xml"

var pictureTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif",
	".webp": "image/webp", ".avif": "image/avif", ".bmp": "image/bmp", ".svg": svgType,
}

func dataURL(mediaType string, data []byte) string {
	if mediaType == svgType {
		data = bytes.TrimSpace(data) // an XML declaration must come first
	}
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// anchor keeps a link that will work. Any other becomes plain text.
func (o offline) anchor(n *html.Node) {
	u, err := url.Parse(strings.TrimSpace(attr(n, "href")))
	switch {
	case err != nil:
	case isRemote(u), u.Scheme == "mailto", u.Scheme == "" && u.Path == "":
		return
	case u.Scheme == "" && o.link(u.Path) != "":
		setAttr(n, "href", (&url.URL{Path: o.link(u.Path), Fragment: u.Fragment}).String())
		return
	}
	dropAttrs(n, "href")
}
