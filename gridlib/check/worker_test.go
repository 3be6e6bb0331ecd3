//go:build unix

package check_test

import (
	"os"
	"os/exec"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

func TestAWorkerTakesTheBlow(t *testing.T) {
	const want = `wrong-answer "2 2 2" "ignores-r" "" "r is 2"
timeout "3 2 1" "" "" ""
timeout "2 2 1" "" "" "again\nagain\n"
crash "2 2 1" "" "stack overflow" ""
crash "2 2 1" "" "exit status 3" ""
crash "2 2 1" "" "elsewhere" ""
timeout "2 2 1000000000" "step-by-step" "" ""
crash -1 stack overflow
accepted 1
wrong-answer "2 2 1" "clockwise" "" ""
wrong-answer true
""
"timeout"
""
wrong-answer true
wrong-answer "2 2 1" "clockwise" "" ""
`
	testenv.Slow(t)
	// Only a file that the test itself reads keeps "go test" from repeating an old result.
	if _, err := os.ReadFile("testdata/cell/main.go"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CELL_FOLDER", t.TempDir())
	if got, err := exec.Command("go", "run", "./testdata/cell").CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("%v; got\n%s\nwant\n%s", err, got, want)
	}
}
