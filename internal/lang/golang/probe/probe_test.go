package probe_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/lang/golang/rebuild"
	"example.com/gridlab/internal/lang/golang/rewrite"
	"example.com/gridlab/internal/tape"
)

func TestWhatTheProbesSee(t *testing.T) {
	testenv.Slow(t)
	// The book's page puts such a line first, and it must not shift the others.
	source, err := os.ReadFile("testdata/cases.txt")
	path := filepath.Join(t.TempDir(), "main.go")
	if err != nil || os.WriteFile(path, append([]byte("//line cell.go:1:1\n"), source...), 0o600) != nil {
		t.Fatal("the cases cannot be copied:", err)
	}
	program, err := rebuild.Job{Source: path, Rewrite: rewrite.Program, Dir: t.TempDir()}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	record := func(name string, env ...string) *tape.Tape {
		saved := filepath.Join(t.TempDir(), "tape")
		cmd := exec.Command(program, name)
		cmd.Env = append(env, probe.TapeVariable+"="+saved)
		out, _ := cmd.CombinedOutput()
		steps, err := tape.Load(saved)
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return steps
	}

	for name, want := range map[string]string{
		"overlap":   "11; 12; 13 flat[1]=3 flat[2]=4; 14 flat[4]=4",
		"texts":     "18; 19 board[0][1]:가 board[0][0]=가 names[0][0]=c; 20; 21 dist[0][0][1]=5 dist[0][0]=[1 5]; 22 from[0][0]:{0 0} from[0][0]={0 7}",
		"recovered": "27; 28 call; 28 caught; 40",
	} {
		if got := testenv.Story(record(name)); !strings.Contains(got, want) {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, want)
		}
	}

	steps := record("counted")
	if got := fmt.Sprint(steps.Counts[32:35], steps.Printed); got != "[30001 30000 1]29999" || steps.Unseen == 0 {
		t.Errorf("past the limit it counted and printed %s", got)
	}
	steps = record("counted", "GRIDLAB_STEPS=500", "GRIDLAB_TIMED=1")
	if len(steps.Steps) != 1 || steps.Unseen != 500 || steps.Ending != tape.Endless || len(steps.Times) != len(steps.Counts) {
		t.Errorf("only counting: %d steps, %d unseen, ending %q", len(steps.Steps), steps.Unseen, steps.Ending)
	}
}
