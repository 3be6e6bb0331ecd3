// Package live makes an exported book run: it builds the Go compiler as
// WebAssembly, packs Python and the packages that cells import, and bundles the editor.
//
// The scripts are in web/. Package compose, which gives cells their meaning,
// runs in the pages as a part of wasm/prepare.
package live

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/notebook"
)

// Folder is where a book keeps the files of a [Kit].
const Folder = "live"

// Chapter is one edition of a chapter.
type Chapter struct {
	Name, Lang string
	Notebook   *notebook.Notebook
}

// Machine is where a kit is built.
type Machine struct {
	Root     string           // the course, whose gridlib the cells import
	Jupyter  notebook.Jupyter // supplies the go command
	Progress io.Writer
}

// Kit is all that a book needs to run its cells.
type Kit struct {
	// Files holds the kit's files by their paths in the book.
	Files map[string][]byte

	chapters  []Chapter
	script    string
	toolchain string
	judge     string
	python    pack
	library   map[string]string
}

// builder is a kit on its way.
type builder struct {
	Machine
	kit     *Kit
	scratch string
	golang  struct{ GOROOT, GOVERSION string }
	parts   []cache.Part // those that hold the toolchain
}

// Build returns the kit of a book with these chapters. What is slow to make is
// kept in the cache. Only the first build needs the network, for the editor.
func Build(ctx context.Context, machine Machine, chapters []Chapter) (*Kit, error) {
	if err := checkCourse(machine.Root); err != nil {
		return nil, err
	}
	scratch, remove, err := atomicfile.TempDir()
	if err != nil {
		return nil, err
	}
	defer remove()
	k := &Kit{Files: map[string][]byte{}, chapters: chapters}
	b := &builder{Machine: machine, kit: k, scratch: scratch}
	scripts, err := b.bundle(ctx) // first, since it is what may be missing
	if err != nil {
		return nil, err
	}
	tools, err := b.buildToolchain(ctx)
	if err != nil {
		return nil, err
	}
	tools.Worker, k.library = string(scripts.worker), tools.Library
	k.toolchain, k.script = k.add("toolchain", loadable(tools)), k.add("book", scripts.book)
	k.judge = k.add("judge", loadable(string(scripts.judge)))
	if k.python, err = b.packPython(ctx, scripts); err != nil {
		return nil, err
	}
	if err := b.probe(ctx, scripts, tools); err != nil {
		return nil, err
	}
	k.Files[Folder+"/"+shelfFile] = fmt.Appendf(nil, "<!doctype html>\n<title>gridlab</title>\n<script>%s</script>\n",
		scripts.frame)
	if k.Files[Folder+"/"+licencesFile], err = b.licences(scripts, tools); err != nil {
		return nil, err
	}
	return k, nil
}

// add puts a script into the kit, and returns its name. The name tells its
// content, so no browser mixes the files of two exports.
func (k *Kit) add(name string, script []byte) string {
	name = fmt.Sprintf("%s-%.4x.js", name, sha256.Sum256(script))
	k.Files[Folder+"/"+name] = script
	return name
}

// loadable returns a script that hands content to the page that loads it.
func loadable(content any) []byte {
	data, err := json.Marshal(content)
	if err != nil {
		panic(err) // every content is plain data
	}
	return fmt.Appendf(nil, "gridlabLoaded(%s);\n", data)
}

// checkCourse fails if the Go that is built from the course was written for other scripts than this command's.
func checkCourse(root string) error {
	const contract = "web/types.d.ts"
	own, _ := fs.ReadFile(web, contract)
	theirs, _ := os.ReadFile(filepath.Join(root, strings.TrimPrefix(home, module), contract))
	if !bytes.Equal(own, theirs) {
		return fmt.Errorf(
			"the course in %s comes from another version of gridlab\nRun \"gridlab init\" there to update it, "+
				"or export with its own \"go tool gridlab\"", root)
	}
	return nil
}
