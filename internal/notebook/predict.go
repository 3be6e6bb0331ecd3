package notebook

import (
	"errors"
	"regexp"
	"strings"

	"example.com/gridlab/gridlib/words"
)

var (
	predict = regexp.MustCompile(`\*\*(Predict|예상해 보세요)[.:]?\*\*`)
	// question is the rest of a paragraph, and any code, lists, tables and pictures under it.
	question = regexp.MustCompile(
		"^.*(?:\n(?:[^<\n].*))*?(?:\n+(?:(?s:```.*?\n```)|(?:[-*] |\\d+\\. " +
			"|[|]|!\\[|  ).*))*\n+<details>\\s*<summary>(.*?)</summary>")
)

// unansweredPredicts returns an error for each Predict that has no fold labelled Answer directly under it.
func (c *chapter) unansweredPredicts() error {
	var errs []error
	for i, cell := range c.cells {
		for _, lang := range Languages {
			if !c.isProse(i, lang) {
				continue
			}
			text, label := string(cell.Source), words.Lang(lang).Say("Answer", "정답")
			for _, at := range predict.FindAllStringIndex(text, -1) {
				if fold := question.FindStringSubmatch(text[at[1]:]); fold == nil || fold[1] != label {
					errs = append(errs, c.errorAt(cell.line+strings.Count(text[:at[0]], "\n"),
						"this question needs <details><summary>%s</summary> directly under it, in the same cell", label))
				}
			}
		}
	}
	return errors.Join(errs...)
}
