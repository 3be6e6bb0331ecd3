package judge

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/problems/rotate"
	"example.com/gridlab/internal/problems/scan"
)

type badInput struct{ input, want string }

var badInputs = map[Problem][]badInput{
	Rotate: {
		{"", `line 1: expected the header "N M R" (3 integers), but the input is empty`},
		{"\uFEFF \r\n```\n```\n", "line 1: expected the header"},
		{"\nhello\n", `line 2: expected the header "N M R" (3 integers), found "hello"`},
		{"7\n", `line 1: expected the header "N M R" (3 integers), found 1 value: "7"`},
		{"2 2 1\n", "line 2: expected 2 rows, found 0 before the input ended"},
		{"2 2 1\n1 2\n\n\n", "line 3: expected 2 rows, found 1"},
		{"2 3 1\n1 2 3\n4 5\n", "line 3: expected 3 values in row 2, found 2"},
		{"Input\r\r2 2 1\r1 2 3\r4\r", "line 4: expected 2 values in row 1, found 3"},
		{"2 2 1\n1 2 3 4\n5 6 7 8\n", "line 2: expected 2 values in row 1, found 4"},
		{"2 2 1\r\n1 2\r\n3 4\r\n5 6\r\n", `line 4: expected the input to end after 2 rows, found an extra row that starts with "5"`},
		{"2 2 1\n1 2\n3 4\nSample Output\n2 4\n1 3\n", `line 4: expected the input to end after 2 rows, found "Sample Output"; leave out`},
		{"2 2 1\n1 2\n\x1a3 4\n", `line 3: expected an integer at row 2, column 1, found "\x1a"`},
		{"2 3 1\n1 2\n3 4\n5 6\n", "line 2: expected 3 values in row 1, found 2"},
		{"3 2 1\n[[1,2,3],[4,5,6]]", "line 2: expected 2 values in row 1, found 3"},
		{"3 1 1\n1 2 3\n", "line 2: expected 1 value in row 1, found 3"},
		{"1 3 1\n1\n2\n3\n", "line 2: expected 3 values in row 1, found 1"},
		{"2 1\n0 0\n0 1\n", `line 1: expected the header "N M R" (3 integers), found 2 values: "2 1"; that looks like the header of the flags problem`},
		{"2 1\n00\n01\n", "flags problem"},
		{"1 1\n0\n", "flags problem"},
		{"1 2 3 4\n5 6 7 8\n", `line 1: expected the header "N M R" (3 integers), found 4 values`},
		{"2 2 1 1 2 3", "line 1: expected 4 values after the header (2×2), found 3"},
		{"2 2 1 1 2 3 4 5", "found 5"},
		{"2 2 1 1 2 x 4", `line 1: expected an integer at row 2, column 1, found "x"`},
		{"2 2 1 turns\n1 2\n3 4\n", `line 1: expected the header "N M R" (3 integers), found "2 2 1 turns"`},
		{"N=2 M=2 R=1\n1 2\n3 4\n", `line 1, "N=2 M=2 R=1", was read as a title`},
		{"2 2 x\n1 2\n3 4\n", `line 1: expected an integer for R, found "x"`},
		{"2.0,2.0,1.0\n1.0,2.0,\n3.0,4.0,5.0\n", `line 1: expected an integer for N, found "2.0"`},
		{"2,2,\"1,000\"\n1,2\n3,4\n", `line 1: expected plain integers, found "1,000"`},
		{"2 2 1e9\n1 2\n3 4\n", `line 1: expected an integer for R, found "1e9"; write it`},
		{"2 2 9223372036854775808\n1 2\n3 4\n", "line 1: expected an integer that fits in 64 bits for R"},
		{"0 2 1\n", "line 1: expected N to be at least 1, found 0"},
		{"2 -2 1\n", "line 1: expected M to be at least 1, found -2"},
		{"10001 10000 1\n", "line 1: expected at most 100,000,000 cells (the limit is 100 million), found 10001×10000"},
		{"4294967296 4294967296 1\n", "100,000,000"},
		{"2 2 1\n1 2.5\n3 4\n", `line 2: expected an integer at row 1, column 2, found "2.5"; write it`},
		{"2 2 1\n1 2\n3 4x\n", `line 3: expected an integer at row 2, column 2, found "4x"`},
		{"2 2 1\n1 2\n- 4\n", `line 3: expected an integer at row 2, column 1, found "-"`},
		{"2 2 1\n|1|2|\n|-|4|\n", `found "-"`},
		{"1 2 1\n1-2\n", `found "1-2"`},
		{"1 1 1\n(5)\n", `found "(5)"`},
		{"1 1 1\n\x1b[2J\n", `found "\x1b"`},
		{"1 1 1\n-9223372036854775809\n", "line 2: expected an integer that fits in 64 bits at row 1, column 1"},
		{"1 1 1\n" + strings.Repeat("0", 70000), "line 2: expected an integer"},
		{inUTF16(binary.LittleEndian, "\uFEFF1 1 1\n12")[:17], "line 2: expected an integer"},
		{inUTF16(binary.LittleEndian, "1 1 1\r\n12\r\n"), "save the file as UTF-8"},
		{inUTF16(binary.BigEndian, "1 1 1\n12"), "save the file as UTF-8"},
		{"1 2 1\n1\xa1\xa12\n", "save the file as UTF-8"},

		// Each of these could pass for a good input that means something else.
		{"3 3 x\n2 3 1\n4 5 6\n7 8 9\n", `line 1: expected an integer for R, found "x"`},
		{"N=3 M=3 R=1\n2 3 1\n4 5 6\n7 8 9\n", "line 1: expected the header"},
		{"3\n2 3 1\n4 5 6\n7 8 9\n", "line 1: expected the header"},
		{"Input: 4 1 0\n1\n1\n0\n5\n", "line 1: expected the header"},
		{"1 1\n2\n1\n", "line 1: expected the header"},
		{"1 4 x\n1 1 1 7\n", "line 1: expected an integer for R"},
		{"1 4 0\n1,5 2,5\n", `line 2: expected plain integers, found "1,5", which may be one number`},
		{"1 4 0\n1,5;2,5\n", `found "1,5"`},
		{"2 2 0\n1,500 2,500\n", `found "1,500"`},
		{"2 2 0\n1,500 2,500\n3,500 4,500\n", `line 2: expected plain integers, found "1,500"`},
		{"1 4 0\n1,500, 2,500\n", `found "1,500"`},
		{"1 2 0\n1,000\n", `found "1,000"`},
		{"1 2 0\n\"1,500\"\n", `found "1,500"`},
		{"1 2 0\n1'500\n", `found "1'500"`},
		{"1 1 1,500\n", `line 1: expected plain integers, found "1,500"`},
		{"2 2 1,000\n1 2\n3 4\n", `line 1: expected plain integers, found "1,000"`},
		{"1 2 0\n1,,2\n", "line 2: expected a value at row 1, column 2, found an empty cell"},
		{"2 2 0\n1,2,\n,3,4\n", "line 3: expected a value at row 2, column 1, found an empty cell"},
		{"2 2 0\n,1,2\n3,4,\n", "line 2: expected a value at row 1, column 1"},
		{"3 2 0\n[1 2 3; 4 5 6]\n", "line 2: expected one kind of separator"},
		{"1 2 0\n1\u200B2 3\n", "found 3; a zero-width character"},
		{"2 2 0\n[[1,2,3],[4]]\n", "line 2: expected 2 values in row 1, found 3"},
		{"2 2 0\n[[1,2,3,4]]\n", "in row 1, found 4"},
		{"2 2 0\n[[1,2],[],[3,4]]\n", "line 2: expected values between the brackets"},
		{"2 2 0\n[[1,2],\n[3,4", "line 3: expected a closing bracket"},
		{"2 2 0\n[1,2],[3,4]]", `line 2: expected an opening bracket before "]"`},
	},
	"spiral": {
		{"", `line 1: expected the header "N M" (2 integers), but the input is empty`},
		{"2 2 1\n1 2\n3 4\n", "rotate problem"},
		{"2 x\n1 2\n3 4\n", `line 1: expected the header "N M" (2 integers), found "2 x"; if this line is a title, delete it`},
		{"2 3\n1 2\n3 4\n5 6\n", "line 2: expected 3 values in row 1, found 2"},
	},
	"dust": {
		{"4 2 1\n0 0\n0 0\n0 0\n0 0\n", "line 2: expected a cleaner"},
		{"4 2 1\n0 0\n-1 0\n\n0 0\n-1 0\n", "line 5: expected -1 in just two cells of the first column"},
		{"4 2 1\n0 -1\n-1 0\n-1 0\n0 0\n", "found -1 in row 1, column 2"},
		{"4 2 1\n0 0\n0 0\n0 0\n-1 0\n", "line 5: expected at least one row above"},
		{"4 2 1\n0 0\n-1 0\n-1 0\n0 -2\n", "line 5: expected a value at row 4, column 2 from -1"},
	},
	"life": {
		{"501 1 1\n", "line 1: expected N to be at most 500 (the limit), found 501"},
		{"1 1 -1\n0\n", "line 1: expected T from 0 to 1,000, found -1"},
		{"2 3 1\n010\n012\n", `line 3: expected 0 or 1 at row 2, column 3, found "2"`},
	},
	Flags: {
		{"", `line 1: expected the header "N K" (2 integers), but the input is empty`},
		{"2 0\n0 0\n0 1\n", "line 1: expected K from 1 to 8, found 0; a flag counts at least one cloud"},
		{"Example 1\n2 9\n0 0\n0 1\n", "line 2: expected K from 1 to 8, found 9"},
		{"50001 1\n", "line 1: expected N to be at most 50,000 (the limit), found 50001"},
		{"2 x\n1 1\n0 1\n", `line 1, "2 x", was read as a title`},
		{"x 2\n0 0\n0 1\n", `line 2: expected N to be at least 1, found 0; line 1, "x 2", was read as a title`},
		{"2 2 1\n1 2\n3 4\n", `line 1: expected the header "N K" (2 integers), found 3 values: "2 2 1"; that looks like the header of the rotate problem`},
		{"300 300 1000\n1 2\n", "rotate problem"},
		{"1 1 1\n1\n", "rotate problem"},
		{"2 1\n0 0\n0 2\n", `line 3: expected 0 or 1 at row 2, column 2, found "2"`},
		{"2 1\n0 -1\n0 1\n", `found "-1"`},
		{"2 1\n0 1.0\n0 1\n", `found "1.0"`},
		{"3 1\n10 1\n0 0 0\n0 0 0\n", `line 2: expected 0 or 1 at row 1, column 1, found "10"`},
		{"2 1\n0 10\n0 0\n", `at row 1, column 2, found "10"`},
		{"2 1\n10 1\n0 0\n", `at row 1, column 1, found "10"`},
		{"1 1\n01\n", `found "01"`},
		{"3 1\n000\n020\n000\n", `line 3: expected 0 or 1 at row 2, column 2, found "2"`},
		{"3 1\n000\n01\n000\n", "line 3: expected 3 values in row 2, found 2"},
		{"3 1\n000\n0100\n000\n", "line 3: expected 3 values in row 2, found 4"},
		{"2 1\n0 0\n", "line 3: expected 2 rows, found 1"},
		{"2 1\n0 0\n0 1\n3\n", "line 4: expected the input to end after 2 rows"},
	},
}

// checkFault checks that err is an *problem.Error that says want, and that its Korean is whole.
func checkFault(t *testing.T, input string, err error, want string) {
	t.Helper()
	fault, ok := errors.AsType[*problem.Error](err)
	if !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("%.80q\n gave %v\n want %s", input, err, want)
		return
	}
	_, korean, _ := strings.Cut(fault.Korean(), ": ")
	if strings.Contains(fault.Error()+korean, "%!") || !strings.ContainsFunc(korean, func(c rune) bool { return unicode.Is(unicode.Hangul, c) }) {
		t.Errorf("a message is damaged:\n%s\n%s", fault, fault.Korean())
	}
}

func TestBadInputNamesItsLineAndCause(t *testing.T) {
	for p, cases := range badInputs {
		for _, c := range cases {
			out, err := solve(p, strings.NewReader(c.input))
			checkFault(t, c.input, err, c.want)
			if out != "" {
				t.Errorf("%.80q printed %q", c.input, out)
			}
		}
	}
}

// stalled stands for a pipe on which nothing more has arrived yet.
type stalled struct{ t *testing.T }

func (s stalled) Read([]byte) (int, error) {
	s.t.Error("the reader waited for more input")
	return 0, io.EOF
}

func TestLimitsAreRefusedBeforeTheRowsArrive(t *testing.T) {
	for p, header := range map[Problem]string{Rotate: "100000 100000 1\n", Flags: "50001 3\r"} {
		_, err := solve(p, io.MultiReader(strings.NewReader(header), stalled{t}))
		checkFault(t, header, err, "limit")
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestEndlessJunkIsRefused(t *testing.T) {
	for _, c := range []byte{0, 'x', '7'} {
		_, err := solve(Rotate, endless(c))
		checkFault(t, string(c), err, "line 1: expected")
	}
}

func TestMemoryFollowsTheDataNotTheHeader(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, input := range []string{"10000 10000 1\n1 2 3\n", "1 100000000 1\n1 99999999999\n", "100000000 1 1\n1\n"} {
		_, _, err := ReadRotate(strings.NewReader(input))
		checkFault(t, input, err, "found")
	}
	_, _, err := ReadFlags(strings.NewReader("50000 1\n" + strings.Repeat("0", 50000) + "\n"))
	checkFault(t, "one row of 50000", err, "found 1 before")
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 4<<20 {
		t.Errorf("allocated %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
}

func TestAFailedReadIsNoAnswer(t *testing.T) {
	broken := errors.New("broken")
	for _, input := range []string{"", "1 1 1\n12", inUTF16(binary.BigEndian, "\uFEFF1 1 1\n12")} {
		out, err := solve(Rotate, io.MultiReader(strings.NewReader(input), iotest.ErrReader(broken)))
		if out != "" || !errors.Is(err, broken) {
			t.Errorf("%q gave %q, %v", input, out, err)
		}
	}
}

// fullDisk fails after that many writes.
type fullDisk struct{ writes int }

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.writes--; d.writes < 0 {
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

func TestAFailedWriteIsAnError(t *testing.T) {
	for _, p := range []Problem{Rotate, Flags} {
		if err := p.Solve(&fullDisk{}, strings.NewReader(p.Samples()[0].Input)); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: %v", p, err)
		}
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	input := cleanInput("900 900 1", 900, 900, func() int64 { return 0 })
	for _, writes := range []int{0, 1, 2, 23, 24} {
		disk := fullDisk{writes}
		if err := Rotate.Solve(&disk, bytes.NewReader(input)); !errors.Is(err, io.ErrShortWrite) || disk.writes != -1 {
			t.Errorf("with room for %d writes: %v, and %d writes after it", writes, err, -1-disk.writes)
		}
	}
}

// ReadRotate does this where an int has 32 bits.
func TestNarrowIntegersOverflowLoudly(t *testing.T) {
	for _, input := range []string{"1 1 2147483648\n1\n", "1 1 1\n-2147483649\n"} {
		_, err := scan.New(strings.NewReader(input)).Matrix(rotate.Problem().Format, 32)
		checkFault(t, input, err, "fits in 32 bits")
	}
}
