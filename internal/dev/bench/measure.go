package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// result is what one piece of work cost.
type result struct {
	time   time.Duration
	memory int64 // the peak, in bytes; 0 if it was not measured
}

// trial does a piece of work once.
type trial func() result

// race runs the trials in turn, several times over, so that a busy spell on the
// machine slows them all. It keeps each one's least time and greatest memory.
func race(rounds int, trials ...trial) []result {
	best := make([]result, len(trials))
	for range rounds {
		for i, try := range trials {
			got := try()
			best[i] = result{min(got.time, cmp.Or(best[i].time, got.time)), max(got.memory, best[i].memory)}
		}
	}
	return best
}

// timed is the trial of a function.
func timed(work func()) trial {
	return func() result {
		start := time.Now()
		work()
		return result{time: time.Since(start)}
	}
}

// process is the trial of a whole process, from one file to another.
func process(input, output string, command ...string) trial {
	return func() result {
		in, out := must(os.Open(input)), must(os.Create(output))
		defer in.Close()
		defer out.Close()
		cmd := exec.CommandContext(ctx, command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, os.Stderr
		return result{timed(func() { check(cmd.Run()) })().time, peakMemory(cmd.ProcessState)}
	}
}

// table starts a Markdown table, and row adds to it.
func table(headings ...string) {
	fmt.Println()
	row(headings...)
	fmt.Println(strings.Repeat("| --- ", len(headings)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// ms formats the time.
func (r result) ms() string { return fmt.Sprintf("%.1f ms", r.time.Seconds()*1e3) }

// mb formats the memory.
func (r result) mb() string {
	if r.memory == 0 {
		return "not measured"
	}
	return fmt.Sprintf("%.0f MB", float64(r.memory)/1e6)
}

// ratio formats the time as a multiple of the yardstick's.
func (r result) ratio(yardstick result) string {
	return fmt.Sprintf("%.2f×", r.time.Seconds()/yardstick.time.Seconds())
}
