package show_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/show"
)

func TestCellsFailOnlyOnAFalseClaim(t *testing.T) {
	rotate := func(a [][]int, r int) [][]int { return gridlib.Rotate(gridlib.FromRows(a), r).ToRows() }
	cells := map[string]struct {
		run    func()
		status int
		shows  string
	}{
		"right samples": {func() { show.RotateSamples(rotate) }, 0, "Sample 3 passes"},
		"wrong samples": {func() { show.RotateSamples(func(a [][]int, _ int) [][]int { return a }) }, 1, "Sample 2 fails"},
		"panic":         {func() { show.FlagsSamples(func(b [][]int, _ int) int { return b[9][9] }) }, 1, "panic: runtime error"},
		"true claim":    {func() { show.Same("<same>", [][]int{{1, 2}, {3, 4}}, gridlib.Sequence(2, 2)) }, 0, "&lt;same&gt;"},
		"false claim":   {func() { show.Same("sum", [][]int{{1, 2, 3, 4}}, gridlib.Sequence(2, 2)) }, 1, "Not true: sum"},
		"alt text":      {func() { show.Figure(`"Two"`, gridplot.Values([][]int{{1, 2}})) }, 0, `alt="&#34;Two&#34; 1×2: 1 2"`},
		"caption":       {func() { show.Figure("<b>") }, 0, "&lt;b&gt;</figcaption>"},
		"korean":        {func() { show.Language("ko"); show.Count([][]int{{1, 0}}, 1) }, 0, "정답은 1입니다"},
		"in an exercise": {func() {
			t.Setenv("GONB_TMP_DIR", t.TempDir()) // a copy of a cell has the kernel's folder, and not its pipe
			show.Text("a<b", 1)
			show.Figure("Two", gridplot.Values([][]int{{1, 2}}))
			show.Table([][]any{{"n", 3}})
		}, 0, "a<b 1\nTwo\nn 3\n"},
		"bad language": {func() { show.Language("kr") }, 2, `"kr", but must be`},
	}
	if name := os.Getenv("SHOW_TEST_CELL"); name != "" {
		cells[name].run()
		return
	}
	for name, cell := range cells {
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "SHOW_TEST_CELL="+name)
		out, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != cell.status || !strings.Contains(string(out), cell.shows) {
			t.Errorf("%s: %v, and no %q in %.300s", name, err, cell.shows, out)
		}
	}
}
