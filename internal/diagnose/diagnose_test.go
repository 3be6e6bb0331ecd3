package diagnose

import (
	"context"
	"fmt"
	"testing"

	"example.com/gridlab/gridlib/words"
)

func TestLinesAreTheBestThreeAndRepeatOnlyIfThereIsRoom(t *testing.T) {
	crash := Finding{Evidence: "crash", Lines: []int{13}, Weight: 0.8}
	repair := Finding{Evidence: "repair", Lines: []int{13}, Weight: 1}
	write := Finding{Evidence: "write", Lines: []int{5, 7, 9}, Weight: 0.9}
	for want, findings := range map[string][]Finding{
		"[]":                                 {{Evidence: "repair", Lines: []int{4}}},
		"[{13 repair} {13 crash}]":           {crash, repair},
		"[{13 repair} {5 write} {13 crash}]": {crash, write, repair},
		"[{5 write} {13 crash} {7 write}]":   {crash, write, {Evidence: "print", Lines: []int{5}, Weight: 0.85}},
	} {
		if got := fmt.Sprint(Lines(findings)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPassKeepsOnlyWhatRanks(t *testing.T) {
	pass := &Pass{}
	pass.Run(t.Context(), Analyzer{"any", func(context.Context, *Pass) []Finding {
		return []Finding{
			{Sentence: words.Of("line 1", "하나"), Lines: []int{1, 2, 3}, Weight: 0.9},
			{Sentence: words.Of("outranked", "둘"), Lines: []int{4}, Weight: 0.1},
			{Sentence: words.Of("a remark", "셋")},
		}
	}})
	if len(pass.Found) != 2 || pass.Found[0].Sentence.English != "Line 1" || pass.Found[1].Evidence != "any" {
		t.Errorf("got %+v", pass.Found)
	}
}
