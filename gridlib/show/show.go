// Package show puts figures, step players and verdicts into a GoNB notebook.
// Each call is one output, and outputs appear in the order of the calls.
// Outside a notebook, their HTML goes to stdout.
package show

import (
	"fmt"
	"strings"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
)

var lang = words.English

// Language sets the language of captions and verdicts: "en" or "ko". Every
// cell is a new program, so a notebook calls it from an init function. That
// choice holds for later cells, even if another init function takes its place.
func Language(code string) {
	if lang = words.Lang(code); lang != words.English && lang != words.Korean {
		panic(fmt.Sprintf(`show: the language is %q, but must be "en" or "ko"`, code))
	}
	rememberLanguage(code)
}

// Figure shows one figure, or several side by side, above a caption. The
// caption is also the start of their alt text.
func Figure(caption string, figures ...gridplot.Figure) {
	printInCopy(caption)
	display(explain.Figures(lang, caption, figures...))
}

// Text shows a line of values, as fmt.Println would. GoNB carries stdout and
// figures on separate channels, so in a cell that has figures, only Text is
// sure to keep its place among them.
func Text(values ...any) {
	printInCopy(values...)
	display(explain.Text(strings.TrimSuffix(fmt.Sprintln(values...), "\n")))
}

// Table shows a table. The first row is its heading.
func Table(rows [][]any) {
	for _, row := range rows {
		printInCopy(row...)
	}
	display(explain.Table(rows))
}

func printInCopy(values ...any) {
	if inCopy() {
		fmt.Println(values...)
	}
}
