package tape_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/tape"
)

// build gives a source of nine lines the events, a byte at a time.
func build(t *testing.T, events ...string) *tape.Tape {
	t.Helper()
	b := tape.NewBuilder(tape.Listing(strings.Repeat("line\n", 9)))
	if _, err := io.Copy(b, iotest.OneByteReader(strings.NewReader(strings.Join(events, "\n")+"\n"))); err != nil {
		t.Fatal(err)
	}
	return b.Tape()
}

func step(line int, kind string, loops int) string {
	return fmt.Sprintf(`{"do":"step","line":%d,"kind":%q,"loops":%d}`, line, kind, loops)
}

func access(do string, row, col, value int) string {
	return fmt.Sprintf(`{"do":%q,"id":%d,"name":"a","index":[%d,%d],"text":"%d"}`, do, row+1, row, col, value)
}

const (
	grid = `{"do":"row","id":1,"cells":["1","2"]}
{"do":"row","id":2,"cells":["3","4"]}
{"do":"grid","name":"a","id":7,"rows":[1,2]}
{"do":"step","line":1}`
	input = `{"do":"input"}`
	call  = `{"do":"call","name":"nextInt"}`
	leave = `{"do":"return"}`
)

func TestStories(t *testing.T) {
	round, done := step(2, "round", 1), step(2, "done", 0)
	for name, c := range map[string]struct {
		events []string
		want   string
	}{
		"a row sent again": {[]string{`{"do":"row","id":2,"cells":["3","#"]}`, step(2, "", 0)}, "1; 2 a[1][1]=#"},
		"a write that changes nothing": {
			[]string{access("write", 0, 0, 1), `{"do":"row","id":1,"cells":["1","2"]}`, step(2, "", 0)}, "1; 2 a[0][0]=1",
		},
		"reads wait for their own call": {
			[]string{access("read", 1, 0, 3), `{"do":"call","name":"f"}`, step(8, "call", 0), `{"do":"return"}`, step(2, "", 0)},
			"1; 8 call; 2 a[1][0]:3",
		},
		"a loop that takes input": {
			[]string{round, input, access("write", 0, 0, 5), step(3, "", 1), round, input, access("write", 0, 1, 6), step(3, "", 1), done},
			"1; 2 setup a[0][0]=5 a[0][1]=6",
		},
		"and one that works too": {
			[]string{round, input, access("read", 0, 0, 1), step(3, "", 1), done}, "1; 2 round; 3 a[0][0]:1; 2 done",
		},
		"a function that fetches input, the second time from its buffer": {
			[]string{call, input, step(8, "return", 0), leave, step(2, "", 0), call, step(8, "return", 0), leave, step(3, "", 0)},
			"1; 2; 3",
		},
		"but not another of its name": {
			[]string{call, input, step(8, "return", 0), leave, step(2, "", 0), call, step(9, "return", 0), leave}, "1; 2; 9 return",
		},
		"nor one that is named for other work": {
			[]string{`{"do":"call","name":"solve"}`, input, step(8, "return", 0), leave, step(2, "", 0)}, "1; 8 return; 2",
		},
		"nor one that fills the grid too": {
			[]string{call, input, access("write", 0, 0, 5), step(8, "", 0), leave, step(2, "", 0)}, "1; 8 a[0][0]=5; 2",
		},
		"a driver's lines": {
			[]string{step(10, "", 0), access("read", 0, 0, 1), `{"do":"print","text":"1"}`, step(11, "", 0), step(12, "", 0)},
			"1; 0 a[0][0]:1 prints",
		},
		"events that make no sense": {
			[]string{access("read", 50, 0, 1), access("write", 0, -9, 1), `{"do":"outside","name":"b","index":[1]}`, `{"do":"new"}`, step(2, "round", 5)},
			"1; 2 round",
		},
	} {
		if got := testenv.Story(build(t, append([]string{grid}, c.events...)...)); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func names(t *tape.Tape, step int) (all []string) {
	for _, index := range t.Steps[step].Views {
		all = append(all, t.Views[index].Name)
	}
	for _, v := range t.Steps[step].Values {
		all = append(all, v.Name+"="+v.Text)
	}
	return all
}

func TestScope(t *testing.T) {
	steps := build(t, `{"do":"value","name":"n","text":"2","global":true}`, `{"do":"value","name":"i","text":"0"}`, grid,
		`{"do":"call","name":"f"}`, `{"do":"grid","name":"b","id":7,"rows":[2,1]}`, `{"do":"value","name":"n","text":"5"}`, step(5, "call", 0),
		`{"do":"row","id":3,"cells":["0"]}`, `{"do":"strip","name":"a","id":3}`, `{"do":"step","line":6,"scope":["a"]}`,
		`{"do":"return"}`, step(2, "", 0))
	for i, want := range []string{"a n=2 i=0", "b n=5", "main.a a n=2", "a n=2 i=0"} {
		if got := strings.Join(names(steps, i), " "); got != want {
			t.Errorf("step %d shows %s, want %s", i, got, want)
		}
	}
	end := steps.Cursor()
	end.Seek(3)
	if got := fmt.Sprint(end.Rows(steps.Views[steps.Steps[3].Views[0]])); got != "[[3 4] [1 2]]" {
		t.Errorf("after the call swapped its rows, the caller's grid is %s", got)
	}
	if born := steps.Cells[len(steps.Cells)-1].Born; born != 2 {
		t.Errorf("the strip was born at step %d", born)
	}
}

func TestOnlyTheUsedCornerOfALargeArrayIsKept(t *testing.T) {
	var events, ids []string
	for id := 1; id <= 301; id++ {
		events, ids = append(events, fmt.Sprintf(`{"do":"row","id":%d,"len":301,"text":"0"}`, id)), append(ids, strconv.Itoa(id))
	}
	events = append(events, `{"do":"grid","name":"a","rows":[`+strings.Join(ids, ",")+`]}`, step(1, "", 0),
		access("write", 5, 40, 9), step(2, "", 0), `{"do":"outside","name":"a","index":[301,0]}`, `{"do":"end","ending":"crashed","line":3}`)
	steps := build(t, events...)
	view, end := steps.Views[0], steps.Cursor()
	end.Seek(1)
	if len(view.Rows) != 7 || view.Cols() != 42 || view.Whole.Cols != 301 || end.Rows(view)[5][40] != "9" || end.Rows(view)[6][41] != "0" {
		t.Errorf("%d×%d of %v: %v", len(view.Rows), view.Cols(), view.Whole, end.Rows(view))
	}
	if last := steps.Steps[2]; last.Line != 3 || *last.Outside != (tape.Outside{Row: 301, Label: "a[301][0]"}) {
		t.Errorf("it ends on %+v", last)
	}
}

func TestWhoPrinted(t *testing.T) {
	steps := build(t, step(1, "", 0), `{"do":"print","text":"ab"}`, step(2, "", 0),
		`{"do":"print","text":"c","at":1}`, `{"do":"print","text":"d\n"}`, step(3, "", 0), `{"do":"print","text":"e"}`)
	for offset, want := range []int{1, 1, 0, 2, 2, 3} {
		if got := steps.Printer(offset); got != want {
			t.Errorf("byte %d: step %d, want %d", offset, got, want)
		}
	}
	if !steps.Prints("abcd\r\ne") || steps.Prints("abcd\n") {
		t.Errorf("it printed %q", steps.Printed)
	}
}

func TestLimits(t *testing.T) {
	for ending, kept := range map[tape.Ending]int{tape.Returned: tape.Usual.Described, tape.Endless: 1000} {
		b := tape.NewBuilder(tape.Listing("a\nb\n"))
		for range tape.Usual.Described + 5 {
			b.Add(tape.Event{Do: "step", Line: 1})
		}
		b.Add(tape.Event{Do: "counts", Counts: []int64{0, 30_000, 7, 99}})
		b.Add(tape.Event{Do: "end", Ending: ending})
		b.Add(tape.Event{Do: "end", Ending: tape.Crashed})
		steps := b.Tape()
		if steps.Ending != ending || len(steps.Steps) != kept+1 || steps.Unseen != 30_007-kept || fmt.Sprint(steps.Counts) != "[0 30000 7]" {
			t.Errorf("%q: %d steps, %d unseen, counts %v", steps.Ending, len(steps.Steps), steps.Unseen, steps.Counts)
		}
	}
}

// Whatever is done to a strip, a cursor finds at each step what it then held.
func TestAStripIsReplayed(t *testing.T) {
	for seed := range uint64(200) {
		random, b := rand.New(rand.NewPCG(seed, 0)), tape.NewBuilder(tape.Listing("a"))
		var cells []string
		var want [][]string
		for range 60 {
			value, at := strconv.Itoa(random.IntN(3)), random.IntN(len(cells)+1)
			switch choice := random.IntN(7); {
			case choice < 3 || len(cells) == 0:
				cells = slices.Insert(cells, []int{0, len(cells), at}[choice%3], slices.Repeat([]string{value}, 1+random.IntN(3))...)
			case choice == 3:
				cells = cells[at:]
			case choice == 4:
				cells = cells[:at]
			case choice == 5:
				cells = slices.Concat(cells[at:], cells[:at])
			default:
				cells[at%len(cells)] = value
				b.Add(tape.Event{Do: "write", ID: 1, Name: "q", Index: []int{at % len(cells)}, Text: value})
			}
			b.Add(tape.Event{Do: "row", ID: 1, Cells: cells})
			b.Add(tape.Event{Do: "strip", ID: 1, Name: "q"})
			b.Add(tape.Event{Do: "step", Line: 1})
			want = append(want, slices.Clone(cells))
		}
		steps := b.Tape()
		cursor := steps.Cursor()
		for _, i := range random.Perm(len(want)) {
			cursor.Seek(i)
			if got := cursor.Rows(steps.Views[steps.Steps[i].Views[0]])[0]; !slices.Equal(got, want[i]) {
				t.Fatalf("seed %d, step %d: got %v, want %v", seed, i, got, want[i])
			}
		}
	}
}
