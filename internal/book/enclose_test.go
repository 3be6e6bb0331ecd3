package book

import (
	"encoding/base64"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/search"
)

func TestAReportEnclosesTheChapterThatItRecommends(t *testing.T) {
	cases := search.Cases(testenv.Problem("rotate"), false)
	report := report.Page(words.Korean, []diagnose.Result{{Verdict: check.Verdict{Kind: check.WrongAnswer, Case: cases[0], Mistake: "ring-count"}}}, nil)
	page := string(Enclose(report, os.DirFS(testenv.Root(t)), "ko"))
	frame := regexp.MustCompile(`(?s)href="#chapter-02-rings".*id="chapter-02-rings".*src="data:text/html;base64,([^"]+)"`).FindStringSubmatch(page)
	if frame == nil {
		t.Fatalf("no link leads to a chapter: %.3000s", page)
	}
	if chapter, _ := base64.StdEncoding.DecodeString(frame[1]); !strings.Contains(string(chapter), "<title>테두리") || !strings.Contains(string(chapter), "<img") {
		t.Errorf("the chapter is %.500s", chapter)
	}
	if got := Enclose(report, os.DirFS(t.TempDir()), "ko"); string(got) != string(report) {
		t.Error("a missing chapter changed the report")
	}
}
