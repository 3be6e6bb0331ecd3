package lang

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// Allow lets all that the workspace starts from now on read the paths.
func (w *Workspace) Allow(paths ...string) {
	for _, path := range paths {
		w.allowed.Store(path, true)
	}
}

// Program returns a command that is confined to dir, a folder of the workspace.
func (w *Workspace) Program(dir string, command ...string) *run.Program {
	p := &run.Program{
		Command: command, Dir: dir, Env: slices.Concat(w.File.Language.Env, w.installed.Env),
		Limit: w.Limit, Built: true,
	}
	for path := range w.allowed.Range {
		p.Reads = append(p.Reads, path.(string))
	}
	return p
}

// stopped begins the message of a build that has exceeded a limit.
const stopped = "The build was stopped: "

// Compile runs a tool, confined to dir. If it rejects the source, the error is a [CompileError].
func (w *Workspace) Compile(ctx context.Context, dir string, command ...string) error {
	limited, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	var out bytes.Buffer
	cmd := w.Program(dir, command...).Process(limited)
	cmd.Stdout, cmd.Stderr = &out, &out
	cmd.Sandbox.Reads, cmd.Sandbox.Writes = append(cmd.Sandbox.Reads, w.installed.Sources...), w.installed.Caches
	cmd.Limits.Memory, cmd.Limits.Work = 2<<30, 30*time.Second
	if _, err := os.Stat(filepath.Join(dir, w.File.CopyName())); err != nil {
		cmd.Limits.Disk *= 4 // none of the learner's code is here, but perhaps a precompiled header
	}
	err := cmd.Run()
	exit, failed := errors.AsType[*exec.ExitError](err)
	fault := run.MachineFault(out.String())
	if fault == "" && err != nil && run.FileTooLarge(out.String()) {
		cmd.Exceeded = proc.ErrDisk // the compiler has removed the file
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case cmd.Exceeded != nil:
		return CompileError{fmt.Sprintf(stopped+"%v. It may use 30 s, 2 GiB of memory and 128 MiB a file.\n"+
			"The usual cause is a very large array whose elements have initial values.", cmd.Exceeded)}
	case err == nil:
		return nil
	case failed && exit.Exited() && fault == "":
		return CompileError{out.String()}
	}
	return w.cannotBuild(fmt.Sprintf("%s: %v%s", command[0], err, proc.Tail(out.Bytes())))
}

func (w *Workspace) cannotBuild(why string) error {
	const format = "this machine cannot build %s now, so %s was not judged: %s"
	return MissingError{fmt.Errorf(format, w.File.Language.Name, w.File.Path, why)}
}

// CallPatterns are regular expressions for code without its comments, and with no space but one between two words.
type CallPatterns struct {
	Risky    string
	Harmless string // what is taken out first, such as the ways to read the standard input
}

// Unsafe returns a file, process or network call that the source names, if this system cannot
// confine it, and otherwise "". A changed copy of such a source must not be run.
func (w *Workspace) Unsafe() string {
	if proc.Confines() {
		at := slices.IndexFunc(w.File.Tokens, func(t tokens.Token) bool {
			return t.Kind == tokens.Name && setsMetadata.MatchString(t.Text)
		})
		return w.File.At(at).Text
	}
	call := w.File.outsideCall()
	for _, path := range w.installed.Sources {
		if header, err := Read(w.File.Language, path); err == nil && call == "" {
			call = header.outsideCall()
		}
	}
	return call
}

// setsMetadata matches the calls that change a file's owner, permissions or times, which Landlock lets pass.
var setsMetadata = regexp.MustCompile(`(?i)^[fl]?(ch(mod|own|times)|utime(s|nsat)?|setxattr)(at|sync)?$|` +
	`^(set(Readable|Writable|Executable|ReadOnly|LastModified(Time)?|PosixFilePermissions)|last_write_time)$`)

func (f File) outsideCall() string {
	isWord := func(t tokens.Token) bool { return t.Kind == tokens.Name || t.Kind == tokens.Keyword }
	var code strings.Builder
	own := f.OwnLines()
	for i, t := range f.Tokens {
		if t.Line > own {
			break
		}
		if isWord(t) && isWord(f.At(i-1)) {
			code.WriteByte(' ')
		}
		code.WriteString(t.Text)
	}
	rest := regexp.MustCompile(f.Language.Outside.Harmless).ReplaceAllString(code.String(), ";")
	return strings.Trim(regexp.MustCompile(f.Language.Outside.Risky).FindString(rest), `(;"'`)
}
