package book

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/gridlab/internal/notebook"
)

// makeOffline rewrites a cell so that it needs no other file and no network.
// Each page's Content-Security-Policy stops whatever a script or a style asks for.
func (c setter) makeOffline(box *html.Node, link func(path string) string) {
	var deadLinks []string
	for _, n := range elements(box) {
		// JupyterLab runs no script in Markdown either.
		prose := c.cell.Type != notebook.Code || inside(n, "prose")
		if prose {
			n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return strings.HasPrefix(a.Key, "on") })
		}
		for _, name := range []string{"srcset", "poster", "background", "ping"} {
			if !strings.HasPrefix(attr(n, name), "data:") {
				dropAttrs(n, name)
			}
		}
		for _, address := range styleAddress.FindAllStringSubmatch(styleOf(n), -1) {
			if !strings.HasPrefix(address[1], "data:") {
				c.warn("left out %s, which a style asks for", address[1])
			}
		}
		switch n.Data {
		case "meta", "base":
			remove(n)
		case "script", "style", "link":
			if src := cmp.Or(attr(n, "src"), attr(n, "href")); prose || src != "" {
				c.warn("left out a %s", strings.TrimSpace("<"+n.Data+"> "+src))
				remove(n)
			}
		case "iframe", "embed", "object", "video", "audio", "source", "track":
			if src := cmp.Or(attr(n, "src"), attr(n, "data")); src != "" && !strings.HasPrefix(src, "data:") ||
				n.Data == "iframe" {
				c.standIn(n, src, "<"+n.Data+">", errors.New("a page that works offline cannot hold it"))
			}
		case "img":
			c.image(n)
		case "a":
			if href := attr(n, "href"); !keepLink(n, link) && !slices.Contains(deadLinks, href) {
				deadLinks = append(deadLinks, href)
			}
		case "plaintext": // it has no end tag
			n.Data, n.DataAtom = "pre", atom.Pre
		default:
			if prose && n.Namespace == "" && !slices.Contains(proseTags, n.Data) {
				c.warn("<%s> is read as an HTML tag and not shown, as in JupyterLab; put it in backticks", n.Data)
				unwrap(n)
			}
		}
	}
	if deadLinks != nil {
		c.warn("only the text is kept of links to what is not exported: %s", strings.Join(deadLinks, ", "))
	}
}

// proseTags are the other elements that Markdown may hold. Any else is more
// likely a word in angle brackets, such as the <int> of vector<int>.
var proseTags = strings.Fields(`h1 h2 h3 h4 h5 h6 p div span br wbr hr pre blockquote center details summary
	article aside section header footer hgroup nav address figure figcaption picture map area canvas
	ul ol li dl dt dd menu table caption colgroup col thead tbody tfoot tr th td
	b strong i em u s strike del ins mark small big sub sup font nobr code kbd samp tt var
	abbr acronym cite dfn q time data bdi bdo ruby rt rp
	form fieldset legend label input button select optgroup option datalist textarea output meter progress`)

var styleAddress = regexp.MustCompile(`(?:url\(|@import\s+["'])\s*["']?([^\s"')#][^\s"')]*)`)

// styleOf returns the CSS that an element holds.
func styleOf(n *html.Node) string {
	if n.Data == "style" {
		return rawText(n)
	}
	return attr(n, "style")
}

func isRemote(u *url.URL) bool {
	return u.Host != "" && slices.Contains([]string{"", "http", "https"}, u.Scheme)
}

// standIn replaces n by its name, which links to src if that is on the web.
func (c setter) standIn(n *html.Node, src, name string, why error) {
	c.warn("left out %s: %v", cmp.Or(src, name), why)
	box := element("span", "class", "left-out")
	if u, err := url.Parse(src); err == nil && isRemote(u) && !inLink(n) {
		u.Scheme = cmp.Or(u.Scheme, "https")
		box = element("a", "class", "left-out", "href", u.String())
	}
	replace(n, withText(box, c.say["leftOut"]+" "+name))
}

func (c setter) image(n *html.Node) {
	src := strings.TrimSpace(attr(n, "src"))
	if !slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "alt" }) {
		setAttr(n, "alt", c.say["picture"])
	}
	if strings.HasPrefix(src, "data:") {
		return
	}
	if inlined, err := c.load(src); err != nil {
		c.standIn(n, src, cmp.Or(attr(n, "alt"), src), err)
	} else {
		setAttr(n, "src", inlined)
	}
}

// load returns an attachment or a local picture as a data URL.
func (c setter) load(src string) (string, error) {
	if name, ok := strings.CutPrefix(src, "attachment:"); ok {
		unescaped, _ := url.PathUnescape(name)
		for _, name := range []string{name, unescaped} {
			for mediaType, value := range c.cell.Attachments[name] {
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
		path = filepath.Join(filepath.Dir(c.source.path), path)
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

// keepLink keeps a link that will work, and reports whether it did. Any other becomes plain text.
func keepLink(n *html.Node, link func(path string) string) bool {
	u, err := url.Parse(strings.TrimSpace(attr(n, "href")))
	switch {
	case err != nil:
	case isRemote(u), u.Scheme == "mailto", u.Scheme == "" && u.Path == "":
		return true
	case u.Scheme == "" && link(u.Path) != "":
		setAttr(n, "href", (&url.URL{Path: link(u.Path), Fragment: u.Fragment, RawFragment: u.RawFragment}).String())
		return true
	}
	dropAttrs(n, "href")
	return false
}
