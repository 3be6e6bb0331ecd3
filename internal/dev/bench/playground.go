package main

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// benchPlayground times a wrong Python program, from the press of Check to its
// marked line, in a book that is opened from disk in Chromium.
func benchPlayground(book string) {
	wrong := must(os.ReadFile("internal/book/live/testdata/corner.py.txt"))
	programs := slices.Repeat([]string{string(wrong)}, 3)
	var firsts, loaded []time.Duration
	for range min(*runs, 3) {
		times := timeInBrowser("file://"+filepath.Join(book, "en", "playground.html"), programs)
		firsts, loaded = append(firsts, times[0]), append(loaded, times[1:]...)
	}
	table("a wrong Python program's line, in the playground", "time", "target")
	row("from the first press", result{time: slices.Min(firsts)}.ms(), "10 s")
	row("once Python is loaded", result{time: slices.Min(loaded)}.ms(), "4 s")
}
