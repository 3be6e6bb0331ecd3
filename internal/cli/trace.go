package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/textfile"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/form"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/run/proc"
	"example.com/gridlab/internal/tape"
)

type traceCmd struct {
	Source string `arg:"" name:"file" help:"A program in Python, Java, C++, C or Go, in one file."`
	Input  string `arg:"" optional:"" help:"The program's input. Without it, or with -, standard input."`
	Out    string `short:"o" required:"" placeholder:"OUT.html" help:"The page to write."`
}

func (c *traceCmd) Run(g *globals) error {
	if language := languages.Of(c.Source); language == nil || language.Recorder == nil {
		return usageError{fmt.Errorf("%s cannot be traced: it is not Python, Java, C++, C or Go source", c.Source)}
	}
	if ending := strings.ToLower(filepath.Ext(c.Out)); ending != ".html" && ending != ".htm" {
		return usageError{fmt.Errorf("the steps are a web page, so the name %q must end in .html", c.Out)}
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	file, err := languages.Read(c.Source)
	if err != nil {
		return err
	}
	data, err := c.readInput()
	if err != nil {
		return err
	}
	input := textfile.Decode(data)
	submission, err := form.ForInput(file, input, catalog.All())
	if err != nil {
		return err
	}
	steps, faithful, err := recordAndCompare(proc.Interruptible(), submission.File, input)
	if errors.As(err, &lang.MissingError{}) {
		return usageError{err}
	} else if err != nil {
		return err
	}
	l := g.Lang
	steps.Source = tape.Listing(file.Text)
	var notes []string
	for _, note := range submission.Notes {
		notes = append(notes, note.In(l))
	}
	if !faithful {
		notes = append(notes, l.Say(
			"The recorded run printed something else than a plain run does, so do not rely on these steps. "+
				"Random numbers, the clock, or memory that was never set can cause that.",
			"기록한 실행의 출력이 그냥 실행했을 때와 다르므로 이 단계들은 믿을 수 없습니다. 난수, 시각, 초기화하지 않은 메모리가 원인일 수 있습니다."))
	}
	page := explain.TracePage(l, filepath.Base(c.Source), input, steps, strings.Join(notes, " "))
	if err := atomicfile.Write(c.Out, page); err != nil {
		return err
	}
	notes = append(notes, c.Out+": "+explain.Excerpt(explain.TraceEnding(l, steps), 5, 500))
	_, err = fmt.Println(strings.Join(notes, "\n"))
	return err
}

// recordAndCompare records a run of the file. It is faithful unless a plain run, made meanwhile, prints something else.
func recordAndCompare(ctx context.Context, f lang.File, input string) (t *tape.Tape, faithful bool, err error) {
	w, err := lang.Open(ctx, f)
	if err != nil {
		return nil, false, err
	}
	defer w.Close()
	var plain problem.Outcome
	var running sync.WaitGroup
	program, err := w.Build(ctx)
	if err != nil {
		return nil, false, err
	}
	limited, stop := context.WithCancel(ctx)
	defer running.Wait()
	defer stop()
	running.Go(func() { plain, _ = program.RunOnce(limited, input, 20*time.Second) }) // without it, nothing is compared
	record, err := f.Language.Recorder(ctx, w)
	if err != nil {
		return nil, false, err
	}
	t, err = record(ctx, input, tape.Usual)
	if err != nil || t.Ending.Stopped() {
		return t, true, err
	}
	running.Wait()
	ended := plain.Limit > 0 && !plain.Flooded && plain.Failure != problem.Timeout
	return t, !ended || t.Prints(plain.Output), ctx.Err()
}

// readInput waits for a terminal only when asked to with "-": a program may need no input.
func (c *traceCmd) readInput() ([]byte, error) {
	switch {
	case c.Input == "" && term.IsTerminal(int(os.Stdin.Fd())):
		return nil, nil
	case c.Input == "" || c.Input == "-":
		return io.ReadAll(os.Stdin)
	case atomicfile.Same(c.Input, c.Out):
		return nil, usageError{fmt.Errorf("%s is the input; choose another name for the page", c.Out)}
	}
	return os.ReadFile(c.Input)
}
