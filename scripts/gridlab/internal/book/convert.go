package book

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/gridlab/scripts/gridlab/internal/notebook"
)

// shownTypes are the media types that a page can show offline, best first.
var shownTypes = []string{"text/html", "text/markdown", "image/svg+xml", "image/png", "image/jpeg", "image/gif", "text/latex", "text/plain"}

// convert renders every cell of the sources as HTML, in one nbconvert process.
// Cells come apart, so that a tag left open in one cannot swallow the next.
func (x *Exporter) convert(ctx context.Context, sources []*source) error {
	dir, err := os.MkdirTemp("", "gridlab-export-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "cells.j2"), []byte(asset("cells.j2")), 0o600); err != nil {
		return err
	}
	args := []string{
		"nbconvert", "--to=custom", "--template-file=cells.j2", "--log-level=ERROR",
		"--TemplateExporter.file_extension=.html", "--Exporter.optimistic_validation=True",
		"--CoalesceStreamsPreprocessor.enabled=True",
		"--NbConvertBase.display_data_priority=['" + strings.Join(shownTypes, "','") + "']",
	}
	mark := marker("x" + strings.ToLower(rand.Text()))
	for i, s := range sources {
		name := fmt.Sprintf("%d.ipynb", i)
		if err := os.WriteFile(filepath.Join(dir, name), mark.disguise(s.Notebook).Bytes(), 0o600); err != nil {
			return err
		}
		args = append(args, name)
	}
	_, failure := notebook.Call(ctx, x.jupyter, dir, nil, "jupyter", args...)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	for i, s := range sources {
		page, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("%d.html", i)))
		if err != nil {
			return fmt.Errorf("%s could not be converted: %w", s.path, cmp.Or(failure, err))
		}
		s.rendered = strings.Split(mark.reveal(string(page), s.lang), mark.separator())[1:]
		if len(s.rendered) != len(s.Cells) {
			return fmt.Errorf("%s: nbconvert returned %d cells of %d", s.path, len(s.rendered), len(s.Cells))
		}
	}
	return failure
}

// A marker is a word that occurs in no notebook. It carries through nbconvert
// what would trip it up.
type marker string

func (m marker) separator() string { return "<!--" + string(m) + "-->" }

var (
	magicLine = regexp.MustCompile(`(?m)^[%!].`)
	// These magics make the rest of the cell a file or a script, and not Go.
	cellMagic = regexp.MustCompile(`^%%(?:writefile .*\.(\w+)|(bash|sh)\b.*|writefile .*|script .*)(?:\n|$)`)
)

// disguise returns the copy of nb that nbconvert reads. GoNB's %magic and
// !command lines are comments in it, because Go's lexer calls them errors.
// Attachments are hidden, because nbconvert gives up on one that is missing.
func (m marker) disguise(nb *notebook.Notebook) *notebook.Notebook {
	plain := &notebook.Notebook{Cells: []notebook.Cell{}, Major: 4, Minor: 4, Metadata: map[string]any{"separator": m.separator()}}
	for _, cell := range nb.Cells {
		text, lexer := string(cell.Source), nb.Language()
		switch magic := cellMagic.FindStringSubmatch(text); {
		case cell.Type != notebook.Code:
			text = strings.ReplaceAll(text, "attachment:", string(m)+":")
		case lexer == "go" && magic != nil:
			lexer = cmp.Or(magic[1], magic[2], "text")
		case lexer == "go":
			text = magicLine.ReplaceAllString(text, "//"+string(m)+"$0")
		}
		cell.Source, cell.Metadata, cell.ID, cell.Attachments = notebook.Text(text), map[string]any{"lexer": lexer}, "", nil
		plain.Cells = append(plain.Cells, cell)
	}
	return plain
}

// reveal undoes the disguise in nbconvert's HTML.
func (m marker) reveal(page, lang string) string {
	mainLine := `<span class="magic" title="` + html.EscapeString(words(lang)["mainLine"]) + `">%%`
	return strings.NewReplacer(
		`<span class="c1">//`+string(m)+"%%", mainLine,
		`<span class="o">%%</span>`+"\n", mainLine+"</span>\n", // in a fence in prose
		`<span class="c1">//`+string(m), `<span class="magic">`,
		"//"+string(m), "",
		string(m)+":", "attachment:",
	).Replace(page)
}
