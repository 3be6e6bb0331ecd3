package main

import (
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
type trial func() (result, error)

// race runs the trials in turn, b.runs times over, so that a busy spell on the
// machine slows them all. It keeps each one's least time and greatest memory.
func (b *bench) race(trials ...trial) ([]result, error) {
	best := make([]result, len(trials))
	for round := range b.runs {
		for i, try := range trials {
			got, err := try()
			if err != nil {
				return nil, err
			}
			if round == 0 || got.time < best[i].time {
				best[i].time = got.time
			}
			best[i].memory = max(best[i].memory, got.memory)
		}
	}
	return best, nil
}

// timed is the trial of a function.
func timed(work func() error) trial {
	return func() (result, error) {
		start := time.Now()
		err := work()
		return result{time: time.Since(start)}, err
	}
}

// process is the trial of a whole process, from one file to another.
func (b *bench) process(input, output string, command ...string) trial {
	return func() (result, error) {
		in, err := os.Open(input)
		if err != nil {
			return result{}, err
		}
		defer in.Close()
		out, err := os.Create(output)
		if err != nil {
			return result{}, err
		}
		defer out.Close()
		cmd := exec.CommandContext(b.ctx, command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, os.Stderr
		got, err := timed(cmd.Run)()
		if err != nil {
			return got, fmt.Errorf("%s: %w", strings.Join(command, " "), err)
		}
		got.memory = peakMemory(cmd.ProcessState)
		return got, nil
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
