package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/problems/scan"
)

// solvePlainly uses none of the tuned code.
func solvePlainly(p Problem, input []byte) (string, error) {
	found, _ := catalog.Find(string(p))
	r := scan.New(bytes.NewReader(input))
	r.Plain = true
	in, err := r.Input(found.Format)
	if err != nil {
		return "", err
	}
	if p == Flags {
		return fmt.Sprintln(gridlib.CountFlags(in.Grid, in.Param)), nil
	}
	return fmt.Sprintln(found.Solve(in)), nil
}

// rotateBy is gridlib.Rotate for a number of turns that may not fit in an int.
func rotateBy(a gridlib.Grid[int64], turns int64) gridlib.Grid[int64] {
	rotated := a.Clone()
	for ring := range a.Rings() {
		for _, p := range ring.Cells() {
			rotated.Set(p, a.At(gridlib.Source(a, int(turns%int64(ring.Len())), p)))
		}
	}
	return rotated
}

// checkAgainstPlain wants the same answer or the same message, however the input arrives.
func checkAgainstPlain(t *testing.T, p Problem, input []byte) {
	t.Helper()
	want, wantErr := solvePlainly(p, input)
	if fault, ok := errors.AsType[*problem.Error](wantErr); wantErr != nil && (!ok || fault.Line < 1) {
		t.Fatalf("%s on %.300q: %v has no line", p, input, wantErr)
	}
	for _, r := range []io.Reader{bytes.NewReader(input), iotest.DataErrReader(iotest.OneByteReader(bytes.NewReader(input)))} {
		if got, err := solve(p, r); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Fatalf("%s on %.300q\n fast: %.100q, %v\nplain: %.100q, %v", p, input, got, err, want, wantErr)
		}
	}
}

// anySize draws values of every length, near each power of two too.
func anySize(random *rand.Rand, maxBits int) func() int64 {
	return func() int64 {
		v := random.Int64() >> (63 - random.IntN(maxBits+1))
		if random.IntN(8) == 0 {
			v = 1<<random.IntN(maxBits) - random.Int64N(2)
		}
		if random.IntN(5) == 0 {
			return -v
		}
		return v
	}
}

func TestRotateMatchesTheLibrary(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	random := rand.New(rand.NewPCG(1, 2))
	shapes := [][2]int{{901, 900}, {2, 40000}, {40000, 3}, {300, 131}}
	for i := range 81 {
		shapes = append(shapes, [2]int{1 + i/9, 1 + i%9})
	}
	for i, shape := range shapes {
		rows, cols, turns := shape[0], shape[1], anySize(random, 63)()
		a, draw := gridlib.New[int64](rows, cols), anySize(random, []int{30, 63, 33}[i%3])
		for p := range a.All() {
			// The first row is narrow and so is the last, so that wide values start and stop.
			if a.Set(p, draw()); rows > 9 && (p.Row == 0 || p.Row > 20) {
				a.Set(p, a.At(p)%1e9)
			}
		}
		got, err := solve(Rotate, strings.NewReader(fmt.Sprintf("%d %d %d\n%v\n", rows, cols, turns, a)))
		if err != nil || got != fmt.Sprintln(rotateBy(a, turns)) {
			t.Errorf("%d×%d by %d is wrong (%v)", rows, cols, turns, err)
		}
	}
}

func TestFlagsMatchTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, n := range []int{1, 2, 3, 7, 8, 9, 63, 64, 65, 127, 128, 129, 400} {
		board := gridlib.New[int](n, n)
		for p := range board.All() {
			board.Set(p, random.IntN(2))
		}
		histogram := gridlib.Histogram(board)
		for i, separator := range []string{" ", "", ",", "\t", " ", "  "} {
			k := 1 + (n+i)%8
			rows := replaced(" ", separator, "\n", []string{"\n", "\r\n", " \n"}[i%3])(board.String())
			input := fmt.Sprintf("%d %d\n%s\n", n, k, rows)
			if got, err := solve(Flags, strings.NewReader(input)); err != nil || got != fmt.Sprintln(histogram[k]) {
				t.Errorf("N = %d with %q gave %q, %v; want %d", n, separator, got, err, histogram[k])
			}
			if got, gotK, err := ReadFlags(strings.NewReader(input)); err != nil || gotK != k || !gridlib.Equal(got.Unpack(), board) {
				t.Errorf("N = %d with %q was misread (%v)", n, separator, err)
			}
		}
	}
}

// damaged returns a clean input, large enough for the short cuts, with each
// three bytes of edits used to change it in one place.
func damaged(seed uint64, edits []byte) (Problem, []byte) {
	random := rand.New(rand.NewPCG(seed, 0))
	p, rows, cols := Rotate, 1+random.IntN(8), 1+random.IntN(8)
	text := cleanInput(fmt.Sprint(rows, cols, random.IntN(99)), rows, cols, anySize(random, 34))
	if seed%2 == 1 {
		p, rows = Flags, []int{2, 3, 9, 17, 66}[random.IntN(5)]
		text = cleanInput(fmt.Sprint(rows, 1+random.IntN(8)), rows, rows, func() int64 { return random.Int64N(2) })
	}
	rewrites := []form{
		replaced(), replaced(), replaced("\n", "\r\n"), replaced("\n", " \n"), replaced("\n", " "), replaced(" ", ","),
		eachPart(replaced(), replaced(" ", "")), listed("", " ", " ", "\n"),
	}
	text = []byte(rewrites[random.IntN(len(rewrites))](string(text)))
	for ; len(edits) >= 3; edits = edits[3:] {
		at := (int(edits[0])<<6 | int(edits[1]>>2)) % (len(text) + 1)
		rest := text[min(at+int(edits[1]&1), len(text)):]
		text = bytes.Join([][]byte{text[:at], edits[2 : 2+edits[1]>>1&1], rest}, nil)
	}
	return p, text
}

func TestShortCutsMatchThePlainReader(t *testing.T) {
	const likely = "0123 \n\r\t,;-.\"[]|/:!x\x00\x10\x1a\xa0\xb0"
	random := rand.New(rand.NewPCG(5, 6))
	for seed := range uint64(6000) {
		var edits []byte
		for range seed / 2 % 4 {
			edits = append(edits, byte(random.Uint32()), byte(random.Uint32()), likely[random.IntN(len(likely))])
		}
		p, input := damaged(seed, edits)
		checkAgainstPlain(t, p, input)
	}
}

func FuzzDamagedInput(f *testing.F) {
	f.Add(uint64(0), []byte("\x00\x7f,"))
	f.Add(uint64(1), []byte("\x01\x7f\n"))
	f.Add(uint64(26), []byte("#.,"))                // an empty cell before the first row only
	f.Add(uint64(4), []byte("U\xa2\"\x91\xda\x1a")) // a message quotes the value before a Ctrl-Z
	f.Fuzz(func(t *testing.T, seed uint64, edits []byte) {
		p, input := damaged(seed, edits)
		checkAgainstPlain(t, p, input)
	})
}

func FuzzAnyText(f *testing.F) {
	for _, name := range catalog.Names() {
		for _, c := range badInputs[Problem(name)] {
			f.Add([]byte(c.input[:min(len(c.input), 200)]))
		}
		for _, sample := range Problem(name).Samples() {
			f.Add([]byte(sample.Input))
		}
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, name := range catalog.Names() {
			checkAgainstPlain(t, Problem(name), input)
		}
		if a, err := ReadMatrix(bytes.NewReader(input)); err == nil && a.Rows()*a.Cols() == 0 {
			t.Errorf("%q gave an empty matrix and no error", input)
		}
	})
}
