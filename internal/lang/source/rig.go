package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// A Rig builds and runs variants of a file far sooner than a judge would:
// without optimising, or inside one interpreter. It may therefore disagree with
// a real run, and serves to sift. It is for one goroutine.
type Rig struct {
	w       *Workshop
	dir     string
	cFlags  []string
	server  *server      // for Python, JavaScript and Java
	plain   bool         // it builds and runs as a judge does
	program *run.Program // what a plain rig has loaded
	inputs  map[string]string
}

// NewRig returns a fast rig, or an error if the machine allows none.
func (w *Workshop) NewRig(ctx context.Context) (*Rig, error) {
	if runtime.GOOS == "windows" && w.file.Language != tokens.Java && w.file.Language != tokens.JavaScript {
		return nil, errors.ErrUnsupported
	}
	dir, err := w.folder()
	if err != nil {
		return nil, err
	}
	r, script := &Rig{w: w, dir: dir, inputs: map[string]string{}}, ""
	switch w.file.Language {
	case tokens.C, tokens.CPP:
		err = r.prepareC(ctx)
	case tokens.Go:
		_, err = helper(dir, "rig.go")
	case tokens.Python:
		script, err = helper(dir, "rig.py")
		r.server = &server{command: []string{w.tool, script}}
	case tokens.JavaScript:
		script, err = helper(dir, "rig.cjs")
		r.server = &server{command: []string{w.tool, "--max-old-space-size=768", script}}
	case tokens.Java:
		var classes string
		classes, err = w.supportDir(ctx, "Rig.java", func(dir string) error { return w.compileJava(ctx, dir, "Rig.java") })
		_, main := w.file.javaClasses()
		r.server = &server{command: append(w.java(), "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote",
			"-cp", classes, "gridlab.Rig", w.file.copyName(), main)}
	}
	if r.server != nil {
		r.server.dir, r.server.env = dir, w.env()
	}
	return r, err
}

// NewPlainRig returns a rig that is as slow and as faithful as a judge.
func (w *Workshop) NewPlainRig() *Rig { return &Rig{w: w, plain: true} }

func (r *Rig) prepareC(ctx context.Context) error {
	w := r.w
	whole := w.file.Language == tokens.CPP && regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]bits/stdc\+\+\.h`).MatchString(w.file.Text)
	support, err := w.supportDir(ctx, "rig.c", func(dir string) error {
		if whole { // reading that header is most of a compile
			if err := os.WriteFile(filepath.Join(dir, "all.h"), []byte("#include <bits/stdc++.h>\n"), 0o600); err != nil {
				return err
			}
			if err := w.compile(ctx, dir, append(w.cCommand(), "-x", "c++-header", "all.h", "-o", "all.h.gch")...); err != nil {
				return err
			}
		}
		return w.compile(ctx, dir, w.tool, "-x", "c", "-O1", "-c", "rig.c")
	}, w.standard, strconv.FormatBool(whole))
	r.cFlags = []string{"-pipe", filepath.Join(support, "rig.o")}
	if whole {
		r.cFlags = append(r.cFlags, "-include", filepath.Join(support, "all.h"))
	}
	if runtime.GOOS == "darwin" || strings.Contains(filepath.Base(w.tool), "clang") {
		r.cFlags = append(r.cFlags, "-ferror-limit=0")
	} else {
		r.cFlags = append(r.cFlags, "-ftrack-macro-expansion=0", "-fno-diagnostics-show-caret", "-Werror=int-conversion")
	}
	return err
}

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
			_ = os.RemoveAll(r.program.Dir) // at the latest, it goes with the workshop
		}
		r.program, err = w.BuildText(ctx, text)
		return err
	}
	switch w.file.Language {
	case tokens.C:
		text = "extern int gridlab_change; int gridlab_mark(int);\n#line 1\n" + text
	case tokens.CPP:
		text = "extern \"C\" { extern int gridlab_change; int gridlab_mark(int); }\n#line 1\n" + text
	case tokens.Java:
		text = strings.ReplaceAll(withMarks(tokens.Scan(tokens.Java, text)), "System.exit(", "gridlab_exit(")
		imports := 0
		if w.file.At(0).Is("package") {
			imports = w.file.At(w.file.Find(0, ";")).End
		}
		text = text[:imports] + "import static gridlab.Rig.*;" + text[imports:]
	}
	if err := w.file.write(r.dir, text); err != nil {
		return err
	}
	switch w.file.Language {
	case tokens.C, tokens.CPP:
		return w.compileC(ctx, r.dir, r.cFlags...)
	case tokens.Go:
		return w.compileGo(ctx, r.dir, []string{"-gcflags=-e -N -l -dwarf=false"}, "main.go", "rig.go")
	case tokens.Java:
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
	blame := regexp.MustCompile(`(?m)(?:^|[/\\])` + regexp.QuoteMeta(r.w.file.copyName()) + `:(\d+):(?:\d+:)? *(.*)`)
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

func (r *Rig) execute(ctx context.Context, change int, input string, limit, patience time.Duration) (problem.Kind, time.Duration, error) {
	in, err := os.Open(filepath.Join(r.dir, input))
	if err != nil {
		return "", 0, err
	}
	defer in.Close()
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	cmd := proc.Confine(limited, filepath.Join(r.dir, binary))
	cmd.Dir, cmd.Stdin = r.dir, in
	cmd.Env = []string{fmt.Sprint("GRIDLAB_RIG=", change, " ", limit.Milliseconds()), "GOTRACEBACK=none", "GOMAXPROCS=1", "LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH")}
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
