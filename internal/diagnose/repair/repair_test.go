package repair

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/search"
)

func build(t *testing.T, name, text string) *machine.Program {
	t.Helper()
	language := languages.Of(name)
	testenv.Need(t, language.Tools.Programs[0])
	program, err := machine.Build(t.Context(), lang.NewFile(language, name, text), time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

// shift is a problem of a few inputs: print the value that R turns bring to the front of one row.
func shift() *problem.Problem {
	inputs := func(turns ...int) func(*rand.Rand) []problem.Input {
		return func(*rand.Rand) (all []problem.Input) {
			for i, r := range turns {
				all = append(all, problem.Input{Grid: gridlib.Sequence(1, 3+i%3), Param: r})
			}
			return all
		}
	}
	return &problem.Problem{
		Name: "shift", Format: testenv.Problem("rotate").Format,
		Samples: []problem.Sample{{Input: "1 3 1\n1 2 3\n", Output: "2\n"}},
		Solve:   func(in problem.Input) gridlib.Grid[int] { return problem.Line(in.Grid.Row(0)[in.Param%in.Cells()]) },
		Allows:  func(in problem.Input) bool { return in.Param < 40 }, Inputs: inputs(2, 3, 4, 7, 14, 23),
		Harder: &problem.Problem{Allows: func(problem.Input) bool { return true }, Inputs: inputs(100, 1001, 1010)},
	}
}

// findings returns what the analyzer says of a program's first failure.
func findings(t *testing.T, p *problem.Problem, program diagnose.Program) []diagnose.Finding {
	t.Helper()
	for _, c := range search.Cases(p, false) {
		o, err := program.Run(t.Context(), c)
		if err != nil {
			t.Fatal(err)
		}
		if kind := c.Judge(o); kind != problem.Accepted {
			return analyze(t.Context(), &diagnose.Pass{
				Verdict: search.Verdict{Kind: kind, Case: c, Got: o}, Program: program, Progress: func(words.Text, int, int) {},
			})
		}
	}
	t.Fatal("the program is right")
	return nil
}

func TestAStatementIsMovedInASchema(t *testing.T) {
	testenv.Slow(t)
	const text = `#include <stdio.h>
int n, m, r, a[9];
int main(void) {
    scanf("%d %d %d", &n, &m, &r);
    for (int i = 0; i < m; i++) scanf("%d", a + i);
    while (r--) {
        int first = a[0];
        a[m - 1] = first;
        for (int i = 1; i < m; i++)
            a[i - 1] = a[i];
    }
    printf("%d\n", a[0]);
}
`
	found := findings(t, shift(), build(t, "a.c", text))
	if !slices.Equal(found[0].Lines, []int{8, 9}) || !strings.HasPrefix(found[0].Sentence.English, "moving") {
		t.Fatalf("got %+v", found)
	}
	lines := strings.Split(text, "\n")
	for _, edit := range found[0].Fix {
		lines[edit.Line-1] = edit.After
	}
	if mended := strings.Join(lines, "\n"); !strings.Contains(mended, "a[i];\n        a[m - 1] = first;\n    }") {
		t.Errorf("the fix gives\n%s", mended)
	}
}

const reads = "n, m, r = map(int, input().split())\na = input().split()\n"

func TestAModulusMustBeTrue(t *testing.T) {
	testenv.Slow(t)
	// Within the limits, 28 would do as well as m.
	found := findings(t, shift(), build(t, "a.py", reads+"r %= 14\nprint(a[r % len(a)])\n"))
	if len(found) == 0 || found[0].Fix == nil {
		t.Fatalf("got %+v", found)
	}
	for _, f := range found {
		if after := f.Fix[0].After; strings.Contains(after, "%= 28") {
			t.Errorf("the repair is %q", after)
		}
	}
}

// elsewhere is a program that is not known to be on this machine. Like the playground's, it is quick to change.
type elsewhere struct {
	diagnose.Program
	rig  *lang.Rig
	text string
}

func (e elsewhere) With(_ context.Context, text string) (diagnose.Program, error) {
	e.text = text
	return e, nil
}

// Run takes no notice of a deadline, since the machine may be busy.
func (e elsewhere) Run(ctx context.Context, c problem.Case) (problem.Outcome, error) {
	ctx = context.WithoutCancel(ctx)
	if err := e.rig.Load(ctx, e.text); err != nil {
		return problem.Outcome{}, err
	}
	o, err := e.rig.Run(ctx, 0, c.String(), time.Second)
	o.Rows = problem.Printed(o.Output).Rows
	return o, err
}

func TestAProgramElsewhereIsRepaired(t *testing.T) {
	testenv.Slow(t)
	program := build(t, "a.py", reads+"print(a[-r % m])\n")
	fast, err := program.Workspace.NewRig(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer fast.Close()
	found := findings(t, shift(), elsewhere{program, fast, program.Source().Text})
	if len(found) == 0 || fmt.Sprint(found[0].Fix) != "[{3 print(a[-r % m]) print(a[r % m])}]" {
		t.Errorf("got %+v", found)
	}
}

func TestAProblemMayHaveNoSmallInput(t *testing.T) {
	testenv.Slow(t)
	p := shift()
	p.Load = func(problem.Input) float64 { return 0.006 }
	if found := findings(t, p, build(t, "a.py", reads+"print(a[-r % m])\n")); len(found) == 0 || found[0].Fix == nil {
		t.Errorf("got %+v", found)
	}
}

func TestNoChangedCopyRunsUnconfined(t *testing.T) {
	testenv.Slow(t)
	t.Setenv("GRIDLAB_CONFINE", "off")
	found := findings(t, shift(), build(t, "a.py", reads+"if n == 0: open('notes', 'w')\nprint(a[-r % m])\n"))
	if len(found) != 1 || !strings.Contains(found[0].Sentence.English, "calls open") {
		t.Errorf("got %+v", found)
	}
}

func TestANearMissPointsToItsLine(t *testing.T) {
	testenv.Slow(t)
	// No change mends what the last line does to a 4 or a 5.
	found := findings(t, shift(), build(t, "a.py", reads+"r = -r\nprint(a[r % m].replace('5', '').replace('4', ''))\n"))
	if len(found) < 2 || found[0].Fix != nil || !strings.Contains(found[0].Sentence.English, "4 of 7 small inputs pass") {
		t.Errorf("got %+v", found)
	}
}
