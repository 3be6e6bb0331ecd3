package rewrite_test

import (
	"bytes"
	"flag"
	"fmt"
	"go/types"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/lang/golang/rebuild"
	"example.com/gridlab/internal/lang/golang/rewrite"
)

var seed = flag.Uint64("seed", 1, "of the random functions")

// run builds src with the real compiler, and returns what it prints.
func run(t *testing.T, src string, change func([]byte, types.Importer) ([]byte, error)) []string {
	t.Helper()
	job := rebuild.Job{Source: filepath.Join(t.TempDir(), "main.go"), Rewrite: change, Dir: t.TempDir()}
	if err := os.WriteFile(job.Source, []byte(src), 0o666); err != nil {
		t.Fatal(err)
	}
	program, err := job.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command(program).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return strings.Split(string(out), "\n")
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Every function must give the same result, or panic in the same state, whether
// it has no probes, probes that are off, or probes that are on. And the changes
// on its tape must add up to the grid that it left.
func TestTracingNeverChangesAResult(t *testing.T) {
	const count = 40
	writer := author{rand.New(rand.NewPCG(*seed, 14))}
	var random []string
	for range count {
		random = append(random, writer.function())
	}
	src := strings.Replace(read(t, "testdata/tricky.txt"), "import (",
		`import ("example.com/gridlab/internal/lang/golang/probe"; "example.com/gridlab/internal/tape"`, 1) +
		read(t, "testdata/harness.txt") +
		fmt.Sprintf("var firstRandom = len(functions)\nfunc init() { functions = append(functions, %s) }\n", strings.Join(random, ", "))

	plain := run(t, src, func(src []byte, _ types.Importer) ([]byte, error) { return src, nil })
	traced := run(t, src, func(src []byte, imports types.Importer) ([]byte, error) {
		out, err := rewrite.Source(src, imports)
		const last = "var firstRandom"
		line := func(text []byte) int { return bytes.Count(text[:bytes.Index(text, []byte(last))], []byte("\n")) }
		if err == nil && line(out) != line(src) {
			t.Errorf("line %d became line %d", line(src), line(out))
		}
		return out, err
	})
	if panics := strings.Count(strings.Join(plain, ""), "out of range") / 2; len(plain) < 2*count || panics < count/20 || panics > count*3/4 {
		t.Fatalf("%d lines with %d panics prove too little", len(plain), panics)
	}
	for i, want := range plain {
		if traced[i] != want {
			t.Fatalf("got  %s\nwant %s\n%s", traced[i], want, random[min(max(i/2-6, 0), count-1)])
		}
	}
}

func TestBadSourceIsAnErrorWithItsLine(t *testing.T) {
	for src, want := range map[string]string{
		"package main\nfunc main() {\n\tx := \n}": "main.go:4",
		"package main\nfunc main() {\n\ty++\n}":   "main.go:3:2: undefined: y",
		"package lib\nfunc main() {}":             "not a program",
		"package main":                            "not a program",
	} {
		if _, err := rewrite.Program([]byte(src), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", src, err, want)
		}
	}
}
