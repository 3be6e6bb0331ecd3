// Retrace builds a Go file with probes as traced.exe in a folder, and prints
// that path. Package show runs it, so that no cell need link go/types.
//
//	retrace FILE.go FOLDER          a whole program, on the module that retrace runs in
//	retrace FILE.go FOLDER CACHE    a notebook's cell
//
// It leaves a copy of itself in the cache as "retrace", which starts sooner than "go run".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/gridlab/internal/lang/golang/rebuild"
	"example.com/gridlab/internal/lang/golang/rewrite"
)

func main() {
	if len(os.Args) != 3 && len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: retrace FILE.go FOLDER [CACHE]")
		os.Exit(2)
	}
	job := rebuild.Job{Source: os.Args[1], Rewrite: rewrite.Program, Dir: os.Args[2]}
	if len(os.Args) == 4 {
		job.Rewrite, job.Module, job.Cache = rewrite.Source, filepath.Dir(job.Source), os.Args[3]
		_ = keepSelf(filepath.Join(job.Cache, "retrace")) // without the copy, the next cell is only slower
	}
	program, err := job.Run(context.Background())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(program)
}

// keepSelf copies this program to path, unless something is there. A link would
// not do: "go run" may remove the program as soon as it ends.
func keepSelf(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.ReadFile(self)
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, program, 0o700))
}
