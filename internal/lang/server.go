package lang

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// server is a helper that stays running, and answers each line with a line.
//
// A request is "CHANGE MILLISECONDS INPUT": run the program in this folder on
// the file INPUT, into the file "output". The answer is "gridlab ENDING
// MICROSECONDS", where the ending is ok, crash or timeout.
type server struct {
	program *run.Program

	cmd      *proc.Confined
	kill     context.CancelFunc // nil unless it is running
	requests io.Writer
	answers  *bufio.Scanner
}

func (s *server) start() (err error) {
	ctx, kill := context.WithCancel(context.Background())
	s.cmd, s.kill = s.program.Process(ctx), kill
	s.cmd.Limits.Memory *= 2 // it holds a compiler too
	if s.requests, err = s.cmd.StdinPipe(); err != nil {
		return err
	}
	answers, err := s.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	s.answers = bufio.NewScanner(answers)
	return s.cmd.Start()
}

func (s *server) stop() {
	if s.kill != nil {
		s.kill()
		s.kill = nil
		if s.cmd.Process != nil {
			_ = s.cmd.Wait() // it was killed
			s.cmd.KillStrays()
		}
	}
}

// ask makes a request. A program that takes the server down has crashed, and the next request starts another.
func (s *server) ask(ctx context.Context, request string, patience time.Duration) (problem.Kind, time.Duration, error) {
	if s.kill == nil {
		if err := s.start(); err != nil {
			s.stop()
			return "", 0, err
		}
	}
	_ = os.Remove(filepath.Join(s.program.Dir, "output"))
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer context.AfterFunc(limited, s.kill)()
	fmt.Fprintln(s.requests, request)
	for s.answers.Scan() {
		var ending string
		var microseconds time.Duration
		if _, err := fmt.Sscanf(s.answers.Text(), "gridlab %s %d", &ending, &microseconds); err == nil {
			return problem.Kind(strings.TrimPrefix(ending, "ok")), microseconds * time.Microsecond, nil
		}
	}
	s.stop()
	return problem.Crash, 0, ctx.Err()
}
