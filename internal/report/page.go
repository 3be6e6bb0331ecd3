package report

import (
	"html/template"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/explain"
)

// Page returns the whole page about some results, and the files that were skipped. It makes no network request.
func Page(l words.Lang, results []diagnose.Result, skipped []string) []byte {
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
	if len(skipped) > 0 {
		parts = append(parts, explain.Text(strings.Join(skipped, "\n")))
	}
	p := results[0].Case.Problem
	title := "gridlab check " + strings.Repeat("./", problem.Bit(p.Programs != nil)) + p.Name
	for _, result := range results {
		if len(results) > 1 {
			parts = append(parts, explain.Heading(safe(result.Path)))
		} else {
			title += " " + safe(result.Path)
		}
		parts = append(parts, Result(l, result).HTML(false))
	}
	return explain.Page(l, title, parts...)
}
