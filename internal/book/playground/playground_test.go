package playground

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
)

func TestEveryProblemIsListedSolvedAndDrawn(t *testing.T) {
	listed := Problems(words.Korean)
	if len(listed) != len(catalog.All()) {
		t.Fatalf("%d problems are listed", len(listed))
	}
	for _, p := range listed {
		s := Solve(words.Korean, p.Name, p.Samples[0].Input, true)
		if s.Answer != p.Samples[0].Output || !strings.Contains(string(s.Figure), "<img") || len(p.Statement) < 50 {
			t.Errorf("%s: %.300v, with the statement %q", p.Name, s, p.Statement)
		}
		if fault := Solve(words.Korean, p.Name, "1000000 1000000 1\nx", true); !strings.Contains(fault.Fault, "번째 줄") {
			t.Errorf("%s: a bad input gives %+v", p.Name, fault)
		}
	}
}

func TestControlsRewriteTheInput(t *testing.T) {
	for _, c := range []struct {
		problem, input, control string
		value                   int
		want                    string
	}{
		{"rotate", "2 2 0\n1 2\n3 4", "M", 3, "2 3 0\n1 2 3\n4 5 6\n"},
		{"rotate", "Sample\n1 2 9\n9223372036854775807 1", "N", 2, "2 2 9\n9223372036854775807 1\n2 3\n"},
		{"rotate", "1 1 0\n5", "R", -3, "1 1 -3\n5\n"},
		{"flags", "1 1\n1", "N", 2, "2 1\n1 0\n0 0\n"},
		{"flags", "2 1\n10\n00", "", 3, "2 1\n1 0\n0 1\n"},
		{"flags", "half a tho", "N", 3, "half a tho"},
	} {
		if got := Adjust(c.problem, c.input, c.control, c.value); got != c.want {
			t.Errorf("%q with %s = %d is %q, want %q", c.input, c.control, c.value, got, c.want)
		}
	}
}

// fakePage runs every source as one function of the input, and records nothing.
type fakePage struct {
	run  func(input string) Ending
	news []News
}

func (p *fakePage) Show(news News) { p.news = append(p.news, news) }

func (p *fakePage) Run(job Job) Ending {
	switch {
	case strings.Contains(job.Source, "(("):
		return Ending{How: "refused", Log: "  File \"main.py\", line 2\nSyntaxError: <b>"}
	case job.Limit == 0, job.Record:
		return Ending{How: "returned"}
	}
	return p.run(job.Input)
}

// do carries out an order for flags, and returns the last news that shows something.
func do(t *testing.T, order Order, run func(input string) Ending) News {
	t.Helper()
	order.Lang, order.Problem, order.Language = words.English, "flags", "Python"
	order.Source = cmp.Or(order.Source, "print(input())\n")
	page := &fakePage{run: run}
	order.Do(t.Context(), page)
	if last := page.news[len(page.news)-1]; !last.Finish || last.Fault != "" {
		t.Fatalf("the last news is %+v", last)
	}
	shown := slices.DeleteFunc(page.news, func(news News) bool { return news.HTML == "" })
	return shown[len(shown)-1]
}

func right(input string) Ending {
	return Ending{How: "returned", Output: Solve(words.English, "flags", input, false).Answer, Milliseconds: 5000}
}

func TestSlowIsNeverWrongButEndlessIs(t *testing.T) {
	slow := do(t, Order{Task: "check"}, func(input string) Ending {
		if len(input) > 2*smallInput {
			return Ending{How: "time"}
		}
		return right(input)
	})
	if html := string(slow.HTML); slow.Input != "" || strings.Contains(html, "gl-rejected") || !strings.Contains(html, "too slow to try") {
		t.Errorf("a slow program gets %s", html)
	}
	endless := do(t, Order{Task: "check"}, func(string) Ending { return Ending{How: "time"} })
	if endless.Input != "1 1\n0\n" || !strings.Contains(string(endless.HTML), "Time-out") {
		t.Errorf("an endless program fails on %q, with %.600s", endless.Input, endless.HTML)
	}
}

func TestRunGetsTheInputAsAJudgeGivesIt(t *testing.T) {
	got := do(t, Order{Task: "run", Input: "예제 입력\n2 1\n10\n00"}, func(input string) Ending {
		if input != "2 1\n1 0\n0 0\n" {
			t.Errorf("the program was given %q", input)
		}
		return Ending{How: "returned", Output: "<b>"}
	})
	if html := string(got.HTML); !strings.Contains(html, "&lt;b&gt;") || !strings.Contains(html, "✗") {
		t.Errorf("a wrong output is shown as %s", html)
	}
}

func TestASyntaxErrorMarksItsLine(t *testing.T) {
	got := do(t, Order{Task: "check", Source: "n = input()\nprint((n\n"}, nil)
	if !slices.Equal(got.Lines, []int{2}) || !strings.Contains(string(got.HTML), "SyntaxError: &lt;b&gt;") {
		t.Errorf("got %+v", got)
	}
}

func TestAFailingInputOfSeveralCasesIsSolvedAndRun(t *testing.T) {
	const cases = "2 1\n1 0\n0 0\n1 1\n0\n"
	for input, want := range map[string]string{"2\n" + cases: "#1 3\n#2 0\n", cases: "3\n0\n", "3\n" + cases: "", cases + "1": ""} {
		if got := Solve(words.English, "flags", input, true); got.Answer != want || (got.Fault == "") == (want == "") {
			t.Errorf("%q gives %+v", input, got)
		}
	}
	order := Order{Task: "run", Input: "2\n" + cases, Source: "print(f'#{input()}')\n"}
	got := do(t, order, func(string) Ending { return Ending{How: "returned", Output: "#1 3\n#2 3\n"} })
	if !strings.Contains(string(got.HTML), "#2 0") {
		t.Errorf("the right answer is not in %s", got.HTML)
	}
}
