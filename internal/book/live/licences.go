package live

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licencesFile = "licences.txt"

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	notShipped  = regexp.MustCompile(`esbuild|^@types/|^ws$`)
)

// pyodideNotice stands for the licence files that Pyodide's package lacks.
const pyodideNotice = `
Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Its source is at
https://github.com/pyodide/pyodide. It holds CPython, copyright the Python Software Foundation,
under the licence at https://docs.python.org/3/license.html.
`

// licences returns the licence of everything that the kit ships.
func (b *builder) licences(s *scripts, tools *index) ([]byte, error) {
	folders := maps.Clone(tools.modules)
	folders["Go, "+b.golang.GOVERSION] = b.golang.GOROOT
	var lock struct {
		Packages map[string]struct{ Version string }
	}
	if err := json.Unmarshal([]byte(asset("web/package-lock.json")), &lock); err != nil {
		return nil, err
	}
	for dir, p := range lock.Packages {
		if name, ok := strings.CutPrefix(dir, "node_modules/"); ok && !notShipped.MatchString(name) {
			folders[name+" "+p.Version] = filepath.Join(s.packages, dir)
		}
	}
	// the mark tells a browser that it is UTF-8
	text := bytes.NewBufferString("\uFEFFThis book carries the software below, to edit and run its cells.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		fmt.Fprintf(text, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 78), name)
		files := licencesIn(folders[name])
		if files == nil && folders[name] == b.golang.GOROOT { // some systems' packages move it
			text.WriteString("\nCopyright The Go Authors. The BSD licence at https://go.dev/LICENSE applies.\n")
		} else if strings.HasPrefix(name, "pyodide ") {
			text.WriteString(pyodideNotice)
		} else if files == nil {
			fmt.Fprintf(b.Progress, "warning: %s has no licence file for the book to carry\n", name)
		}
		for _, file := range files {
			licence, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%s\n", bytes.ToValidUTF8(bytes.TrimSpace(licence), []byte("?")))
		}
	}
	return text.Bytes(), nil
}

// licencesIn returns the licence files at the top of a folder, with those in a folder of licences.
func licencesIn(dir string) (files []string) {
	entries, _ := os.ReadDir(dir) // the caller reports that there are none
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !licenceName.MatchString(entry.Name()) {
			continue
		}
		if inside, err := os.ReadDir(path); err != nil {
			files = append(files, path)
		} else {
			for _, file := range inside {
				if !file.IsDir() {
					files = append(files, filepath.Join(path, file.Name()))
				}
			}
		}
	}
	return files
}
