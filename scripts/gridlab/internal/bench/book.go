package main

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/gridlab/scripts/gridlab/internal/course"
	"example.com/gridlab/scripts/gridlab/internal/jupyter"
	"example.com/gridlab/scripts/gridlab/internal/notebook"
)

func init() { sections["book"] = benchBook }

//go:embed book.js
var timeRun string

// benchBook times a cell in the exported book, opened from disk in Chromium, against the same cell on the kernel.
func benchBook(b *bench) error {
	out := filepath.Join(b.dir, "book")
	if err := b.exec(b.gridlab, "export", "--out", out); err != nil {
		return err
	}
	chapters, err := notebook.Chapters(".")
	if err != nil {
		return err
	}
	cells := []string{course.SetupCell}
	for range b.runs + 2 { // as in benchCells
		cells = append(cells, fmt.Sprintf(heatmapCell, 1+rand.IntN(1e9)))
	}
	env, err := jupyter.Prepare(b.ctx, ".", os.Stderr)
	if err != nil {
		return err
	}
	onKernel, err := b.timeCells(env, cells, nil)
	if err != nil {
		return err
	}
	var firsts, warms []time.Duration
	for range min(b.runs, 3) {
		times, err := timeInBrowser(b.ctx, "file://"+filepath.Join(out, "en", chapters[0]+".html"), cells[2:])
		if err != nil {
			return err
		}
		firsts, warms = append(firsts, times[0]), append(warms, times[1:]...)
	}
	kernel, first, warm := result{time: slices.Min(onKernel[2:])}, result{time: slices.Min(firsts)}, result{time: slices.Min(warms)}
	table("a heatmap cell", "time", "against the kernel", "target")
	row("warm, on the kernel", kernel.ms(), kernel.ratio(kernel), "")
	row("warm, in the book", warm.ms(), warm.ratio(kernel), "4×")
	row("the first Run in a new Chromium, from disk", first.ms(), "", "6 s")
	return nil
}

// timeInBrowser runs the cells in a new browser, and returns the time from each click to its figure.
func timeInBrowser(ctx context.Context, page string, cells []string) (times []time.Duration, err error) {
	ctx, stop := context.WithTimeout(ctx, 10*time.Minute)
	defer stop()
	// As root, chromedp turns the sandbox off by itself.
	ctx, stop = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))...)
	defer stop()
	ctx, stop = chromedp.NewContext(ctx)
	defer stop()
	if err := chromedp.Do(ctx, chromedp.Navigate(page)); err != nil {
		return nil, err
	}
	for _, cell := range cells {
		milliseconds, err := chromedp.Run(ctx, chromedp.Evaluate[float64](fmt.Sprintf("%s\ntimeRun(%q)", timeRun, cell), chromedp.EvalAwaitPromise))
		if err != nil {
			return nil, err
		}
		times = append(times, time.Duration(milliseconds*float64(time.Millisecond)))
	}
	return times, nil
}
