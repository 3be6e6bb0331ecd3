package book

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridlab/scripts/gridlab/internal/atomicfile"
)

// engine is the playground's Go program, compiled to WebAssembly.
type engine struct {
	// Wasm is gzipped and in base64. It lies in the page itself, because a
	// page on file:// cannot fetch.
	Wasm   template.HTML
	Loader template.JS // the wasm_exec.js of the Go that compiled it
}

// compile builds playground/ against the gridlib of the course at root.
// The source comes from this binary, so that it always matches the page's scripts.
func (x *Exporter) compile(ctx context.Context, root string) (*engine, error) {
	dir, removeDir, err := atomicfile.TempDir()
	if err != nil {
		return nil, err
	}
	defer removeDir()
	if err := os.CopyFS(dir, assets); err != nil {
		return nil, err
	}
	goTool := func(args ...string) (string, error) {
		var stderr bytes.Buffer
		cmd := x.jupyter.Command(ctx, "go", args...)
		cmd.Dir, cmd.Env, cmd.Stderr = root, append(cmd.Env, "GOOS=js", "GOARCH=wasm"), &stderr
		out, err := cmd.Output()
		if ctx.Err() != nil {
			return "", context.Cause(ctx)
		} else if err != nil {
			return "", fmt.Errorf("compiling the playground: %w\n%s", err, bytes.TrimSpace(stderr.Bytes()))
		}
		return strings.TrimSpace(string(out)), nil
	}
	program := filepath.Join(dir, "playground.wasm")
	files := []string{filepath.Join(dir, "playground", "main.go"), filepath.Join(dir, "playground", "views.go")}
	if _, err := goTool(append([]string{"build", "-trimpath", "-ldflags=-s -w -buildid=", "-o", program}, files...)...); err != nil {
		return nil, err
	}
	goroot, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	loader, loaderErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(program)
	if wasmErr == nil {
		wasmErr = checkWasm(wasm)
	}
	packed, zipErr := pack(wasm)
	if err := errors.Join(loaderErr, wasmErr, zipErr); err != nil {
		return nil, fmt.Errorf("packing the playground: %w", err)
	}
	return &engine{template.HTML(packed), template.JS(loader)}, nil
}
