package notebook

import (
	"strings"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lab"
)

func executeCells(t *testing.T, nb *Notebook, limit time.Duration) *Notebook {
	t.Helper()
	testenv.Slow(t)
	env, err := lab.Prepare(t.Context(), testenv.Root(t), t.Output())
	if err != nil {
		t.Fatal(err)
	}
	ran, err := Execute(t.Context(), env, nb, t.TempDir(), limit)
	if err != nil {
		t.Fatal(err)
	}
	return ran
}

// A command that was not stopped would go on to say so.
func TestTheLimitStopsAllThatACellStarted(t *testing.T) {
	ran := executeCells(t, New(
		"!sleep 75; echo survived",
		"!(trap '' INT; sleep 75; echo survived) &",
		"%%bash\ntrap '' INT\n(sleep 75; echo survived) | cat",
		"%noautoget",
	), 2*time.Second)
	for _, cell := range ran.Cells[:3] {
		if !strings.Contains(cell.Failure(), "ran too long") || cell.printed("stdout") != "" {
			t.Errorf("%s: failure %q, output %q", cell.Source, cell.Failure(), cell.printed("stdout"))
		}
	}
	if last := ran.Cells[3]; string(last.Count) != "4" || last.Failure() != "" {
		t.Errorf("the kernel did not carry on: %+v", last)
	}
}

func TestOnlyAFailureFails(t *testing.T) {
	nb := New(
		"%noautoget\n%%\nlog.Print(\"as expected: exit status 1\")\nfmt.Fprintln(os.Stderr, \"exit status 1\")",
		"!echo 'as expected: exit status 1' >&2",
		"!false",
		"",
		"!printf 'no newline' >&2; exit 3",
	)
	name := "old"
	nb.Cells[2].Metadata["tags"] = []any{"skip-execution"}
	for i := range nb.Cells {
		nb.Cells[i].Outputs = []Output{{Type: "error", ErrName: &name, ErrValue: &name, Traceback: []string{name}}}
	}
	ran := executeCells(t, nb, CellLimit)
	wantError(t, ran.Failure(), "cell 5 ")
	wantError(t, ran.Failure(), "no newline\n    exit status 3")
}

func TestOnlyTheMarkedSignpostIsDropped(t *testing.T) {
	const line = "Previous: [Grids](01-grids.ipynb) · Next: [Rings](02-rings.ipynb)"
	source := newCell(Markdown, "Recap.\n\n"+line, []any{"en"})
	built := (&chapter{cells: []sourceCell{{Cell: source}}}).edition("en").notebook()
	saved, err := Decode(built.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"Recap.\n\n" + line:                 "Recap.\n",
		line + "\nMy note.":                 "My note.",
		line + " · mine":                    line + " · mine",
		line + "\n\nNext: [mine](my.ipynb)": "\nNext: [mine](my.ipynb)",
	} {
		cell := saved.Cells[0]
		cell.Source = Text(typed)
		if got := cell.BookText(); got != want {
			t.Errorf("%q became %q", typed, got)
		}
	}
	if got := source.BookText(); got != string(source.Source) {
		t.Errorf("a cell with no mark became %q", got)
	}
}
