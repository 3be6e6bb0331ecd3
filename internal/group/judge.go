package group

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/golang"
	"example.com/gridlab/internal/run/proc"
)

// An Answer is one member's work on one exercise.
type Answer struct {
	Member   string       `json:"member"`
	File     string       `json:"file"`
	Chapter  string       `json:"chapter"`
	Exercise string       `json:"exercise"`
	Kind     problem.Kind `json:"verdict"`
	Detail   string       `json:"detail,omitempty"` // the failing input, or the error

	cells []compose.Cell // nil if it was not attempted
	check string
}

const notAttempted = problem.NotAttempted

// Failed reports whether the answer was attempted, and not accepted.
func (a *Answer) Failed() bool { return a.Kind != problem.Accepted && a.Kind != notAttempted }

// answerTime is the most that the check of one answer may take.
const answerTime = time.Minute

//go:embed checks.go.txt
var checks string

// Judge builds and runs each answer, confined. It calls begin before each.
func (g *Group) Judge(ctx context.Context, begin func(file string, n, total int)) error {
	library, err := packages(ctx, g.root)
	if err != nil {
		return err
	}
	w, err := lang.Open(ctx, lang.NewFile(golang.Language(), filepath.Join(g.root, "answer.go"), checks))
	if err != nil {
		return err
	}
	defer w.Close()
	if _, err := w.BuildText(ctx, checks+"func main() {}\n"); err != nil { // or every member would get the blame
		return fmt.Errorf("the course's checks in %s do not build: %w", g.root, err)
	}
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(machine.Workers())
	for i, a := range g.Answers {
		if a.cells != nil && ctx.Err() == nil {
			begin(a.Member+" "+a.Exercise, i+1, len(g.Answers))
			workers.Go(func() error { return a.judge(ctx, w, library) })
		}
	}
	return workers.Wait()
}

// packages returns those that a cell may use without importing them. To list them also downloads them.
func packages(ctx context.Context, root string) (compose.Library, error) {
	list := proc.Command(ctx, "go", "list", "-C", root, "-deps", "-f", "{{.ImportPath}} {{.Name}}", "std", "./gridlib/...")
	list.Env = append(list.Environ(), "GOWORK=off", "GOFLAGS=")
	out, err := proc.Output(ctx, list)
	if err != nil {
		return nil, fmt.Errorf("the exercises are in Go, and need it (https://go.dev/dl/): %w", err)
	}
	library := compose.Library{}
	for line := range strings.Lines(string(out)) {
		path, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		library[path] = name
	}
	return library, nil
}

var (
	ownNames    = strings.NewReplacer("show.", "gridlab", "exercise.", "gridlabTasks.")
	verdictLine = regexp.MustCompile(`\ngridlab verdict: ([a-z-]+) (".*")\n$`)
	cellLine    = regexp.MustCompile(`(?m)^\S*cell-\d+\.go:\S* (.*)`)
)

func (a *Answer) judge(ctx context.Context, w *lang.Workspace, library compose.Library) error {
	main := "import gridlabTasks \"example.com/gridlab/gridlib/exercise\"\n%%\n" + ownNames.Replace(a.check)
	source := compose.Cells(append(a.cells, compose.Cell{Source: checks}, compose.Cell{Source: main}), library)
	if source.Machine != "" {
		a.Kind, a.Detail = diagnose.NotChecked, source.Machine
		return nil
	} else if source.Errors != "" {
		a.reject(source.Errors)
		return nil
	}
	program, err := w.BuildText(ctx, source.Source)
	if failure, failed := errors.AsType[lang.CompileError](err); failed {
		a.reject(failure.Message)
		return nil
	} else if err != nil {
		return err
	}
	defer os.RemoveAll(program.Dir) // a large group's programs would fill the disk
	outcome, err := program.RunOnce(ctx, "", answerTime)
	if verdict := verdictLine.FindStringSubmatch(outcome.Output); verdict != nil && outcome.Failure == "" {
		input, _ := strconv.Unquote(verdict[2]) // without it, the verdict still stands
		a.Kind, a.Detail = problem.Kind(verdict[1]), strings.TrimSpace(input)
	} else {
		a.Kind, a.Detail = cmp.Or(outcome.Failure, problem.Crash), outcome.Cause
	}
	return err
}

// reject notes the compiler's first complaint.
func (a *Answer) reject(message string) {
	a.Kind, a.Detail = diagnose.CompileError, message
	if first := cellLine.FindStringSubmatch(message); first != nil {
		a.Detail = first[1]
	}
}
