//go:build linux || darwin

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/gridlab/internal/dev/testenv"
)

// A reader has JupyterLab open in a browser.
type reader struct {
	*testing.T
	ctx    context.Context
	lab    *testenv.Lab
	course string
}

// open writes a notebook whose cell 0 is the set-up cell, and shows it.
func (r reader) open(name string, sources ...string) {
	testenv.WriteNotebook(r.T, filepath.Join(r.course, name), sources...)
	r.lab.Open(r.ctx, r.T, name)
}

func (r reader) do(script string) { testenv.Eval[bool](r.ctx, r.T, script+", true") }

// start begins one of JupyterLab's commands, and command waits for it too.
func (r reader) start(name string) { r.do(`jupyterapp.commands.execute("` + name + `")`) }
func (r reader) command(name string) {
	testenv.Eval[bool](r.ctx, r.T, `jupyterapp.commands.execute("`+name+`").then(() => true)`)
}

func (r reader) choose(cell int) { r.do(fmt.Sprintf("(%s).content.activeCellIndex = %d", panel, cell)) }

func (r reader) outputs(cell int) string {
	return testenv.Eval[string](r.ctx, r.T, fmt.Sprintf("JSON.stringify(%s[%d].outputs.toJSON())", cells, cell))
}

func (r reader) run(cell int) string {
	r.choose(cell)
	r.command("notebook:run-cell")
	return r.outputs(cell)
}

// retype replaces a cell's code, and runs it.
func (r reader) retype(cell int, source string) string {
	r.do(fmt.Sprintf("%s[%d].sharedModel.setSource(%q)", cells, cell, source))
	return r.run(cell)
}

func (r reader) has(file string) bool {
	_, err := os.Stat(filepath.Join(r.course, file))
	return err == nil
}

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

func (r reader) failsInKorean() {
	r.open("session.ipynb",
		`func init() { show.Language("ko") }`, // as in the first release's set-up cell
		"func init() {}\n\n%%\nshow.Same(\"on purpose\", 1, 2)",
		"%%\nshow.Same(\"by mistake\", 1, 2)",
		"func init_language() { show.Language(\"ko\") }",
		fmt.Sprintf(pastedProgram, ""),
	)
	r.Log("Run All passes a cell that is meant to fail, and stops at a false claim. Both stay Korean.")
	r.do(cells + `[2].setMetadata("tags", ["raises-exception"])`)
	r.command("notebook:run-all-cells")
	testenv.WaitFor(r.ctx, r.T, cells+`[3].executionCount && `+cells+`.every(c => c.executionState !== "running")`)
	expect(r.T, r.outputs(2), "성립하지 않습니다: on purpose")
	expect(r.T, r.outputs(3), "성립하지 않습니다: by mistake")
	if shown := r.outputs(3); strings.Contains(shown, `"stream"`) {
		r.Errorf("the exit status stands twice: %s", shown)
	}

	r.run(4)
	// The kernel takes cells in order, so one that Run All had left it would have a count too.
	if counts := testenv.Eval[string](r.ctx, r.T, cells+".map(c => c.executionCount).join()"); counts != "1,2,3,4,5," {
		r.Errorf("the cells ran in the order %s", counts)
	}

	r.Log("A program that reads standard input is told how to get some.")
	expect(r.T, r.run(5), "표준 입력을 기다리고", "show.Input")
	expect(r.T, r.retype(5, fmt.Sprintf(pastedProgram, "show.Input(`6 7`)")), "product 42")
	expect(r.T, r.retype(5, "import \"example.com/gridlab/gridlib/judge\"\n\n%%\nshow.Input(`\n2 2 1\n1 x\n3 4\n`)\n"+
		"_, _, err := judge.ReadRotate(os.Stdin)\nshow.StopOn(err)"), "2번째 줄")

	r.Log("A newcomer's mistakes are explained.")
	if shown := r.retype(5, "func f() {\n\n%%\nf()"); !strings.Contains(shown, "1번째 줄의 {를 닫는") || strings.Contains(shown, "gonb-err") {
		r.Errorf("a missing brace gives %s", shown)
	}
	expect(r.T, r.retype(5, "%%\na := []int{1}\n_ = a[-1]"), "gonb-err", "a[len(a)-1]")
	expect(r.T, r.retype(5, "%%\na := []int{1}\n_ = a[len(a)]"), "길이가 1인 슬라이스의 1번")
}

func (r reader) changesTheirMind() {
	const check = "\n%%\nshow.Exercise(exercise.BottomRight, bottomRight)"
	r.open("mind.ipynb",
		"import \"example.com/gridlab/gridlib/exercise\"\nvar a, size = [][]int{{7}}, 1",
		"func bottomRight(a [][]int) int { return a[len(a)-1][len(a[0])-1] }"+check,
		"func helper() int { return bottomRight(a) }",
		"var corner = a[4][4]",
	)
	r.command("notebook:run-all-cells")
	testenv.WaitFor(r.ctx, r.T, cells+`[4].outputs.length && `+cells+`.every(c => c.executionState !== "running")`)
	expect(r.T, r.outputs(2), "gl-accepted")
	expect(r.T, r.outputs(4), "index out of range")

	r.Log("A misspelt answer is not judged by the one before it, and the panic stays in its own cell.")
	expect(r.T, r.retype(2, "func bottomright(a [][]int) int { return 0 }"+check), "undefined: bottomRight")
	shown := r.retype(2, "func bottomRight(a [][]int) int { show.Text(\"x\", 1); return 0 }"+check+"\nfmt.Println(\"gives\", helper())")
	expect(r.T, shown, "Wrong answer", "x 1", "gives 0")
	if strings.Contains(shown, "&lt;div") {
		r.Error("show.Text printed markup inside an exercise")
	}

	r.Log("A deleted cell is forgotten, and a name may change its kind.")
	r.choose(3)
	r.command("notebook:delete-cell")
	expect(r.T, r.retype(3, "%%\nhelper()"), "undefined: helper")
	expect(r.T, r.retype(3, "func size() int { return len(a) }\n%%\nfmt.Println(\"size\", size())"), "size 1")
	r.command("notebook:change-cell-to-markdown")
	r.command("docmanager:save")
	expect(r.T, r.retype(2, "%%\nfmt.Println(\"again\", size+1)"), "again 2")
}

func (r reader) restartsAndReloads() {
	r.Log("A restart drops the cells that were waiting.")
	r.open("restart.ipynb", "!touch running; while [ ! -e go-on ]; do sleep 0.1; done", "!touch waited", "!echo alive")
	r.start("notebook:run-all-cells")
	awaitEndless(r.T, r.course)
	testenv.Eval[bool](r.ctx, r.T, "("+panel+").sessionContext.restartKernel().then(() => true)")
	expect(r.T, r.run(3), "alive")
	if r.has("waited") {
		r.Error("a cell from before the restart ran after it")
	}

	r.Log("A reload does not.")
	r.start("notebook:run-all-cells")
	awaitEndless(r.T, r.course)
	r.do(`addEventListener("beforeunload", event => event.stopImmediatePropagation(), {capture: true})`)
	testenv.Do(r.ctx, r.T, chromedp.Navigate("about:blank"))
	write(r.T, filepath.Join(r.course, "go-on"), "")
	eventually(r.T, "the cell that waited", func() bool { return r.has("waited") })
	r.lab.Open(r.ctx, r.T, "restart.ipynb")
	expect(r.T, r.run(3), "alive")
}

func (r reader) opensATerminal() {
	testenv.Eval[bool](r.ctx, r.T, `jupyterapp.serviceManager.terminals.startNew().then(terminal => {
		terminal.send({type: "stdin", content: ["{ gridlab --version; go version; } >found.tmp 2>&1; mv found.tmp found; exit\r"]})
		return true
	})`)
	eventually(r.T, "the terminal", func() bool { return r.has("found") })
	said := read(r.T, filepath.Join(r.course, "found"))
	if !strings.HasPrefix(said, "gridlab ") || !strings.Contains(said, "go version go1") {
		r.Errorf("the terminal said:\n%s", said)
	}
}
