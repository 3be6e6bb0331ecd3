package notebook

import (
	"go/format"
	"regexp"
	"strings"
)

var (
	// specialLine matches what GoNB takes out of a cell before Go sees it.
	specialLine = regexp.MustCompile(`(?m)^[!%](?:.*\\\n)*.*$`)
	// foreignCell matches a cell, such as %%bash, that holds no Go at all.
	foreignCell = regexp.MustCompile(`^%%\w`)
)

// layOut returns a cell in gofmt's layout. GoNB's own lines stay as they are,
// and so does code that does not parse: the compiler has better words for that.
func layOut(cell string) string {
	if foreignCell.MatchString(cell) {
		return cell
	}
	var out strings.Builder
	start, inMain := 0, false
	for _, at := range specialLine.FindAllStringIndex(cell, -1) {
		special := cell[at[0]:at[1]]
		out.WriteString(layOutGo(cell[start:at[0]], inMain) + special)
		start, inMain = at[1], inMain || mainMarker.MatchString(special)
	}
	return out.String() + layOutGo(cell[start:], inMain)
}

// layOutGo formats declarations, or the statements of main, and keeps the blank lines around them.
func layOutGo(code string, statements bool) string {
	inner := strings.Trim(code, "\n")
	if strings.TrimSpace(inner) == "" {
		return code
	}
	lead := "package main\n\n" // tells gofmt which of the two it is reading
	if statements {
		lead = "_()\n\n"
	}
	formatted, err := format.Source([]byte(lead + inner))
	if err != nil {
		return code
	}
	return strings.Replace(code, inner, strings.TrimRight(strings.TrimPrefix(string(formatted), lead), "\n"), 1)
}

// layoutFault returns an error if a code cell, as any edition shows it, is not in gofmt's layout.
func (c *chapter) layoutFault(cell sourceCell) error {
	source := string(cell.Source)
	for _, lang := range c.languages() {
		shown, _ := translate(source, half(lang)) // codeFault has seen any error
		right := layOut(shown)
		if right == shown {
			continue
		}
		same := 0
		for same < min(len(shown), len(right)) && shown[same] == right[same] {
			same++
		}
		if both := layOut(source); both != source {
			right = both // with both halves, it can be pasted over the cell
		}
		return c.errorAt(cell.line+strings.Count(shown[:same], "\n"),
			"this line is not in gofmt's layout; the cell should read:\n%s", right)
	}
	return nil
}
