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

const playground = "./internal/book/playground"

// engine is the playground's Go program, compiled to WebAssembly.
type engine struct {
	// Wasm is gzipped and in base64. It lies in the page itself, because a
	// page on file:// cannot fetch.
	Wasm   template.HTML
	Loader template.JS // the wasm_exec.js of the Go that compiled it
}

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
	if _, err := goTool("build", "-trimpath", "-ldflags=-s -w -buildid=", "-o", program, playground); err != nil {
		return nil, fmt.Errorf("compiling the playground: %w", err)
	}
	goroot, err := goTool("env", "GOROOT")
	loader, loaderErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(program)
	if err := cmp.Or(err, loaderErr, wasmErr, checkWasm(wasm)); err != nil {
		return nil, fmt.Errorf("packing the playground: %w", err)
	}
	return &engine{template.HTML(pack(wasm)), template.JS(loader)}, nil
}
