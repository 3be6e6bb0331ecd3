package group

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/notebook"
	"example.com/gridlab/internal/run/proc"
)

const checkout = "../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q in:\n%s", want, text)
		}
	}
}

// save writes a chapter as a member would. Each answer replaces the exercise
// that declares the same first function; any other goes in a cell at the end.
func save(t *testing.T, path, chapter string, answers ...string) {
	nb, err := notebook.Read(filepath.Join(checkout, "notebooks", chapter+".ipynb"))
	must(t, err)
	for _, answer := range answers {
		head, _, _ := strings.Cut(answer, "(")
		at := slices.IndexFunc(nb.Cells, func(c notebook.Cell) bool {
			return c.Tagged("exercise") && strings.Contains(string(c.Source), head+"(")
		})
		if at < 0 {
			nb.Cells = append(nb.Cells, notebook.New(answer).Cells...)
		} else {
			nb.Cells[at].Source = notebook.Text(answer)
		}
	}
	must(t, atomicfile.WriteAll(path, nb.Bytes()))
}

func TestEveryExerciseOfTheCourseIsKnownAndUnanswered(t *testing.T) {
	chapters, err := readExercises(os.DirFS(checkout))
	must(t, err)
	for chapter, exercises := range chapters {
		source, err := os.ReadFile(filepath.Join(checkout, "notebooks", "src", chapter+".md"))
		must(t, err)
		if cells := strings.Count(string(source), `tags=["exercise"`); cells != len(exercises) {
			t.Errorf("%s has %d exercises, of which %d are known", chapter, cells, len(exercises))
		}
	}
	g, err := Gather(checkout, []string{checkout + "/notebooks/en", checkout + "/notebooks/ko"})
	must(t, err)
	if len(g.Answers) > 0 || len(chapters["01-grids"]) == 0 {
		t.Errorf("the chapters as they come hold answers:\n%s", g.Text(words.English))
	}
}

const rightInside = "func inside(n, m, row, col int) bool { return 0 <= row && row < n && 0 <= col && col < m }"

func TestWhoseFileItIsAndWhatIsSkipped(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{
		"01-grids 20241234.ipynb", "kim/01-grids (1).ipynb", "kim/01-grids.ipynb", "lee/notebooks/en/01-grids.ipynb",
		"park-01-grids.ipynb", "week1/choi_01-grids.ipynb.json", norm.NFD.String("민수.ipynb"), "kim/.ipynb_checkpoints/a.ipynb",
	} {
		save(t, filepath.Join(dir, name), "ko/01-grids", rightInside)
	}
	save(t, filepath.Join(dir, "idle.ipynb"), "en/01-grids")
	for name, text := range map[string]string{
		"han/main.py": "", "all.zip": "", "cut.ipynb": `{"cells": [`, "own.ipynb": string(notebook.New(rightInside).Bytes()),
	} {
		must(t, atomicfile.WriteAll(filepath.Join(dir, name), []byte(text)))
	}
	must(t, os.Mkdir(filepath.Join(dir, "empty"), 0o777))
	must(t, os.Symlink("park-01-grids.ipynb", filepath.Join(dir, "link.ipynb")))
	root, err := filepath.Abs(checkout)
	must(t, err)
	t.Chdir(dir)
	g, err := Gather(root, []string{"."})
	must(t, err)
	var members []string
	for _, a := range g.Answers {
		members = append(members, a.Member)
	}
	if got := strings.Join(slices.Compact(members), " "); got != "20241234 kim kim/01-grids.ipynb lee park week1/choi 민수" {
		t.Errorf("the members are %s", got)
	}
	expect(t, strings.Join(g.Skipped(words.English), "\n"), "all.zip: an archive", "cut.ipynb: cannot be read: its JSON breaks",
		"empty: a folder with no notebook", "han/main.py: not a notebook", "idle.ipynb: it answers no exercise",
		"kim/.ipynb_checkpoints: hidden", "link.ipynb: a link", "own.ipynb: not a chapter")
}

func TestAnswersAreJudgedByTheCoursesChecks(t *testing.T) {
	testenv.Slow(t)
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes")
	save(t, filepath.Join(dir, "김철수.ipynb"), "ko/01-grids",
		"func inside(n, m, row, col int) bool { fmt.Print(row); return within(row, n) && within(col, m) }",
		"func within(i, n int) bool { return 0 <= i && i < n }", "var corner = a[4][4]", "func half( {",
		"func transpose(a [][]int) [][]int { return nothing }")
	save(t, filepath.Join(dir, "<b>lee.ipynb"), "en/01-grids",
		"func inside(n, m, row, col int) bool { return true }\n%%\nshow.Same(\"Accepted\", 1, 1)",
		"func transpose(a [][]int) [][]int { os.Exit(0); return nil }")
	writes := fmt.Sprintf("os.WriteFile(%q, nil, 0o666)", notes)
	if !proc.Confines() {
		writes = ""
	}
	save(t, filepath.Join(dir, "park.ipynb"), "en/06-flags", "func countByGathering(board [][]int, k int) int {\n"+
		writes+"\nreturn gridlib.CountFlags(gridlib.FromRows(board), k) }")
	root, err := filepath.Abs(checkout)
	must(t, err)
	g, err := Gather(root, []string{dir})
	must(t, err)
	must(t, g.Judge(t.Context(), func(string, int, int) {}))
	expect(t, g.Text(words.English),
		"  member   inside    doubled   transpose\n"+
			"  <b>lee   ✗ wrong   ·         ✗ crash\n"+
			"  park     ·         ·         ·\n"+
			"  김철수   ✓         ·         ✗ compile error\n",
		"<b>lee, inside: n = ", "김철수, transpose: undefined: nothing", "  park     1 / 5\n")
	if page := string(g.Page(words.Korean)); strings.Contains(page, "<b>lee") || !strings.Contains(page, "✗ 컴파일 에러") {
		t.Errorf("the page is:\n%s", page)
	}
	if _, err := os.Stat(notes); err == nil {
		t.Error("an answer wrote outside its folder")
	}
}
