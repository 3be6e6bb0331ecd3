package live_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
)

const program = ".live-program"

// reaching asks for storage, the page, and an address on the test's own host.
const reaching = `import js
input()
def request():
    r = js.XMLHttpRequest.new()
    r.open("GET", %q, False)
    r.send()
reached = 0
for reach in request, lambda: js.indexedDB.open("x"), lambda: js.localStorage, lambda: js.parent:
    try:
        reach()
        reached += 1
    except Exception:
        pass
print(f"origin {js.origin}, {reached} reached")`

func (r reader) openPlayground(page string) {
	r.Helper()
	r.open(page)
	r.waitFor(`document.querySelector(".live-program:not([hidden])")`)
}

func (r reader) check(source string) shown {
	r.Helper()
	r.paste(program, source)
	return r.press(program, "check")
}

// debugPython does what a student with a wrong program does.
func (r reader) debugPython() {
	r.Helper()
	wrong := string(read(r.T, "testdata", "corner.py.txt"))
	r.contains(r.check(wrong).Text, "Wrong answer", "N = 2, M = 2")
	r.contains(r.eval(`document.querySelector(".live-faulty").textContent`), "arr[i][k] = arr[i-1][k]")
	r.contains(r.eval("Playground.input"), "2 2 1\n")
	r.contains(r.press(program, "step").Text, "Wrong answer")
	r.expect("2", `document.querySelectorAll(".live-outputs .gl-trace").length`)
}

func TestPythonInThePlayground(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	var asked sync.Map
	files := http.FileServer(http.Dir(book(t)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		name, _, _ := strings.Cut(path.Base(request.URL.Path), "-")
		asked.Store(name, true)
		files.ServeHTTP(w, request)
	}))
	defer host.Close()
	wasAsked := func(name string) bool {
		_, was := asked.Load(name)
		return was
	}
	r.base = host.URL + "/"

	// A chapter's link brings its program, runs nothing, and keeps the reader's own.
	r.open("en/04-rotate-r-times.html")
	r.eval(`localStorage["gridlab-work-1/+playground/program"] = '{"source": "package main // mine", "base": ""}'`)
	r.openPlayground("en/" + r.eval(`document.querySelector("[data-title=Python] a[href*=program]").getAttribute("href")`))
	r.waitFor(`Reader.source(%s).includes("input")`, program)
	r.contains(r.eval(`document.querySelector(".live-earlier").textContent`), "// mine")
	if wasAsked("python") {
		t.Error("Python was loaded before any press")
	}
	r.contains(r.press(program, "run").Text, "That is the answer")

	r.debugPython()
	r.eval(`Playground.choose("flags")`)
	r.expect("null", `document.querySelector(".live-outputs .gl-verdict")`)
	for source, want := range map[string]string{
		"input()\nwhile True:\n    pass":                                              "Time-out",
		"input()\na = []\nwhile True:\n    a.append([0] * 10**7)":                     "MemoryError",
		"import sys\ninput()\nsys.setrecursionlimit(10**5)\ndef f():\n    f()\nf()\n": "RecursionError",
		"input()\nprint(1":    "line 2",
		"#include <iostream>": "you need the gridlab command",
	} {
		r.contains(r.check(source).Text, want)
	}
	// What one run leaves open must not close the input of the next.
	const redirected = "import sys\nsys.stdin = open('input.txt', 'r')\nprint(input()[:0] + '0')"
	if text := r.check(redirected).Text; !strings.Contains(text, "Wrong answer") || strings.Contains(text, "OSError") {
		t.Errorf("a program that reads a file gets %s", text)
	}
	if text := r.check("def solution(board, k):\n    return deque(k)").Text; !strings.Contains(text, "NameError") || strings.Contains(text, "gridlab_drive") {
		t.Errorf("a function that crashes gets %s", text)
	}
	r.contains(r.run(program, fmt.Sprintf(reaching, host.URL+"/reached")).Text, "origin null, 0 reached")
	if wasAsked("compile") || wasAsked("reached") {
		t.Error("Python loaded the Go compiler, or made a request")
	}

	r.eval(`Playground.choose("example")`)
	r.contains(r.check("input()\nprint(0)").Text, "Wrong answer")
}

func TestPythonInFirefoxFromDisk(t *testing.T) {
	r := inFirefox(t)
	r.openPlayground("en/playground.html")
	r.debugPython()
}

func TestGoInThePlayground(t *testing.T) {
	t.Parallel()
	r := inChromium(t)
	r.openPlayground("en/playground.html#problem=flags")
	const crashing = "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tvar n, k int\n\tfmt.Scan(&n, &k)\n" +
		"\tboard := make([]int, n)\n\tfmt.Println(board[n])\n}"
	got := r.check(crashing)
	r.contains(got.Text, "out of range", "line 9")
	r.contains(strings.Join(got.HTML, ""), "gl-trace")
	r.expect("\tfmt.Println(board[n])", `document.querySelector(".live-faulty").textContent`)
	r.paste(program, "package main\n\nimport \"os\"\n\nfunc main() {}")
	r.expect("null", `document.querySelector(".live-outputs .gl-verdict")`)
	r.contains(r.press(program, "check").Text, "main.go:3", "not used")
}
