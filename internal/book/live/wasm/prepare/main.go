// Prepare runs in a page of the book, before the compiler. It reads an order as
// JSON, and writes the compose.Program to build. See Order in web/types.d.ts.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/importer"
	"go/token"
	"io"
	"os"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/lang/golang/rewrite"
)

type order struct {
	Cells []compose.Cell
	Whole string
	Trace bool

	// With a Failure, the order is for a hint about the source in Whole.
	Failure string
	Lang    words.Lang
}

func main() {
	var o order
	var library compose.Library
	data, err := os.ReadFile("/library.json")
	if err = errors.Join(err, json.Unmarshal(data, &library), json.NewDecoder(os.Stdin).Decode(&o)); err == nil {
		err = json.NewEncoder(os.Stdout).Encode(serve(o, library))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func serve(o order, library compose.Library) any {
	if o.Failure != "" {
		return compose.Hint(o.Whole, o.Failure).In(o.Lang)
	}
	return prepare(o, library)
}

func prepare(o order, library compose.Library) (p compose.Program) {
	if len(o.Cells) > 0 {
		p = compose.Cells(o.Cells, library)
	} else {
		p = compose.Whole(o.Whole, library)
	}
	if source := []byte(p.Source); o.Trace || len(o.Cells) > 0 && rewrite.Wanted(source) {
		addProbes := rewrite.Source
		if o.Trace {
			addProbes = rewrite.Program
		}
		// Source that cannot be rewritten does not compile, and the compiler will say why.
		if probed, err := addProbes(source, importer.ForCompiler(token.NewFileSet(), "gc", openArchive)); err == nil {
			p.Source = string(probed)
		}
	}
	p.Source = compose.AllowDepth(p.Source)
	return p
}

func openArchive(importPath string) (io.ReadCloser, error) {
	return os.Open("/" + compose.ArchiveName(importPath))
}
