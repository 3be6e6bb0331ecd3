// Package probe is what rewritten source calls as it runs; see package rewrite.
// [Run] switches the probes on, and returns what they saw. Until then each
// costs a comparison with nil.
//
// The probes only look: they call none of the program's methods, and write
// none of its memory.
package probe

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"example.com/gridlab/internal/tape"
)

// Table describes a rewritten file.
type Table struct {
	Source   string
	Funcs    []Func
	Sites    []Site
	Parallel bool // the file may start goroutines

	lastRune rune // the last int32 that is shown as a character
}

// Func is a function of the file. Its text lies from the offset From to To.
type Func struct {
	Name     string // empty for a literal that is given no name
	From, To int
	Body     int  // the offset of its opening brace
	Quiet    bool // it only reads input
}

// Site is a place in the file that has a probe.
type Site struct {
	Func, Line int
	Kind       tape.Kind
	Loops      int      // how many of its function's loops it is inside
	Names      []string // of the variables that the probe is given
	Quiet      bool     // it is inside a loop that counts as one step
	Opaque     bool     // it may write cells other than through a probed index
	Appends    bool
	Read       bool // of an index: the cell is read
	Write      bool // and written
}

var (
	table  *Table
	active atomic.Pointer[recorder]
)

// Load is called once by a rewritten file, as its variables are initialised.
func Load(t *Table) bool {
	table = t
	if !strings.Contains(t.Source, "int32") { // a running program cannot tell a rune from one
		t.lastRune = unicode.MaxRune
	}
	return true
}

// Loaded reports whether this program was rewritten.
func Loaded() bool { return table != nil }

// On reports whether code is being recorded.
func On() bool { return active.Load() != nil }

// Frame is one call of a function. It is nil in a call that is not recorded.
type Frame struct {
	recorder *recorder
	depth    int
	quiet    bool // its steps are not shown
	site     int  // the statement that is running
	names    []string
	values   []any
	rows     []int // the first indexes of pairs whose second has yet to come
	touches  []touch
	bad      *badIndex
	views    map[string]sentView
}

// These stand for names that a file may declare anew.
type (
	// Bool is bool.
	Bool = bool
	// Int is int.
	Int = int
)

// Off is the frame of a call that is not recorded.
var Off *Frame

// Enter begins a call.
func Enter(site int, values ...any) *Frame {
	r := active.Load()
	if r == nil || table.Parallel && goroutine() != r.goroutine {
		return nil
	}
	return r.enter(site, values)
}

// Leave is deferred to end a call.
func (f *Frame) Leave() {
	if f != nil {
		f.recorder.leave(f, panicking())
		return
	}
	// In another goroutine, a panic that nothing can recover from would lose the recording.
	if r := active.Load(); r != nil && panicking() && !strings.Contains(table.Source, "recover") {
		line := panicLine()
		r.lock()
		r.failedOn = line
		r.mu.Unlock()
		r.stop(tape.Crashed, panicText(recover()))
	}
}

// At announces a statement or a condition, and returns true.
func (f *Frame) At(site int) bool {
	if f != nil {
		f.site = site
	}
	return true
}

// Did ends a step, and returns true.
func (f *Frame) Did(site int, values ...any) bool {
	f.recorder.did(f, site, values)
	return true
}

// Integer is any type of index.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// Row notes the i of grid[i][j], and returns it.
func Row[I Integer](f *Frame, i I) I {
	if f != nil {
		f.rows = append(f.rows, int(i))
	}
	return i
}

// Cell notes the j of grid[i][j], and returns it.
func Cell[G any, I Integer](f *Frame, site int, grid G, j I) I {
	if f != nil {
		f.index(site, grid, int(j), true)
	}
	return j
}

// Index notes the i of a row[i] or grid[i] that has no second index, and returns it.
func Index[R any, I Integer](f *Frame, site int, row R, i I) I {
	if f != nil {
		f.index(site, row, int(i), false)
	}
	return i
}

// Exit returns what stands for os.Exit, which would lose the recording.
func Exit(exit func(int)) func(int) {
	return func(status int) {
		if r := active.Load(); r != nil {
			r.stop(tape.Exited, fmt.Sprint(status))
		}
		exit(status)
	}
}

// TapeVariable is the environment variable that names the file for [Main].
const TapeVariable = "GRIDLAB_TAPE"

// Main records a whole program, writes the tape to a file, and exits.
func Main(main func()) {
	options := Options{Program: true, Silent: true}
	options.Limits.Described, _ = strconv.Atoi(os.Getenv("GRIDLAB_DESCRIBED")) // without them, the usual ones hold
	options.Limits.Steps, _ = strconv.Atoi(os.Getenv("GRIDLAB_STEPS"))
	options.Limits.Timed = os.Getenv("GRIDLAB_TIMED") == "1"
	Save(Run(main, options))
}

// Save writes t to the file that [TapeVariable] names, and exits.
func Save(t *tape.Tape) {
	if err := t.Save(os.Getenv(TapeVariable)); err != nil {
		fmt.Fprintln(os.Stderr, "saving the recording:", err)
		os.Exit(1)
	}
	os.Exit(0)
}
