package python

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/tape"
)

// recordRun records a program, and checks that it printed what a plain run does.
func recordRun(t *testing.T, source, input string, limits tape.Limits) *tape.Tape {
	t.Helper()
	testenv.Slow(t)
	testenv.Need(t, "python3")
	w, err := lang.Open(t.Context(), lang.NewFile(Language(), "main.py", source))
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	record, err := recorder(t.Context(), w)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := record(t.Context(), input, limits)
	if err != nil {
		t.Fatal(err)
	}
	if steps.Ending.Stopped() {
		return steps
	}
	program, err := w.Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if plain, err := program.RunOnce(t.Context(), input, time.Minute); err != nil || !steps.Prints(plain.Output) {
		t.Errorf("it printed %q and ended on %q; a plain run printed %q, %v", steps.Printed, steps.Cause, plain.Output, err)
	}
	return steps
}

func TestStepsOfPython(t *testing.T) {
	for name, c := range map[string]struct{ source, input, want string }{
		"a swap in a loop on one line": {
			"a = [[1, 2], [3, 3]]\nfor r in range(2): a[r][0], a[r][-1] = a[r][1], a[r][0]", "",
			"1; 2 round; 2 a[0][1]:2 a[0][0]:1 a[0][0]=2 a[0][-1]=1; 2 round; 2 a[1][1]:3 a[1][0]:3 a[1][0]=3 a[1][-1]=3; 2 done",
		},
		"shared rows": {"a = [[0] * 2] * 2\na[0][1] += 5\nprint(*a[1])", "", "1; 2 a[0][1]:0 a[0][1]=5; 3 a[0][0]:0 a[0][1]:5 prints"},
		"a queue": {
			"from collections import deque\nq = deque([1, 2])\nq.append(q.popleft() + 2)\nq.popleft()\nq.appendleft(9)\nq.rotate()", "",
			"2; 3 q[0]:1 q[0]=2 q[1]=3; 4 q[0]:2; 5 q[0]=9; 6 q[0]=3 q[1]=9",
		},
		"rows of characters": {"b = ['.#', '..']\nif b[0][1] == '#':\n  b[1] = '*.'", "", "1; 2 true b[0][1]:#; 3 b[1][0]=*"},
		"rows of bytes":      {"b = [b'.#', b'..']\nx = b[0][1]", "", "1; 2 b[0][1]:35"},
		"a field in a slot": {
			"class B:\n  __slots__ = ('a',)\nb = B()\nb.a = [[1, 2]]\nb.a[0][0] = 5", "", "3; 4; 5 b.a[0][0]=5",
		},
		"a driver": {
			"def f(a):\n  a[0] = 5\n# gridlab's own lines start here\ndef drive():\n  b = [1]\n  f(b)\n  b[0] = 6\ndrive()", "",
			"1 call; 2 a[0]=5",
		},
		"a slice": {"a = [1, 2, 3]\na[:2] = a[1:]", "", "1; 2 a[1]:2 a[2]:3 a[0]=2 a[1]=3"},
		"input is one step": {
			"a = []\nfor _ in range(2):\n  a.append(list(map(int, input().split())))\nfor _ in range(2):\n  k = int(input())\n  a[k].reverse()",
			"1 2\n3 4\n0\n1\n", "1; 2 setup; 4 round; 5; 6 a[0][0]=2 a[0][1]=1; 4 round; 5; 6 a[1][0]=4 a[1][1]=3; 4 done",
		},
		"fields and recursion": {
			"class B:\n  def __init__(self): self.g = [[7]]\ndef f(b, n):\n  return f(b, n - 1) if n else b.g[0][0]\nf(B(), 1)", "",
			"2 call; 2; 3 call; 3 call; 4 return b.g[0][0]:7; 4 return; 5",
		},
		"a global in a thread": {
			"import threading\ng = [0]\ndef main():\n  g[0] = int(open(0).read())\n  exit()\nthreading.Thread(target=main).start()", "4",
			"2; 3 call; 4 g[0]=4; 6",
		},
		"a caught exception": {"a = [1]\ntry:\n  a[1] = 2\nexcept IndexError:\n  pass", "", "1; 3 caught; 5"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := testenv.Story(recordRun(t, c.source, c.input, tape.Usual)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestEndingsOfPython(t *testing.T) {
	for source, want := range map[string]string{
		"a = [[1, 2]]\ndef f(g):\n  g[0][2] = 0\nf(a)":                                   "crashed 3 IndexError: list assignment index out of range g[0][2]",
		"print(1)\nexit(0)\nprint(2)":                                                    "exited 2 0",
		"import sys\nsys.exit(3)":                                                        "exited 2 3",
		"while True:\n  try:\n    x = 1\n  except:\n    pass":                            "endless",
		"import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n  return f(n + 1)\nf(0)\n": "deep",
		"def f():\n  f()\nf()":                                                           "crashed",
		"while True: print('x' * 9999)":                                                  "flooded",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			steps := recordRun(t, source, "", tape.Limits{Described: 200, Steps: 200_000})
			last := steps.Steps[len(steps.Steps)-1]
			got := fmt.Sprint(steps.Ending, " ", last.Line, " ", steps.Cause)
			if last.Outside != nil {
				got += " " + last.Outside.Label
			}
			if !strings.HasPrefix(got, want) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestLinesAreCountedPastTheLimit(t *testing.T) {
	const source = "a = [0]\nfor i in range(500):\n  a[0] += i\nprint(a[0])"
	for _, limits := range []tape.Limits{{Described: 10, Steps: 9999}, {Steps: 9999, Timed: true}} {
		steps := recordRun(t, source, "", limits)
		if fmt.Sprint(steps.Counts) != "[0 1 501 500 1]" || steps.Unseen != 1003-limits.Described {
			t.Errorf("%+v: counts %v, and %d unseen", limits, steps.Counts, steps.Unseen)
		}
		end := steps.Cursor()
		end.Seek(len(steps.Steps) - 1)
		if limits.Timed && len(steps.Times) != 5 || !limits.Timed && end.Value(0) != "124750" {
			t.Errorf("%+v: times %v, cells %v", limits, steps.Times, steps.Cells)
		}
	}
}

func TestRecordingChangesNothing(t *testing.T) {
	source, err := os.ReadFile("testdata/tricky.txt")
	if err != nil {
		t.Fatal(err)
	}
	steps := recordRun(t, string(source), "2 3\n한글\nrest\n", tape.Usual)
	if steps.Ending != tape.Returned || !strings.HasSuffix(steps.Printed, "the end\n") {
		t.Errorf("%s: %s, after %s", steps.Ending, steps.Cause, steps.Printed)
	}
}
