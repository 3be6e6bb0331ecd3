// Package book exports notebooks as HTML that works offline: one notebook as
// one file, or the whole course as a book with a search and a playground.
//
// Markdown is read by goldmark, code is coloured by Pygments, and formulas are
// typeset by JupyterLab's MathJax. The pages round the cells come from web/.
package book

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/sync/errgroup"

	"example.com/gridlab/internal/book/playground"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/notebook"
	"example.com/gridlab/internal/run/proc"
)

// Exporter holds the settings of an export.
type Exporter struct {
	// Prepare sets up Jupyter. It is called once the input is known to be good.
	Prepare   func(context.Context) (notebook.Jupyter, error)
	Execute   bool          // run the notebooks, and show the fresh outputs
	CellLimit time.Duration // how long a cell may run
	Lang      string        // the language of the book's top page
	Live      bool          // a book gets the editor and the compiler
	MyChanges bool          // a book shows the user's own edits and chapters
	Problems  []string      // folders of problems for a book's playground
	Library   string        // the course whose gridlib runs in the book, if not the book's own
	Progress  io.Writer     // takes lines from several goroutines

	own     []playground.Problem
	jupyter notebook.Jupyter
}

// source is a notebook on its way to a page.
type source struct {
	*notebook.Notebook
	path     string
	lang     string
	boxes    []*html.Node // one for each cell
	listings []listing
	mathJax  *mathJax // nil if it has no formula
}

func (s *source) name() string { return strings.TrimSuffix(filepath.Base(s.path), ".ipynb") }

func (x *Exporter) report(format string, args ...any) { fmt.Fprintf(x.Progress, format+"\n", args...) }

// Notebooks writes each notebook as one HTML file: beside the notebook if out is
// empty, and otherwise in the folder out, or as out itself if that [NamesPage].
// It returns the files' paths. If one notebook cannot be exported, none is.
func (x *Exporter) Notebooks(ctx context.Context, paths []string, out string) (written []string, err error) {
	sources, err := x.read(paths...)
	if err != nil {
		return nil, err
	}
	targets, err := x.targetsOf(sources, out)
	if err != nil {
		return nil, err
	}
	pages, err := x.pages(ctx, sources)
	if err != nil {
		return nil, err
	}
	for i, target := range targets {
		if err := atomicfile.WriteAll(target, sign(pages[i], sources[i], target)); err != nil {
			return targets[:i], err
		}
	}
	return targets, nil
}

// Page returns the file that [Exporter.Notebooks] would write beside the notebook.
func (x *Exporter) Page(ctx context.Context, path string) ([]byte, error) {
	sources, err := x.read(path)
	if err != nil {
		return nil, err
	}
	pages, err := x.pages(ctx, sources)
	if err != nil {
		return nil, err
	}
	return sign(pages[0], sources[0], path), nil
}

func (x *Exporter) read(paths ...string) (sources []*source, err error) {
	for _, path := range paths {
		nb, err := notebook.Read(path)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(sources, func(s *source) bool { return filepath.Clean(s.path) == filepath.Clean(path) }) {
			sources = append(sources, &source{Notebook: nb, path: path, lang: languageOf(nb, x.Lang)})
		}
	}
	return sources, nil
}

// pages sets each source as a page that stands alone.
func (x *Exporter) pages(ctx context.Context, sources []*source) (pages [][]byte, err error) {
	if x.jupyter, err = x.Prepare(ctx); err != nil {
		return nil, err
	}
	if err := x.render(ctx, sources); err != nil {
		return nil, err
	}
	pages = make([][]byte, len(sources))
	for i, s := range sources {
		if pages[i], err = x.standalonePage(s); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

func (x *Exporter) standalonePage(s *source) ([]byte, error) {
	a, err := x.typeset(s, func(string) string { return "" })
	if err != nil {
		return nil, err
	}
	return (&page{Kind: "notebook", Lang: s.lang, Title: a.Title, Article: a}).bytes()
}

// languageOf returns the language of a notebook's prose. One with no prose, or
// with only a few words of Korean, is in the language that was asked for.
func languageOf(nb *notebook.Notebook, asked string) string {
	if lang := nb.Stamp("lang"); slices.Contains(notebook.Languages, lang) {
		return lang
	}
	var all, korean int
	for _, cell := range nb.Cells {
		if cell.Type != notebook.Markdown {
			continue
		}
		for word := range strings.FieldsSeq(string(cell.Source)) {
			if all++; strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
				korean++
			}
		}
	}
	switch {
	case all > 0 && korean == 0:
		return "en"
	case 6*korean > all: // Korean notes are full of code and marks too
		return "ko"
	}
	return asked
}

// render runs the sources if that is asked for, and gives them their boxes.
func (x *Exporter) render(ctx context.Context, sources []*source) error {
	if x.Execute {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(notebook.Kernels)
		var started atomic.Int32
		for _, s := range sources {
			group.Go(func() error { return x.execute(ctx, s, fmt.Sprintf("[%d/%d]", started.Add(1), len(sources))) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	for _, s := range sources {
		x.setCells(s)
	}
	if err := x.highlight(ctx, sources); err != nil {
		return err
	}
	return x.equipFormulas(ctx, sources)
}

const failureAdvice = "A cell that is meant to fail needs the tag raises-exception, " +
	`and one that should not run, skip-execution.
Tags are under the cogs in JupyterLab's right sidebar. A slow cell needs a longer --cell-limit`

func (x *Exporter) execute(ctx context.Context, s *source, counter string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if s.Language() != "go" {
		return fmt.Errorf("%s is a %s notebook, and --execute runs only Go; without it, the stored outputs are exported",
			s.path, s.Language())
	}
	err := proc.Step(x.Progress, counter+" Running "+s.path, func() error {
		ran, err := notebook.Execute(ctx, x.jupyter, s.Notebook, filepath.Dir(s.path), x.CellLimit)
		if err != nil {
			return err
		}
		s.Notebook = ran
		if err := ran.Failure(); err != nil {
			return fmt.Errorf("%w\n%s", err, failureAdvice)
		}
		return nil
	})
	if ctx.Err() != nil {
		return fmt.Errorf("nothing was exported: %w", context.Cause(ctx))
	} else if err != nil {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	return nil
}
