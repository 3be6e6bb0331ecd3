package explain_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/trace"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/lang/golang/rebuild"
	"example.com/gridlab/internal/lang/golang/rewrite"
	"example.com/gridlab/internal/tape"
)

// recorder builds testdata/traced.txt, and returns a function that records one of its cases.
func recorder(t *testing.T) func(name string) *tape.Tape {
	program, err := rebuild.Job{Source: "testdata/traced.txt", Rewrite: rewrite.Program, Dir: t.TempDir()}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return func(name string) *tape.Tape {
		path := filepath.Join(t.TempDir(), "tape")
		cmd := exec.Command(program, name)
		cmd.Env = append(os.Environ(), probe.TapeVariable+"="+path)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%.2000s", name, err, out)
		}
		steps, err := tape.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		return steps
	}
}

func TestTraces(t *testing.T) {
	record := recorder(t)

	t.Run("endings", func(t *testing.T) {
		for name, want := range map[string]string{
			"unmade": "Out of range: a[1][0]. Row 1 has no cells. Was it made? | a[1][0] = 5",
			"above":  "Out of range: a[-1][1]. The row is -1, but rows run from 0 to 1. | fmt.Println(a[r-1][1])",
			"strip":  "Out of range: ring[2]. Its indexes run from 0 to 1.", "divide": "divide by zero | fmt.Println(1 / n)",
			"exit": "status 3. | os.Exit(3) | kept", "loop": "Does the loop ever end? | for {",
			"recursion": "Does the recursion ever end?", "printing": "kept printing", "memory": "more and more memory",
		} {
			steps := record(name)
			line := strings.TrimSpace(steps.Source[steps.Steps[len(steps.Steps)-1].Line-1].Text)
			if got := fmt.Sprintf("%s | %s | %.20s", explain.TraceEnding(words.English, steps), line, steps.Printed); !strings.Contains(got, want) {
				t.Errorf("%s: got %s, want %s", name, got, want)
			}
			if html := string(explain.Trace(words.Korean, steps, explain.Options{})); strings.Contains(html, "%!") || len(html) > 200_000 {
				t.Errorf("%s: the player of %d bytes is garbled, or too heavy", name, len(html))
			}
		}
	})

	t.Run("every kind of grid, alike on every run", func(t *testing.T) {
		steps := record("kinds")
		var got []string
		for _, step := range steps.Steps {
			for _, a := range append(step.Reads, step.Writes...) {
				var places []string
				for _, index := range step.Views {
					for row, span := range steps.Views[index].Rows {
						if col := a.Cell - span.First; col >= 0 && col < span.Len {
							places = append(places, steps.Views[index].Label(row, col))
						}
					}
				}
				got = append(got, strings.Join(places, "=")+":"+a.Value)
			}
		}
		want := "names[1][0]:# g.board[0][1]=g.next.board[0][1]:true twice[0][0]=twice[1][0]=row[0]:1 " +
			"twice[0][1]=twice[1][1]=row[1]:2 twice[0][2]=twice[1][2]=row[2]:3 cells[0][1]:8"
		if strings.Join(got, " ") != want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
		}
		if explain.Trace(words.English, steps, explain.Options{}) != explain.Trace(words.English, record("kinds"), explain.Options{}) {
			t.Error("two runs gave different players")
		}
	})

	t.Run("weight", func(t *testing.T) {
		for name, least := range map[string]int{"long": 5000, "large": 200} {
			steps := record(name)
			html := explain.Trace(words.English, steps, explain.Options{})
			if t.Logf("%s: %d steps in %d bytes", name, len(steps.Steps), len(html)); len(steps.Steps) < least || steps.Unseen > 0 || len(html) > 300_000 {
				t.Errorf("%s: too heavy, or %d steps were dropped", name, steps.Unseen)
			}
		}
	})
}

func TestARecordingTakesMemoryForItsGridPlusItsSteps(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	steps := trace.Record(func(t *trace.Recorder) {
		a := t.Blank("a", 1000, 1000)
		for i := range 100 {
			a.Set(i*9, i*7, i+1)
		}
	})
	live := explain.Trace(words.English, steps, explain.Options{})
	runtime.ReadMemStats(&after)
	megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20
	if t.Logf("%d MB allocated in all", megabytes); megabytes > 300 || !strings.Contains(string(live), "101/101") {
		t.Error("too much memory, or steps were dropped")
	}
}
