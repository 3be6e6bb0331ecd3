package check

import (
	"bufio"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// Go can neither stop a goroutine nor survive a stack overflow, so a learner's
// function is called in another process. A function cannot be sent there; the
// program is started again instead, and runs until it comes to the same check.
// There it serves requests, and never returns.

const (
	workerVariable = "GRIDLAB_CHECK_WORKER" // which check of the program to serve, from 1
	endOfCall      = "\x00gridlab: end of call\n"
	maxPrinted     = 4096
)

var checksBegun atomic.Int64

type request struct {
	Rows  [][]int
	Param int
	Next  bool // move on to an exercise's next input, and do not call
	Limit time.Duration
	Stack int // the most bytes of stack
}

type reply struct {
	Function string // the greeting, which shows that the copy came to the right check
	Outcome  Outcome
	Task     TaskVerdict
}

// worker answers requests, in a copy of the program if it can.
type worker struct {
	handle   func(request) reply
	function string
	env      []string // nil: handle requests in this process
	spent    bool     // a call in this process is still running

	process  *exec.Cmd
	pipes    []io.Closer
	requests *gob.Encoder
	replies  *gob.Decoder
	printed  chan printed
}

// printed is the output of one call.
type printed struct{ text, fatal string }

// newWorker returns nil in a copy that is on its way to a later check.
func newWorker(f any, env []string, handle func(request) reply) *worker {
	w := &worker{handle: handle, function: "func " + funcName(f)}
	switch turn := strconv.FormatInt(checksBegun.Add(1), 10); os.Getenv(workerVariable) {
	case "":
		if env != nil {
			w.env = append(slices.Clip(env), workerVariable+"="+turn)
		}
		return w
	case turn:
		w.serve()
	}
	return nil
}

// serve is the life of the copy. It ends when the original goes away.
func (w *worker) serve() {
	requests, replies := gob.NewDecoder(os.NewFile(3, "requests")), gob.NewEncoder(os.NewFile(4, "replies"))
	output := os.NewFile(2, "output")
	for r := (reply{Function: w.function}); ; {
		_, err := output.WriteString(endOfCall)
		var q request
		if err != nil || replies.Encode(r) != nil || r.Outcome.Failure == Timeout || requests.Decode(&q) != nil {
			os.Exit(0)
		}
		debug.SetMaxStack(q.Stack)
		r = w.handle(q)
	}
}

func (w *worker) ask(q request) (reply, error) {
	if w.env != nil && w.process == nil && w.start() != nil {
		w.stop()
		w.env = nil // the program takes another path this time, or cannot be started
	}
	if w.env == nil {
		if w.spent {
			return reply{}, errSpent
		}
		r := w.handle(q)
		w.spent = r.Outcome.Failure == Timeout
		return r, nil
	}
	var r reply
	if w.requests.Encode(q) != nil || w.replies.Decode(&r) != nil {
		process, output := w.process, w.lastPrinted()
		w.stop()
		if output.fatal == "" {
			output.fatal = process.ProcessState.String()
		}
		return reply{Outcome: Outcome{Failure: Crash, Cause: output.fatal, Log: output.text}}, nil
	}
	r.Outcome.Log = w.lastPrinted().text
	if r.Outcome.Failure == Timeout {
		w.stop()
	}
	return r, nil
}

func (w *worker) lastPrinted() printed {
	select {
	case p := <-w.printed:
		return p
	case <-time.After(10 * time.Second): // a process that the function started holds the pipe open
		return printed{}
	}
}

func (w *worker) start() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var read, write [3]*os.File // requests, replies and output
	for i := range read {
		if read[i], write[i], err = os.Pipe(); err != nil {
			return err
		}
		w.pipes = append(w.pipes, read[i], write[i])
	}
	process := exec.Command(self, os.Args[1:]...)
	process.Env, process.ExtraFiles = w.env, []*os.File{read[0], write[1]}
	process.Stdout, process.Stderr = write[2], write[2]
	if err := process.Start(); err != nil {
		return err
	}
	w.process, w.requests, w.replies = process, gob.NewEncoder(write[0]), gob.NewDecoder(read[1])
	if err := errors.Join(read[0].Close(), write[1].Close(), write[2].Close()); err != nil {
		return err
	}
	w.printed = make(chan printed, 2)
	go splitCalls(read[2], w.printed)

	impatience := time.AfterFunc(2*time.Minute, func() { _ = process.Process.Kill() })
	defer impatience.Stop()
	var greeting reply
	if err := w.replies.Decode(&greeting); err != nil {
		return err
	}
	if w.lastPrinted(); greeting.Function != w.function {
		return errors.New("the copy came to another check")
	}
	return nil
}

func (w *worker) stop() {
	if w.process != nil {
		_ = w.process.Process.Kill() // it may have ended by itself
		_ = w.process.Wait()         // how it ended stays in ProcessState
	}
	for _, pipe := range w.pipes {
		_ = pipe.Close()
	}
	w.process, w.pipes = nil, nil
}

// splitCalls sends the start of what each call printed. Of the runtime's last
// words, which are full of addresses, it keeps only the cause.
func splitCalls(output io.Reader, calls chan<- printed) {
	defer close(calls)
	var call printed
	lines := bufio.NewReader(output)
	for tail := ""; ; {
		chunk, err := lines.ReadSlice('\n')
		line := tail + string(chunk)
		if tail = ""; errors.Is(err, bufio.ErrBufferFull) { // the mark may straddle two chunks
			cut := len(line) - len(endOfCall)
			line, tail, err = line[:cut], line[cut:], nil
		}
		line, ended := strings.CutSuffix(line, endOfCall)
		if call.fatal == "" {
			line, call.fatal = cutFatal(line)
			call.text += line[:min(len(line), maxPrinted-len(call.text))]
		}
		if ended || err != nil {
			calls <- call
			call = printed{}
		}
		if err != nil {
			return
		}
	}
}

func cutFatal(line string) (before, cause string) {
	if before, _, found := strings.Cut(line, "runtime: goroutine stack exceeds"); found {
		return before, StackOverflow
	}
	for _, lead := range []string{"fatal error: ", "panic: "} {
		if cause, found := strings.CutPrefix(line, lead); found {
			return "", strings.TrimSpace(cause)
		}
	}
	return line, ""
}
