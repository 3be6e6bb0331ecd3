package live_test

import (
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// rotating returns a cell that checks a function with this body.
func rotating(body string) string {
	return "func turn(a [][]int, r int) [][]int {\n\t" + body + "\n}\n\n%%\nshow.CheckRotate(turn)"
}

var endlessRotate = rotating("for {\n\t}")

func TestMistakesNameTheirLine(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	r.open(c.page)
	r.contains(r.run(e.box, "%%\nx := 1\nfmt.Println(x, y)").Failure, "does not compile", "line 3", "undefined: y")
	r.expect("fmt.Println(x, y)", `document.querySelector(".live-faulty").textContent`)
	r.contains(r.run(e.box, "x := 1").Failure, "line 1", "%%")
	got := r.run(e.box, "func at(a []int, i int) int {\n\treturn a[i]\n}\n\n%%\nfmt.Println(\"<b>전\")\nat(nil, 2)")
	r.contains(got.Failure, "index out of range [2]", "line 2", "return a[i]", "line 7", "less than the length")
	r.contains(got.Stdout, "<b>전")
	r.contains(r.run(e.box, "%%\nx := 3\nwhile (x > 0) {\n\tx--\n}").Failure, "line 3", "Go has no while")
	if said := r.run(e.box, "func input() int { return y }\n\n%%\ninput()").Failure; !strings.Contains(said, "undefined: y") || strings.Contains(said, "another language") {
		t.Errorf("Go with a function named input gets: %s", said)
	}
	r.contains(r.run(e.box, "n, m = map(int, input().split())").Failure, "another language")
	r.contains(r.run(e.box, "%%\nos.Exit(3)").Failure, "status 3")
	r.contains(r.run(e.box, "!ls").Text, "real machine", "!ls")
	r.contains(r.run(e.box, "%%\nfmt.Println(new(big.Int).Lsh(big.NewInt(1), 70))").Stdout, "1180591620717411303424")
	r.contains(r.run(e.box, "%%\nshow.Input(`4 5`)\nvar a, b int\nfmt.Scan(&a, &b)\nfmt.Println(a * b)").Stdout, "20")
	r.contains(r.run(e.box, "%%\nvar depth func(int) int\ndepth = func(n int) int {\n\tif n == 0 {\n\t\treturn 0\n\t}\n\treturn depth(n-1) + 1\n}\nfmt.Println(depth(1e6))").Stdout, "1000000")

	// The first cell that is run may lie below a broken one.
	r.paste(".setup", "func broken() int { return true }\n\nfunc fine() int { return 5 }")
	r.contains(r.run(e.box, "%%\nfmt.Println(fine())").Stdout, "5")
	r.contains(r.run(e.box, "%%\nfmt.Println(broken())").Failure, "line 1 of a cell above")
	r.eval(`document.querySelector(".live-place").click()`)
	r.expect("true", `document.activeElement.closest(".setup").open`)
}

func TestRunawayCells(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	r.open(c.page)
	for source, want := range map[string]string{
		"func f(n int) int {\n\treturn f(n+1) + 1\n}\n%%\nf(0)":          "Stack overflow",
		"%%\nfor {\n\tfmt.Println(strings.Repeat(\"again \", 200))\n}":   "kept printing",
		"%%\nfor {\n\tshow.Text(1)\n}":                                   "kept printing",
		"%%\nvar a [][]int\nfor {\n\ta = append(a, make([]int, 1e7))\n}": "out of memory",
		"%%\nselect {}": "deadlock",
	} {
		r.contains(r.run(e.box, source).Failure, want)
	}
	if testenv.Exhaustive() { // it waits for the time limit
		r.contains(r.run(e.box, "%%\nfor {\n}").Failure, "still running after")
	}

	r.paste(e.box, "%%\nfmt.Println(\"started\")\nfor {\n}")
	r.eval("Reader.press(%s, 'run')", e.box)
	r.waitFor(`document.querySelector(".live-outputs .stdout")?.textContent === "started\n"`)
	r.eval("Reader.press(%s, 'stop')", e.box)
	r.waitFor(`Reader.desk(%s).dataset.state === "done"`, e.box)
	r.contains(r.eval("document.querySelector(%s).innerText", e.box), "started", "Stopped")
	r.contains(r.run(e.box, "%%\nfmt.Println(6 * 7)").Stdout, "42")
}

func TestRunawayFunctionsGetVerdicts(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	c, e := firstExercise(t, "en")
	r.open(c.page)
	const right = "\n\treturn gridlib.Rotate(gridlib.FromRows(a), r).ToRows()"
	narrow := func(fault string) string {
		return rotating("for len(a) == 3 && len(a[0]) == 2 {\n\t\t" + fault + "\n\t}" + right)
	}
	const input = "N = 3, M = 2"
	cases := [][]string{
		{narrow("a[0][0] = a[0][1]"), "Time", input, "Step through"},
		{narrow("turn(a, r)"), "overflow", input},
		{narrow("os.Exit(4)"), "exit status 4", input},
		{narrow("a[3][0] = 1"), "out of range", input, "a[3][0] = 1", "Step through"},
		{"var calls int\n" + rotating("if calls++; calls > 1 {\n\t\treturn a\n\t}"+right), "keeps something"},
	}
	if testenv.Exhaustive() { // each waits for the time limit
		cases = append(cases,
			[]string{narrow(`fmt.Println("again")`), "Time", input, "again"},
			[]string{narrow("a[0] = make([]int, 1<<28)"), "Time", input})
	}
	for _, c := range cases {
		source, wants := c[0], c[1:]
		got := r.run(e.box, source+"\nshow.Text(\"after\")")
		r.contains(got.Text, wants...)
		if got.Failure != "" || strings.Count(got.Text, "after") == 0 || strings.Count(strings.Join(got.HTML, ""), `class="gl-verdict`) != 1 {
			t.Errorf("want one verdict, and the cell to go on; got %.1000q\n%s", got.Text, source)
		}
	}
}
