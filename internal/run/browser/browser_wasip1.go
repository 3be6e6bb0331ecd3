package browser

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
)

// Ending is how a call ended.
type Ending struct {
	How          string // "returned", "exit", "time", "memory", "stack" or "output"
	Code         int    // of an exit
	Milliseconds float64
	Limit        float64 // in milliseconds
	Log          string  // the start of what it printed
	LastWords    string  // what the runtime wrote as it died
	Answer       string  // what was passed to End
}

// Display shows HTML under the cell.
//
//go:wasmimport gridlab display
func Display(html string)

// Recall returns how the next call ended, if an earlier start has made it.
func Recall() (e Ending, known bool) {
	size := recall()
	if size == 0 {
		return e, false
	}
	return reply(size), true
}

// Begin announces a call. Until End, what is printed goes to its Log.
//
//go:wasmimport gridlab begin
func Begin()

// Limit gives the call that has begun so much time from now.
func Limit(d time.Duration) { limit(float64(d.Milliseconds())) }

// End says that the call has returned, and puts its answer in the journal.
func End(answer string) Ending { return reply(end(answer)) }

// Restart starts the program again. It does not return.
//
//go:wasmimport gridlab restart
func Restart()

// Cause returns why a call that did not return died.
func (e Ending) Cause() string {
	for line := range strings.Lines(e.LastWords) {
		for _, lead := range []string{"fatal error: ", "panic: "} {
			if cause, found := strings.CutPrefix(line, lead); found {
				return strings.TrimSpace(cause)
			}
		}
	}
	return fmt.Sprint("exit status ", e.Code)
}

// Outcome returns what every ending tells: the time that the call took and had, and its log.
func (e Ending) Outcome() problem.Outcome {
	const millisecond = float64(time.Millisecond)
	return problem.Outcome{Work: time.Duration(e.Milliseconds * millisecond), Limit: time.Duration(e.Limit * millisecond),
		Log: e.Log}
}

func reply(size int32) (e Ending) {
	text := make([]byte, size)
	take(&text[0])
	if err := json.Unmarshal(text, &e); err != nil {
		panic(err)
	}
	return e
}

//go:wasmimport gridlab recall
func recall() (size int32)

//go:wasmimport gridlab limit
func limit(milliseconds float64)

//go:wasmimport gridlab end
func end(answer string) (size int32)

//go:wasmimport gridlab take
func take(reply *byte)
