package notebook

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"html"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/internal/run/proc"
)

// Jupyter starts the programs of a Jupyter installation.
type Jupyter interface {
	Command(ctx context.Context, program string, args ...string) *exec.Cmd
}

// CellLimit is how long one cell may run unless the user says otherwise. The
// first cell on an empty build cache compiles gonum/plot.
const CellLimit = 5 * time.Minute

// Call runs one of Jupyter's programs in dir, and returns what it printed.
func Call(
	ctx context.Context, jupyter Jupyter, dir string, stdin []byte, program string, args ...string,
) ([]byte, error) {
	cmd := jupyter.Command(ctx, program, args...)
	cmd.Dir, cmd.Stdin = dir, bytes.NewReader(stdin)
	return proc.Output(ctx, cmd)
}

//go:embed execute.py
var executeScript string

// Execute runs every cell on a fresh Go kernel in dir, and returns a copy of
// the notebook with the new outputs. A cell that fails or outruns the limit is
// no error here: ask [Cell.Failure].
func Execute(ctx context.Context, jupyter Jupyter, nb *Notebook, dir string, limit time.Duration) (*Notebook, error) {
	out, err := Call(ctx, jupyter, dir, nb.Bytes(), "python", "-I", "-c", executeScript,
		strconv.Itoa(max(1, int(math.Ceil(limit.Seconds())))))
	if err != nil {
		return nil, err
	}
	ran, err := Decode(out)
	if err != nil {
		return nil, fmt.Errorf("nbclient returned no notebook: %w", err)
	}
	return ran, nil
}

var (
	// GoNB calls a cell a success when its !command fails or its %magic is
	// unknown, and says what happened only on stderr.
	failedCommand = regexp.MustCompile(`(?m)^(exit status \d+|signal: [a-z ()]+)$`)
	unknownMagic  = regexp.MustCompile(`"%.*" unknown or not implemented yet`)
	shellCommand  = regexp.MustCompile(`(?m)^\s*(//gonb:)?(!|%%(bash|sh|script)\b)`)
	// Of GoNB's HTML error report, the style sheet and the pop-ups are not text.
	reportMarkup = regexp.MustCompile(`(?s)<style>.*?</style>|<div class="gonb-err-context">.*?</div></div>|<[^>]*>`)
	blankLines   = regexp.MustCompile(`\n\s*\n`)
)

// Failure says why the cell failed when it ran, or is empty if it did not.
func (c Cell) Failure() string {
	stderr := c.printed("stderr")
	for _, out := range c.Outputs {
		if out.ErrName != nil && *out.ErrName == "CellLimit" { // from execute.py
			return strings.Join(out.Traceback, "\n")
		}
	}
	i := slices.IndexFunc(c.Outputs, isError)
	if i < 0 {
		if unknownMagic.MatchString(stderr) ||
			shellCommand.MatchString(string(c.Source)) && failedCommand.MatchString(stderr) {
			return strings.TrimSpace(stderr)
		}
		return ""
	}
	var report string
	for _, out := range c.Outputs {
		if page := Joined(out.Data["text/html"]); strings.Contains(page, "gonb-err-location") {
			report += html.UnescapeString(reportMarkup.ReplaceAllString(page, ""))
		}
	}
	details := strings.TrimSpace(blankLines.ReplaceAllString(report+"\n"+stderr, "\n"))
	return cmp.Or(details, strings.TrimSpace(strings.Join(c.Outputs[i].Traceback, "\n")), "it ended with an error")
}

// Failure names the first cell that failed, or is nil. Of Jupyter's standard
// tags, "raises-exception" marks a cell that is meant to fail, and
// "skip-execution" one that did not run, whatever its old outputs say.
func (nb *Notebook) Failure() error {
	for i, cell := range nb.Cells {
		if why := cell.Failure(); why != "" && !cell.Tagged("raises-exception") && !cell.Tagged("skip-execution") {
			return fmt.Errorf("cell %d %s failed:\n%s", i+1, cell.label(), indent(why))
		}
	}
	return nil
}

// label helps a reader to find the cell: its number in JupyterLab's margin, and its first line.
func (c Cell) label() string {
	var first string
	for line := range strings.Lines(string(c.Source)) {
		if first = strings.TrimSpace(line); first != "" && first != "%%" {
			break
		}
	}
	if runes := []rune(first); len(runes) > 50 {
		first = string(runes[:50]) + "…"
	}
	return fmt.Sprintf("([%s]: %s)", c.Count, first)
}

func indent(text string) string {
	return "    " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n    ")
}
