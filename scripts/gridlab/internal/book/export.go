// Package book exports notebooks as HTML that works offline: one notebook as
// one file, or the whole course as a book with a search and a playground.
//
// nbconvert renders the cells, through web/cells.j2. The pages around them
// come from the other files in web/.
package book

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/scripts/gridlab/internal/atomicfile"
	"example.com/gridlab/scripts/gridlab/internal/notebook"
)

// Exporter holds the settings of an export.
type Exporter struct {
	// Prepare sets up Jupyter. It is called once the input is known to be good.
	Prepare   func(context.Context) (notebook.Jupyter, error)
	Execute   bool          // run the notebooks, and show the fresh outputs
	CellLimit time.Duration // how long a cell may run
	Lang      string        // the language of the book's top page
	Progress  io.Writer

	jupyter notebook.Jupyter
	mu      sync.Mutex // guards Progress
}

// source is a notebook on its way to a page.
type source struct {
	*notebook.Notebook
	path     string
	lang     string
	rendered []string // each cell as HTML
}

func (s *source) name() string { return strings.TrimSuffix(filepath.Base(s.path), ".ipynb") }

func (x *Exporter) report(format string, args ...any) {
	x.mu.Lock()
	defer x.mu.Unlock()
	fmt.Fprintf(x.Progress, format+"\n", args...)
}

// Notebooks writes each notebook as one HTML file, in the folder out or, if
// that is empty, beside the notebook. It returns the files' paths. If one
// notebook cannot be exported, none is.
func (x *Exporter) Notebooks(ctx context.Context, paths []string, out string) (written []string, err error) {
	var sources []*source
	for _, path := range paths {
		nb, err := notebook.Read(path)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(sources, func(s *source) bool { return filepath.Clean(s.path) == filepath.Clean(path) }) {
			sources = append(sources, &source{Notebook: nb, path: path, lang: languageOf(nb, x.Lang)})
		}
	}
	targets, err := targetsOf(sources, out)
	if err != nil {
		return nil, err
	}
	if x.jupyter, err = x.Prepare(ctx); err != nil {
		return nil, err
	}
	if err := x.render(ctx, sources); err != nil {
		return nil, err
	}
	pages := make([][]byte, len(sources))
	for i, s := range sources {
		a, err := x.typeset(s, func(string) string { return "" })
		if err != nil {
			return nil, err
		}
		if pages[i], err = (&page{Kind: "notebook", Lang: s.lang, Title: a.Title, Article: a}).bytes(); err != nil {
			return nil, err
		}
	}
	for i, target := range targets {
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return targets[:i], err
		}
		if err := atomicfile.Write(target, pages[i]); err != nil {
			return targets[:i], err
		}
	}
	return targets, nil
}

// languageOf returns the language of a notebook's prose.
func languageOf(nb *notebook.Notebook, fallback string) string {
	if lang := nb.Stamp("lang"); slices.Contains(notebook.Languages, lang) {
		return lang
	}
	for _, cell := range nb.Cells {
		if cell.Type == notebook.Markdown {
			if strings.ContainsFunc(string(cell.Source), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
				return "ko"
			}
			fallback = "en"
		}
	}
	return fallback
}

// generatorTag is in the head of every page that holds one exported notebook.
const generatorTag = `<meta name="generator" content="gridlab notebook">`

// targetsOf names each source's HTML file, and checks that it may be written.
func targetsOf(sources []*source, out string) ([]string, error) {
	var targets []string
	for _, s := range sources {
		target := filepath.Join(filepath.Dir(s.path), s.name()+".html")
		if out != "" {
			name := s.name()
			if slices.ContainsFunc(sources, func(other *source) bool { return other != s && other.name() == name }) {
				folder, _ := filepath.Abs(filepath.Dir(s.path))
				name += "." + filepath.Base(folder) // such as a chapter's two editions
			}
			target = filepath.Join(out, name+".html")
		}
		if slices.Contains(targets, target) {
			return nil, fmt.Errorf("two of the notebooks would both become %s; export them one at a time", target)
		}
		switch old, err := os.ReadFile(target); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, err
		case !bytes.Contains(old, []byte(generatorTag)):
			return nil, fmt.Errorf("%s exists and is not an earlier export of a notebook; move it, or choose another folder with --out", target)
		}
		targets = append(targets, target)
	}
	return targets, nil
}

// render runs the sources if that is asked for, and converts their cells.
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
	return x.convert(ctx, sources)
}

func (x *Exporter) execute(ctx context.Context, s *source, counter string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if s.Language() != "go" {
		return fmt.Errorf("%s is a %s notebook, and --execute runs only Go; without it, the stored outputs are exported", s.path, s.Language())
	}
	x.report("%s Running %s", counter, s.path)
	ran, err := notebook.Execute(ctx, x.jupyter, s.Notebook, filepath.Dir(s.path), x.CellLimit)
	if err == nil {
		err = ran.Failure()
	}
	if ctx.Err() != nil {
		return fmt.Errorf("nothing was exported: %w", context.Cause(ctx))
	} else if err != nil {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	s.Notebook = ran
	return nil
}
