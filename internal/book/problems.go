package book

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/net/html"

	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/book/playground"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/notebook"
	"example.com/gridlab/internal/problems/folder"
)

// readProblems reads the folders that were named for the playground.
func (x *Exporter) readProblems() (all []playground.Problem, err error) {
	taken := catalog.Names()
	for _, dir := range x.Problems {
		p, err := x.readProblem(dir)
		if err != nil {
			return nil, fmt.Errorf("--problem %s: %w", dir, err)
		}
		if slices.Contains(taken, p.Name) {
			return nil, fmt.Errorf("--problem %s: another problem is called %q; rename the folder", dir, p.Name)
		}
		all, taken = append(all, p), append(taken, p.Name)
	}
	return all, nil
}

func (x *Exporter) readProblem(dir string) (p playground.Problem, err error) {
	if _, err := os.ReadDir(dir); err != nil {
		return p, err
	}
	dir, _ = filepath.Abs(dir) // it has been read
	isSource := func(name string) bool { return languages.Of(name) != nil }
	f, err := folder.Load(words.Lang(x.Lang), filepath.Base(dir), os.DirFS(dir), isSource)
	if err != nil {
		return p, err
	}
	var programs []lang.File
	for _, name := range []string{f.Solution, f.Generator} {
		file, err := languages.Read(filepath.Join(dir, name))
		if err != nil {
			return p, err
		}
		if file.Language.Name != "Python" {
			return p, fmt.Errorf("the playground runs a problem's programs only in Python, and not %s", name)
		}
		programs = append(programs, file)
	}
	// The statement is set as a notebook's prose is, so its pictures come along and its scripts do not.
	cells := []notebook.Cell{{Type: notebook.Markdown, Source: notebook.Text(f.Readme)}}
	s := &source{Notebook: &notebook.Notebook{Cells: cells}, path: filepath.Join(dir, f.Name), lang: x.Lang}
	x.setCells(s)
	statement, err := x.typeset(s, func(string) string { return "" })
	if err != nil {
		return p, err
	}
	own := &playground.Own{Folder: f, Solution: programs[0].Text, Generator: programs[1].Text}
	p = playground.Problem{Name: f.Name, Title: statement.Title, Statement: statement.Body, Own: own}
	for _, sample := range f.Samples {
		p.Samples = append(p.Samples, sample.Sample)
	}
	return p, nil
}

// linkPlayground adds a link to the playground wherever a chapter names a problem
// for it. Under a whole program the link carries that, if the book can run it.
func linkPlayground(box *html.Node, say map[string]string, runs bool) {
	for _, n := range elements(box, "div", "details") {
		link, label := "problem="+url.QueryEscape(attr(n, "data-problem")), say["openPlayground"]
		if attr(n, "data-problem") == "" {
			continue
		}
		if listings := elements(n, "pre"); listings != nil {
			if !runs || !slices.Contains([]string{"python", "py", "go"}, attr(listings[0].Parent, "data-language")) {
				continue
			}
			link, label = "program="+url.QueryEscape(pack([]byte(rawText(listings[0]))))+"&"+link, say["openProgram"]
		}
		button := withText(element("a", "class", "button", "href", "playground.html#"+link), label)
		n.AppendChild(within(element("p", "class", "actions"), button))
	}
}
