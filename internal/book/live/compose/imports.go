package compose

import (
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"
)

// Library holds the name of each package that can be imported, by its path.
type Library map[string]string

// ArchiveName returns the name of a compiled package's file in the browser.
func ArchiveName(importPath string) string { return strings.ReplaceAll(importPath, "/", "+") + ".a" }

// importUse is one import of a program.
type importUse struct {
	alias, path string
	position    token.Position // of the path, if the cell wrote it
}

// machinePackages work only on a real machine, and so do the packages below them.
var machinePackages = []string{"os/exec", "os/signal", "os/user", "net", "net/http", "plugin", "syscall", "C",
	"github.com/janpfeifer/gonb"}

// NeedsMachine reports whether a package works only on a real machine.
func NeedsMachine(importPath string) bool {
	return importPath != "net/url" && slices.ContainsFunc(machinePackages, func(p string) bool {
		return importPath == p || strings.HasPrefix(importPath, p+"/")
	})
}

func (l Library) nameOf(use importUse) string {
	return cmp.Or(use.alias, l[use.path], path.Base(strings.TrimSuffix(use.path, "/v2")))
}

// refusal says which of the packages cannot be had here.
func (l Library) refusal(packages map[string]importUse) (Program, bool) {
	for _, use := range sortedImports(packages) {
		if NeedsMachine(use.path) {
			return Program{Machine: use.path}, true
		}
		if l[use.path] == "" {
			return Program{Errors: fmt.Sprintf("%s: this book carries no package %q\n", use.position, use.path)}, true
		}
	}
	return Program{}, false
}

func sortedImports(packages map[string]importUse) []importUse {
	return slices.SortedFunc(maps.Values(packages), func(a, b importUse) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.alias, b.alias))
	})
}

// packagesOf returns the imports of the declarations by name. As goimports
// does, it drops those that nothing uses, and adds those that are missing.
func (s *scope) packagesOf(chosen []*declaration, library Library) map[string]importUse {
	written := map[string]importUse{}
	packages := map[string]importUse{}
	for _, use := range s.imports {
		if written[library.nameOf(use)] = use; use.alias == "_" {
			packages["_"+use.path] = use
		}
		if use.alias == "." && slices.ContainsFunc(chosen, s.namesUnknownExport) {
			packages["."+use.path] = use
		}
	}
	for _, d := range chosen {
		for name := range d.selectors {
			if _, done := packages[name]; done || s.declares(name) {
				continue
			}
			if use, ok := written[name]; ok {
				packages[name] = use
			} else if found := library.find(name, symbols(chosen, name), symbols(s.declarations, name)); found != "" {
				packages[name] = importUse{path: found}
			}
		}
	}
	return packages
}

func (s *scope) declares(name string) bool {
	return slices.ContainsFunc(s.declarations, func(d *declaration) bool { return d.declares(name) })
}

// namesUnknownExport reports whether d has a name that only a dot import can explain.
func (s *scope) namesUnknownExport(d *declaration) bool {
	return slices.ContainsFunc(d.mentions, func(name string) bool { return token.IsExported(name) && !s.declares(name) })
}

// symbols returns each Y of the declarations' name.Y.
func symbols(declarations []*declaration, name string) (all []string) {
	for _, d := range declarations {
		all = append(all, d.selectors[name]...)
	}
	return all
}

// The symbols that tell the two versions of math/rand apart.
var (
	oldRand = strings.Fields("Intn Int31 Int31n Int63 Int63n Seed NewSource Read")
	newRand = strings.Fields("N IntN Int32 Int32N Int64 Int64N Uint UintN Uint32N Uint64N NewPCG NewChaCha8 PCG ChaCha8")
)

// find returns the path of the package that a name stands for, or "". The
// lists of symbols, the weightiest first, decide between the two math/rands.
func (l Library) find(name string, lists ...[]string) string {
	if name == "rand" {
		for _, symbol := range slices.Concat(lists...) {
			if slices.Contains(oldRand, symbol) {
				return "math/rand"
			} else if slices.Contains(newRand, symbol) {
				break
			}
		}
		return "math/rand/v2"
	}
	var found []string
	for _, candidate := range slices.Concat(slices.Collect(maps.Keys(l)), machinePackages) {
		if l.nameOf(importUse{path: candidate}) == name && !strings.Contains("/"+candidate+"/", "/internal/") &&
			!strings.HasPrefix(candidate, "vendor/") {
			found = append(found, candidate)
		}
	}
	if found == nil {
		return ""
	}
	// The standard library comes first, but for runtime/trace, which is never what a course means.
	rank := func(p string) int {
		if first, _, _ := strings.Cut(p, "/"); p == "runtime/trace" {
			return 2
		} else if strings.Contains(first, ".") {
			return 1
		}
		return 0
	}
	return slices.MinFunc(found, func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

// readsMachineFiles names a call that looks at files, in a program that makes
// none. In the browser, a program starts with an empty disk.
func readsMachineFiles(chosen []*declaration) string {
	reader := ""
	for _, symbol := range symbols(chosen, "os") {
		switch symbol {
		case "Create", "CreateTemp", "WriteFile", "OpenFile", "Mkdir", "MkdirAll", "MkdirTemp":
			return ""
		case "Open", "ReadFile", "ReadDir", "Stat", "DirFS", "Getwd", "Executable":
			reader = cmp.Or(reader, "os."+symbol)
		}
	}
	return reader
}
