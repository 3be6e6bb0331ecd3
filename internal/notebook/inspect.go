package notebook

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const maxNotebookSize = 1_000_000

// inspect returns what is wrong with the outputs of a run. It stops at a cell
// that failed, because later cells fail for want of its declarations.
func (e *edition) inspect(root string) error {
	var errs []error
	paths := machinePaths(root)
	for _, cell := range e.code() {
		find := outputFault
		if cell.Tagged(tagRaises) {
			find = raisesFault
		}
		if fault := find(cell.Cell, paths); fault != "" {
			errs = append(errs, e.chapter.errorAt(cell.line, "%s, cell %s: %s", e.lang, cell.label(), fault))
		}
		if cell.Failure() != "" && !cell.Tagged(tagRaises) {
			return errors.Join(errs...)
		}
	}
	return errors.Join(append(errs, e.acceptedWrongAnswers())...)
}

var (
	base64Data = regexp.MustCompile(`base64,[\w+/=]+`)
	classList  = regexp.MustCompile(`class="([^"]*)"`)
)

func outputFault(cell Cell, paths *regexp.Regexp) string {
	stdout, stderr, page := cell.printed("stdout"), cell.printed("stderr"), cell.Displayed("text/html")
	text := stdout + cell.Displayed("text/plain") + cell.Displayed("text/markdown") + base64Data.ReplaceAllString(page, "")
	accepted, other := countVerdicts(page)
	switch {
	case cell.Failure() != "":
		return "it failed:\n" + indent(cell.Failure())
	case stderr != "":
		return "it wrote to stderr:\n" + indent(stderr)
	case stdout != "" && slices.ContainsFunc(cell.Outputs, func(out Output) bool { return out.Data != nil }):
		return "it both prints and displays, and GoNB keeps no order between the two; split the cell"
	case strings.Contains(stdout, "\uFFFD"):
		return "it printed broken characters, as GoNB does when it cuts a long print in two; print less"
	case paths.MatchString(text):
		return "its output holds a path of this machine: " + strings.TrimSpace(paths.FindString(text))
	case (cell.Tagged(tagExercise) || cell.Tagged(tagSolution)) && accepted+other == 0:
		return "the exercise's check shows no verdict"
	case cell.Tagged(tagExercise) && other == 0:
		return "the starter already passes its check"
	case cell.Tagged(tagSolution) && other > 0:
		return "the solution does not pass its exercise's check"
	}
	return ""
}

func countVerdicts(page string) (accepted, other int) {
	for _, match := range classList.FindAllStringSubmatch(page, -1) {
		switch classes := strings.Fields(match[1]); {
		case !slices.Contains(classes, "gl-verdict"):
		case slices.Contains(classes, "gl-accepted"):
			accepted++
		default:
			other++
		}
	}
	return accepted, other
}

// machinePaths matches the course's folder, and what lies in the home folder or the temporary one.
func machinePaths(root string) *regexp.Regexp {
	home, _ := os.UserHomeDir()
	resolved, _ := filepath.EvalSymlinks(root)
	var dirs []string
	for _, dir := range []string{root, resolved, home, os.TempDir()} {
		if dir = filepath.Clean(dir); len(dir) > 1 {
			dirs = append(dirs, regexp.QuoteMeta(strings.ToValidUTF8(dir, "")))
		}
	}
	return regexp.MustCompile(fmt.Sprintf(`(?:^|[^\w.])(?:%s)(?:/[^\s<"]*|[\s<":]|$)`, strings.Join(dirs, "|")))
}

// difference says where a stored notebook first departs from the fresh one.
func (e *edition) difference(stored *Notebook) string {
	for i, cell := range e.cells {
		where := fmt.Sprintf("cell %d (line %d of its source)", i+1, cell.line)
		if i >= len(stored.Cells) || stored.Cells[i].Source != cell.Source {
			return "the text of " + where + " differs"
		}
		was, _ := encode(stored.Cells[i].Outputs)
		now, _ := encode(cell.Outputs)
		if string(was) != string(now) {
			return "the output of " + where + " differs"
		}
	}
	return "its metadata or its number of cells differs"
}
