package playground

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"regexp"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// Job is one run of a source. The page keeps it from all else.
type Job struct {
	Language string   `json:"language"` // "Go" or "Python"
	Source   string   `json:"source"`
	Input    string   `json:"-"`
	Args     []string `json:"args,omitzero"`
	Env      []string `json:"env,omitzero"`
	// Limit is in milliseconds. With 0 the source is only compiled.
	Limit int64 `json:"limit"`
	// Record asks for the file "tape". Python is then run by the script Recorder.
	Record   bool   `json:"record,omitzero"`
	Recorder string `json:"recorder,omitzero"`
}

// Ending is how a job ended.
type Ending struct {
	How          string // "returned", "exit", "time", "memory", "stack", "output", or "refused" by the compiler
	Code         int    // of an exit
	Milliseconds float64
	Log          string // standard error, or the compiler's words
	Output       string
	Tape         []byte
}

var lastWords = regexp.MustCompile(`(?m)^(?:panic|fatal error): (.*)`)

// outcome returns what the command would make of such an ending.
func (e Ending) outcome(limit time.Duration) problem.Outcome {
	o := problem.Outcome{Output: e.Output}
	switch e.How {
	case "returned":
		o = problem.Printed(e.Output)
	case "output":
		o.Flooded = true
	case "time":
		o.Failure = problem.Timeout
	case "stack":
		o.Failure, o.Cause = problem.Crash, "stack overflow"
	case "memory":
		o.Failure, o.Cause = problem.Crash, "out of memory"
	default:
		o.Failure, o.Cause = problem.Crash, fmt.Sprint("exit status ", e.Code)
		if match := lastWords.FindStringSubmatch(e.Log); match != nil {
			o.Cause = match[1]
		}
	}
	o.Log, o.Limit, o.Work = e.Log, limit, time.Duration(e.Milliseconds*float64(time.Millisecond))
	return o
}

// A small input takes any sane program a moment, so running out of time on one is
// a fault. On another it may only be that a browser is slow, and the input is skipped.
const (
	smallLoad  = 0.003
	smallInput = 1000 // bytes
	smallLimit = time.Second
	largeLimit = 2 * time.Second
	// recordingLimit is far off, since a recorder stops by counting.
	recordingLimit  = 20 * time.Second
	mostScriptSteps = 300_000
)

// session is a page during one order.
type session struct {
	Page
	// naming says that the counterexample is final, and further runs only look for
	// a name for the mistake. The reader does not wait for costly ones.
	naming bool
}

// program is the [diagnose.Program] that the page runs.
type program struct {
	page    *session
	file    lang.File
	listing string        // the reader's own text
	tooSlow float64       // the least load that it did not finish
	wasted  time.Duration // by runs that gave no answer
}

// build returns the program of a file, or a [lang.CompileError].
func build(page *session, file lang.File, listing string) (*program, error) {
	p := &program{page: page, file: file, listing: listing, tooSlow: math.Inf(1)}
	if ending := page.Run(p.job("", 0)); ending.How != "returned" {
		return nil, lang.CompileError{Message: ending.Log}
	}
	return p, nil
}

func (p *program) job(input string, limit time.Duration) Job {
	source := p.file.Text
	if adapt := p.file.Language.Adapt; adapt != nil {
		source = adapt(p.file, source)
	}
	return Job{Language: p.file.Language.Name, Source: source, Input: input, Limit: limit.Milliseconds()}
}

func (p *program) Source() *tokens.File { return p.file.File }

func (p *program) With(_ context.Context, text string) (diagnose.Program, error) {
	return build(p.page, lang.NewFile(p.file.Language, p.file.Path, text), p.listing)
}

func (p *program) Run(ctx context.Context, c problem.Case) (problem.Outcome, error) {
	input, limit := c.String(), largeLimit
	small := c.Load() <= smallLoad && len(input) <= smallInput
	costly := c.Load() > 10*smallLoad || len(input) > 10*smallInput || p.wasted > largeLimit
	if !small && c.Load() >= p.tooSlow || p.page.naming && costly {
		return problem.Outcome{}, search.ErrSkipped
	}
	if small {
		limit = smallLimit
	}
	if deadline, hurried := ctx.Deadline(); hurried {
		limit = max(min(limit, time.Until(deadline)), time.Millisecond)
	}
	o := p.page.Run(p.job(input, limit)).outcome(limit)
	if !small && (o.Failure == problem.Timeout || o.Cause == "stack overflow") { // a browser's stack is small, too
		p.tooSlow = min(p.tooSlow, c.Load())
		return problem.Outcome{}, search.ErrSkipped
	}
	if o.Failure == "" && !o.Flooded {
		o.Work = 0 // a browser's times say nothing of a judge's
	}
	p.wasted += o.Work
	return o, nil
}

func (p *program) Record(_ context.Context, c problem.Case, limits tape.Limits) (*tape.Tape, error) {
	return p.record(c.String(), limits)
}

func (p *program) record(input string, limits tape.Limits) (*tape.Tape, error) {
	job := p.job(input, recordingLimit)
	if job.Recorder = p.file.Language.Script; job.Recorder != "" {
		limits.Steps = min(limits.Steps, mostScriptSteps)
	}
	job.Record, job.Env = true, lang.RecordingEnv("tape", limits)
	ending := p.page.Run(job)
	if job.Recorder == "" && len(ending.Tape) > 0 { // probes that are built in write a whole tape, and not events
		return tape.Read(bytes.NewReader(ending.Tape))
	}
	b := tape.NewBuilder(tape.Listing(p.listing))
	_, err := b.Write(ending.Tape)
	b.Add((&lang.Workspace{File: p.file}).Ending(ending.outcome(recordingLimit))) // it counts only if there was none
	return b.Tape(), err
}
