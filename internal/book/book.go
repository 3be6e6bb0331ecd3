package book

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/internal/book/live"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/notebook"
	"example.com/gridlab/internal/run/proc"
)

// Book writes the course at root as a book in the folder out, and returns the
// path of its top page. Nothing in out changes until the whole book is ready.
func (x *Exporter) Book(ctx context.Context, root, out string) (index string, err error) {
	if x.own, err = x.readProblems(); err != nil {
		return "", err
	}
	names, err := notebook.Chapters(root)
	if err != nil {
		return "", err
	}
	if err := checkFolder(out, fileNames(names)); err != nil {
		return "", err
	}
	if x.jupyter, err = x.Prepare(ctx); err != nil {
		return "", err
	}
	machine := live.Machine{Root: cmp.Or(x.Library, root), Jupyter: x.jupyter, Progress: x.Progress}
	if !x.MyChanges {
		scratch, remove, err := atomicfile.TempDir()
		if err != nil {
			return "", err
		}
		defer remove()
		if root, names, err = x.withoutOwnWork(ctx, root, scratch, names); err != nil {
			return "", err
		}
	}
	var sources []*source
	for _, name := range names {
		for _, lang := range notebook.Languages {
			s, err := readChapter(root, name, lang)
			if err != nil {
				return "", err
			}
			sources = append(sources, s)
		}
	}
	var wasm *engine
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error {
		return proc.Step(x.Progress, "Compiling the playground to WebAssembly", func() (err error) {
			wasm, err = compile(groupCtx, machine)
			return err
		})
	})
	x.report("Setting %d chapters in two languages…", len(names))
	group.Go(func() error { return x.render(groupCtx, sources) })
	if err := group.Wait(); err != nil {
		return "", err
	}
	kit, err := x.kit(ctx, machine, sources)
	if err != nil {
		return "", err
	}
	files, err := x.bind(names, sources, wasm, kit)
	if err != nil {
		return "", err
	}
	return filepath.Join(out, "index.html"), publish(ctx, out, files)
}

// fileNames lists the files of a book with these chapters.
func fileNames(chapters []string) []string {
	files := []string{"index.html", "search.js", engineFile}
	for _, lang := range notebook.Languages {
		files = append(files, lang+"/index.html", lang+"/playground.html")
		for _, name := range chapters {
			files = append(files, lang+"/"+name+".html", lang+"/"+name+".ipynb")
		}
	}
	return files
}

// bind returns the book's files by their paths.
func (x *Exporter) bind(names []string, sources []*source, wasm *engine, kit *live.Kit) (map[string][]byte, error) {
	files := map[string][]byte{".nojekyll": []byte("GitHub Pages serves this folder as it is.\n")}
	files[engineFile] = wasm.script
	editions := map[string][]*chapter{}
	for _, s := range sources {
		for _, box := range s.boxes {
			curlQuotes(box)
			linkPlayground(box, phrasesIn(s.lang), kit != nil)
		}
		a, err := x.typeset(s, func(target string) string { return chapterLink(names, s.lang, target) })
		if err != nil {
			return nil, err
		}
		editions[s.lang] = append(editions[s.lang], &chapter{a, s.name(), strings.TrimPrefix(s.name()[:2], "0")})
		files[s.lang+"/"+s.name()+".ipynb"] = s.Bytes()
	}
	if kit != nil {
		maps.Copy(files, kit.Files)
	}
	pages := map[string]*page{}
	for lang, chapters := range editions {
		add := func(p page) *page {
			p.Lang, p.Root, p.Chapters = lang, "../", chapters
			if kit != nil {
				p.Live = kit.Page(lang, p.Name)
			}
			pages[lang+"/"+p.Name+".html"] = &p
			return &p
		}
		say := phrasesIn(lang)
		add(page{Kind: "front", Name: "index", Title: say["headline"]})
		add(page{Kind: "playground", Name: "playground", Title: say["playground"], Engine: wasm, Problems: x.own})
		for i, c := range chapters {
			p := add(page{Kind: "chapter", Name: c.Name, Title: c.Title, Article: c.article, Number: c.Number})
			p.Notebook = files[lang+"/"+c.Name+".ipynb"]
			if i > 0 {
				p.Previous = chapters[i-1]
			}
			if i+1 < len(chapters) {
				p.Next = chapters[i+1]
			}
		}
	}
	top := *pages[x.Lang+"/index.html"]
	top.Root = ""
	pages["index.html"] = &top
	var err error
	for name, p := range pages {
		if files[name], err = p.bytes(); err != nil {
			return nil, err
		}
	}
	files["search.js"], err = searchIndex(editions)
	return files, err
}

// chapterLink returns the page for a link from a chapter to a chapter's notebook or the playground, or "".
func chapterLink(names []string, from, target string) string {
	if target == "playground.html" {
		return target
	}
	dir, file := path.Split(path.Join("notebooks", from, target))
	lang, name := path.Base(dir), strings.TrimSuffix(file, ".ipynb")
	if !slices.Contains(notebook.Languages, lang) || !slices.Contains(names, name) {
		return ""
	}
	return "../" + lang + "/" + name + ".html"
}
