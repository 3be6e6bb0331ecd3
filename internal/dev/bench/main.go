// Bench measures gridlab against its yardsticks and prints Markdown tables.
// Run it as scripts/bench, which starts it in the checkout's top folder.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/gridlab/internal/run/proc"
)

var sections = map[string]func(){
	"solve": benchSolve, "bitboard": benchBitBoard, "cells": benchCells, "lab": benchLab, "book": benchBook,
	"repair": benchRepair,
	"lines":  benchLines,
}

// What every section works with.
var (
	runs    = flag.Int("runs", 9, "keep the best of `N` runs")
	ctx     = proc.Interruptible()
	scratch string // a folder, removed at the end
	gridlab string // the command, freshly built
)

func main() {
	all := slices.Sorted(maps.Keys(sections))
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: scripts/bench [FLAG...] [%s]...\n", strings.Join(all, "|"))
		flag.PrintDefaults()
	}
	flag.Parse()
	names := flag.Args()
	if *runs < 1 || slices.ContainsFunc(names, func(name string) bool { return sections[name] == nil }) {
		flag.Usage()
		os.Exit(2)
	}
	if len(names) == 0 {
		names = all
	}
	scratch = must(os.MkdirTemp("", "gridlab-bench-"))
	defer os.RemoveAll(scratch)
	gridlab = filepath.Join(scratch, "gridlab")
	prepare("go", "build", "-o", gridlab, "./scripts/gridlab")
	fmt.Printf("%s, %s/%s, %d cores; the best of %d runs.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH,
		runtime.NumCPU(), *runs)
	for _, name := range names {
		fmt.Printf("\n## %s\n", name)
		sections[name]()
	}
}

// check ends the benchmark on an error. A measurement that has failed has no use.
func check(err error) {
	if err != nil {
		os.RemoveAll(scratch)
		log.Fatal("bench: ", err)
	}
}

// must is check for a call that also has a result.
func must[T any](result T, err error) T {
	check(err)
	return result
}

// prepare runs a step that is not measured.
func prepare(name string, args ...string) { must(proc.Output(ctx, proc.Command(ctx, name, args...))) }
