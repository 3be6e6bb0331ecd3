package printed

import (
	"context"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// Stray finds the lines whose output is no part of any answer, such as a
// debugging print or a prompt, and sets them aside.
var Stray = diagnose.Analyzer{Evidence: "print", Run: findStray}

// mostPrinters bounds the lines whose subsets are tried.
const mostPrinters = 10

// piece is a stretch of output, and the line that printed it.
type piece struct {
	text       string
	line, step int
}

func findStray(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	if pass.Verdict.Got.Flooded || hasShape(pass.Got, pass.Want) {
		return nil
	}
	run := flow.OfWrongAnswer(pass)
	if run == nil {
		return nil
	}
	// A line that prints too much here may be needed elsewhere, so a larger input decides.
	larger := largerCase(pass.Verdict)
	t, err := pass.Program.Record(ctx, larger, tape.Usual)
	if err != nil || flow.Of(t) == nil || t.Ending.Stopped() || t.Ending == tape.Crashed {
		t, larger = run.Tape, pass.Verdict.Case
	}
	for _, byCaller := range []bool{false, true} { // one function may print both the answer and what is stray
		stray := strayLines(piecesOf(flow.Of(t), byCaller), diagnose.Words(larger.Expected()))
		here := piecesOf(run, byCaller)
		first := slices.IndexFunc(here, func(p piece) bool {
			return slices.Contains(stray, p.line) && strings.TrimSpace(p.text) != ""
		})
		if first < 0 || isNeeded(ctx, pass, stray) {
			continue
		}
		p := here[first]
		text, _, _ := strings.Cut(strings.TrimSpace(p.text), "\n")
		f := diagnose.Finding{
			Lines: flow.Lines(append([]int{p.line}, stray...)...), Weight: 0.9, At: &diagnose.Place{Step: p.step, Cell: -1},
			Sentence: words.Of("%[1]s prints “%.40[2]s”, which is no part of the answer.", "%[1]s이 답이 아닌 내용(“%.40[2]s”)을 출력합니다.",
				run.Line(p.line), text),
		}
		if len(f.Lines) > 1 {
			f.Sentence = words.Of("%s So do the other lines that are marked here.", "%s 함께 표시한 다른 줄도 마찬가지입니다.", f.Sentence)
		}
		var edits []tokens.Edit
		for _, line := range stray {
			edits = append(edits, pass.Program.Source().Silence(line)...)
		}
		if edits != nil {
			f.Without = pass.Program.Source().With(edits...)
		}
		return []diagnose.Finding{f}
	}
	return nil
}

// isNeeded reports whether one of some lines prints a part of a right answer to a small input
// of a folder's problem. Such answers may have no one shape: "-1" may stand for "no way".
func isNeeded(ctx context.Context, pass *diagnose.Pass, lines []int) bool {
	p := pass.Verdict.Case.Problem
	for seed := 1; p.Programs != nil && seed <= 12; seed++ {
		in, err := p.Programs.Generate(seed, (seed+5)/6)
		if err != nil {
			return false
		}
		c := problem.Case{Problem: p, Input: in}
		if o, err := pass.Program.Run(ctx, c); err != nil || c.Judge(o) != problem.Accepted {
			continue
		}
		t, _ := pass.Program.Record(ctx, c, tape.Usual) // without it, nothing shows that they are
		if run := flow.Of(t); run != nil && slices.ContainsFunc(run.Output(), func(w flow.Word) bool {
			return slices.Contains(lines, run.Steps[w.Step].Line)
		}) {
			return true
		}
	}
	return false
}

// hasShape reports whether an output has as many words in each line as the answer, and numbers where that has them.
func hasShape(got, want [][]string) bool {
	isNumber := func(word string) bool { return strings.Trim(word, "-0123456789") == "" }
	return slices.EqualFunc(got, want, func(got, want []string) bool {
		return slices.EqualFunc(got, want, func(a, b string) bool { return isNumber(a) == isNumber(b) })
	})
}

// largerCase returns a light case of up to 20 cells, with as many as it can have.
func largerCase(v search.Verdict) problem.Case {
	best := v.Case
	if best.Text != nil {
		return best
	}
	for _, c := range search.Cases(v.Case.Problem, false) {
		if c.Cells() > best.Cells() && c.Cells() <= 20 && c.Param <= 3 && min(c.Grid.Rows(), c.Grid.Cols()) > 2 {
			best = c
		}
	}
	return best
}

func piecesOf(run *flow.Run, byCaller bool) (pieces []piece) {
	for at := range len(run.Printed) {
		step := run.Printer(at)
		if last := len(pieces) - 1; last >= 0 && pieces[last].step == step {
			pieces[last].text += run.Printed[at : at+1]
			continue
		}
		line := run.Steps[step].Line
		if byCaller {
			if _, calls := run.Around(step); calls != nil {
				line = calls[0]
			}
		}
		pieces = append(pieces, piece{run.Printed[at : at+1], line, step})
	}
	return pieces
}

// strayLines returns some lines without whose output the rest is the answer, or else has its shape.
// Of several such sets, it keeps the lines that print later, since debugging comes before the answer.
func strayLines(pieces []piece, want [][]string) (best []int) {
	var lines []int
	for _, p := range pieces {
		lines = flow.Lines(append(lines, p.line)...)
	}
	for set := 1; len(lines) <= mostPrinters && set < 1<<len(lines); set++ {
		var stray []int
		for i, line := range lines {
			if set>>i&1 == 1 {
				stray = append(stray, line)
			}
		}
		var rest strings.Builder
		for _, p := range pieces {
			if !slices.Contains(stray, p.line) {
				rest.WriteString(p.text)
			}
		}
		got := diagnose.Words(rest.String())
		if slices.EqualFunc(got, want, slices.Equal) {
			return stray
		}
		if best == nil && hasShape(got, want) {
			best = stray
		}
	}
	return best
}
