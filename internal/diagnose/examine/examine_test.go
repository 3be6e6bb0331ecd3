package examine

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/diagnose/stage"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/search"
)

// examined checks a program of testdata on the samples and the lighter inputs, with no search for a repair.
func examined(t *testing.T, name, file string) diagnose.Result {
	t.Helper()
	testenv.Slow(t)
	archive, err := txtar.ParseFile("testdata/wrong.txtar")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), file)
	at := slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == file })
	if err := os.WriteFile(path, archive.Files[at].Data, 0o600); err != nil {
		t.Fatal(err)
	}
	testenv.Need(t, languages.Of(file).Tools.Programs...)
	p := *testenv.Problem(name)
	all := p.Inputs
	p.Mistakes, p.Inputs = nil, func(random *rand.Rand) []problem.Input {
		light := slices.DeleteFunc(all(random), func(in problem.Input) bool { return in.Cells() > 40 || in.Param > 3 })
		light = light[:min(len(light), 12)]
		if name == "rotate" { // a shape that is wider than it has rings, and one with two rings
			light = append(light, problem.Input{Grid: gridlib.Sequence(2, 4), Param: 1}, problem.Input{Grid: gridlib.Sequence(4, 4), Param: 1})
		}
		return light
	}
	r, err := Examiner{Search: search.Search{Problem: &p}, TimeLimit: 5 * time.Minute}.Source(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func sentences(t *testing.T, findings []diagnose.Finding) (all string) {
	t.Helper()
	for _, f := range findings {
		if all += f.Sentence.English + "\n"; strings.Contains(f.Sentence.English+f.Sentence.Korean, "%!") || f.Sentence.Korean == "" {
			t.Errorf("a sentence is damaged: %q", f.Sentence)
		}
	}
	return all
}

func TestEachKindOfEvidence(t *testing.T) {
	for _, test := range []struct {
		problem, file string
		line          int
		evidence      string
		says          string
	}{
		{"rotate", "corner_never_put_back.py", 8, "write", "line 8, which kept it in tmp"},
		{"rotate", "sides_out_of_order.py", 16, "write", "read arr[1][1] after line 12 had overwritten it"},
		{"rotate", "deque_not_cleared.py", 4, "write", "q first appears on line 4, outside that loop"},
		{"rotate", "indexes_swapped.cpp", 18, "write", "line 18 put it into a[0][1]"},
		{"rotate", "debug_print.py", 6, "print", "Without that, all"},
		{"rotate", "prompt_and_bug.py", 8, "write", "Line 1 prints “Enter the sizes:”"},
		{"rotate", "never_turns.py", 3, "unreached", "The loop on line 3 never made a round"},
		{"rotate", "result_is_local.py", 4, "unreached", "The right answer is in the grid “a” that line 4 made"},
		{"rotate", "one_round_more.py", 3, "write", "Then the loop on line 3 began another round"},
		{"rotate", "far_edges_fixed.py", 9, "write", "Later the loop on line 9 began another round, and line 10 overwrote"},
		{"rotate", "StopsByColumns.java", 17, "write", "Every cell was right after line 15. Then the loop on line 17"},
		{"rotate", "stops_by_columns.c", 13, "write", "Every cell was right after line 11. Then the loop on line 13"},
		{"rotate", "one_row.py", 3, "write", "Since line 3, b[0] and b[1] are one and the same row"},
		{"life", "rebinds.py", 8, "unreached", "The right answer is in the grid"},
		{"rotate", "corners_twice.py", 6, "write", "Line 6 put (0, 1) into cells, though line 5 had already put it there"},
		{"flags", "counts_a_list.py", 7, "print", "depends on flags from line 7"},
		{"spiral", "one_lap.py", 4, "print", "After the last right value, the loop on line 4 ended"},
		{"flags", "wraps_round.py", 9, "crash", "A negative index counts from the other end"},
		{"squares", "outer_ring_only.py", 9, "stage", "no line has put a new value into t[1][1]"},
		{"spiral", "last_row_twice.cpp", 12, "print", "Line 12 printed the first value too many"},
		{"flags", "count_not_reset.py", 7, "write", "The last fresh value of cnt came from line 7"},
		{"flags", "reads_outside.c", 10, "crash", "index -1"},
		{"flags", "catches.py", 5, "crash", "The program caught it"},
		{"life", "life_in_place.py", 4, "stage", "line 7 read a[0][0] after line 8 had changed it"},
		{"dust", "dust_spreads_in_place.py", 17, "stage", "the room after the spreading of second 1"},
		{"dust", "dust_sides_out_of_order.py", 26, "stage", "after line 25 had overwritten it"},
		{"squares", "NotRestored.java", 27, "stage", "nothing had put it back"},
		{"squares", "one_backup.py", 18, "stage", "line 18 had left the grid as the matrix after turn"},
		{"squares", "copied_once.py", 7, "stage", "was out of date: line 7 had set it before"},
		{"flags", "always_continues.py", 8, "write", "The test on line 8 was always true"},
		{"rotate", "numbered_cases.py", 7, "write", "which line 7 had read from a[0][0]"},
		{"life", "numbered_life.py", 8, "stage", "does not build the board after generation 1"},
		{"life", "one_generation_more.py", 7, "stage", "only in passing"},
	} {
		t.Run(test.file, func(t *testing.T) {
			t.Parallel()
			r := examined(t, test.problem, test.file)
			lines, said := diagnose.Lines(r.Findings), sentences(t, r.Findings)
			if !slices.Contains(lines, diagnose.Line{Line: test.line, Evidence: test.evidence}) || !strings.Contains(said, test.says) {
				t.Errorf("%s on\n%s%v\n%s", r.Kind, r.Case, lines, said)
			}
			if best := diagnose.Best(r.Findings); r.Tape == nil || best != nil && best.At.Step >= len(r.Tape.Steps) {
				t.Errorf("the player cannot stand at %+v", best)
			}
		})
	}
}

func TestWhatOnlyReadsTheInputIsNotBlamed(t *testing.T) {
	for _, test := range []struct {
		problem, file string
		lastReading   int
	}{{"rotate", "reads_words.py", 6}, {"rotate", "own_reader.c", 16}, {"spiral", "pops_rows.py", 2}} {
		r := examined(t, test.problem, test.file)
		lines, said := diagnose.Lines(r.Findings), sentences(t, r.Findings)
		reads := func(l diagnose.Line) bool { return l.Line <= test.lastReading }
		if len(lines) == 0 || slices.ContainsFunc(lines, reads) || strings.Contains(said, "negative index") {
			t.Errorf("%s: %v\n%s", test.file, lines, said)
		}
	}
}

func TestWhatIsSetAsideIsStillInWhatWasPrinted(t *testing.T) {
	r := examined(t, "rotate", "prompt_and_bug.py")
	if r.Printed != "Enter the sizes: "+r.Got.Output || !strings.Contains(r.Source, "Enter the sizes") {
		t.Errorf("it printed %q, and %q without the prompt", r.Printed, r.Got.Output)
	}
}

func TestARightGridThatIsPrintedWronglyIsNotBlamed(t *testing.T) {
	r := examined(t, "rotate", "prints_one_row.py")
	if said := sentences(t, r.Findings); strings.Contains(said, "should") || diagnose.Lines(r.Findings)[0].Line != 10 {
		t.Errorf("got %s", said)
	}
}

func TestNothingIsConcludedFromARecordingThatDiffers(t *testing.T) {
	r := examined(t, "flags", "two_voices.py")
	if said := sentences(t, r.Findings); r.Tape != nil || len(diagnose.Lines(r.Findings)) > 0 || !strings.Contains(said, "nothing is concluded") {
		t.Errorf("got %s", said)
	}
}

func TestAProgramWithNoGridOfCountsGetsNoClaimOfOne(t *testing.T) {
	r := examined(t, "flags", "counts_clouds.py")
	if r.Tape == nil || slices.ContainsFunc(r.Findings, func(f diagnose.Finding) bool { return f.Evidence == "stage" }) {
		t.Errorf("got %s", sentences(t, r.Findings))
	}
}

func TestTheTimeOfASlowProgram(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	for source, want := range map[string]int{
		"n, m, r = map(int, input().split())\nx = list(range(9999))\nfor i in range(n * m):\n    y = x.index(9998)\n    z = y\n": 4,
		"n, m, r = map(int, input().split())\nx = 0\nfor _ in range(r):\n    for i in range(n * m):\n        x += i\n":           3,
	} {
		program, err := machine.Build(t.Context(), lang.NewFile(languages.Of("a.py"), "a.py", source), 0)
		if err != nil {
			t.Fatal(err)
		}
		late := search.Verdict{Kind: problem.Timeout, Slow: true, Case: testenv.Case("rotate", gridlib.Sequence(300, 300), 1000)}
		r, err := Examiner{}.explain(t.Context(), program, diagnose.Result{Verdict: late})
		program.Close()
		lines, said := diagnose.Lines(r.Findings), sentences(t, r.Findings)
		if err != nil || !slices.Contains(lines, diagnose.Line{Line: want, Evidence: "time"}) || !strings.Contains(said, "times as many") {
			t.Errorf("%v, %v\n%s", err, lines, said)
		}
	}
}

func TestTheFirstRoundThatDiffersFromARightSolution(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const source = `n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
for second in range(t):
    b = [[0] * m for _ in range(n)]
    for i in range(n):
        for j in range(m):
            b[i][j] = a[i][j] + a[i][j - 1]
            b[i][j] %= 100
    a = b
print(sum(map(sum, a)))
`
	build := func(text string) *machine.Program {
		program, err := machine.Build(t.Context(), lang.NewFile(languages.Of("a.py"), "a.py", text), time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(program.Close)
		return program
	}
	program, c := build(strings.Replace(source, "%= 100", "%= 21", 1)), testenv.Case("rotate", gridlib.Sequence(2, 3), 4)
	got, err := program.Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	pass := Examiner{Solution: build(source)}.newPass(t.Context(), program,
		search.Verdict{Kind: problem.WrongAnswer, Case: c, Got: got})
	pass.Run(t.Context(), stage.Analyzer)
	said := sentences(t, pass.Found)
	if !strings.Contains(said, "after round 1 of its loop. Your program does not build the right solution's b after round 2") ||
		diagnose.Lines(pass.Found)[0].Line != 8 {
		t.Errorf("%v\n%s", diagnose.Lines(pass.Found), said)
	}
}
