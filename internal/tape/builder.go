package tape

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Builder makes a tape of a recorder's events.
type Builder struct {
	// Linger keeps the grids of a call that the outermost code made in sight for a
	// step after it returns, or func() { rotate(a) } would end without its result.
	Linger bool

	tape    Tape
	memory  memory
	partial []byte // the start of a line of JSON
	over    bool

	frames   []*frame
	returned bool // the outermost call has returned, and stays only for the end to show
	globals  []variable
	grids    map[int64]*[]*row
	views    []view
	latest   map[string]int // the last view of each name
	left     struct {
		views []view
		age   int // in steps
	}

	// What belongs to the step that is under way.
	writes  []Access
	outside *Event
	note    string

	printed  []byte
	credited int     // how much of it belongs to a step
	sent     []int32 // the serial number at each step event
	serials  []int32 // of the steps on the tape; those of folded steps are missing
	input    int32   // the serial number of the latest step that took input,
	worked   int32   // and of the latest that no loop for reading input would make
	kept     int     // rows of views, and writes

	readers map[int]bool // the first lines of the functions that only fetch input
}

// Listing returns the lines of a source file.
func Listing(source string) (lines []Line) {
	for line := range strings.Lines(source) {
		lines = append(lines, Line{len(lines) + 1, strings.TrimRight(line, " \t\r\n")})
	}
	return lines
}

// NewBuilder returns a builder for a run of the source. Lines past its end
// are a driver's: they make a step only when they print, and its Line is 0.
func NewBuilder(source []Line) *Builder {
	return &Builder{
		tape:   Tape{Source: source, Counts: make([]int64, len(source)+1)},
		memory: memory{rows: map[int64]*row{}, index: map[address]int{}, now: 1},
		grids:  map[int64]*[]*row{},
		latest: map[string]int{},

		readers: map[int]bool{},
	}
}

// Write adds events that are lines of JSON. A line may be split between calls.
func (b *Builder) Write(data []byte) (int, error) {
	for line := range bytes.Lines(data) {
		b.partial = append(b.partial, line...)
		if line[len(line)-1] != '\n' {
			break
		}
		var e Event
		if err := json.Unmarshal(b.partial, &e); err != nil {
			return 0, fmt.Errorf("the recorder sent %.80q: %w", b.partial, err)
		}
		b.partial = b.partial[:0]
		b.Add(e)
	}
	return len(data), nil
}

// Over reports whether the end has come. Events after it are ignored.
func (b *Builder) Over() bool { return b.over }

// Full reports whether the tape has room for no more steps but the last.
func (b *Builder) Full() bool {
	return len(b.tape.Steps) >= Usual.Described || b.kept+len(b.memory.pages)*pageSize > maxKept
}

// Add takes an event. It keeps none of the event's slices.
func (b *Builder) Add(e Event) {
	if b.over {
		return
	}
	switch e.Do {
	case "row":
		var overwritten bool
		b.writes, overwritten = b.memory.update(e, b.writes)
		if overwritten && b.input < b.memory.now {
			b.worked = b.memory.now
		}
	case "value", "strip", "grid":
		b.set(e)
	case "read", "write":
		b.access(e)
	case "outside":
		b.outside = &Event{Name: e.Name, Index: slices.Clone(e.Index), Write: e.Write}
	case "input":
		b.input = b.memory.now
	case "print":
		b.print(e)
	case "note":
		b.note = e.Text
	case "call":
		if e.Line > 0 {
			b.top().inside = e.Loops
		}
		b.call(e.Name)
	case "return":
		b.leave()
	case "step":
		b.step(e)
	case "caught":
		b.caught(e)
	case "counts":
		b.count(e.Counts)
	case "times":
		b.tape.Times = slices.Clone(e.Counts[:min(len(e.Counts), len(b.tape.Counts))])
	case "end":
		b.end(e)
	}
}

func (b *Builder) access(e Event) {
	a, ok := b.memory.access(e)
	switch f := b.top(); {
	case !ok:
	case e.Do == "write":
		b.writes = append(b.writes, a)
	case !slices.Contains(f.reads[max(0, len(f.reads)-pageSize):], a):
		f.reads = append(f.reads, a)
		if len(e.Index) > 1 {
			b.worked = b.memory.now
		}
	}
}

func (b *Builder) print(e Event) {
	from := len(b.printed)
	b.printed, b.worked = append(b.printed, e.Text[:min(len(e.Text), MaxPrinted-from)]...), b.memory.now
	if 0 < e.At && e.At <= int64(len(b.sent)) {
		b.tape.Pieces = append(b.tape.Pieces, Piece{from, len(b.printed), int(b.sent[e.At-1])})
	}
}

func label(name string, indexes []int) string {
	for _, i := range indexes {
		name += "[" + strconv.Itoa(i) + "]"
	}
	return name
}

// top returns the running call. Code outside any function has one too.
func (b *Builder) top() *frame {
	if len(b.frames) == 0 {
		b.call("")
	}
	return b.frames[len(b.frames)-1]
}

func (b *Builder) call(name string) {
	if b.returned {
		b.frames, b.returned = nil, false
	}
	f := &frame{name: name, began: b.memory.now, before: mark{len(b.tape.Steps), len(b.views), len(b.printed), b.worked}}
	if len(b.frames) > 0 {
		f.level = b.top().level + b.top().inside + 1
	}
	b.frames = append(b.frames, f)
}

func (b *Builder) leave() {
	f := b.top()
	if len(b.frames) == 1 {
		b.returned = true
		return
	}
	b.frames = b.frames[:len(b.frames)-1]
	if !b.foldReader(f) && b.input < f.began {
		b.top().worked = b.memory.now
	}
}

// own returns the number of a line if it is the reader's, and 0 if not.
func (b *Builder) own(line int) int {
	if line < 0 || line >= len(b.tape.Counts) {
		return 0
	}
	return line
}

func (b *Builder) step(e Event) {
	f, line := b.top(), b.own(e.Line)
	f.inside, b.sent = max(e.Loops, 0), append(b.sent, b.memory.now)
	f.driver = line != e.Line
	if e.Scope != nil {
		f.keep(e.Scope)
	}
	if line > 0 {
		b.tape.Counts[line]++
	}
	switch {
	case f.driver && len(b.printed) == b.credited:
		f.reads = nil
	case b.Full():
		f.reads = nil
		b.tape.Unseen++
	default:
		step := b.close(e.Kind, line)
		b.fold(f, &step, f.inside)
		b.push(step)
	}
}

// close returns the step that is under way.
func (b *Builder) close(kind Kind, line int) Step {
	f := b.top()
	step := Step{
		Kind: kind, Line: line, Depth: len(b.frames) - 1, Level: f.level + f.inside, InLoop: f.inside > 0,
		Reads: f.reads, Writes: b.writes, Printed: len(b.printed), Note: b.note,
	}
	for _, accesses := range [][]Access{step.Reads, step.Writes} {
		for i := range accesses {
			accesses[i].Line = line
		}
	}
	b.look(&step)
	step.Outside = b.locate(b.outside, step.Views)
	b.kept += len(step.Reads) + len(step.Writes)
	f.reads, b.writes, b.outside, b.note, b.credited = nil, nil, nil, "", len(b.printed)
	return step
}

func (b *Builder) push(step Step) {
	b.tape.Steps, b.serials = append(b.tape.Steps, step), append(b.serials, b.memory.now)
	b.memory.now++
}

// locate finds a bad index among a step's views.
func (b *Builder) locate(bad *Event, views []int) *Outside {
	if bad == nil || len(bad.Index) == 0 {
		return nil
	}
	at := slices.IndexFunc(views, func(i int) bool { return b.views[i].name == bad.Name })
	if at < 0 {
		return nil
	}
	outside := &Outside{View: views[at], Label: label(bad.Name, bad.Index), Write: bad.Write}
	switch {
	case b.views[outside.View].strip:
		outside.Col = bad.Index[0]
	case len(bad.Index) == 1:
		outside.Row = bad.Index[0]
	default:
		outside.Row, outside.Col = bad.Index[0], bad.Index[1]
	}
	return outside
}

func (b *Builder) caught(e Event) {
	const most = 20
	if len(b.tape.Caught) < most {
		b.tape.Caught = append(b.tape.Caught, Exception{b.own(e.Line), e.Text})
	}
	if !b.Full() {
		b.note, b.worked = e.Text, b.memory.now
		b.push(b.close(Caught, b.own(e.Line)))
	}
}

// count takes the recorder's own counts, which go on past the steps that it described.
func (b *Builder) count(counts []int64) {
	for line := 1; line < min(len(counts), len(b.tape.Counts)); line++ {
		more := max(counts[line]-b.tape.Counts[line], 0)
		b.tape.Counts[line], b.tape.Unseen = b.tape.Counts[line]+more, b.tape.Unseen+int(more)
	}
}
