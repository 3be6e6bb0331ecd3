//go:build linux || darwin

package e2e

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// The commits of the releases.
const firstRelease, secondRelease = "51356ee", "6e6575b"

// release returns a new course folder, just as "gridlab init" of a release wrote it.
func release(t *testing.T, commit string) (course string) {
	testenv.Slow(t)
	testenv.Need(t, "xz")
	archive := filepath.Join(testenv.Root(t), "internal", "dev", "e2e", "testdata", "courses", commit+".tar.xz")
	course = testenv.Folder(t)
	exits(t, 0, command(course, "tar", "-xf", archive))
	return course
}

// addProblem saves the two files of a course's docs/adding-a-problem.md, and returns them.
func addProblem(t *testing.T, course string) map[string]string {
	page := read(t, filepath.Join(course, "docs", "adding-a-problem.md"))
	files := map[string]string{}
	for _, file := range regexp.MustCompile("(?s)Save this as `([^`]+)`:\n\n```go\n(.*?)```").FindAllStringSubmatch(page, -1) {
		files[file[1]] = file[2]
		write(t, filepath.Join(course, file[1]), file[2])
	}
	if len(files) != 2 {
		t.Fatalf("the page has %d files", len(files))
	}
	return files
}

// filesOf returns the contents of a course by name, with "/" for a folder.
func filesOf(t *testing.T, course string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(course), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == "course.lock":
		case name == ".gridlab":
			return fs.SkipDir
		case entry.IsDir():
			files[name] = "/"
		default:
			files[name] = read(t, filepath.Join(course, name))
		}
		return err
	}))
	return files
}

// upgraded returns a course of a release that was used and then upgraded. It
// checks that the course is now just like a new one, but for the learner's own files.
func upgraded(t *testing.T, commit, droppedFile string) (course string) {
	course, gridlab := release(t, commit), testenv.Gridlab(t)
	change := func(name, from, to string) string {
		text := read(t, filepath.Join(course, name))
		expect(t, text, from)
		text = strings.Replace(text, from, to, 1)
		write(t, filepath.Join(course, name), text)
		return text
	}
	own := map[string]string{}
	if commit != firstRelease {
		own = addProblem(t, course)
		own["gridlib/problem/ringsums"] = "/"
	}
	for _, name := range []string{"notebooks/en/03-rotate-once.ipynb", "notebooks/ko/06-flags.ipynb"} {
		own[name] = change(name, `"# `, `"# Mine: `)
	}
	change("notebooks/en/02-rings.ipynb", `"execution_count": 1,`, `"execution_count": 99,`) // it was only run
	change(droppedFile, "\npackage ", "\n// Mine.\npackage ")

	said := exits(t, 0, command(course, gridlab, "init", "."))
	if strings.Count(said, "(you changed it") != 3 || strings.Contains(said, "damaged") {
		t.Errorf("only two chapters and a Go file are the learner's, but init said:\n%s", said)
	}
	expect(t, read(t, filepath.Join(course, ".gridlab", "replaced", droppedFile)), "// Mine.")
	fresh := t.TempDir()
	exits(t, 0, command(fresh, gridlab, "init", "."))
	got, want := filesOf(t, course), filesOf(t, fresh)
	maps.Copy(want, own)
	if strings.Contains(said, "02-rings.ipynb (with your outputs)") { // the course has the same cells still
		want["notebooks/en/02-rings.ipynb"] = got["notebooks/en/02-rings.ipynb"]
	}
	for name := range want {
		if _, found := got[name]; !found || got[name] != want[name] {
			t.Errorf("%s is missing or wrong", name)
		}
		delete(got, name)
	}
	for name := range got {
		t.Errorf("%s is left over", name)
	}
	return course
}

func runsAnOldChapter(t *testing.T, course, chapter string) {
	exits(t, 0, command(course, testenv.Gridlab(t), "export", "--execute", "notebooks/"+chapter+".ipynb"))
	expect(t, read(t, filepath.Join(course, "notebooks", chapter+".html")), "Mine: ", "data:image/svg+xml", "gl-accepted")
}

func TestACourseOfTheFirstReleaseUpgrades(t *testing.T) {
	t.Parallel()
	// Before any upgrade, the new command still makes its book.
	site := filepath.Join(t.TempDir(), "site")
	exits(t, 0, command(release(t, firstRelease), testenv.Gridlab(t), "export", "--read-only", "--out", site))
	expect(t, read(t, filepath.Join(site, "en", "03-rotate-once.html")), "data:image/svg+xml")

	course := upgraded(t, firstRelease, "gridlib/explain/explain.go")
	if testenv.Exhaustive() { // the second release's runs the same files, and TestReleasedCodeCompiles has these chapters
		runsAnOldChapter(t, course, "en/03-rotate-once")
	}
}

func TestACourseOfTheSecondReleaseUpgradesAndRuns(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "python3")
	course := upgraded(t, secondRelease, "gridlib/explain/explain.go")
	runsAnOldChapter(t, course, "ko/06-flags")

	// The tests that a course carries need nothing that it lacks.
	exits(t, 0, command(course, "go", "list", "-deps", "-test", "./...", "tool"))
	conforms := func() {
		said := exits(t, 0, command(course, "go", "test", "-vet=off", "-v", "./gridlib/problem/catalog", "-run", "Conformance/ring-sums"))
		expect(t, said, "PASS: TestConformance/ring-sums/verdicts")
	}
	conforms()
	program := func(rings string) {
		write(t, filepath.Join(course, "main.py"), `n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
print(*[sum(a[i][j] for i in range(n) for j in range(m) if min(i, j, n - 1 - i, m - 1 - j) == s) for s in range(`+rings+` // 2)])
`)
	}
	program("min(n, m)")
	for _, name := range []string{"main.go", "main.cpp"} { // solutions, where a terminal opens, are not the command's source
		write(t, filepath.Join(course, name), "package main\n")
	}
	expect(t, exits(t, 0, command(course, "go", "tool", "gridlab", "check", "ring-sums", "main.py")), "inputs passed")
	program("n")
	expect(t, exits(t, 1, command(course, "go", "tool", "gridlab", "check", "ring-sums", "--", "python3", "main.py")),
		"N = 4 and M = 2", "more rows than columns")

	addProblem(t, course) // as today's docs have it
	conforms()
}
