package repair

import (
	"context"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/search"
)

// Analyzer looks for a change that makes the program pass, until its context ends.
var Analyzer = diagnose.Analyzer{Evidence: "repair", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) (findings []diagnose.Finding) {
	program, onMachine := pass.Program.(*machine.Program)
	if !onMachine || pass.Verdict.Slow {
		return nil
	}
	inputs := search.Cases(pass.Verdict.Case.Problem, pass.Verdict.Harder)
	result, err := Search{
		Workspace: program.Workspace, File: program.Workspace.File, Verdict: pass.Verdict, Inputs: inputs,
		LikelyLines: func() (first, last int) {
			if lines := diagnose.Lines(pass.Found); len(lines) > 0 {
				return lines[0].Line, lines[0].Line
			}
			return 0, 0
		},
		Progress: func(tried, total int, verifying bool) {
			if verifying {
				pass.Progress(words.Of("Trying a change on every input", "고친 코드를 모든 입력으로 채점하는 중"), 0, 0)
			} else {
				pass.Progress(words.Of("Trying small changes", "작은 수정을 시도하는 중"), tried, total)
			}
		},
	}.Run(ctx)
	if err != nil {
		return []diagnose.Finding{{Sentence: words.Of("The search for a repair could not go on: %v", "수정 탐색을 계속하지 못했습니다: %v", err)}}
	}
	for _, sharing := range result.Sharing {
		findings = append(findings, diagnose.Finding{Sentence: tellSharing(sharing), Lines: []int{sharing.Line}})
	}
	for i, found := range result.Repairs {
		finding := diagnose.Finding{Sentence: tellRepair(found, len(inputs), i > 0)}
		for _, edit := range found.Edits {
			finding.Lines, finding.Fix = append(finding.Lines, edit.Line), append(finding.Fix, diagnose.Edit(edit))
		}
		if found.Unfinished == 0 {
			finding.Weight = 1
		}
		findings = append(findings, finding)
	}
	switch {
	case len(result.Repairs) > 0:
	case result.OutOfTime:
		findings = append(findings, diagnose.Finding{Sentence: words.Of(
			"The search for a small repair ran out of time after %d changes; --search-time gives it longer.",
			"작은 수정 %d가지를 시도하고 탐색 시간이 끝났습니다. --search-time으로 시간을 늘릴 수 있습니다.", result.Tried)})
	case result.Tried > 0:
		findings = append(findings, diagnose.Finding{Sentence: words.Of("None of the %d small changes that were tried makes it pass.",
			"작은 수정 %d가지를 시도했지만 통과하는 것은 없었습니다.", result.Tried)})
	}
	return findings
}

func tellSharing(s mutate.Sharing) words.Text {
	if s.OneRow {
		return words.Of("On line %d, %s makes one row, and puts that same row in every place. Writing to one row changes them all.",
			"%d번째 줄의 %s 코드는 행을 하나만 만들어 모든 자리에 넣습니다. 그래서 한 행에 쓰면 모든 행이 함께 바뀝니다.", s.Line, s.Code)
	}
	return words.Of("On line %d, %s copies only the outer array. The copy shares its rows with the original, so writing to one changes both.",
		"%d번째 줄의 %s 코드는 바깥 배열만 복사합니다(얕은 복사). 복사본과 원본이 행을 공유하므로 한쪽에 쓰면 양쪽이 다 바뀝니다.", s.Line, s.Code)
}

func tellRepair(found Repair, inputs int, another bool) words.Text {
	first, last := found.Edits[0].Line, found.Edits[len(found.Edits)-1].Line
	change := words.Of("A change on line %d makes", "%d번째 줄을 고치면", first)
	switch {
	case first != last:
		change = words.Of("Changes on lines %d and %d together make", "%d번째 줄과 %d번째 줄을 함께 고치면", first, last)
	case another:
		change = words.Of("A change on line %d also makes", "대신 %d번째 줄을 고쳐도", first)
	}
	if found.Unfinished > 0 {
		return words.Of("%[1]s it pass %[2]d of the %[3]d inputs. On the rest, which take the most work, it did not finish in time.",
			"%[1]s 입력 %[3]d개 가운데 %[2]d개를 통과합니다. 계산량이 가장 많은 나머지 입력은 시간 안에 끝나지 않았습니다.",
			change, inputs-found.Unfinished, inputs)
	}
	return words.Of("%s it pass all %d inputs.", "%s 입력 %d개를 모두 통과합니다.", change, inputs)
}
