package main

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/notebook"
)

//go:embed book.js
var timeRun string

// benchBook times a cell in the exported book, opened from disk in Chromium, against the same cell on the kernel.
func benchBook() {
	out := filepath.Join(scratch, "book")
	prepare(gridlab, "export", "--out", out)
	kernel := onKernel(course.SetupCell, heatmapCell)()
	var firsts, warms []time.Duration
	for range min(*runs, 3) {
		times := timeInBrowser("file://"+filepath.Join(out, "en", must(notebook.Chapters("."))[0]+".html"),
			variants(heatmapCell, *runs+1))
		firsts, warms = append(firsts, times[0]), append(warms, times[1:]...)
	}
	first, warm := result{time: slices.Min(firsts)}, result{time: slices.Min(warms)}
	table("a heatmap cell", "time", "against the kernel", "target")
	row("warm, on the kernel", kernel.ms(), kernel.ratio(kernel), "")
	row("warm, in the book", warm.ms(), warm.ratio(kernel), "4×")
	row("the first Run in a new Chromium, from disk", first.ms(), "", "6 s")
	benchPlayground(out)
}

// timeInBrowser runs the cells in a new browser, and returns the time from each click to its result.
func timeInBrowser(page string, cells []string) (times []time.Duration) {
	tab, stop := context.WithTimeout(ctx, 10*time.Minute)
	defer stop()
	// As root, chromedp turns the sandbox off by itself.
	tab, stop = chromedp.NewExecAllocator(tab, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))...)
	defer stop()
	tab, stop = chromedp.NewContext(tab)
	defer stop()
	check(chromedp.Do(tab, chromedp.Navigate(page)))
	for _, cell := range cells {
		milliseconds := must(chromedp.Run(tab,
			chromedp.Evaluate[float64](fmt.Sprintf("%s\ntimeRun(%q)", timeRun, cell), chromedp.EvalAwaitPromise)))
		times = append(times, time.Duration(milliseconds*float64(time.Millisecond)))
	}
	return times
}
