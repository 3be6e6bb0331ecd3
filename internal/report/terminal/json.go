package terminal

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
)

// JSON returns a result as one line of JSON. Its texts are in the judge's formats.
func JSON(lang words.Lang, r diagnose.Result, showFix bool) string {
	object := struct {
		Verdict      problem.Kind      `json:"verdict"`
		Input        string            `json:"input"`
		Expected     string            `json:"expected"`
		Got          string            `json:"got"`
		Mistake      string            `json:"mistake"`
		File         string            `json:"file"`
		Observations []string          `json:"observations"`
		Lines        []diagnose.Line   `json:"lines"`
		Doubt        string            `json:"doubt,omitempty"`
		Cause        string            `json:"cause,omitempty"`
		Fixes        [][]diagnose.Edit `json:"fixes,omitempty"`
	}{
		Verdict: r.Kind, Doubt: r.Doubt(), Got: r.Printed, Mistake: r.Mistake,
		File: r.Path, Observations: []string{}, Lines: diagnose.Lines(r.Findings), Cause: r.Got.Cause + r.Message,
	}
	if r.HasCounterexample() {
		object.Input, object.Expected = r.Case.String(), r.Case.Expected()
	}
	for _, text := range slices.Concat(r.Notes, r.Observations) {
		object.Observations = append(object.Observations, text.In(lang))
	}
	for _, f := range r.Findings {
		if f.Lines != nil {
			object.Observations = append(object.Observations, f.Sentence.In(lang))
		}
		if showFix && f.Fix != nil && f.Weight > 0 {
			object.Fixes = append(object.Fixes, f.Fix)
		}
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
