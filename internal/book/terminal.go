package book

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

var (
	// overwritten matches what a carriage return or a backspace takes back, as in a progress bar.
	overwritten = regexp.MustCompile(`(?m)^.*\r([^\r\n])|[^\n\x08]\x08`)
	escapeCode  = regexp.MustCompile(`\x1b\[([0-9;?]*)([@-~])`)
	colourNames = strings.Fields("black red green yellow blue magenta cyan white")
)

// printed returns text as a terminal shows it.
func printed(text, stream string) *html.Node {
	for before := ""; before != text && strings.ContainsAny(text, "\r\b"); {
		before, text = text, overwritten.ReplaceAllString(text, "$1")
	}
	text = strings.ReplaceAll(text, "\r", "")
	pre := element("pre", "class", strings.TrimSpace("printed "+stream))
	var p pen
	from := 0
	for _, at := range escapeCode.FindAllStringSubmatchIndex(text, -1) {
		p.write(pre, text[from:at[0]])
		if text[at[4]:at[5]] == "m" {
			p.set(text[at[2]:at[3]])
		}
		from = at[1]
	}
	p.write(pre, text[from:])
	return pre
}

// pen is how a terminal is writing. A colour is one of colourNames, a CSS colour or empty.
type pen struct {
	ink, fill       string
	bold, underline bool
}

// set follows the numbers of one escape code.
func (p *pen) set(parameters string) {
	var codes []int
	for text := range strings.SplitSeq(parameters, ";") {
		code, _ := strconv.Atoi(text) // none is 0
		codes = append(codes, code)
	}
	for ; len(codes) > 0; codes = codes[1:] {
		code, colour := codes[0], &p.ink
		if code/10 == 4 || code/10 == 10 {
			code, colour = code-10, &p.fill
		}
		switch {
		case code == 0:
			*p = pen{}
		case code == 1, code == 22:
			p.bold = code == 1
		case code == 4, code == 24:
			p.underline = code == 4
		case code == 39:
			*colour = ""
		case code == 38 && len(codes) > 2 && codes[1] == 5:
			*colour, codes = numberedColour(codes[2]), codes[2:]
		case code == 38 && len(codes) > 4:
			*colour, codes = fmt.Sprintf("rgb(%d,%d,%d)", codes[2], codes[3], codes[4]), codes[4:]
		case (code/10 == 3 || code/10 == 9) && code%10 < len(colourNames):
			*colour = colourNames[code%10]
		}
	}
}

// numberedColour returns one of a terminal's 256: 16 with names, a cube of 6×6×6, and greys.
func numberedColour(n int) string {
	level := func(step int) int { return min(step, 1)*55 + step*40 }
	switch cube := n - 16; {
	case cube < 0:
		return colourNames[n%len(colourNames)]
	case cube < 216:
		return fmt.Sprintf("rgb(%d,%d,%d)", level(cube/36), level(cube/6%6), level(cube%6))
	}
	return fmt.Sprintf("rgb(%[1]d,%[1]d,%[1]d)", (n-232)*10+8)
}

func (p pen) write(pre *html.Node, text string) {
	if p == (pen{}) || text == "" {
		withText(pre, text)
		return
	}
	class, style := "", ""
	for _, c := range [][3]string{{p.ink, "fg", "color"}, {p.fill, "bg", "background-color"}} {
		if strings.HasPrefix(c[0], "rgb") {
			style += c[2] + ":" + c[0] + ";"
		} else if c[0] != "" {
			class += " ansi-" + c[0] + "-" + c[1]
		}
	}
	if p.bold {
		class += " ansi-bold"
	}
	if p.underline {
		class += " ansi-underline"
	}
	pre.AppendChild(withText(element("span", "class", strings.TrimSpace(class), "style", strings.TrimSuffix(style, ";")), text))
}
