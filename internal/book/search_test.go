package book

import (
	"fmt"
	"regexp"
	"testing"
)

// search types into the search, and waits for what it finds.
func (r reader) search(t *testing.T, query string) {
	t.Helper()
	r.eval(t, `all("dialog#search")[0].close()`)
	r.click(t, "#search-open")
	// Every key makes a search, so all but the last come at once.
	letters := []rune(query)
	r.eval(t, fmt.Sprintf(`all("#search-input")[0].value = %q`, string(letters[:len(letters)-1])))
	r.write(t, string(letters[len(letters)-1:]))
	r.waitFor(t, fmt.Sprintf(`all("#search-input")[0].value === %q && all("#search-status")[0].textContent`, query))
}

func testSearch(t *testing.T, r reader) {
	for page, cases := range map[string][]struct{ query, lang, mark string }{
		"en/06-flags.html": {
			{"ANTICLOCKWISE", "en", "anticlockwise"},
			{"out of range", "en", "out of range"},
			{"unrolls", "en", "unrolls"}, // in a player's caption
			{"rotating", "en", "rotat.*|turn.*"},
			{"counterclockwise", "en", "anticlockwise"},
			{"counter-clockwise", "en", "anticlockwise"},
			{"modulo", "en", "mod|modul(o|us)|remainders?"},
			{"neighbors", "en", "neighbou?rs?"},
			{"반례", "ko", "반례"},
		},
		"ko/06-flags.html": {
			{"테두리", "ko", "테두리"},
			{"반시계방향도", "ko", `반시계\s방향`}, // no space, and another particle
			{"모듈러", "ko", "나머지|mod"},
			{"회전시키기", "ko", "회전|돌."},
		},
	} {
		r.open(t, page)
		for _, c := range cases {
			r.search(t, c.query)
			got := r.eval(t, `[all("#search-results li")[0]?.lang, all("#search-results mark")[0]?.textContent.toLowerCase().replaceAll("-", " ")]`)
			if !regexp.MustCompile("^" + c.lang + ",(" + c.mark + ")$").MatchString(got) {
				t.Errorf("%q finds %q first, not %s", c.query, got, c.mark)
			}
		}
	}
	r.open(t, "index.html")
	r.search(t, `<b>(*\`)
	r.want(t, `all("#search-results li").length + all("#search-status")[0].textContent`, "0"+phrases()["searchNone"].English)
	r.press(t, "Escape")
	r.want(t, `all("dialog#search")[0].open`, "false")
	r.write(t, "/")
	r.want(t, `document.activeElement.id`, "search-input")
}

// foundOnScreen is the text of the match that has the focus, if a reader can see it.
const foundOnScreen = `((mark, box = mark.getBoundingClientRect()) => mark.matches("mark.found") && mark.checkVisibility({visibilityProperty: true}) &&
	box.top >= all(".bar")[0].offsetHeight && box.bottom <= innerHeight && mark.textContent.toLowerCase())(document.activeElement)`

func testSearchLeadsToTheMatch(t *testing.T, r reader) {
	r.resize(t, 360, 740)
	for page, query := range map[string]string{"en/index.html": "time limit", "ko/index.html": "순열", "en/02-rings.html": "unrolls"} {
		r.open(t, page)
		r.search(t, query)
		r.press(t, "ArrowDown")
		r.leave(t, func() { r.press(t, "Enter") })
		r.waitFor(t, fmt.Sprintf("%s === %q", foundOnScreen, query))

		r.leave(t, func() { r.eval(t, `setTimeout(() => history.back())`) })
		r.waitFor(t, `document.activeElement.matches("dialog[open] li:first-child a")`)
		r.want(t, `all("#search-input")[0].value`, query)
	}

	// The last caption of a player lies in a frame that is not shown.
	r.open(t, "en/03-rotate-once.html")
	r.search(t, "every value has moved one cell anticlockwise")
	r.follow(t, `#search-results a[href*="03-rotate-once"]`)
	r.waitFor(t, foundOnScreen+` === "every value has moved one cell anticlockwise"`)

	// A fold opens, and a second result on the same page is reached too.
	r.open(t, "en/tabs-1.html?find=wombats#First")
	r.waitFor(t, foundOnScreen)
	r.want(t, `[all("details.hint")[0].open, `+foundOnScreen+`]`, "true,wombat")
	r.search(t, "wombats")
	r.click(t, `#search-results a[href$="tabs-1.html?find=wombats#Second"]`)
	r.want(t, `[all("mark.found").length, document.activeElement.parentElement.id]`, "1,last")
}
