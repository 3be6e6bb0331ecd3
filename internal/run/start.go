package run

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/proc"
)

// StartError says that the command could not be started, which is no verdict.
type StartError struct{ error }

func (p *Program) startError(err error) error {
	name, advice := p.Command[0], ""
	_, statErr := os.Stat(name)
	interpreter, isScript := Interpreter(name)
	switch exists := statErr == nil; {
	case isScript && strings.HasSuffix(interpreter, "\r"):
		return StartError{fmt.Errorf("cannot start %q: its #! line ends in CRLF; "+
			"save it with LF line endings, or name its interpreter", name)}
	case exists && slices.Contains([]string{".c", ".cc", ".cpp", ".go", ".java", ".js", ".py"}, filepath.Ext(name)):
		advice = "; to have a source file built, give it alone and without --, " +
			"or else name its interpreter, as in: -- python3 main.py"
	case exists && filepath.Base(name) == name:
		advice = "; for a program in this folder, write ./" + name
	case isScript && errors.Is(err, os.ErrNotExist):
		return StartError{fmt.Errorf("cannot start %q: its #! line names %q, which does not exist", name, interpreter)}
	case !exists && strings.Contains(name, " "):
		advice = "; no shell is used, so give the program and its arguments as separate words"
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return StartError{fmt.Errorf("cannot start %q: %w%s", name, err, advice)}
}

// Interpreter returns what follows "#!" on the first line of a script.
func Interpreter(path string) (line string, isScript bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	f, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer f.Close()
	start := make([]byte, 256)
	n, _ := f.Read(start)
	first, _, _ := bytes.Cut(start[:n], []byte("\n"))
	return strings.CutPrefix(string(first), "#!")
}

// launchError returns an error if a crash that left the input unread is an
// interpreter's complaint that it cannot find or load the program.
func (p *Program) launchError(o problem.Outcome) error {
	complaint := regexp.MustCompile(`(?im)no such file|not found|could not find or load|cannot find module|` +
		`main method|unable to access jarfile|no module named|compilation failed|command-line-arguments$|` +
		`UnsupportedClassVersionError|syntax error|^(Indentation|Tab)Error|` +
		`^ *File .*line \d+\n(.*\n){0,3}SyntaxError|^SyntaxError: Non-UTF|^SyntaxError.*\n +at .*(wrapSafe|compile)`)
	if o.Output != "" || !complaint.MatchString(o.Log) {
		return nil
	}
	if interpreter, _ := Interpreter(p.Command[0]); strings.HasSuffix(interpreter, "\r") {
		return p.startError(os.ErrNotExist) // env has looked for "python3\r"
	}
	log := strings.Map(func(c rune) rune {
		if unicode.IsGraphic(c) || c == '\n' || c == '\t' {
			return c
		}
		return -1
	}, Abridge(o.Log))
	return StartError{fmt.Errorf("%s failed before it read any input (%s), so nothing was judged:\n%s",
		p.Command[0], o.Cause, strings.TrimRight(log, "\n"))}
}

// MachineFault returns the words in which a tool or a runtime blames the machine, or "".
func MachineFault(log string) string {
	if FileTooLarge(log) && proc.FileLimit() < MaxDisk/2 {
		return "the size of files is limited (ulimit -f)"
	}
	return regexp.MustCompile(`(?i)no space left on device|disk quota exceeded|too many open files in system|` +
		`error while loading shared libraries.*|error occurred during initialization of VM|` +
		`insufficient memory for the Java Runtime|failed to reserve (page summary|virtual) memory`).FindString(log)
}

// FileTooLarge reports whether a log tells of a limit on the size of a file.
func FileTooLarge(log string) bool {
	log = strings.ToLower(log)
	return strings.Contains(log, "file size limit exceeded") || strings.Contains(log, "file too large")
}

// machineError returns an error if a built program's crash is not its own doing.
func machineError(o problem.Outcome) error {
	fault := MachineFault(o.Cause + "\n" + o.Log + "\n" + o.Output[:min(len(o.Output), keptLog)])
	if o.Cause == "signal: killed" {
		fault = "the system killed it, as it does when memory runs short"
	}
	if fault == "" || o.Cause == OutOfDisk {
		return nil
	}
	return StartError{fmt.Errorf("this machine could not run the program, so it was not judged: %s", fault)}
}
