package run

import (
	"regexp"
	"slices"
	"strings"
)

// Abridge cuts a long log down to what explains a crash: the lines that name
// the program's own source, the start and the end.
func Abridge(log string) string {
	const most, head, mostOwn = 16, 3, 5
	log, _, _ = strings.Cut(log, "\nShadow bytes around") // a sanitizer's map of memory, and its legend
	lines := strings.Split(strings.TrimRight(log, "\n"), "\n")
	if len(lines) <= most {
		return log
	}
	place := regexp.MustCompile(`\.(c|cc|cpp|cxx|java|go|js|cjs|mjs):\d|\.py", line \d`)
	library := regexp.MustCompile(`/usr/|\.\./|/runtime/|/lib/|java\.base/|node:`)
	kept, own := make([]bool, len(lines)), 0
	for i, line := range lines {
		if kept[i] = i < head; own < mostOwn && place.MatchString(line) && !library.MatchString(line) {
			kept[i], own = true, own+1
		}
	}
	short := func() (short []string) {
		for i, line := range lines {
			if kept[i] {
				short = append(short, line)
			} else if kept[i-1] {
				short = append(short, "...")
			}
		}
		return short
	}
	for i := range slices.Backward(lines) {
		if len(short()) >= most {
			break
		}
		kept[i] = true
	}
	return strings.Join(short(), "\n")
}
