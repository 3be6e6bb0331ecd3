package gridplot

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// SVG renders f on a white background. Its text stays text, so a viewer draws
// scripts that the figures' own typeface lacks, such as Hangul.
func SVG(f Figure) []byte {
	w, h := f.Size()
	c := &svgCanvas{state: svgState{color: color.Black, width: 1, matrix: [6]float64{1, 0, 0, -1, 0, float64(h)}}}
	fmt.Fprintf(&c.out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" `+
		`font-family="Arial,Liberation Sans,Helvetica,sans-serif"><path fill="#fff" d="M0 0h%[1]sv%[2]sH0z"/>`,
		number(float64(w)), number(float64(h)))
	f.Plot(draw.NewCanvas(c, w, h), nil)
	c.begin("", "")
	c.out.WriteString("</svg>\n")
	return c.out.Bytes()
}

// svgCanvas is a vg.Canvas that writes short SVG. A notebook stores hundreds
// of frames, and gonum's own SVG canvas repeats the whole style on every shape.
// This one rounds to a tenth of a pixel, and merges runs of one style where that
// cannot change the picture.
type svgCanvas struct {
	out         bytes.Buffer
	state       svgState
	saved       []svgState
	open, close string // the element being written, and what will end it
	winding     int    // of the shapes in it, if it is a fill
}

type svgState struct {
	color  color.Color
	width  vg.Length
	dashes []vg.Length
	matrix [6]float64 // as in SVG's matrix(a b c d e f)
}

// begin starts an element, unless the one being written starts the same way.
func (c *svgCanvas) begin(start, end string) {
	if start != c.open {
		c.out.WriteString(c.close + start)
		c.open, c.close = start, end
	}
}

func (c *svgCanvas) SetLineWidth(w vg.Length)               { c.state.width = w }
func (c *svgCanvas) SetLineDash(d []vg.Length, _ vg.Length) { c.state.dashes = d }
func (c *svgCanvas) Push()                                  { c.saved = append(c.saved, c.state) }
func (c *svgCanvas) Translate(p vg.Point)                   { c.transform(1, 0, 0, 1, float64(p.X), float64(p.Y)) }
func (c *svgCanvas) Scale(x, y float64)                     { c.transform(x, 0, 0, y, 0, 0) }

func (c *svgCanvas) Pop() {
	last := len(c.saved) - 1
	c.state, c.saved = c.saved[last], c.saved[:last]
}

func (c *svgCanvas) SetColor(to color.Color) {
	if c.state.color = to; to == nil {
		c.state.color = color.Black
	}
}

func (c *svgCanvas) Rotate(angle float64) {
	sin, cos := math.Sincos(angle)
	c.transform(cos, sin, -sin, cos, 0, 0)
}

func (c *svgCanvas) transform(a, b, cc, d, e, f float64) {
	m := c.state.matrix
	c.state.matrix = [6]float64{
		m[0]*a + m[2]*b, m[1]*a + m[3]*b, m[0]*cc + m[2]*d, m[1]*cc + m[3]*d,
		m[0]*e + m[2]*f + m[4], m[1]*e + m[3]*f + m[5],
	}
}

// place returns where p lies in the SVG, in whole tenths.
func (c *svgCanvas) place(p vg.Point) point {
	m, x, y := c.state.matrix, float64(p.X), float64(p.Y)
	return point{tenths(m[0]*x + m[2]*y + m[4]), tenths(m[1]*x + m[3]*y + m[5])}
}

// tenths rounds x. The nudge settles exact halves alike on processors that
// do and do not fuse a multiplication with an addition.
func tenths(x float64) float64 { return math.Floor(x*10+0.500001) / 10 }

func number(x float64) string { return strconv.FormatFloat(tenths(x), 'f', -1, 64) }

func pair(p point) string { return number(p.x) + " " + number(p.y) }

func (c *svgCanvas) paint(attribute string) string {
	n := color.NRGBAModel.Convert(c.state.color).(color.NRGBA)
	paint := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, n.R, n.G, n.B)
	if n.A != 0xff {
		paint += fmt.Sprintf(` %s-opacity="%.2f"`, attribute, float64(n.A)/0xff)
	}
	return paint
}

func (c *svgCanvas) FillString(face font.Face, p vg.Point, text string) {
	style := c.paint("fill") + ` font-size="` + c.scaled(face.Font.Size) + `"`
	if face.Font.Weight >= xfont.WeightBold {
		style += ` font-weight="bold"`
	}
	if face.Font.Style != xfont.StyleNormal {
		style += ` font-style="italic"`
	}
	switch face.Font.Variant {
	case "Serif":
		style += ` font-family="Times New Roman,Liberation Serif,serif"`
	case "Mono":
		style += ` font-family="Courier New,Liberation Mono,monospace"`
	}
	if !c.place(p).finite() {
		return
	}
	c.begin("<g "+style+">", "</g>")
	at, turn := c.place(p), ""
	if m := c.state.matrix; m[1] != 0 {
		turn = ` transform="rotate(` + number(math.Atan2(m[1], m[0])*180/math.Pi) + " " + pair(at) + `)"`
	}
	// A viewer with no Arial may use a wider font, in which a long text would leave its cell or the picture.
	const long = 8
	text, fit := strings.Map(printable, text), ""
	if len(text) >= long && !strings.ContainsFunc(text, func(r rune) bool { return !hasGlyph(face, r) }) {
		fit = ` textLength="` + c.scaled(face.Width(text)) + `" lengthAdjust="spacingAndGlyphs"`
	}
	if strings.Contains(text, "  ") {
		fit += ` xml:space="preserve"`
	}
	fmt.Fprintf(&c.out, `<text x="%s" y="%s"%s>%s</text>`, number(at.x), number(at.y), turn+fit, html.EscapeString(text))
}

func (c *svgCanvas) DrawImage(r vg.Rectangle, img image.Image) {
	var data bytes.Buffer
	if png.Encode(&data, img) != nil {
		return // only an image with no pixels fails, and it would show nothing
	}
	c.begin("", "")
	corner := c.place(vg.Point{X: r.Min.X, Y: r.Max.Y})
	size := c.place(vg.Point{X: r.Max.X, Y: r.Min.Y}).minus(corner)
	fmt.Fprintf(&c.out, `<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" `+
		`style="image-rendering:pixelated" href="data:image/png;base64,%s"/>`,
		number(corner.x), number(corner.y), number(size.x), number(size.y), base64.StdEncoding.EncodeToString(data.Bytes()))
}
