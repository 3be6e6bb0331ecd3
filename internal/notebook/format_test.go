package notebook

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridlab/internal/dev/testenv"
)

// draft returns a chapter of cells, each given as its tag and its text. Cell i starts on line 100*(i+1).
func draft(cells ...[2]string) *chapter {
	c := &chapter{name: "01-a"}
	for i, cell := range cells {
		kind := Code
		if slices.Contains(Languages, cell[0]) {
			kind = Markdown
		}
		var tags []any
		for tag := range strings.FieldsSeq(cell[0]) {
			tags = append(tags, tag)
		}
		c.cells = append(c.cells, sourceCell{newCell(kind, cell[1], tags), 100 * (i + 1)})
	}
	return c
}

func TestCodeIsInGofmtsLayout(t *testing.T) {
	for code, want := range map[string]string{
		"// a\n!echo  a \\\n  b\n%noautoget\nimport \"os\"\n\n%%\nfunc() {}()": "",
		"%%bash\nx=1":        "",
		"func f()\n{\n}":     "", // for the compiler to refuse
		"%%\ns := `\n  raw`": "",
		"%%\nf(\"long ‖ 가\") // x\ng() // y ‖ 나": "", // each edition is aligned afresh

		"var a = 1\nvar b=2":                                              ":301: this line is not in gofmt's layout; the cell should read:\nvar a = 1\nvar b = 2",
		"import (\n\t\"os\"\n\t\"fmt\"\n)":                                ":301:",
		"var a = 1\n\n%%\nif a > 0 {\n  a++\n}":                           ":304:",
		"%%\nf(\"a ‖ 가\")\nif a { f(\"b ‖ 나\") }":                         ":302: this line is not in gofmt's layout; the cell should read:\n%%\nf(\"a ‖ 가\")\nif a {\n\tf(\"b ‖ 나\")\n}",
		"%%\nf := func() { g(\"a ‖ " + strings.Repeat("가", 100) + "\") }": ":301:", // too long for one line, in Korean only
	} {
		err := draft([2]string{"en", "# A"}, [2]string{"ko", "# 가"}, [2]string{"", code}).styleFaults()
		if want != "" {
			wantError(t, err, want)
		} else if err != nil {
			t.Errorf("%q: %v", code, err)
		}
	}
}

func TestEveryExerciseHasWrongAnswers(t *testing.T) {
	title, exercise, solution := [2]string{"en", "# A"}, [2]string{tagExercise, "func f() {}\n\n%%\nx.f(f)"}, [2]string{tagSolution, "func f() {}"}
	wantError(t, draft(title, exercise, solution).styleFaults(), `:300: the next code cell after a solution must be tagged "wrong"`)
	wantError(t, draft(title, exercise, solution, [2]string{tagWrong, "// none"}).validate(), ":400: this cell holds no wrong answer")
	wantError(t, draft(title, exercise, solution, [2]string{tagWrong, "%%\nf()"}).validate(), ":400: wrong answers are declarations only")
	wantError(t, draft(title, [2]string{tagWrong, "func f() {}"}).validate(), ":200: the code cell before wrong answers")

	c := draft(title, [2]string{"ko", "# 가"}, exercise, solution, [2]string{tagWrong, "func f() { g(\"f\") }\n\nvar g = println\n\nfunc f() { f() }"})
	e := c.edition("en")
	program := &e.proofs[len(e.proofs)-1]
	for _, part := range []string{`func f_wrong1() { g_wrong1("f") }`, "func f_wrong2() { f_wrong2() }", "x.f(f_wrong2)"} {
		if !strings.Contains(string(program.Source), part) {
			t.Errorf("no %q in\n%s", part, program.Source)
		}
	}
	page := nextWrongAnswer + `<p class="gl-verdict">` + nextWrongAnswer + `<p class="gl-verdict gl-accepted">`
	program.Outputs = []Output{{Data: map[string]any{"text/html": page}}}
	if err := e.acceptedWrongAnswers(); err == nil || !strings.HasPrefix(err.Error(), "notebooks/src/01-a.md:504: the exercise's check does not reject") {
		t.Errorf("got %v", err)
	}
	if len(c.edition("ko").proofs) != 1 {
		t.Error("the wrong answers are run in both languages")
	}
}

func TestIncludedPrograms(t *testing.T) {
	programs := fstest.MapFS{}
	for name, text := range map[string]string{
		"a/main.py":   "n = a // 2  # it's half ‖ 절반\r\nprint('#', \"```\")\r\n",
		"a/main.cpp":  "puts(\"// x\"); // say it ‖ 출력\n",
		"a/main.go":   notAPackage + "\npackage main\n",
		"a/input.txt": "1\n",
		"b/notes.md":  "1\n",
		"b/main.go":   "package main\n",
		"b/Main.java": "\nString s = \"a ‖ 가\";\n",
	} {
		programs[name] = &fstest.MapFile{Data: []byte(text)}
	}
	twins := func(line string) *chapter {
		return draft([2]string{"en", "# A\n" + line + "\nEnd."}, [2]string{"ko", "# 가\n\n" + line})
	}
	c := twins("<!-- include a/main.py main.cpp -->")
	if err := c.readIncludes(programs); err != nil {
		t.Fatal(err)
	}
	want := "# A\n\n<details class=\"code-tab\"><summary>Python</summary>\n\n````python\nn = a // 2  # it's half\nprint('#', \"```\")\n````\n\n</details>\n\n" +
		"<details class=\"code-tab\"><summary>C++</summary>\n\n```cpp\nputs(\"// x\"); // say it\n```\n\n</details>\n\nEnd."
	if got := string(c.edition("en").cells[0].Source); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	korean, err := foldPrograms(programs, []string{"a/"}, "ko")
	if err != nil || strings.Count(korean, "<details") != 3 || !strings.Contains(korean, "```go\npackage main") || !strings.Contains(korean, "2  # 절반\n") {
		t.Errorf("the folder gave %v:\n%s", err, korean)
	}
	for names, want := range map[string]string{
		"": "names no program", "c": "there is no c", "../go.mod": "there is no ../go.mod", "a/input.txt": "there is no a/input.en.txt",
		"b/notes.md": "extension", "b/main.go": "must be //go:build ignore", "b/Main.java": "b/Main.java: line 2: ‖ must stand once",
	} {
		wantError(t, twins("<!-- include "+names+" -->").readIncludes(programs), "01-a.md:101: ", want)
	}
	wantError(t, draft([2]string{"en", "<!-- include a -->"}, [2]string{"ko", "가"}).readIncludes(programs), "the same include lines")
}

func TestPredictNeedsItsAnswer(t *testing.T) {
	const fold = "<details><summary>Answer</summary>\n\n7\n\n</details>"
	for text, fine := range map[string]bool{
		"**Predict.** Which\nvalue?\n\n" + fold:                       true,
		"**Predict.** Which?\n\n```go\na\n\nb\n```\n\n- x\n\n" + fold: true,
		"We predict nothing.":                                         true,
		"**Predict.** Which?":                                         false,
		"**Predict.** Which?\n\nMore text.\n\n" + fold:                false,
		"**Predict.** Which?\n\n**Predict.** And?\n\n" + fold:         false,
		"**Predict.** Which?\n\n<details><summary>Hint</summary>":     false,
	} {
		if err := draft([2]string{"en", text}).unansweredPredicts(); (err == nil) != fine {
			t.Errorf("%q: %v", text, err)
		}
	}
	wantError(t, draft([2]string{"ko", "글\n\n**예상해 보세요.** 값은?\n\n" + fold}).unansweredPredicts(), ":102:", "<summary>정답</summary>")
}

func TestOneLanguageChapterOnTheRealKernel(t *testing.T) {
	j, root := realJupyter(t), t.TempDir()
	for _, name := range []string{"go.mod", "go.sum"} {
		write(t, root, name, read(t, testenv.Root(t), name))
	}
	source := read(t, "testdata/02-korean.md")
	write(t, root, "notebooks/src/02-korean.md", source)
	write(t, root, programsDir+"/sum/main.py", "print(1 + 2)  # three ‖ 셋\n")
	b := Build{Root: root, Jupyter: j, Progress: t.Output(), Chapters: []string{"02-korean"}}
	if err := b.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(root, "notebooks/en")); err == nil || Edition(root, "02-korean", "en") != "ko" {
		t.Error("the chapter has an English edition")
	}
	stored := read(t, root, "notebooks/ko/02-korean.ipynb")
	for _, part := range []string{"print(1 + 2)  # 셋", `"Cell[2]: Line 2: declared and not used: unused"`, `nil pointer dereference",` + "\n" + `      "Cell[3]: Line 3"`} {
		if !strings.Contains(stored, part) || strings.Contains(stored, "gonb_") {
			t.Errorf("no %q, or a temporary name, in\n%s", part, stored)
		}
	}

	write(t, root, "notebooks/src/02-korean.md", strings.NewReplacer("unused :=", "_ =", "return x }", "return x * x }").Replace(source))
	write(t, root, "notebooks/en/02-korean.ipynb", string((&chapter{name: "02-korean"}).edition("en").notebook().Bytes()))
	wantError(t, b.Run(t.Context()), "02-korean.md:19: ko", "did not end with an error",
		"02-korean.md:41: the exercise's check does not reject", "en/02-korean.ipynb has no source")
}

func TestIncludeQuotesEachEditionsOwnText(t *testing.T) {
	programs := fstest.MapFS{"a/report.en.txt": {Data: []byte("Crash\r\n```\n")}, "a/report.ko.txt": {Data: []byte("에러\n")}}
	for lang, want := range map[string]string{"en": "````text\nCrash\n```\n````", "ko": "```text\n에러\n```"} {
		if got, err := foldPrograms(programs, []string{"a/report.txt"}, lang); got != want || err != nil {
			t.Errorf("%s: got %q, %v", lang, got, err)
		}
	}
	_, err := foldPrograms(programs, []string{"a/fix.txt"}, "ko")
	wantError(t, err, "there is no a/fix.ko.txt")
}
