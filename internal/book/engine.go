package book

import (
	"cmp"
	"context"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridlab/internal/book/live"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/run/proc"
)

const (
	enginePackage = "./internal/book/playground/wasm"
	engineFile    = "playground.js"
)

// engine is the playground's Go program, compiled to WebAssembly.
type engine struct {
	// script holds it gzipped and in base64, because a page on file:// cannot fetch.
	script []byte
	Loader template.JS // the wasm_exec.js of the Go that compiled it
}

// Address returns the way to the script from the book's top.
// It changes with the script, so that no browser keeps an old one.
func (e *engine) Address() string { return engineFile + "?" + shortDigest(e.script) }

// compile builds the course's package playground.
func compile(ctx context.Context, machine live.Machine) (*engine, error) {
	dir, removeDir, err := atomicfile.TempDir()
	if err != nil {
		return nil, err
	}
	defer removeDir()
	goTool := func(args ...string) (string, error) {
		cmd := machine.Jupyter.Command(ctx, "go", args...)
		cmd.Dir, cmd.Env = machine.Root, append(cmd.Env, "GOOS=js", "GOARCH=wasm")
		out, err := proc.Output(ctx, cmd)
		return strings.TrimSpace(string(out)), err
	}
	program := filepath.Join(dir, "playground.wasm")
	if _, err := goTool("build", "-trimpath", "-ldflags=-s -w -buildid=", "-o", program, enginePackage); err != nil {
		return nil, fmt.Errorf("compiling the playground: %w", err)
	}
	goroot, err := goTool("env", "GOROOT")
	loader, loaderErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(program)
	if err := cmp.Or(err, loaderErr, wasmErr, checkWasm(wasm)); err != nil {
		return nil, fmt.Errorf("packing the playground: %w", err)
	}
	return &engine{fmt.Appendf(nil, "window.gridlabEngine = \"%s\";\n", pack(wasm)), template.JS(loader)}, nil
}
