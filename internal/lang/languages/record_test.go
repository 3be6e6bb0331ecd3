package languages

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/tape"
)

type recording func(input string, limits tape.Limits) *tape.Tape

// recorded builds a file of testdata, and returns what records it.
// A run that finishes must print what a plain run does.
func recorded(t *testing.T, name, tool string) recording {
	t.Helper()
	testenv.Slow(t)
	testenv.Need(t, tool)
	file, err := Read("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	w, err := lang.Open(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	program, err := w.Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	record, err := file.Language.Recorder(t.Context(), w)
	if err != nil {
		t.Fatal(err)
	}
	return func(input string, limits tape.Limits) *tape.Tape {
		t.Helper()
		steps, err := record(t.Context(), input, limits)
		if err != nil {
			t.Fatal(err)
		}
		if steps.Finished() && steps.Printed != "" {
			plain, err := program.RunOnce(t.Context(), input, time.Minute)
			if err != nil || !steps.Prints(plain.Output) {
				t.Errorf("%s: it printed %q; a plain run printed %q, %v", input, steps.Printed, plain.Output, err)
			}
		}
		return steps
	}
}

// checkRuns compares the steps on some inputs, and the endings on others. Every story has the same before and after.
func checkRuns(t *testing.T, record recording, before, after string, stories, endings map[string]string) {
	t.Helper()
	for input, want := range stories {
		got := testenv.Story(record(input, tape.Usual))
		if got != before+want+after {
			t.Errorf("%s:\ngot  %s\nwant %s", input, got, before+want+after)
		}
	}
	for input, want := range endings {
		steps := record(input, tape.Limits{Described: 100, Steps: 500_000})
		last := steps.Steps[len(steps.Steps)-1]
		got := fmt.Sprint(steps.Ending, " ", last.Line, " ", steps.Cause)
		if last.Outside != nil {
			got += " " + last.Outside.Label
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: it ended as %q, want %q", input, got, want)
		}
	}
}

// checkCounts compares the counts of a run that only counts with the steps of one that describes them.
func checkCounts(t *testing.T, record recording, input string) {
	t.Helper()
	described, counted := record(input, tape.Usual), record(input, tape.Limits{Steps: 1000, Timed: true})
	want := make([]int64, len(counted.Counts))
	for _, step := range described.Steps[:len(described.Steps)-1] {
		want[step.Line]++
	}
	if fmt.Sprint(counted.Counts) != fmt.Sprint(want) || len(counted.Times) == 0 {
		t.Errorf("the counts are %v, want %v; the times are %v", counted.Counts, want, counted.Times)
	}
}

// checkPrinters compares each printed character, and the line that is given for it.
func checkPrinters(t *testing.T, steps *tape.Tape, want string) {
	t.Helper()
	var got []string
	for i, c := range steps.Printed {
		got = append(got, fmt.Sprintf("%c@%d", c, steps.Steps[steps.Printer(i)].Line))
	}
	if fmt.Sprint(got) != want {
		t.Errorf("the characters and their lines are %v, want %s", got, want)
	}
}

func TestRecordingJava(t *testing.T) {
	t.Parallel()
	record := recorded(t, "Steps.java", "javac")
	checkRuns(t, record, "15 call; 17 call; 17; ", " return; 15", map[string]string{
		"line":          "18 round; 18 a[1][1]:4 a[0][0]=4; 18 round; 18 a[1][0]:3 a[0][1]=3; 18 done; 18",
		"input 5 6 7 8": "19 setup row[0]=5 row[1]=6 row[0]=7 row[1]=8; 19",
		"copies":        "20 a[0][0]:1 a[0][1]:2 b[0]=1 b[1]=2; 20 a[1][0]:3 b[1]=3; 20 a[0][0]=1 a[0][1]=1; 20",
		"queue":         "21; 21 q[0]:7 q[2]=7; 21 q[2]:7 q[0]=7; 21",
		"points":        "22; 22 ps[0]=(1, 2); 22 ps[0]:(1, 2); 22",
		"lists":         "23; 23 l[0][1]:6 l[0][0]=6; 23",
		"text":          "24; 24; 24 rows[1][1]:# c[0]=#; 24",
		"fields": "12 call; 12 round; 12 true row[0]:3; 12 return row[0]:3; " +
			"11 call; 11 map[1][0]=3; 11 map[1][0]:3 map[1][0]=4; 25; 25",
		"lambda": "26; 26; 26 call; 26 a[1][1]:4 a[1][1]=9; 26; 26",
		"caught": "27 caught; 27 a[0][0]=0; 27",
	}, map[string]string{
		"outside": "crashed 40 ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2 a[1][2]",
		"exit":    "exited 41 3", "endless": "endless", "deep": "deep", "flood": "flooded",
	})
	checkCounts(t, record, "line")
	checkPrinters(t, record("buffers", tape.Usual), "[1@32 1@30  @30 2@31 !@35 5@38]")
}

func TestRecordingCPP(t *testing.T) {
	t.Parallel()
	record := recorded(t, "steps.cpp", "g++")
	checkRuns(t, record, "40 call; 40; 17 call; 17; ", " return; 40", map[string]string{
		"l":         "18 round; 18 a[1][1]:4 a[0][0]=4; 18 round; 18 a[1][0]:3 a[0][1]=3; 18 done; 18",
		"i 5 6 7 8": "19 setup b[0][0]=5 b[0][1]=6 b[1][0]=7 b[1][1]=8; 19",
		"c": "20 a[0][0]:1 a[0][1]:2 b[1][0]=1 b[1][1]=2; 20 a[1][1]:4 a[0][0]:1 a[1][1]=1 a[0][0]=4; " +
			"20 b[1][0]:1; 20 b[1][1]:2 b[1][0]=2; 20 b[1][1]=1; 20",
		"r": "14 call; 14 m[1][1]:4 b[0][1]=4; 21 b[0][1]:0; 21",
		"p": "22; 22; 22 a[1][1]:4 vla[1][1]=4 p[1][0]=4; 22",
		"v": "23; 15 call; 15; 15 m[1][0]:3 o[0][1]=3; 15 return; 23; " +
			"23 round; 23 round v[0][0]:0; 23 false; 23 round v[0][1]:3; 23 true; 23 prints; 23 done; " +
			"23 round; 23 round v[1][0]:0; 23 false; 23 round v[1][1]:0; 23 false; 23 done; 23 done; 23",
		"t": "24; 24; 24 s[1][1]:# seen[1]=1; 24",
		"q": "25; 25 q[0]:7 q[3]=7; 25; 25 q[2]:7 q[0]=7; 25",
		"s": "26; 26 q[0]=(1, 2); 13 call; 13 g[1][1]=2; 26 q[0]:(1, 2); 26",
		"f": "27; 27; 27 call; 27 v[1]=6; 27; 27",
		"b": "28; 28; 28; 28 b[0][1]=1; 28", // the rewriter misreads this line, and does with fewer probes there
		"x": "29; 29 caught; 29 v[0]=1; 29",
	}, map[string]string{
		"o": "crashed 30 ", "w": "crashed 31 segmentation fault a[90000000]",
		"e": "exited 32 3", "n": "endless", "d": "deep", "z": "flooded",
	})
	checkCounts(t, record, "l")
	if a := record("l", tape.Usual).Views[0]; a.Cols() != 4 || a.Whole.Rows != 1001 || a.Whole.Cols != 1001 {
		t.Errorf("%s is shown with %d columns of %v", a.Name, a.Cols(), a.Whole)
	}
	checkPrinters(t, record("u", tape.Usual), "[>@38 1@36  @36 2@37]")
}

func TestRecordingC(t *testing.T) {
	t.Parallel()
	record := recorded(t, "steps.c", "gcc")
	steps := record("1 2 3 4", tape.Usual)
	want := "7 call; 8; 9 setup a[0][0]=1 a[0][1]=2 a[1][0]=3 a[1][1]=4; 10; 6 call; 6 a[1][0]=8; 11; " +
		"12 v[1][0]:8 a[1][0]:3 g[1][2]:0 g[1][2]=11; 13 g[1][2]:11 g[0][9]:0 prints"
	if got := testenv.Story(steps); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if outside := steps.Steps[len(steps.Steps)-2].Outside; outside == nil || outside.Label != "g[1][-1]" {
		t.Errorf("the bad index that the program survived is %v", outside)
	}
}
