package notebook

import "regexp"

// Prose may hold passages for one place of reading. Their markers are HTML
// comments, so JupyterLab needs no help to show its own and hide the book's.
var (
	labOnly     = regexp.MustCompile(`(?ms)^<!-- lab -->\n.*?^<!-- /lab -->$\n?`)
	bookOnly    = regexp.MustCompile(`(?ms)^<!-- book\n(.*?)^-->$\n?`)
	placeMarker = regexp.MustCompile(`<!-- *(/?lab|book)\b`)
)

// forBook drops JupyterLab's passages from prose, and uncovers the book's.
func forBook(prose string) string {
	return bookOnly.ReplaceAllString(labOnly.ReplaceAllString(prose, ""), "$1")
}

// BookText returns the cell's source as the book shows it: without the
// "Previous · Next" line and the passages for JupyterLab, and with its own.
func (c Cell) BookText() string {
	if c.Type != Markdown {
		return string(c.Source)
	}
	return forBook(c.withoutSignpost())
}
