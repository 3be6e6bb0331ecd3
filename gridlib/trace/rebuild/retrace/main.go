// Retrace builds a notebook's cell again with probes, and prints the path of
// the program. Package show runs it, so that no cell need link go/types.
//
//	retrace FILE.go EMPTY-FOLDER CACHE-FOLDER
//
// It leaves itself in the cache as "retrace", which starts sooner than "go run".
package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"example.com/gridlab/gridlib/trace/rebuild"
	"example.com/gridlab/gridlib/trace/rewrite"
)

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: retrace FILE.go EMPTY-FOLDER CACHE-FOLDER")
		os.Exit(2)
	}
	job := rebuild.Job{Source: os.Args[1], Rewrite: rewrite.Source, Module: filepath.Dir(os.Args[1]), Dir: os.Args[2], Cache: os.Args[3]}
	if self, err := os.Executable(); err == nil && os.MkdirAll(job.Cache, 0o700) == nil {
		_ = os.Symlink(self, filepath.Join(job.Cache, "retrace")) // it may be there already
	}
	program, err := job.Run(context.Background())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(program)
}
