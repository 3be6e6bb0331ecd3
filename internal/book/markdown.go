package book

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// markdownHTML reads GitHub's Markdown, as JupyterLab does. Formulas are set
// aside meanwhile, so that a | in one splits no table and a * starts no emphasis.
func markdownHTML(source string) string {
	source, formulas := hideFormulas(strings.ReplaceAll(source, "\r\n", "\n"))
	var out strings.Builder
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(markup.WithUnsafe()))
	_ = parser.Convert([]byte(source), &out) // only writing could fail
	return placeholder.ReplaceAllStringFunc(out.String(), func(found string) string {
		if i, err := strconv.Atoi(strings.Trim(found, "@")); err == nil && i < len(formulas) {
			return html.EscapeString(formulas[i])
		}
		return found
	})
}

var webAddress = regexp.MustCompile(`https?://[\w-]+(?:[!-;=?-~]*[\w/=#&%+-])?`)

// linkAddresses makes links of the addresses that goldmark passes over and
// JupyterLab does not: http://localhost, and one with no space before it.
func linkAddresses(prose *html.Node) {
	for _, n := range ordinaryText(prose) {
		if holdsFormula(n) || inLink(n) {
			continue
		}
		for at := webAddress.FindStringIndex(n.Data); at != nil; at = webAddress.FindStringIndex(n.Data) {
			address := n.Data[at[0]:at[1]]
			n.Parent.InsertBefore(&html.Node{Type: html.TextNode, Data: n.Data[:at[0]]}, n)
			n.Parent.InsertBefore(withText(element("a", "href", address), address), n)
			n.Data = n.Data[at[1]:]
		}
	}
}

var (
	placeholder = regexp.MustCompile(`@@\d+@@`)
	// What starts, ends or nests a formula. In Markdown, \( is written \\(.
	formulaToken = regexp.MustCompile(`\$\$?|\\(?:begin|end)\{[a-zA-Z]*\*?\}|\\\\[()\[\]]|\\[{}$]|[{}]|\n\s*\n|@@\d+@@`)
	closers      = map[string]string{"$": "$", "$$": "$$", `\\(`: `\\)`, `\\[`: `\\]`}
)

// hideFormulas replaces each formula by a placeholder that holds its index.
// Text that looks like a placeholder is hidden too, so that it comes back unchanged.
func hideFormulas(source string) (rest string, formulas []string) {
	var out strings.Builder
	done := 0
	hide := func(start, end int, formula string) {
		fmt.Fprintf(&out, "%s@@%d@@", source[done:start], len(formulas))
		formulas, done = append(formulas, formula), end
	}
	spans := formulaToken.FindAllStringIndex(maskCode(source), -1)
	tokens := make([]string, len(spans))
	for i, span := range spans {
		tokens[i] = source[span[0]:span[1]]
	}
	for i := 0; i < len(tokens); i++ {
		start := spans[i][0]
		if tokens[i][0] == '@' {
			hide(start, spans[i][1], tokens[i])
		} else if length := formulaLength(tokens[i:]); length > 0 {
			i += length - 1
			formula := source[start:spans[i][1]]
			if strings.HasPrefix(formula, `\\`) {
				formula = formula[1:len(formula)-2] + formula[len(formula)-1:]
			}
			hide(start, spans[i][1], formula)
		}
	}
	return out.String() + source[done:], formulas
}

// formulaLength counts the tokens of the formula that the first one opens, or
// returns 0. A formula ends within its paragraph, and outside braces if it can.
func formulaLength(tokens []string) (length int) {
	closer := closers[tokens[0]]
	if name, ok := strings.CutPrefix(tokens[0], `\begin`); ok {
		closer = `\end` + name
	}
	depth := 0
	for i := 1; closer != "" && i < len(tokens) && tokens[i][0] != '\n'; i++ {
		switch tokens[i] {
		case "{":
			depth++
		case "}":
			depth = max(0, depth-1)
		case closer:
			if length = i + 1; depth == 0 {
				return length
			}
		}
	}
	return length
}

var (
	fenceLine = regexp.MustCompile("^[ \t>]*(?:(?:[-*+]|\\d+[.)]) +)?(```+|~~~+)([^`]*)$")
	backticks = regexp.MustCompile("\\\\.|`+")
)

// maskCode blanks the characters in fences and code spans that could be taken
// for the ends of a formula. Every byte keeps its place.
func maskCode(source string) string {
	blank := strings.NewReplacer("$", "x", `\`, "x", "{", "x", "}", "x").Replace
	var out strings.Builder
	var fence string
	for line := range strings.Lines(source) {
		switch mark := fenceLine.FindStringSubmatch(line); {
		case fence != "":
			if mark != nil && strings.HasPrefix(mark[1], fence) && strings.TrimSpace(mark[2]) == "" {
				fence = ""
			}
			line = blank(line)
		case mark != nil:
			fence = mark[1]
		}
		for at := backticks.FindStringIndex(line); at != nil; at = backticks.FindStringIndex(line) {
			ticks := line[at[0]:at[1]]
			out.WriteString(line[:at[1]])
			line = line[at[1]:]
			if code, after, closed := strings.Cut(line, ticks); closed && ticks[0] == '`' {
				out.WriteString(blank(code) + ticks)
				line = after
			}
		}
		out.WriteString(line)
	}
	return out.String()
}
