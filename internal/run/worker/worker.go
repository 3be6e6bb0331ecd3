//go:build !wasip1

package worker

import (
	"cmp"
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

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/guard"
)

// variable tells a copy which check of the program to serve, from 1, and its
// parent's process id, without which it is a stray setting and means nothing.
const variable = "GRIDLAB_CHECK_WORKER"

var checksBegun atomic.Int64

type request[Q any] struct {
	Question Q
	Stack    int // the most bytes of stack
}

type reply[A any] struct {
	Function string // the greeting, which shows that the copy came to the right check
	Outcome  problem.Outcome
	Answer   A
}

// Worker answers questions of type Q, in a copy of the program if it can.
type Worker[Q, A any] struct {
	// Program is what to start as the copy. If it is empty, this program is.
	Program string

	handle   func(Q) (A, problem.Outcome)
	function string
	env      []string // nil: handle requests in this process
	spent    bool     // a call in this process is still running

	process  *exec.Cmd
	pipes    []io.Closer
	requests *gob.Encoder
	replies  *gob.Decoder
	printed  chan printed
}

// New returns a worker whose handle calls f. With a nil env, it starts no copy.
// New returns nil in a copy that is on its way to a later check.
func New[Q, A any](f any, env []string, handle func(Q) (A, problem.Outcome)) *Worker[Q, A] {
	w := &Worker[Q, A]{handle: handle, function: "func " + guard.FuncName(f)}
	turn := strconv.FormatInt(checksBegun.Add(1), 10)
	wanted, isCopy := strings.CutSuffix(os.Getenv(variable), " for "+strconv.Itoa(os.Getppid()))
	switch {
	case isCopy && wanted == turn:
		w.serve()
	case isCopy:
		return nil
	case env != nil:
		w.env = append(slices.Clip(env), variable+"="+turn+" for "+strconv.Itoa(os.Getpid()))
	}
	return w
}

// serve is the life of the copy. It ends when the original goes away.
func (w *Worker[Q, A]) serve() {
	requests, replies := gob.NewDecoder(os.NewFile(3, "requests")), gob.NewEncoder(os.NewFile(4, "replies"))
	output := os.NewFile(2, "output")
	for r := (reply[A]{Function: w.function}); ; {
		_, err := output.WriteString(endOfCall)
		var q request[Q]
		if err != nil || replies.Encode(r) != nil || r.Outcome.Failure == problem.Timeout || requests.Decode(&q) != nil {
			os.Exit(0)
		}
		debug.SetMaxStack(q.Stack)
		r.Answer, r.Outcome = w.handle(q.Question)
	}
}

// Ask has a question answered, with at most that many bytes of stack. It reports
// false if a call that never returned has left no process to ask.
func (w *Worker[Q, A]) Ask(question Q, stack int) (answer A, o problem.Outcome, ok bool) {
	if w.env != nil && w.process == nil && w.start() != nil {
		w.Stop()
		w.env = nil // the program takes another path this time, or cannot be started
	}
	if w.env == nil {
		if w.spent {
			return answer, o, false
		}
		answer, o = w.handle(question)
		w.spent = o.Failure == problem.Timeout
		return answer, o, true
	}
	var r reply[A]
	if w.requests.Encode(request[Q]{question, stack}) != nil || w.replies.Decode(&r) != nil {
		process, output := w.process, w.lastPrinted()
		w.Stop()
		cause := cmp.Or(output.fatal, process.ProcessState.String())
		return answer, problem.Outcome{Failure: problem.Crash, Cause: cause, Log: output.text}, true
	}
	r.Outcome.Log = w.lastPrinted().text
	if r.Outcome.Failure == problem.Timeout {
		w.Stop()
	}
	return r.Answer, r.Outcome, true
}

// Reset makes the next call start afresh, with nothing left in the program's
// variables by earlier calls. It reports whether that is possible.
func (w *Worker[Q, A]) Reset() bool {
	w.Stop()
	return w.env != nil
}

func (w *Worker[Q, A]) lastPrinted() printed {
	select {
	case p := <-w.printed:
		return p
	case <-time.After(10 * time.Second): // a process that the function started holds the pipe open
		return printed{}
	}
}

func (w *Worker[Q, A]) start() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var read, write [3]*os.File // requests, replies and output
	for i := range read {
		read[i], write[i], err = os.Pipe()
		if err != nil {
			return err
		}
		w.pipes = append(w.pipes, read[i], write[i])
	}
	process := exec.Command(cmp.Or(w.Program, self), os.Args[1:]...)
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
	var greeting reply[A]
	if err := w.replies.Decode(&greeting); err != nil {
		return err
	}
	w.lastPrinted()
	if greeting.Function != w.function {
		return errors.New("the copy came to another check")
	}
	return nil
}

// Stop ends the copy. A later request starts a fresh one.
func (w *Worker[Q, A]) Stop() {
	if w.process != nil {
		_ = w.process.Process.Kill() // it may have ended by itself
		_ = w.process.Wait()         // how it ended stays in ProcessState
	}
	for _, pipe := range w.pipes {
		_ = pipe.Close()
	}
	w.process, w.pipes = nil, nil
}
