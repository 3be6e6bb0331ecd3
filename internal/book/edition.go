package book

import (
	"fmt"
	"path/filepath"
	"slices"

	"example.com/gridlab/internal/notebook"
)

// readChapter returns a chapter for the book's edition in lang. One that is
// written in the other language only keeps its place there, and says so.
func readChapter(root, name, lang string) (*source, error) {
	written := notebook.Edition(root, name, lang)
	path := filepath.Join(root, "notebooks", written, name+".ipynb")
	nb, err := notebook.Read(path)
	if err != nil {
		return nil, fmt.Errorf("%w\n\"gridlab init\" restores a missing chapter, and \"gridlab build\" generates one", err)
	}
	if written != lang {
		note := notebook.Cell{Type: notebook.Markdown, ID: "one-language", Metadata: map[string]any{},
			Source: notebook.Text("> " + phrasesIn(lang)["oneLanguage"])}
		opening := slices.IndexFunc(nb.Cells, func(cell notebook.Cell) bool { return cell.Type == notebook.Markdown })
		nb.Cells = slices.Insert(nb.Cells, opening+1, note)
	}
	return &source{path: path, lang: lang, Notebook: nb}, nil
}
