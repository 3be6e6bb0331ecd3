// Package rebuild compiles a Go file with probes in it.
//
// It asks the go command once where the imported packages lie compiled, and
// then calls the compiler and the linker itself: "go build" would work all that
// out a second time, while a reader waits for a cell.
package rebuild

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/gridlab/internal/lang/golang/rewrite"
)

// Job is one program to build.
type Job struct {
	Source  string // the path of a file that is a whole main package
	Rewrite func(src []byte, imports types.Importer) ([]byte, error)
	Module  string // a folder in which the file's imports, and gridlib, can be found
	Dir     string // an empty folder to work in
	Cache   string // a folder that a series of jobs share, or empty
}

// Run builds the program, and returns its path.
func (j Job) Run(ctx context.Context) (program string, err error) {
	src, err := os.ReadFile(j.Source)
	if err != nil {
		return "", err
	}
	files := token.NewFileSet()
	head, err := parser.ParseFile(files, filepath.Base(j.Source), src, parser.ImportsOnly)
	if err != nil {
		return "", err
	}
	list := []string{rewrite.ProbePackage}
	for _, spec := range head.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		if path == "C" {
			return "", errors.New("code that imports C cannot be traced")
		}
		list = append(list, path)
	}
	archives, err := j.archives(ctx, list)
	if err != nil {
		return "", err
	}
	src, err = j.Rewrite(src, importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) {
		_, rest, _ := strings.Cut(archives, archive+path+"=")
		file, _, _ := strings.Cut(rest, "\n")
		return os.Open(file)
	}))
	if err != nil {
		return "", errors.New(strings.Replace(err.Error(), "main.go", filepath.Base(j.Source), 1))
	}
	in := func(name string) string { return filepath.Join(j.Dir, name) }
	err = errors.Join(os.WriteFile(in("main.go"), src, 0o600), os.WriteFile(in("importcfg"), []byte(archives), 0o600))
	if err != nil {
		return "", err
	}
	program = in("traced.exe")
	_, err = j.goCommand(ctx, "tool", "compile", "-p", "main", "-complete", "-dwarf=false",
		"-importcfg", in("importcfg"), "-o", in("main.a"), in("main.go"))
	if err != nil {
		return "", err
	}
	_, err = j.goCommand(ctx, "tool", "link", "-s", "-w", "-importcfg", in("importcfg"), "-o", program, in("main.a"))
	return program, err
}

func (j Job) goCommand(ctx context.Context, args ...string) (string, error) {
	var out, complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = j.Module, &out, &complaints
	cmd.Env = append(cmd.Environ(), "GOGC=off", "GOMEMLIMIT=1GiB") // these runs are too short for collecting to pay
	if err := cmd.Run(); err != nil {
		if args[0] == "tool" {
			complaints.Write(out.Bytes())
		}
		return "", fmt.Errorf("go %s: %s", args[0], cmp.Or(strings.TrimSpace(complaints.String()), err.Error()))
	}
	return out.String(), nil
}
