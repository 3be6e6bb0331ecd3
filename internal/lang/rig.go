package lang

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run"
)

// A Rig builds and runs variants of a file far sooner than a judge would:
// without optimising, or inside one interpreter. It may therefore disagree with
// a real run, and serves to sift. It is for one goroutine.
type Rig struct {
	w       *Workspace
	dir     string
	harness Harness
	server  *server      // if the harness has one
	plain   bool         // it builds and runs as a judge does
	program *run.Program // what a plain rig has loaded
	inputs  map[string]string
}

// Harness is a language's part of a [Rig].
type Harness struct {
	// Server is the command of a helper that runs the copy on request; server.go
	// has the requests. Without one, the rig runs the [Binary] that Compile leaves.
	Server []string
	// ServerCompiles says that the server must be asked to compile each copy.
	ServerCompiles bool
	// Compile, if it is set, builds the copy.
	Compile func(ctx context.Context) error
	// Wrap, if it is set, adds what a text needs to reach the helper. It keeps the lines' numbers.
	Wrap func(text string) string
	// Marks says that every text must have its loops marked, so that the helper can stop it.
	Marks bool
}

// NewRig returns a fast rig, or an error if the machine allows none.
func (w *Workspace) NewRig(ctx context.Context) (*Rig, error) {
	dir, err := w.Folder()
	if err != nil {
		return nil, err
	}
	harness, err := w.File.Language.Harness(ctx, w, dir)
	if err != nil {
		return nil, err
	}
	r := &Rig{w: w, dir: dir, harness: harness, inputs: map[string]string{}}
	if harness.Server != nil {
		r.server = &server{program: w.Program(dir, harness.Server...)}
	}
	return r, nil
}

// NewPlainRig returns a rig that is as slow and as faithful as a judge.
func (w *Workspace) NewPlainRig() *Rig { return &Rig{w: w, plain: true} }

// Packs reports whether the rig can load a schema of many changes.
func (r *Rig) Packs() bool { return !r.plain }

// Close ends the rig's processes.
func (r *Rig) Close() {
	if r.server != nil {
		r.server.stop()
	}
}

// Load makes text the program that the rig runs. If it does not compile, the error is a [CompileError].
func (r *Rig) Load(ctx context.Context, text string) (err error) {
	w := r.w
	if r.plain {
		if r.program != nil {
			_ = os.RemoveAll(r.program.Dir) // at the latest, it goes with the workspace
		}
		r.program, err = w.BuildText(ctx, text)
		return err
	}
	if r.harness.Marks {
		text = NewFile(w.File.Language, w.File.Path, text).withMarks()
	}
	if r.harness.Wrap != nil {
		text = r.harness.Wrap(text)
	}
	if err := w.File.WriteCopy(r.dir, text); err != nil {
		return err
	}
	switch {
	case r.harness.Compile != nil:
		return r.harness.Compile(ctx)
	case r.harness.ServerCompiles:
		failure, _, err := r.server.ask(ctx, "compile", 5*time.Minute)
		if err == nil && failure != "" {
			return CompileError{r.output()}
		}
		return err
	}
	return nil
}

// ErrorLines returns the lines of the loaded text that a compile error blames.
func (r *Rig) ErrorLines(e CompileError) (lines []int) {
	blame := regexp.MustCompile(`(?m)(?:^|[/\\])` + regexp.QuoteMeta(r.w.File.CopyName()) + `:(\d+):(?:\d+:)? *(.*)`)
	for _, match := range blame.FindAllStringSubmatch(e.Message, -1) {
		if !strings.HasPrefix(match[2], "note") || strings.Contains(match[2], "requested here") {
			line, _ := strconv.Atoi(match[1])
			lines = append(lines, line)
		}
		if strings.HasPrefix(match[2], "syntax error") || strings.HasSuffix(match[2], " expected") {
			break // the parser of Go or Java has lost its place, and blames good lines from here on
		}
	}
	return lines
}

// Run runs the loaded program with one change of its schema, or 0 for none.
// The limit is on processor time. The outcome has no Rows and no Log.
func (r *Rig) Run(ctx context.Context, change int, input string, limit time.Duration) (o problem.Outcome, err error) {
	if r.plain {
		return r.program.RunOnce(ctx, input, limit+2*time.Second)
	}
	name := r.inputs[input]
	if name == "" {
		name = fmt.Sprint("input", len(r.inputs))
		if err := os.WriteFile(filepath.Join(r.dir, name), []byte(input), 0o600); err != nil {
			return o, err
		}
		r.inputs[input] = name
	}
	patience := 20*limit + 10*time.Second // for a program that waits
	if r.server != nil {
		o.Failure, o.Work, err = r.server.ask(ctx, fmt.Sprint(change, " ", limit.Milliseconds(), " ", name), patience)
	} else {
		o.Failure, o.Work, err = r.execute(ctx, change, name, limit, patience)
	}
	if o.Failure == "" {
		o.Output = r.output()
	}
	return o, err
}

// output returns what the last run printed.
func (r *Rig) output() string {
	data, _ := os.ReadFile(filepath.Join(r.dir, "output")) // if it is missing, nothing was printed
	return string(data)
}

func (r *Rig) execute(
	ctx context.Context, change int, input string, limit, patience time.Duration,
) (problem.Kind, time.Duration, error) {
	in, err := os.Open(filepath.Join(r.dir, input))
	if err != nil {
		return "", 0, err
	}
	defer in.Close()
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	program := r.w.Program(r.dir, filepath.Join(r.dir, Binary))
	program.Env = []string{
		fmt.Sprint("GRIDLAB_RIG=", change, " ", limit.Milliseconds()), "GOTRACEBACK=none", "GOMAXPROCS=1",
	}
	cmd := program.Process(limited)
	cmd.Stdin = in
	if change != watchLoops {
		// A new file each time: to truncate one makes some file systems write it out.
		_ = os.Remove(filepath.Join(r.dir, "output"))
		out, err := os.Create(filepath.Join(r.dir, "output"))
		if err != nil {
			return "", 0, err
		}
		defer out.Close()
		cmd.Stdout = out
	}
	if err := cmd.Run(); cmd.ProcessState == nil {
		return "", 0, err
	}
	switch work := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(); {
	case cmd.ProcessState.Success():
		return "", work, ctx.Err()
	case cmd.ProcessState.ExitCode() == timeoutStatus:
		return problem.Timeout, work, ctx.Err()
	default:
		return problem.Crash, work, ctx.Err()
	}
}

// timeoutStatus is how rig.c and rig.go end a program that has used its time.
const timeoutStatus = 124
