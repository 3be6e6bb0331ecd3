package diagnose

import (
	_ "embed"
	"html/template"
	"strings"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/explain"
	"example.com/gridlab/gridlib/words"
)

//go:embed findings.html
var findingsHTML string

// Page returns the report on one or more sources. It makes no network request.
func Page(l words.Lang, results []Result) []byte {
	var parts []template.HTML
	if len(results) > 1 {
		var table [][]any
		for _, row := range Summary(l, results) {
			cells := make([]any, len(row))
			for i, cell := range row {
				cells[i] = cell
			}
			table = append(table, cells)
		}
		parts = append(parts, explain.Table(table))
	}
	for _, r := range results {
		parts = append(parts, explain.Heading(safe(r.File.Path)), r.html(l, len(results) == 1))
	}
	return explain.Lang(l).Page("gridlab check "+string(results[0].Problem), parts...)
}

func (r Result) html(l words.Lang, alone bool) template.HTML {
	data := map[string]any{
		"Findings": r.Findings(l), "Headline": r.Headline(l), "Message": r.SafeMessage(),
		"Where": l.Say("Where to look", "살펴볼 곳"), "Reveal": l.Say("Show the change (try to find it yourself first)", "고친 내용 보기(먼저 직접 찾아보세요)"),
		"Paste": l.Say("The input, to paste", "붙여 넣을 입력"),
	}
	if r.Kind != CompileError && r.Kind != NotChecked {
		data["Verdict"] = r.Report(l, true).HTML(false)
		if r.Kind != check.Accepted {
			data["Input"], data["Open"] = r.Case.String(), alone && r.Case.Grid.Rows() <= 20
		}
	}
	var out strings.Builder
	if err := template.Must(template.New("").Parse(findingsHTML)).Execute(&out, data); err != nil {
		panic(err) // the template and its data are our own
	}
	return template.HTML(out.String())
}
