package notebook

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTranslate(t *testing.T) {
	for _, c := range [][3]string{
		{`f("a ‖ 가", "b") // c ‖ 다`, `f("a", "b") // c`, `f("가", "b") // 다`},
		{`f('"', "x \" // y ‖ 가")`, `f('"', "x \" // y")`, `f('"', "가")`},
		{`// it's "one" ‖ "하나"`, `// it's "one"`, `// "하나"`},
		{"f(`\"`, \"a ‖ 가\")", "f(`\"`, \"a\")", "f(`\"`, \"가\")"},
		{
			"var a = 1\n\n%%\nf(\"long ‖ 가\") // x\ng() // y",
			"var a = 1\n\n%%\nf(\"long\") // x\ng()       // y",
			"var a = 1\n\n%%\nf(\"가\") // x\ng()    // y",
		},
	} {
		for half, want := range c[1:] {
			if got, err := translate(c[0], half); got != want || err != nil {
				t.Errorf("translate(%q, %d) = %q, %v; want %q", c[0], half, got, err, want)
			}
		}
	}
	for _, bad := range []string{`"a‖b"`, `"a ‖ b ‖ c"`, "`a ‖ b`", `"a" ‖ "b"`, `/* a ‖ b */`} {
		if got, err := translate(bad, 0); err == nil {
			t.Errorf("translate(%q) = %q, want an error", bad, got)
		}
	}
}

func TestCompareTwins(t *testing.T) {
	prose := func(texts ...string) *chapter {
		c := &chapter{name: "01-a"}
		for i, text := range texts {
			c.cells = append(c.cells, sourceCell{newCell(Markdown, text, []any{Languages[i%2]}), i + 1})
		}
		return c
	}
	locked, _ := prose("a b", "가", "c", "다").compareTwins(nil)
	for _, fine := range [][]string{
		{"c", "다", "a\nb", "가"},            // moved and rewrapped
		{"A", "나", "c", "다"},               // both changed
		{"c", "다"},                         // removed
		{"a b", "가", "c", "다", "c", "또 다"}, // the same English again, put another way
	} {
		if _, err := prose(fine...).compareTwins(locked); err != nil {
			t.Errorf("%q: %v", fine, err)
		}
	}
	changed := prose("new", "새", "a b", "가", "c", "라")
	for range 2 {
		var err error
		locked, err = changed.compareTwins(locked)
		wantError(t, err, "01-a.md:6: the Korean text changed and the English did not")
	}
	if _, err := prose("a b", "가", "d", "라").compareTwins(locked); err != nil {
		t.Errorf("after both changed: %v", err)
	}
}

func TestOutputFault(t *testing.T) {
	const accepted, rejected = `<p class="gl gl-verdict gl-accepted">`, `<style>.gl-accepted{}</style><p class="gl-verdict gl-your-turn">`
	for _, c := range []struct{ tag, page, want string }{
		{tagExercise, rejected, ""},
		{tagExercise, accepted, "the starter already passes"},
		{tagExercise, "<p>", "no verdict"},
		{tagSolution, accepted, ""},
		{tagSolution, accepted + rejected, "does not pass"},
		{tagSolution, "", "no verdict"},
		{tagTiming, "see /my/course/x.go", "path of this machine: /my/course/x.go"},
		{tagTiming, `<img src="data:image/png;base64,AA+/my/course/AA">`, ""},
	} {
		cell := newCell(Code, "", []any{c.tag})
		cell.Outputs = []Output{{Type: "display_data", Data: map[string]any{"text/html": c.page}}}
		if got := outputFault(cell, machinePaths("/my/course")); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s with %s: got %q, want %q", c.tag, c.page, got, c.want)
		}
	}
	cut := Cell{Outputs: []Output{{Type: "stream", Stream: "stdout", Text: new(Text("구\uFFFD"))}}}
	if got := outputFault(cut, machinePaths("/my/course")); !strings.Contains(got, "broken characters") {
		t.Errorf("got %q for broken Hangul", got)
	}
}

func TestReadSaysWhyAFileIsNoNotebook(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]string{
		"":                                  "empty",
		"package main":                      ".ipynb",
		"{\n\"cells\": [\n<<<":              "line 3",
		`{"name": "x"}`:                     `no "cells"`,
		`{"nbformat": 3, "worksheets": []}`: "version 3",
		`{"nbformat": 4, "cells": [{}]}`:    "cell 1",
	} {
		write(t, dir, "x.ipynb", text)
		_, err := Read(filepath.Join(dir, "x.ipynb"))
		wantError(t, err, "x.ipynb is not a Jupyter notebook", want)
	}
	_, err := Read(dir)
	wantError(t, err, "is a folder")
}

func TestSelect(t *testing.T) {
	all := []string{"00-a", "01-b", "10-c"}
	if got, err := Select(all, []string{"notebooks/src/10-c.md", "0", "01"}); err != nil || !slices.Equal(got, all) {
		t.Errorf("got %v, %v", got, err)
	}
	_, err := Select(all, []string{"00", "7"})
	wantError(t, err, `no chapter starts with "7"`)
}
