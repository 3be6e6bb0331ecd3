package terminal

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/repair"
)

// JSON returns a result as one line of JSON. Its texts are in the judge's formats.
func JSON(lang words.Lang, r diagnose.Result, showFix bool) string {
	object := struct {
		Verdict      problem.Kind    `json:"verdict"`
		Input        string          `json:"input"`
		Expected     string          `json:"expected"`
		Got          string          `json:"got"`
		Mistake      string          `json:"mistake"`
		File         string          `json:"file"`
		Observations []string        `json:"observations"`
		Lines        []diagnose.Line `json:"lines"`
		Cause        string          `json:"cause,omitempty"`
		Fixes        [][]repair.Edit `json:"fixes,omitempty"`
	}{
		Verdict: r.Kind, Got: r.Got.Output, Mistake: r.Mistake,
		File: r.File.Path, Observations: r.Observations(lang), Lines: r.Lines(), Cause: r.Got.Cause + r.Message,
	}
	if r.HasCounterexample() {
		object.Input, object.Expected = r.Case.String(), r.Case.Expected()
	}
	if showFix {
		object.Fixes = r.Fixes()
	}
	text, _ := json.Marshal(object) // strings and numbers cannot fail
	// JSON escapes the controls below the space, but a terminal obeys others too.
	var safe strings.Builder
	for _, c := range string(text) {
		if unicode.In(c, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&safe, `\u%04x`, c)
		} else {
			safe.WriteRune(c)
		}
	}
	return safe.String() + "\n"
}
