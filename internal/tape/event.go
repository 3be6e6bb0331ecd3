package tape

import "time"

// Event is one thing that a recorder saw. A recorder in another language writes
// each as a line of JSON, and leaves out the fields that it does not use.
//
// Events come in the order in which things happen. All that a line did comes
// first, and a step then closes it. This is b[0][1] = a[2] on line 7:
//
//	{"do":"read","id":3,"name":"a","index":[2],"text":"5"}
//	{"do":"write","id":8,"name":"b","index":[0,1],"text":"5"}
//	{"do":"step","line":7,"loops":1}
//
// A recorder may send a row or a variable again whenever it likes: the builder
// finds what has changed. It need not send what has stayed the same.
//
//	do       fields               says
//
//	row      id cells             what a row holds now. Its id is any number above 0 that no other row
//	                              ever has. Cells that differ, or that the row has gained, count as written.
//	                              Losing or gaining cells at the front is no write to the others
//	         len text             with these, the row has len cells, and those after cells all hold text
//	         of at                with these, the row is a part of the memory with the id of, from its cell
//	                              number at, which may be an address. Rows that overlap there share cells
//	value    name text            a variable of the running call, or with "global":true of every call, is text
//	strip    name id              it is one row: a list, a queue
//	grid     name rows            it is the rows with these ids; 0 is a row that has not been made
//	         id                   with this, every variable that is the grid id has these rows; name may be left out
//	         len                  with this, it has len rows, of which these are the first
//	         up                   with this, a value, strip or grid belongs to the call so many further out
//	read     id name index text   a cell of the row id was read, as name[index[0]][index[1]], and held text.
//	                              The last index is its place in the row, from the end if it is negative
//	write    id name index text   likewise, it was given text, which may be what it held.
//	                              With no name, no index made the read or the write
//	outside  name index write     an index of the variable is out of range; write is true in an assignment
//	input                         the program took some input
//	print    text                 it printed text to its standard output
//	         at                   with this, the step sent as number at, from 1, had put the text in a buffer
//	note     text                 a remark, for the next step
//	call     name                 a function begins. Its parameters follow, and then a step of the kind call
//	         line loops           with these, the calling line lies inside so many loops
//	return                        it is left, by any way. A step of the kind return, if any, comes before
//	step     line kind loops      a line has run; see [Kind] for the kinds. It lies inside so many of its
//	                              function's loops: a round is inside its own loop, and a done is not
//	         scope                with this, the call's variables that are not named here are gone
//	caught   line text            the program caught an exception, which was thrown on that line
//	counts   counts               how often each line ran in all, by its number; see [Limits]
//	times    counts               how many microseconds each line took in all, if [Limits] asks
//	end      ending text line     the run is over; see [Ending]. The text is the exception or the exit status
//
// A cell's text is what the program would print for it: 5, 2.5, #, true.
// Send no return for the calls that an exception ends along with the program,
// so that the last step shows their variables.
type Event struct {
	Do     string   `json:"do"`
	ID     int64    `json:"id"`
	Cells  []string `json:"cells"`
	Len    int      `json:"len"`
	Of     int64    `json:"of"`
	At     int64    `json:"at"`
	Name   string   `json:"name"`
	Text   string   `json:"text"`
	Global bool     `json:"global"`
	Up     int      `json:"up"`
	Rows   []int64  `json:"rows"`
	Index  []int    `json:"index"`
	Write  bool     `json:"write"`
	Line   int      `json:"line"`
	Kind   Kind     `json:"kind"`
	Loops  int      `json:"loops"`
	Scope  []string `json:"scope"`
	Counts []int64  `json:"counts"`
	Ending Ending   `json:"ending"`
}

// Kind is what a step was.
type Kind string

// The kinds of step. The last two come of the events caught and end.
const (
	Statement Kind = ""
	Start     Kind = "start"  // nothing has run yet
	Call      Kind = "call"   // a function was entered
	Return    Kind = "return" // and is about to be left
	Holds     Kind = "true"   // the condition of an if was true
	Fails     Kind = "false"  // or false
	Round     Kind = "round"  // a loop began a round
	LoopEnd   Kind = "done"   // or ended
	Setup     Kind = "setup"  // a whole loop that only reads input or makes rows
	Caught    Kind = "caught" // an exception or a panic that the code survived
	End       Kind = "end"
)

// Ending is the way in which a run ended.
type Ending string

// The endings.
const (
	Returned Ending = ""
	Crashed  Ending = "crashed" // by an exception, a panic or a signal
	Exited   Ending = "exited"
	Endless  Ending = "endless" // it made Limits.Steps steps
	Stalled  Ending = "stalled" // it waited, or ran in code that is not traced
	TooDeep  Ending = "deep"    // it was inside MaxDepth calls
	Flooded  Ending = "flooded" // it printed MaxPrinted bytes
	TooLarge Ending = "large"   // it took MaxMemory bytes
)

// Stopped reports whether the code did not end by itself.
func (e Ending) Stopped() bool { return e != Returned && e != Crashed && e != Exited }

// Limits tells a recorder when to stop. It stops by counting, so that a run
// ends alike on every machine.
type Limits struct {
	// Described is how many steps are sent. After those, a recorder only counts
	// the steps of each line, and sends print and caught. When the run is over it
	// sends the counts, and the rows and variables as they then are, before end.
	Described int
	// Steps is how many steps the program may make before it ends as [Endless].
	Steps int
	// Timed asks for times: the time between two steps goes to the line of the
	// second. Such a run also ends as [Endless] after [MaxTimed].
	Timed bool
}

// Usual is the limits of a recording that is to be played.
var Usual = Limits{Described: 20_000, Steps: 20_000_000}

// The limits that are the same for every run.
const (
	MaxDepth   = 100_000
	MaxPrinted = 8 << 20
	MaxMemory  = 1 << 30
	MaxTimed   = 2 * time.Second
)
