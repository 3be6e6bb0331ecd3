// Testlog shows the output of "go test -json" as it comes: each slow test and
// each package as it ends, a failure in full, and, while nothing ends, what is
// running. It writes the closing summary to the file that its argument names,
// and exits with 1 if a test failed or, under CI=true, was skipped.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	slowTest = 2.0 // seconds
	patience = 20 * time.Second
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go test -json | testlog SUMMARY")
	}
	lines := make(chan string)
	go func() {
		defer close(lines)
		for in := bufio.NewReader(os.Stdin); ; {
			line, err := in.ReadString('\n')
			if lines <- line; err != nil {
				return
			}
		}
	}()
	r := newRun(os.Stdout)
	r.follow(lines, time.Tick(patience))
	if err := os.WriteFile(os.Args[1], []byte(r.summary()), 0o666); err != nil {
		log.Fatal(err)
	}
	if r.broken || r.counts["skip"] > 0 && os.Getenv("CI") == "true" {
		os.Exit(1)
	}
}

// run is what is known of the tests so far.
type run struct {
	out     io.Writer
	start   time.Time
	output  map[string]string // of each test and package that has not ended
	running map[string]bool
	counts  map[string]int // of tests, by how they ended
	skips   string
	broken  bool
}

func newRun(out io.Writer) *run {
	return &run{out: out, start: time.Now(), output: map[string]string{}, running: map[string]bool{}, counts: map[string]int{}}
}

func (r *run) follow(lines <-chan string, ticks <-chan time.Time) {
	for {
		select {
		case line, more := <-lines:
			if !more {
				return
			}
			r.take(line)
		case <-ticks:
			doing := "compiling"
			if len(r.running) > 0 {
				doing = "running " + strings.Join(slices.Sorted(maps.Keys(r.running)), ", ")
			}
			r.say("%d passed so far; %s", r.counts["pass"], doing)
		}
	}
}

func (r *run) say(format string, args ...any) {
	fmt.Fprintf(r.out, "%4.0f s  %s\n", time.Since(r.start).Seconds(), fmt.Sprintf(format, args...))
}

func (r *run) take(line string) {
	var e struct {
		Action, Package, Test, Output string
		Elapsed                       float64
	}
	if json.Unmarshal([]byte(line), &e) != nil {
		e.Action, e.Output = "build-output", line
	}
	pkg, top := path.Base(e.Package), !strings.Contains(e.Test, "/")
	key, name := e.Package+" "+e.Test, strings.TrimSuffix(pkg+"."+e.Test, ".")
	switch e.Action {
	case "build-output":
		fmt.Fprint(r.out, e.Output)
	case "output":
		if !strings.HasPrefix(e.Output, "=== ") {
			r.output[key] += e.Output
		}
	case "run", "cont":
		if top {
			r.running[name] = true
		}
	case "pause":
		delete(r.running, name)
	case "pass", "fail", "skip":
		if e.Test != "" {
			r.counts[e.Action]++
		}
		switch {
		case e.Action == "fail":
			r.broken = true
			r.say("FAIL  %s", name)
			r.flush(key, e.Test == "")
		case e.Action == "skip" && e.Test != "":
			r.say("SKIP  %s", name)
			r.skips += r.output[key]
		case e.Action == "pass" && (e.Test == "" || top && e.Elapsed >= slowTest):
			r.say("ok    %s (%.1f s)", name, e.Elapsed)
		}
		delete(r.output, key)
		maps.DeleteFunc(r.running, func(other string, _ bool) bool {
			return other == name || e.Test == "" && strings.HasPrefix(other, pkg+".")
		})
	}
}

// flush prints the output of a test. That of a package comes with that of its
// tests that never ended, as after a time-out.
func (r *run) flush(key string, wholePackage bool) {
	for _, other := range slices.Sorted(maps.Keys(r.output)) {
		if other == key || wholePackage && strings.HasPrefix(other, key) {
			fmt.Fprint(r.out, r.output[other])
		}
	}
}

func (r *run) summary() (text string) {
	if n := r.counts["skip"]; n > 0 {
		text = fmt.Sprintf("\n!!!!!!!! %d TESTS WERE SKIPPED, so this run does not show that they pass !!!!!!!!\n%s", n, r.skips)
	}
	return text + fmt.Sprintf("%d passed, %d failed, %d skipped\n", r.counts["pass"], r.counts["fail"], r.counts["skip"])
}
