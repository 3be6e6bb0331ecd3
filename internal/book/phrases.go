package book

import (
	"encoding/json"
	"sync"

	"example.com/gridlab/gridlib/words"
)

// phrases returns what the pages say. A template asks for one as .Say.name, and
// a script as Page.say("name"), which fills in {0}, {1}…
var phrases = sync.OnceValue(func() (all map[string]words.Text) {
	if err := json.Unmarshal([]byte(asset("phrases.json")), &all); err != nil {
		panic(err)
	}
	return all
})

// phrasesIn returns the phrases in one language.
func phrasesIn(lang string) map[string]string {
	say := map[string]string{}
	for name, phrase := range phrases() {
		say[name] = phrase.In(words.Lang(lang))
	}
	return say
}
