package book

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/gridlab/internal/notebook"
)

// formulaText matches what MathJax typesets, once each \$ is out of the way.
var formulaText = regexp.MustCompile(`(?s)\$[^$]+\$|\\\(.+\\\)|\\\[.+\\\]|\\begin\{.+\\end\{`)

// ordinaryText lists the text under n in which MathJax looks for formulas.
func ordinaryText(n *html.Node) (nodes []*html.Node) {
	for child := range n.ChildNodes() {
		if child.Type == html.TextNode {
			nodes = append(nodes, child)
		} else if !slices.Contains([]string{"pre", "code", "script", "style", "textarea"}, child.Data) && !isOurs(child) {
			nodes = append(nodes, ordinaryText(child)...)
		}
	}
	return nodes
}

func holdsFormula(text *html.Node) bool {
	return formulaText.MatchString(strings.ReplaceAll(text.Data, `\$`, ""))
}

// mathJax is the typesetter of the pinned JupyterLab, taken from its bundle, so
// that a formula looks just as it does there. web/formulas.js starts it.
type mathJax struct {
	Chunks  template.JS // the bundle's files that hold it
	Modules []string    // the ids of the modules that JupyterLab imports from it
	Fonts   template.CSS
	Start   template.JS
}

// equipFormulas gives MathJax to the sources that have a formula.
func (x *Exporter) equipFormulas(ctx context.Context, sources []*source) error {
	var library *mathJax
	for _, s := range sources {
		var texts []*html.Node
		for _, box := range s.boxes {
			texts = append(texts, ordinaryText(box)...)
		}
		if !slices.ContainsFunc(texts, holdsFormula) {
			for _, text := range texts {
				text.Data = strings.ReplaceAll(text.Data, `\$`, "$") // as MathJax would
			}
			continue
		}
		if library == nil {
			prefix, err := notebook.Call(ctx, x.jupyter, "", nil, "python", "-I", "-c", "import sys; print(sys.prefix, end='')")
			if err == nil {
				library, err = readMathJax(filepath.Join(string(prefix), "share", "jupyter", "lab", "static"))
			}
			if err != nil {
				return fmt.Errorf("%s has formulas, and JupyterLab's MathJax could not be read: %w", s.path, err)
			}
		}
		s.mathJax = library
	}
	return nil
}

// How JupyterLab's bundle refers to MathJax's files. Their names change with
// each build of it, so they are looked up; the tests try the pinned version.
var (
	importsOfMathJax = regexp.MustCompile(`(?s)\.ensureMathDocument=.*?\.handlers\.register`)
	chunkID          = regexp.MustCompile(`\.e\((\d+)\)`)
	moduleID         = regexp.MustCompile(`\.bind\(\w+,(\d+)`)
	// The style sheet names its font files, and then its families in the same order.
	fontSheet  = regexp.MustCompile("(?:[\\w$]+=new URL\\(\\w+\\(\\d+\\),\\w+\\.b\\),)+[^`]*`[^`]*MJXZERO[^`]*`")
	fontID     = regexp.MustCompile(`new URL\(\w+\((\d+)\)`)
	fontFamily = regexp.MustCompile(`font-family: '?(MJX[\w-]+)`)
	fontFile   = regexp.MustCompile(`[,{](\d+)\([\w,]+\)\{[^{}]*"(\w+\.woff)"`)
)

func readMathJax(dir string) (*mathJax, error) {
	var errs []error
	read := func(pattern string) (all []byte) {
		entries, err := os.ReadDir(dir)
		for _, entry := range entries {
			if matches, _ := filepath.Match(pattern, entry.Name()); matches {
				data, readErr := os.ReadFile(filepath.Join(dir, entry.Name()))
				all, err = append(all, data...), errors.Join(err, readErr)
			}
		}
		if err != nil || all == nil {
			errs = append(errs, fmt.Errorf("no readable %s in %s", pattern, dir), err)
		}
		return all
	}
	core := read("jlab_core.*.js")
	imports, sheet := importsOfMathJax.Find(core), fontSheet.Find(core)
	fontIDs, families := captures(fontID, sheet), captures(fontFamily, sheet)
	if imports == nil || sheet == nil || len(fontIDs) != len(families) {
		return nil, errors.Join(append(errs, errors.New("the bundle is not laid out as expected"))...)
	}
	var chunks, fonts strings.Builder
	for _, id := range slices.Compact(slices.Sorted(slices.Values(captures(chunkID, imports)))) {
		fmt.Fprintf(&chunks, "%s;\n", read(id+".*.js"))
	}
	files := map[string]string{}
	for part := range bytes.SplitAfterSeq(read("*.js"), []byte(`.woff"`)) {
		if found := fontFile.FindSubmatch(part[max(0, len(part)-100):]); found != nil {
			files[string(found[1])] = string(found[2])
		}
	}
	for i, id := range fontIDs {
		fmt.Fprintf(&fonts, "@font-face { font-family: %s; src: url(%s); }\n",
			families[i], dataURL("font/woff", read(files[id])))
	}
	// These would end the <script>, or keep it from ending.
	script := strings.NewReplacer("</script", `<\/script`, "<!--", `\x3C!--`).Replace(chunks.String())
	return &mathJax{
		template.JS(script), captures(moduleID, imports), template.CSS(fonts.String()),
		template.JS(asset("formulas.js")),
	}, errors.Join(errs...)
}

// captures returns the first group of each match.
func captures(pattern *regexp.Regexp, data []byte) (found []string) {
	for _, match := range pattern.FindAllSubmatch(data, -1) {
		found = append(found, string(match[1]))
	}
	return found
}
