package folder

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/search"
)

// The problem of these tests gives a word, and asks whether it holds "aa".

func generate(_ string, args ...string) (problem.Outcome, error) {
	seed, _ := strconv.Atoi(args[0])
	size, _ := strconv.Atoi(args[1])
	random, word := rand.New(rand.NewPCG(uint64(seed), 0)), ""
	for range size {
		word += string("abc"[random.IntN(3)])
	}
	return problem.Printed(word + "\n"), nil
}

func solve(input string, _ ...string) (problem.Outcome, error) {
	return problem.Printed(fmt.Sprintf("has aa: %v\n", strings.Contains(input, "aa"))), nil
}

func judge(l words.Lang, solution, generator, learner Run) (search.Verdict, error) {
	f := Folder{Name: "pairs", Solution: "solution.py", Generator: "generate.py", Samples: []Sample{
		{"samples/1", problem.Sample{Input: "cccccccccccccaaccc", Output: "has  aa:\ntrue"}},
	}}
	p, err := f.Problem(l, solution, generator)
	if err != nil {
		return search.Verdict{}, err
	}
	return search.Search{Problem: p, Parallel: 2, Runner: func(c problem.Case) (problem.Outcome, error) {
		return learner(c.String())
	}}.Run()
}

// failing is a program that does as run does, but has the outcome o where it is said to.
func failing(run Run, o problem.Outcome, where func(input string, args []string) bool) Run {
	return func(input string, args ...string) (problem.Outcome, error) {
		if where(input, args) {
			return o, nil
		}
		return run(input, args...)
	}
}

func always(string, []string) bool { return true }

func TestAnswersAreComparedByWords(t *testing.T) {
	v, err := judge(words.English, solve, generate, func(input string, _ ...string) (problem.Outcome, error) {
		return problem.Printed(fmt.Sprintf("has\r\naa:   %v", strings.Contains(input, "aa"))), nil
	})
	if err != nil || v.Kind != problem.Accepted || v.Passed < 50 {
		t.Errorf("%s on %d inputs (%v)", v.Kind, v.Passed, err)
	}
}

func TestTheSearchFindsTheShortestFailingInput(t *testing.T) {
	for want, where := range map[int]func(string, []string) bool{
		1:  always,
		3:  func(input string, _ []string) bool { return len(input) > 3 && input[0] == 'c' },
		47: func(input string, _ []string) bool { return len(input) > 47 },
	} {
		v, err := judge(words.English, solve, generate, failing(solve, problem.Printed("no"), where))
		if err != nil || v.Kind != problem.WrongAnswer || len(v.Case.String()) != want+1 {
			t.Fatalf("want %d letters; got %s on %q (%v)", want, v.Kind, v.Case, err)
		}
		again, _ := generate("", strconv.Itoa(v.Case.Text.Seed), strconv.Itoa(v.Case.Text.Size))
		if right, _ := solve(again.Output); again.Output != v.Case.String() || right.Output != v.Case.Expected() {
			t.Errorf("%v do not give %q and %q", v.Case.Sizes(), v.Case, v.Case.Expected())
		}
	}
}

func TestAFaultOfTheProblemIsNeverTheLearners(t *testing.T) {
	crash := problem.Outcome{Failure: problem.Crash, Log: "\x1b[2JIndexError"}
	long := func(input string, _ []string) bool { return len(input) > 60 }
	var calls atomic.Int64
	for want, programs := range map[string][2]Run{
		"solution.py fails the sample samples/1.in":   {failing(solve, problem.Printed("no"), always), generate},
		"solution.py failed on samples/1.in":          {failing(solve, crash, always), generate},
		"solution.py failed on what generate.py":      {failing(solve, crash, long), generate},
		"It did not end":                              {failing(solve, problem.Outcome{Failure: problem.Timeout}, long), generate},
		"generate.py failed, given seed 1 and size 1": {solve, failing(generate, crash, always)},
		"It printed nothing":                          {solve, failing(generate, problem.Printed(""), always)},
		"two different inputs for seed 13": {solve, func(_ string, args ...string) (problem.Outcome, error) {
			return generate("", fmt.Sprint(calls.Add(1)), "9")
		}},
		"the same input for every seed": {solve, failing(generate, problem.Printed("a"), always)},
	} {
		_, err := judge(words.English, programs[0], programs[1], solve)
		_, korean := judge(words.Korean, programs[0], programs[1], solve)
		both := fmt.Sprint(err, korean)
		if !strings.Contains(both, want) || !strings.Contains(both, "fault of its own") || !strings.Contains(both, "문제 자체") ||
			strings.Contains(both, "%!") || strings.Contains(both, "\x1b") {
			t.Errorf("want %q; got %s", want, both)
		}
	}
}

func TestLoad(t *testing.T) {
	load := func(contents map[string]string) (Folder, error) {
		files := fstest.MapFS{}
		for name, text := range contents {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		return Load(words.English, "p", files, func(file string) bool { return !strings.HasSuffix(file, ".class") })
	}
	f, err := load(map[string]string{
		"Solution.java": "", "Solution.class": "", "generate.py": "", "samples/.DS_Store": "",
		"README.md": "\xef\xbb\xbf## 섬\r\n\r\nCount.\r\n", "samples/a.in": "\xff\xfe1\x00\r\x00\n\x00", "samples/a.ans": "2",
	})
	title, statement := f.titled()
	if got := fmt.Sprintf("%s %s %s %q", f.Solution, title, statement, f.Samples); got != `Solution.java 섬 Count. [{"samples/a" {"1\n" "2"}}]` {
		t.Errorf("got %s (%v)", got, err)
	}
	for want, files := range map[string]map[string]string{
		"no generate.py":            {"solution.py": ""},
		"solution.cpp, solution.py": {"solution.py": "", "solution.cpp": ""},
		"samples/1.in is no part":   {"solution.py": "", "generate.py": "", "samples/1.in": "", "samples/1.out": ""},
	} {
		if _, err := load(files); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q; got %v", want, err)
		}
	}
}

func TestFindGrids(t *testing.T) {
	for text, want := range map[string]string{
		"2 3/1 2 3/4 5 6":                 "2: 1 2 3/4 5 6",
		"2 2/2 2/1 1":                     "2: 2 2/1 1",
		"3 2/1 2 3/4 5 6":                 "2: 1 2 3/4 5 6",
		"3 3 1/1 2 3/4 5 6/7 8 9/2 2 1":   "2: 1 2 3/4 5 6/7 8 9",
		"2 4/0110/1001":                   "2: 0 1 1 0/1 0 0 1",
		"2 2/10/11":                       "2: 1 0/1 1",
		"1 1/#":                           "2: characters 35",
		"2 3/#.S/0 0 1":                   "2: characters 35 46 83/48 48 49",
		"2/A B/C D":                       "2: characters 65 66/67 68",
		"2/3/1 2 3/4 5 6":                 "3: 1 2 3/4 5 6",
		"2/2 3/1 0 0/0 1 0/1 3/7 8 9":     "3: 1 0 0/0 1 0, 6: 7 8 9",
		"2 2/1 2/3 4/5 6/7 8":             "2: 1 2/3 4, 4: 5 6/7 8",
		"1 2 3/4 5 6/7 8 9":               "1: 1 2 3/4 5 6/7 8 9",
		"5/3 1 4 1 5":                     "",
		"4 3/1 2/2 3/3 4":                 "",
		"hello world":                     "",
		"9223372036854775807 -1/5 2/3 4/": "",
	} {
		var got []string
		for _, g := range findGrids(strings.ReplaceAll(text, "/", "\n")) {
			kind := map[bool]string{true: "characters "}[g.Characters]
			got = append(got, fmt.Sprintf("%d: %s%s", g.Line, kind, strings.ReplaceAll(g.Cells.String(), "\n", "/")))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
