//go:build unix

package check_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

func TestAWorkerTakesTheBlow(t *testing.T) {
	const want = `wrong-answer "2 2 2" "ignores-r" "" "r is 2" in a copy
timeout "3 2 1" "" "" "" in a copy
timeout "2 2 1" "" "" "again\nagain\n" in a copy
crash "2 2 1" "" "stack overflow" "" in a copy
crash "2 2 1" "" "exit status 3" "" in a copy
crash "2 2 1" "" "elsewhere" "" in a copy
timeout "2 2 1000000000" "step-by-step" "" "" in a copy
crash -1 stack overflow
accepted 1
wrong-answer "2 2 1" "clockwise" "" "" in a copy
wrong-answer true
""
"timeout"
""
wrong-answer true
wrong-answer "2 2 1" "clockwise" "" "" here
`
	testenv.Slow(t)
	// Only a file that the test itself reads keeps "go test" from repeating an old result.
	if _, err := os.ReadFile("testdata/cell/main.go"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CELL_FOLDER", t.TempDir())
	out, err := exec.Command("go", "run", "./testdata/cell").CombinedOutput()
	got, wanted := strings.Split(string(out), "\n"), strings.Split(want, "\n")
	if err != nil || len(got) != len(wanted) {
		t.Fatalf("%v; got\n%s", err, out)
	}
	for i := range got {
		if got[i] != wanted[i] {
			t.Errorf("line %d of what the cell prints is %s, not %s", i+1, got[i], wanted[i])
		}
	}
}
