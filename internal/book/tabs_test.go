package book

import (
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
)

// writeTabbedChapters adds two chapters to the book and to its search. They hold
// code tabs, a fold, and a table and a figure that are too wide for a phone.
func writeTabbedChapters(t *testing.T, out string) {
	t.Helper()
	panel := gridplot.Values(gridlib.Sequence(4, 5))
	body := template.HTML(read(t, "testdata", "tabs.html")) + `<div class="output">` + explain.Figures(words.English, "", gridplot.Beside(panel, panel)) + `</div>`
	var chapters []*chapter
	for _, name := range []string{"tabs-1", "tabs-2"} {
		sections := []*section{{}, {ID: "First", Heading: "First"}, {ID: "Second", Heading: "Second"}}
		chapters = append(chapters, &chapter{article: &article{Title: name, Body: body, Sections: sections}, Name: name})
	}
	write := func(name string, data []byte, err error) {
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), data, 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for i, c := range chapters {
		data, err := (&page{Kind: "chapter", Lang: "en", Root: "../", Name: c.Name, Title: c.Title, Article: c.article, Chapters: chapters, Next: chapters[1-i]}).bytes()
		write("en/"+c.Name+".html", data, err)
	}
	index, err := searchIndex(map[string][]*chapter{"en": chapters})
	more := strings.Replace(string(index), " = ", " = window.gridlabPassages.concat(", 1)
	write("search.js", fmt.Appendf(nil, "%s%s);", read(t, out, "search.js"), strings.TrimSuffix(more, ";\n")), err)
}

const (
	chosenTabs = `all("[role=tab][aria-selected=true]").map((tab) => tab.textContent)`
	shownCode  = `all(".prose pre").filter((pre) => pre.checkVisibility()).map((pre) => pre.textContent)`
)

func testTabs(t *testing.T, r reader) {
	r.open(t, "en/tabs-1.html")
	r.click(t, "#code-tab-0-0")
	r.want(t, `[all("[role=tab]").length, all("details.code-tab").length]`, "5,1") // a fold alone stays one
	r.press(t, "ArrowRight")
	r.want(t, chosenTabs+`+";"+`+shownCode, "Java,C++;int[][] a;,cout;")
	r.press(t, "End", "Tab")
	r.want(t, `document.activeElement.dataset.title + ";" + `+shownCode, "Python;a = [],print(quokka)")

	r.follow(t, `.turn [rel="next"]`)
	r.want(t, chosenTabs, "Python,Python")
	r.pressOn(t, "#code-tab-0-2", "ArrowRight")
	r.follow(t, `.turn [rel="next"]`)
	r.want(t, chosenTabs, "C++,C++")

	r.search(t, "quokka")
	r.follow(t, "#search-results a")
	r.waitFor(t, foundOnScreen)
	r.want(t, `[`+chosenTabs+`, `+foundOnScreen+`]`, "C++,Python,quokka")
	r.reload(t)
	r.want(t, `localStorage.getItem("gridlab-code")`, "C++")
}

func testTabsForEveryone(t *testing.T, b *tab, axe string) {
	const everything = "vector a;,int[][] a;,a = [],cout;,print(quokka),alone"
	b.open(t, "en/tabs-1.html")
	b.wantAccessible(t, axe)
	b.media(t, "print", "light")
	b.want(t, shownCode, everything)
	b.want(t, `all("[role=tabpanel]").map((panel) => getComputedStyle(panel, "::before").content).join("")`, `"C++""Java""Python""C++""Python"`)

	b.media(t, "", "light")
	defer b.withoutScripts(t)()
	b.open(t, "en/tabs-1.html")
	b.click(t, ".code-tab:nth-of-type(2) summary")
	b.want(t, shownCode, "int[][] a;")
}
