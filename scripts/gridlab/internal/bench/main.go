// Bench measures gridlab against its yardsticks and prints Markdown tables.
// Run it as scripts/bench, which starts it in the checkout's top folder.
//
// A section is a file that adds itself to sections in its init function.
package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// sections holds each section under its name.
var sections = map[string]func(*bench) error{}

// bench is what every section is given.
type bench struct {
	ctx     context.Context // ends on Ctrl-C
	dir     string          // a scratch folder, removed at the end
	gridlab string          // the command, freshly built
	runs    int             // how often to repeat each measurement
}

func main() {
	all := slices.Sorted(maps.Keys(sections))
	runs := flag.Int("runs", 9, "keep the best of `N` runs")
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
	if err := run(names, *runs); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string, runs int) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "gridlab-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	b := &bench{ctx, dir, filepath.Join(dir, "gridlab"), runs}
	if err := b.exec("go", "build", "-o", b.gridlab, "./scripts/gridlab"); err != nil {
		return err
	}
	fmt.Printf("%s, %s/%s, %d cores; the best of %d runs.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runs)
	for _, name := range names {
		fmt.Printf("\n## %s\n", name)
		if err := sections[name](b); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// exec runs a step that is not measured. Its output shows only if it fails.
func (b *bench) exec(name string, args ...string) error {
	if out, err := exec.CommandContext(b.ctx, name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, out)
	}
	return nil
}
