// Package course finds the course that a folder belongs to, and writes and
// upgrades copies of the course that is embedded in the command.
package course

import (
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
)

// Module is the path of the course's Go module.
const Module = "example.com/gridlab"

// Find returns the absolute path of the checkout or course folder at or above dir.
func Find(dir string) (root string, ok bool) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", false
	}
	for moduleOf(dir) != Module {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}

// moduleOf returns the module that dir/go.mod declares, or "".
func moduleOf(dir string) string {
	goMod, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
	return modfile.ModulePath(goMod)
}
