package probe

import (
	"bytes"
	"io"
	"os"
	"reflect"
	"runtime"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/tape"
)

// Options adjusts a recording. The zero value is ready to use.
type Options struct {
	Skip     []string                   // functions whose calls are not stepped into
	Hide     []string                   // variables that are not shown
	Pictures map[string]problem.Picture // by the name of a variable
	Program  bool                       // the source is the reader's file, so its line numbers mean something
	Library  bool                       // the code given to Run is not itself in the rewritten file
	Limits   tape.Limits                // zero for the usual ones
	Silent   bool                       // what the code prints goes on the tape only
}

// patience is how long code may go without a step.
var patience = 5 * time.Second

// Run records code, which must be part of a rewritten file. It returns even if
// code never does: code is then left waiting at its next probe.
func Run(code func(), options Options) *tape.Tape {
	r := newRecorder(options)
	r.output = captureOutput()
	outer := active.Load()
	go func() {
		defer func() {
			if value := recover(); value != nil {
				r.end(tape.Crashed, panicText(value))
			} else {
				r.end(tape.Returned, "")
			}
		}()
		r.goroutine = goroutine()
		active.Store(r)
		code()
	}()
	for seen, waiting := int64(-1), true; waiting; {
		select {
		case <-r.ended:
			waiting = false
		case <-time.After(patience):
			count := r.count.Load()
			if count == seen {
				r.end(tape.Stalled, "")
			}
			seen = count
		}
	}
	active.Store(outer)
	t := r.finish()
	r.output.release(!options.Silent && !t.Ending.Stopped())
	return t
}

func panicText(value any) string {
	switch value := value.(type) {
	case error:
		return value.Error()
	case string:
		return value
	}
	return text(reflect.ValueOf(value), 0)
}

// goroutine returns the number of the calling goroutine.
func goroutine() string {
	var head [32]byte
	return string(bytes.Fields(head[:runtime.Stack(head[:], false)])[1])
}

// panicking reports whether its caller was deferred, and is being run by a panic.
func panicking() bool {
	var callers [1]uintptr
	runtime.Callers(3, callers[:])
	return runtime.FuncForPC(callers[0]-1).Name() == "runtime.gopanic"
}

// panicLine returns the innermost line of the program that is on the stack.
func panicLine() int {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers[:])])
	for {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "main.") || !more {
			return frame.Line
		}
	}
}

// output catches what is printed to the standard output. It does so in a file,
// whose size tells at any step how much has been printed.
type output struct {
	file *os.File // nil if none could be made
	real os.File
	read int // how much news has returned
}

func captureOutput() *output {
	file, err := os.CreateTemp("", "gridlab-output")
	if err != nil {
		return &output{}
	}
	_ = os.Remove(file.Name()) // where an open file cannot be removed, release does it
	o := &output{file: file, real: *os.Stdout}
	*os.Stdout = *file // not the pointer, of which a bufio.Writer may hold a copy
	return o
}

func (o *output) size() int {
	if o.file == nil {
		return 0
	}
	size, _ := o.file.Seek(0, io.SeekCurrent)
	return int(size)
}

// news returns what has been printed since it was last called.
func (o *output) news() string {
	text := make([]byte, max(min(o.size(), tape.MaxPrinted)-o.read, 0))
	if len(text) == 0 {
		return ""
	}
	n, _ := o.file.ReadAt(text, int64(o.read))
	o.read += n
	return string(text[:n])
}

// release gives the standard output back, and may pass on to it what was printed.
func (o *output) release(passOn bool) {
	if o.file == nil {
		return
	}
	defer os.Remove(o.file.Name())
	defer o.file.Close()
	*os.Stdout = o.real
	if passOn {
		_, _ = io.Copy(os.Stdout, io.NewSectionReader(o.file, 0, int64(o.size()))) // the code would have met the same error
	}
}
