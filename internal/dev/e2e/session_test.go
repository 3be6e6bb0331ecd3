//go:build linux || darwin

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// A judge's program, as a reader pastes it. The verb is a place for one more line.
const pastedProgram = `package main

import (
	"bufio"
	"fmt"
	"os"
)

var in = bufio.NewReader(os.Stdin)

func main() {
	%s
	var a, b int
	fmt.Fscan(in, &a, &b)
	fmt.Println("product", a*b)
}`

func TestAReadersSession(t *testing.T) {
	t.Parallel()
	ctx := testenv.Browser(t)
	course := testenv.Course(t)
	lab := testenv.StartLab(t, course)
	command := func(name string) { // and waits for it
		testenv.Eval[bool](ctx, t, `jupyterapp.commands.execute("`+name+`").then(() => true)`)
	}
	outputs := func(cell int) string {
		return testenv.Eval[string](ctx, t, fmt.Sprintf("JSON.stringify(%s[%d].outputs.toJSON())", cells, cell))
	}
	run := func(cell int) string {
		testenv.Eval[int](ctx, t, fmt.Sprintf("(%s).content.activeCellIndex = %d", panel, cell))
		command("notebook:run-cell")
		return outputs(cell)
	}
	testenv.WriteNotebook(t, filepath.Join(course, "session.ipynb"),
		`func init() { show.Language("ko") }`, // as in the first release's set-up cell
		"func init() {}\n\n%%\nshow.Same(\"on purpose\", 1, 2)",
		"%%\nshow.Same(\"by mistake\", 1, 2)",
		"func init_language() { show.Language(\"ko\") }\n\n%%\nfmt.Println(\"went on\")",
		fmt.Sprintf(pastedProgram, ""),
		fmt.Sprintf(pastedProgram, "show.Input(`6 7`)"),
		"import \"example.com/gridlab/gridlib/judge\"\n\n%%\nshow.Input(`\n2 2 1\n1 x\n3 4\n`)\n_, _, err := judge.ReadRotate(os.Stdin)\nshow.StopOn(err)",
	)
	lab.Open(ctx, t, "session.ipynb")

	t.Log("Run All passes a cell that is meant to fail, and stops at a false claim. Both stay Korean.")
	testenv.Eval[bool](ctx, t, cells+`[2].setMetadata("tags", ["raises-exception"]), true`)
	command("notebook:run-all-cells")
	testenv.WaitFor(ctx, t, cells+`[3].executionCount && `+cells+`.every(c => c.executionState !== "running")`)
	expect(t, outputs(2), "성립하지 않습니다: on purpose")
	expect(t, outputs(3), "성립하지 않습니다: by mistake")
	// The kernel takes cells in order, so any that Run All had left it would come before this one.
	expect(t, run(4), "went on")
	if counts := testenv.Eval[string](ctx, t, cells+".map(c => c.executionCount).join()"); counts != "1,2,3,4,5,,," {
		t.Errorf("the cells ran in the order %s", counts)
	}

	t.Log("A program that reads standard input is told how to get some.")
	expect(t, run(5), "표준 입력을 기다리고", "show.Input")
	expect(t, run(6), "product 42")
	expect(t, run(7), "2번째 줄")

	t.Log("A restart drops the cells that were waiting.")
	testenv.WriteNotebook(t, filepath.Join(course, "restart.ipynb"), endless, "!touch waited", "!echo alive")
	lab.Open(ctx, t, "restart.ipynb")
	testenv.Eval[bool](ctx, t, `jupyterapp.commands.execute("notebook:run-all-cells"), true`)
	awaitEndless(t, course)
	testenv.Eval[bool](ctx, t, "("+panel+").sessionContext.restartKernel().then(() => true)")
	expect(t, run(3), "alive")
	if _, err := os.Stat(filepath.Join(course, "waited")); err == nil {
		t.Error("a cell from before the restart ran after it")
	}

	t.Log("The terminal has gridlab and go.")
	testenv.Eval[bool](ctx, t, `jupyterapp.serviceManager.terminals.startNew().then(terminal => {
		terminal.send({type: "stdin", content: ["{ gridlab --version; go version; } >found.tmp 2>&1; mv found.tmp found; exit\r"]})
		return true
	})`)
	found := filepath.Join(course, "found")
	eventually(t, "the terminal", func() bool { _, err := os.Stat(found); return err == nil })
	if said := read(t, found); !strings.HasPrefix(said, "gridlab ") || !strings.Contains(said, "go version go1") {
		t.Errorf("the terminal said:\n%s", said)
	}
}
