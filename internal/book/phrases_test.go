package book

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryPhraseHasBothLanguages(t *testing.T) {
	for name, phrase := range phrases() {
		for _, slot := range []string{"{0}", "{1}", "{2}", "{3}", "%s"} {
			if phrase.English == "" || phrase.Korean == "" || strings.Contains(phrase.English, slot) != strings.Contains(phrase.Korean, slot) {
				t.Errorf("%s: %q", name, phrase)
			}
		}
	}
}

func TestScriptsSayOnlyPhrases(t *testing.T) {
	own, _ := filepath.Glob("web/*.js")
	live, _ := filepath.Glob("live/web/page/*.js")
	for _, name := range append(own, live...) {
		for _, match := range regexp.MustCompile(`\bsay\("(\w+)"`).FindAllStringSubmatch(read(t, name), -1) {
			if phrases()[match[1]].Korean == "" {
				t.Errorf("%s says %q, which is no phrase", name, match[1])
			}
		}
	}
}
