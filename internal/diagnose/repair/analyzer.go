package repair

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/diagnose/repair/mutate"
)

// Analyzer looks for a change that makes the program pass, until its context ends.
var Analyzer = diagnose.Analyzer{Evidence: "repair", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	v := pass.Verdict
	// Where the answers vary, a change may pass by luck. Where only the lines break wrongly, so would any.
	if pass.Program == nil || v.Slow || v.Varies || v.Case.Judge(v.Got) == problem.Accepted {
		return nil
	}
	s := &searcher{Pass: pass, file: pass.Program.Source()}
	if program, onMachine := pass.Program.(*machine.Program); onMachine {
		s.workspace = program.Workspace
		if call := s.workspace.Unsafe(); call != "" {
			return say("No repair was looked for: the source calls %s, "+
				"and this system cannot confine a changed copy of it.",
				"소스가 %s 기능을 쓰는데 이 컴퓨터에서는 고친 사본을 격리해 실행할 수 없어서, 수정 탐색을 하지 않았습니다.", call)
		}
	}
	err := s.search(ctx)
	findings, tried := s.findings(), s.tried.Load()
	deadline, limited := ctx.Deadline()
	switch outOfTime := limited && time.Now().After(deadline); {
	case len(s.repairs) > 0 || err == nil && tried == 0:
		return findings
	case outOfTime && s.workspace == nil:
		return append(findings, say("The search for a small repair ran out of time after %d changes.",
			"작은 수정 %d가지를 시도하고 탐색 시간이 끝났습니다.", tried)...)
	case outOfTime:
		return append(findings, say(
			"The search for a small repair ran out of time after %d changes; --search-time gives it longer.",
			"작은 수정 %d가지를 시도하고 탐색 시간이 끝났습니다. --search-time으로 시간을 늘릴 수 있습니다.", tried)...)
	case err != nil:
		return append(findings, say("The search for a repair could not go on: %v", "수정 탐색을 계속하지 못했습니다: %v", err)...)
	}
	return append(findings, say("None of the %d small changes that were tried makes it pass.",
		"작은 수정 %d가지를 시도했지만 통과하는 것은 없었습니다.", tried)...)
}

func say(english, korean string, args ...any) []diagnose.Finding {
	return []diagnose.Finding{{Sentence: words.Of(english, korean, args...)}}
}

func (s *searcher) findings() (findings []diagnose.Finding) {
	for _, sharing := range s.sharing {
		findings = append(findings, diagnose.Finding{
			Sentence: tellSharing(sharing), Lines: []int{sharing.Line}, Weight: 0.7,
		})
	}
	repairs := slices.DeleteFunc(slices.Clone(s.repairs), func(r repair) bool { return r.faultLine > 0 })
	if len(s.repairs) == 0 {
		return append(findings, s.nearFindings()...)
	}
	if len(repairs) == 0 {
		repairs = s.repairs[:1]
	}
	for i, r := range repairs {
		finding := diagnose.Finding{Sentence: tellRepair(r, i > 0), Fix: r.edits, Weight: 1 - 0.1*float64(i)}
		if r.unfinished > 0 && s.Verdict.Kind == problem.Timeout {
			finding.Weight = 0 // it may have mended nothing
		}
		for _, c := range r.changes {
			finding.Lines = append(finding.Lines, c.Line, cmp.Or(c.OtherLine, c.Line))
		}
		finding.Lines = slices.Compact(finding.Lines)
		findings = append(findings, finding)
	}
	return findings
}

func tellSharing(s mutate.Sharing) words.Text {
	if s.OneRow {
		return words.Of(
			"On line %d, %s makes one row, and puts that same row in every place. Writing to one row changes them all.",
			"%d번째 줄의 %s 코드는 행을 하나만 만들어 모든 자리에 넣습니다. 그래서 한 행에 쓰면 모든 행이 함께 바뀝니다.", s.Line, s.Code)
	}
	return words.Of("On line %d, %s copies only the outer array. "+
		"The copy shares its rows with the original, so writing to one changes both.",
		"%d번째 줄의 %s 코드는 바깥 배열만 복사합니다(얕은 복사). 복사본과 원본이 행을 공유하므로 한쪽에 쓰면 양쪽이 다 바뀝니다.",
		s.Line, s.Code)
}

// deeds say what kind of change it is, and leave the change itself for the reader to find.
var deeds = map[mutate.Kind]words.Text{
	mutate.InLine:  {English: "a change on line %d makes", Korean: "%d번째 줄을 고치면"},
	mutate.Removal: {English: "removing the statement on line %d makes", Korean: "%d번째 줄의 문장을 지우면"},
	mutate.Move:    {English: "moving the statement on line %d makes", Korean: "%d번째 줄의 문장을 다른 자리로 옮기면"},
	mutate.Reset:   {English: "repeating line %d's reset at another place makes", Korean: "%d번째 줄의 초기화를 다른 자리에서 한 번 더 하면"},
	mutate.Restore: {
		English: "putting things back after the recursive call on line %d makes", Korean: "%d번째 줄의 재귀 호출 뒤에 원상 복구를 하면",
	},
}

func tellRepair(r repair, another bool) words.Text {
	first, last := r.changes[0].Line, r.changes[len(r.changes)-1].Line
	if r.changes[0].Kind == mutate.InLine && first == last {
		last = cmp.Or(r.changes[0].OtherLine, last)
	}
	deed := deeds[r.changes[0].Kind].With(first)
	switch {
	case first != last:
		deed = words.Of("changes on lines %d and %d together make", "%d번째 줄과 %d번째 줄을 함께 고치면",
			min(first, last), max(first, last))
	case another:
		deed = words.Of("or else, %s", "대신 %s", deed)
	}
	switch {
	case r.faultLine > 0:
		return words.Of("%s it answer %d inputs rightly, but a checked build of that still stops on line %d.",
			"%s 입력 %d개의 답이 맞지만, 검사를 켠 빌드는 여전히 %d번째 줄에서 멈춥니다.", deed, r.passed, r.faultLine)
	case r.unfinished > 0:
		return words.Of(
			"%[1]s it pass %[2]d of the %[3]d inputs. "+
				"On the rest, which take the most work, it did not finish in time.",
			"%[1]s 입력 %[3]d개 가운데 %[2]d개를 통과합니다. 계산량이 가장 많은 나머지 입력은 시간 안에 끝나지 않았습니다.",
			deed, r.passed, r.passed+r.unfinished)
	}
	return words.Of("%s it pass all %d inputs.", "%s 입력 %d개를 모두 통과합니다.", deed, r.passed)
}
