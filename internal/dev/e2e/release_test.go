//go:build linux || darwin

package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// released is the commit of the first release.
const released = "51356ee"

// releasedCommand builds the command of the release from git's history.
func releasedCommand(t *testing.T) string {
	testenv.Need(t, "git")
	source, archive := t.TempDir(), filepath.Join(t.TempDir(), "release.tar")
	if out, err := command(testenv.Root(t), "git", "archive", "-o", archive, released).CombinedOutput(); err != nil {
		stop := t.Skipf
		if os.Getenv("CI") == "true" {
			stop = t.Fatalf
		}
		stop("UPGRADING IS NOT TESTED: it needs a full clone, with commit %s (%s)", released, strings.TrimSpace(string(out)))
	}
	exits(t, 0, command(source, "tar", "-xf", archive))
	exits(t, 0, command(source, "go", "build", "-buildvcs=false", "-o", "released", "./scripts/gridlab"))
	return filepath.Join(source, "released")
}

func TestACourseOfTheReleaseUpgradesAndRuns(t *testing.T) {
	t.Parallel()
	testenv.Slow(t)
	course, gridlab := t.TempDir(), testenv.Gridlab(t)
	exits(t, 0, command(course, releasedCommand(t), "init", "."))

	// Before any upgrade, the new command still makes its book.
	site := filepath.Join(t.TempDir(), "site")
	exits(t, 0, command(course, gridlab, "export", "--read-only", "--out", site))
	expect(t, read(t, filepath.Join(site, "en", "03-rotate-once.html")), "data:image/svg+xml")

	// The learner has typed in two chapters, and has only run a third.
	const ran = "notebooks/en/02-rings.ipynb"
	typedIn := map[string]string{"notebooks/en/03-rotate-once.ipynb": "", "notebooks/ko/06-flags.ipynb": ""}
	change := func(name, from, to string) string {
		text := read(t, filepath.Join(course, name))
		expect(t, text, from)
		text = strings.Replace(text, from, to, 1)
		write(t, filepath.Join(course, name), text)
		return text
	}
	for name := range typedIn {
		typedIn[name] = change(name, `"# `, `"# Mine: `)
	}
	change(ran, `"execution_count": 1,`, `"execution_count": 99,`)

	said := exits(t, 0, command(course, gridlab, "init", "."))
	if strings.Count(said, "(you changed it") != len(typedIn) || strings.Contains(said, "damaged") {
		t.Errorf("only the two chapters are the learner's, but init said:\n%s", said)
	}
	for _, name := range []string{"go.mod", "internal/explain/explain.go", "notebooks/en/00-start.ipynb"} {
		if read(t, filepath.Join(course, name)) != read(t, filepath.Join(testenv.Root(t), name)) {
			t.Errorf("%s was not brought up to date", name)
		}
	}
	exits(t, 0, command(course, "go", "build", "./gridlib/...", "./scripts/gridlab"))

	if !testenv.Exhaustive() { // one chapter on the kernel stands for both
		delete(typedIn, "notebooks/en/03-rotate-once.ipynb")
	}
	exits(t, 0, command(course, gridlab, slices.AppendSeq([]string{"export", "--execute"}, maps.Keys(typedIn))...))
	for name, text := range typedIn {
		if read(t, filepath.Join(course, name)) != text {
			t.Errorf("%s was changed", name)
		}
		page := filepath.Join(course, strings.TrimSuffix(name, ".ipynb")+".html")
		expect(t, read(t, page), "Mine: ", "data:image/svg+xml")
	}
}
