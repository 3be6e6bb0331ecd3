package book

import (
	"strings"
	"testing"
)

func TestEveryPhraseHasBothLanguages(t *testing.T) {
	for name, phrase := range phrases {
		for _, slot := range []string{"{0}", "{1}", "{2}", "{3}", "%s"} {
			if phrase.English == "" || phrase.Korean == "" || strings.Contains(phrase.English, slot) != strings.Contains(phrase.Korean, slot) {
				t.Errorf("%s: %q", name, phrase)
			}
		}
	}
}
