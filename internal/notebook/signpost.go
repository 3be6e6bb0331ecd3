package notebook

import (
	"regexp"
	"slices"
	"strings"
)

// A signpost is the line at the end of a chapter that links to its neighbours.
var signpost = regexp.MustCompile(`^(Previous|Next|이전|다음): \[[^\]]+\]\([^)]+\.ipynb\)`)

// markSignpost records a chapter's signpost in the metadata of its cell.
func markSignpost(cells []sourceCell) {
	if len(cells) == 0 {
		return
	}
	last := cells[len(cells)-1]
	text := string(last.Source)
	if line := text[strings.LastIndexByte(text, '\n')+1:]; last.Type == Markdown && signpost.MatchString(line) {
		last.Metadata["gridlab"] = map[string]any{"signpost": line}
	}
}

// withoutSignpost returns the cell's source, less the "Previous · Next" line
// that a build marked in it. A line that a reader has changed stays.
func (c Cell) withoutSignpost() string {
	mark, _ := c.Metadata["gridlab"].(map[string]any)
	marked := Joined(mark["signpost"])
	lines := strings.Split(string(c.Source), "\n")
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == marked }); marked != "" &&
		i >= 0 {
		lines = slices.Delete(lines, i, i+1)
	}
	return strings.Join(lines, "\n")
}
