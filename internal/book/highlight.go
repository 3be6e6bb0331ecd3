package book

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"golang.org/x/net/html"
)

// specialCommand matches GoNB's %magic and !command lines, which are no Go.
var specialCommand = regexp.MustCompile(`(?m)^[%!].+`)

// highlighted returns source as a <pre> in colours. Each line is an element
// that knows its depth, so that a long line can wrap under itself.
func highlighted(source, language string) *html.Node {
	pre := element("pre")
	for _, tokens := range chroma.SplitTokensIntoLines(tokenise(source, language)) {
		line, code := element("span", "class", "line"), ""
		for _, token := range tokens {
			code += token.Value
			if class := chroma.StandardTypes[token.Type]; class == "" || strings.TrimSpace(token.Value) == "" {
				withText(line, token.Value)
			} else {
				line.AppendChild(withText(element("span", "class", class), token.Value))
			}
		}
		if tabs := len(code) - len(strings.TrimLeft(code, "\t")); tabs > 0 {
			setAttr(line, "style", fmt.Sprintf("--tabs:%d", tabs))
		}
		pre.AppendChild(line)
	}
	return pre
}

// tokenise returns the tokens of source, ending in a line break. A special command is a prompt.
func tokenise(source, language string) (tokens []chroma.Token) {
	source = strings.TrimSuffix(strings.ReplaceAll(source, "\r\n", "\n"), "\n") + "\n"
	lexer := lexers.Get(language)
	if lexer == nil {
		lexer = lexers.Fallback
	}
	add := func(code string) {
		more, err := chroma.Tokenise(chroma.Coalesce(lexer), nil, code)
		if err != nil || chroma.Stringify(more...) != code {
			more = []chroma.Token{{Type: chroma.Text, Value: code}}
		}
		tokens = append(tokens, more...)
	}
	from := 0
	if lexer == lexers.Go {
		for _, at := range specialCommand.FindAllStringIndex(source, -1) {
			add(source[from:at[0]])
			tokens, from = append(tokens, chroma.Token{Type: chroma.GenericPrompt, Value: source[at[0]:at[1]]}), at[1]
		}
	}
	add(source[from:])
	return tokens
}
