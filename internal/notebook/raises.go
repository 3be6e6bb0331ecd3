package notebook

import (
	"html"
	"regexp"
	"slices"
	"strings"
)

var (
	// reportLine is a line of GoNB's HTML error report: the place in a cell, and the message.
	reportLine = regexp.MustCompile(`"gonb-cell-line-info">([^<]*)</span> ` +
		`<span class="gonb-err-location">[^<]*</span></span>([^<]*)`)
	// afterPanic is what follows the cause of a panic: addresses, and paths of this machine.
	afterPanic = regexp.MustCompile(`(?s)\n(\[signal |\ngoroutine \d).*|(^|\n)exit status \d+\n$`)
)

func isError(out Output) bool { return out.Type == "error" }

// withPlainError returns the outputs of a cell that failed on purpose, fit to be
// stored. GoNB's report names a temporary folder, which differs in every run;
// one error takes its place, with the same messages and the same lines.
func withPlainError(cell Cell) []Output {
	i := slices.IndexFunc(cell.Outputs, isError)
	stderr := cell.printed("stderr")
	if i < 0 || strings.HasSuffix(stderr, "signal: interrupt\n") {
		return cell.Outputs
	}
	var lines []string
	if said := strings.TrimSpace(afterPanic.ReplaceAllString(stderr, "")); said != "" {
		lines = strings.Split(said, "\n")
	}
	for _, match := range reportLine.FindAllStringSubmatch(cell.Displayed("text/html"), -1) {
		line := match[1]
		if stderr == "" { // the compiler spoke; in a stack trace, an address stands here
			line += ": " + html.UnescapeString(match[2])
		}
		lines = append(lines, line)
	}
	failure := cell.Outputs[i]
	if lines != nil {
		failure.ErrValue, failure.Traceback = &lines[0], lines
	}
	return append(slices.DeleteFunc(slices.Clone(cell.Outputs), func(out Output) bool {
		return isError(out) || out.Stream == "stderr" || strings.Contains(Joined(out.Data["text/html"]), "gonb-err-location")
	}), failure)
}

// raisesFault is outputFault for a cell that is meant to fail.
func raisesFault(cell Cell, paths *regexp.Regexp) string {
	i := slices.IndexFunc(cell.Outputs, isError)
	if i < 0 {
		return "it is tagged " + tagRaises + ", and did not end with an error"
	}
	if path := paths.FindString(strings.Join(cell.Outputs[i].Traceback, "\n")); path != "" {
		return "its error holds a path of this machine: " + strings.TrimSpace(path)
	}
	cell.Outputs = cell.Outputs[:i]
	return outputFault(cell, paths)
}
