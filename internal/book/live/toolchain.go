package live

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/run/proc"
)

const (
	module = "example.com/gridlab/"
	home   = module + "internal/book/live"
)

// The standard packages that a reader may import, beside those that gridlib or
// a chapter does. The rare ones are loaded only for a program that names one.
var (
	usualPackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring context errors flag fmt
		io iter log maps math math/bits math/cmplx math/rand math/rand/v2 os path path/filepath reflect runtime runtime/debug
		slices sort strconv strings sync sync/atomic time unicode unicode/utf8 unicode/utf16`)
	rarePackages = strings.Fields(`crypto/md5 crypto/rand crypto/sha1 crypto/sha256 encoding/base64 encoding/binary
		encoding/csv encoding/hex encoding/json hash/crc32 hash/fnv hash/maphash html image/color/palette
		image/gif image/png index/suffixarray
		io/ioutil math/big regexp testing testing/quick text/scanner text/tabwriter text/template unique`)
)

// index tells a page what the toolchain consists of.
type index struct {
	Worker   string          `json:"worker"`   // the script of its Workers
	Language string          `json:"language"` // the compiler's -lang
	Library  compose.Library `json:"library"`
	Packs    []pack          `json:"packs"`

	modules map[string]string // the folder of each module that is shipped, by its path and version
}

// goPackage is a package as "go list" describes it.
type goPackage struct {
	ImportPath, Name string
	Export, BuildID  string
	Standard         bool
	Deps             []string
	Module           *struct{ Path, Version, Dir string }
	Error            *struct{ Err string }
}

// goTool runs the go command for WebAssembly, in the course.
func (b *builder) goTool(ctx context.Context, args ...string) ([]byte, error) {
	cmd := b.Jupyter.Command(ctx, "go", args...)
	cmd.Dir, cmd.Env = b.Root, append(cmd.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOWASM=", "CGO_ENABLED=0",
		"GOFLAGS=-trimpath -buildvcs=false -gcflags=all=-dwarf=false '-ldflags=-s -w'")
	return proc.Output(ctx, cmd)
}

// list describes the packages and all that they import, and with export compiles them.
func (b *builder) list(ctx context.Context, export bool, patterns ...string) (packages []goPackage, err error) {
	flags := []string{"list", "-e", "-deps", fmt.Sprint("-export=", export),
		"-json=ImportPath,Name,Standard,Deps,Module,Error"}
	if export {
		flags[len(flags)-1] += ",Export,BuildID"
	}
	out, err := b.goTool(ctx, slices.Concat(flags, []string{"--"}, patterns)...)
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil; {
		var p goPackage
		if err = decoder.Decode(&p); err == nil {
			packages = append(packages, p)
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return packages, nil
}

// wanted returns the packages that the first Run loads, but for what they import.
func (b *builder) wanted(ctx context.Context) ([]string, error) {
	paths := slices.Concat(usualPackages, []string{"gonum.org/v1/plot/plotter", home + "/wasm/deep"})
	for _, c := range b.kit.chapters {
		for _, cell := range c.Notebook.Cells {
			for _, path := range compose.Imports(compose.Cell{Source: codeOf(cell)}) {
				if !compose.NeedsMachine(path) && isImportPath(path) {
					paths = append(paths, path)
				}
			}
		}
	}
	packages, err := b.list(ctx, false, append(paths, module+"gridlib/...")...)
	var found []string
	for _, p := range packages {
		own := strings.HasPrefix(p.ImportPath, module+"gridlib") && !strings.Contains(p.ImportPath, "/internal/") &&
			p.Name != "main"
		if p.Error == nil && (own || slices.Contains(paths, p.ImportPath)) { // a cell may import nonsense on purpose
			found = append(found, p.ImportPath)
		}
	}
	return found, err
}

func (b *builder) buildToolchain(ctx context.Context) (*index, error) {
	env, err := b.goTool(ctx, "env", "-json", "GOROOT", "GOVERSION")
	if err := cmp.Or(err, json.Unmarshal(env, &b.golang)); err != nil {
		return nil, err
	}
	release, _, _ := strings.Cut(b.golang.GOVERSION, " ")
	tools := &index{Language: version.Lang(release), Library: compose.Library{}, modules: map[string]string{}}
	for _, name := range []string{"compile", "link"} {
		title := fmt.Sprintf("Building \"go tool %s\" for the browser, once for %s", name, release)
		if err := b.addProgram(ctx, tools, "cmd/"+name, title, b.golang.GOVERSION); err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(b.Progress, "Compiling gridlib and the standard library for the browser…")
	wanted, err := b.wanted(ctx)
	if err != nil {
		return nil, err
	}
	const prepare = home + "/wasm/prepare"
	packages, err := b.list(ctx, true, slices.Concat(wanted, rarePackages, []string{prepare})...)
	if err != nil {
		return nil, err
	}
	usual, rare := withDeps(packages, wanted), withDeps(packages, rarePackages)
	groups := map[string][]goPackage{}
	for _, p := range packages {
		group := "gridlib"
		switch {
		case p.Error != nil:
			return nil, fmt.Errorf("%s does not build for the browser:\n%s", p.ImportPath, p.Error.Err)
		case p.ImportPath == prepare:
			var builds []string
			for _, part := range packages {
				if part.ImportPath == prepare || slices.Contains(p.Deps, part.ImportPath) {
					builds = append(builds, part.BuildID)
				}
			}
			if err := b.addProgram(ctx, tools, prepare, "Building the reader of cells", builds...); err != nil {
				return nil, err
			}
			continue
		case p.Export == "", !usual[p.ImportPath] && !rare[p.ImportPath]:
			continue
		case !usual[p.ImportPath]:
			group = rareGroup
		case p.Standard:
			group = "std"
		case !strings.HasPrefix(p.ImportPath, module):
			group = "modules"
		}
		if p.Module != nil {
			tools.modules[strings.TrimSpace(p.Module.Path+" "+p.Module.Version)] = p.Module.Dir
		}
		groups[group], tools.Library[p.ImportPath] = append(groups[group], p), p.Name
	}
	tools.Library["unsafe"] = "unsafe"
	for _, name := range []string{"std", "modules", "gridlib", rareGroup} {
		if err := b.addArchives(ctx, tools, name, groups[name]); err != nil {
			return nil, err
		}
	}
	return tools, nil
}

// withDeps returns the set of the roots and of all that they import.
func withDeps(packages []goPackage, roots []string) map[string]bool {
	set := map[string]bool{}
	for _, p := range packages {
		if slices.Contains(roots, p.ImportPath) {
			set[p.ImportPath] = true
			for _, dep := range p.Deps {
				set[dep] = true
			}
		}
	}
	return set
}

// isImportPath reports whether "go list" takes path for one package, and not for a pattern or a folder.
func isImportPath(path string) bool {
	return filepath.IsLocal(path) && !strings.HasPrefix(path, ".") && !strings.Contains(path, "...") &&
		!strings.HasSuffix(path, ".go") &&
		!slices.Contains([]string{"all", "std", "cmd", "tool", "work"}, path)
}
