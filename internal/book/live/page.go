package live

import (
	"crypto/sha256"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/notebook"
)

const (
	shelfFile      = "shelf.html"
	commandChapter = "the-command" // says how to get the command
)

// Page is what one page of the book holds to come alive.
type Page struct {
	Script string // the path in the book of the script to load, deferred
	Data   any    // for a script of type application/json, with the id "gridlab-live"
}

// pageData is described in web/types.d.ts, with the types below.
type pageData struct {
	Toolchain  string          `json:"toolchain"`
	Shelf      string          `json:"shelf"`
	Licences   string          `json:"licences"`
	Chapter    *chapterData    `json:"chapter,omitzero"`
	Contents   []chapterData   `json:"contents,omitzero"`
	Playground *playgroundData `json:"playground,omitzero"`
}

type playgroundData struct {
	Judge   string `json:"judge"`
	Python  pack   `json:"python"`
	Command string `json:"command"`
}

type chapterData struct {
	Name      string     `json:"name"`
	Key       string     `json:"key"`
	Cells     []cellData `json:"cells,omitzero"`
	Exercises []string   `json:"exercises,omitzero"`
}

type cellData struct {
	compose.Cell
	Index    int    `json:"index"` // in the notebook; the cell's element has it as data-cell
	Key      string `json:"key"`   // under which the reader's work is kept
	Base     string `json:"base"`  // changes when the cell's code does
	Exercise bool   `json:"exercise,omitzero"`
	Timing   bool   `json:"timing,omitzero"`
	Machine  string `json:"machine,omitzero"`
	Tagged   bool   `json:"tagged,omitzero"` // only its tag says that it needs a machine
}

// Page returns the part of the page with this name: "index", "playground" or a chapter's.
func (k *Kit) Page(lang, name string) *Page {
	data := pageData{Toolchain: k.toolchain, Shelf: shelfFile, Licences: licencesFile}
	if name == "playground" {
		data.Playground = &playgroundData{Judge: k.judge, Python: k.python}
		for _, c := range k.chapters {
			if k.chapterKey(c.Name) == commandChapter {
				data.Playground.Command = c.Name + ".html"
			}
		}
	}
	for _, c := range k.chapters {
		chapter := chapterData{Name: c.Name, Key: k.chapterKey(c.Name)}
		switch {
		case c.Lang != lang:
		case name == c.Name:
			chapter.Cells = describe(c.Notebook, k.library)
			data.Chapter = &chapter
		case name == "index":
			for _, cell := range describe(c.Notebook, k.library) {
				if cell.Exercise {
					chapter.Exercises = append(chapter.Exercises, cell.Key)
				}
			}
			data.Contents = append(data.Contents, chapter)
		}
	}
	return &Page{Script: Folder + "/" + k.script, Data: data}
}

// chapterKey returns a chapter's name without its number, so that the reader's
// work follows a chapter that moves. Of two with one name, the later keeps its number.
func (k *Kit) chapterKey(name string) string {
	bare := func(name string) string { return strings.TrimLeft(name, "0123456789-") }
	if slices.ContainsFunc(k.chapters, func(c Chapter) bool { return c.Name < name && bare(c.Name) == bare(name) }) {
		return name
	}
	return bare(name)
}

func codeOf(cell notebook.Cell) string {
	if cell.Type != notebook.Code {
		return ""
	}
	return strings.ReplaceAll(string(cell.Source), "\r\n", "\n")
}

var ranAndFailed = regexp.MustCompile(`panic: |fatal error: |exit status `)

// describe returns the code cells of a notebook.
func describe(nb *notebook.Notebook, library compose.Library) []cellData {
	all := []cellData{}
	var above []compose.Cell
	repeats := map[string]int{}
	for i, cell := range nb.Cells {
		if strings.TrimSpace(codeOf(cell)) == "" {
			continue
		}
		failure := cell.Failure()
		rejected := failure != "" && !ranAndFailed.MatchString(failure)
		c := cellData{
			Cell:  compose.Cell{Source: codeOf(cell), Setup: cell.Tagged("setup"), Rejected: rejected},
			Index: i, Base: fingerprint(codeOf(cell)), Exercise: cell.Tagged("exercise"), Timing: cell.Tagged("timing"),
		}
		above = append(above, c.Cell)
		if c.Machine = compose.Cells(above, library).Machine; c.Machine == "" && cell.Tagged("machine") {
			c.Machine, c.Tagged = "machine", true
		}
		// A name outlasts a newer book's changes to the code around it.
		switch names := compose.Declared(c.Cell); {
		case c.Setup:
			c.Key = "setup"
		case names == nil:
			c.Key = "code:" + c.Base
		case c.Exercise:
			c.Key = "exercise:" + names[0]
		default:
			c.Key = "declares:" + names[0]
		}
		repeats[c.Key]++
		if repeats[c.Key] > 1 {
			c.Key += fmt.Sprint(":", repeats[c.Key])
		}
		all = append(all, c)
	}
	return all
}

// fingerprint sums up code without its comments and the text of its strings,
// so it is the same in both editions.
func fingerprint(source string) string {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	sum := sha256.New()
	for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
		if kind == token.STRING {
			text = ""
		}
		fmt.Fprintln(sum, kind, text)
	}
	return fmt.Sprintf("%.5x", sum.Sum(nil))
}
