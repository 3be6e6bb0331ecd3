package course

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"example.com/gridlab/internal/files/atomicfile"
)

type files = map[string]string

const goMod = "module " + Module + "\n"

func chapter(source, outputs string) string {
	return `{"cells": [{"cell_type": "code", "source": ` + source + `, "outputs": [` + outputs + `]}]}`
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sourceOf(course files) fs.FS {
	source := fstest.MapFS{"go.mod": {Data: []byte(goMod)}}
	for name, text := range course {
		source[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return source
}

// install runs Init with a small course, and returns what it printed.
func install(t *testing.T, dir, version string, course files) string {
	t.Helper()
	report, err := initFrom(t.Context(), sourceOf(course), dir, version, false)
	must(t, err)
	var said strings.Builder
	report.Print(&said)
	return said.String()
}

func edit(t *testing.T, dir string, changes files) {
	t.Helper()
	for name, text := range changes {
		must(t, atomicfile.WriteAll(filepath.Join(dir, name), []byte(text)))
	}
}

// expect checks all that dir holds, but for what every course has.
func expect(t *testing.T, dir string, want files) {
	t.Helper()
	found, err := readFiles(os.DirFS(dir))
	must(t, err)
	got := files{}
	for name, data := range found {
		if name != "go.mod" && name != recordName && name != privateDir+"/lock" {
			got[name] = string(data)
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%q, want\n%q", got, want)
	}
}

func expectSaid(t *testing.T, said string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(said, want) {
			t.Errorf("missing %q in:\n%s", want, said)
		}
	}
}

func TestUpgrade(t *testing.T) {
	dir := t.TempDir()
	install(t, dir, "v1.0.0", files{
		"same": "1", "untouched": "1", "a/deleted": "1", "edited": "1", "edited, no news": "1", "dropped": "1", "dropped, edited": "1",
	})
	edit(t, dir, files{"edited": "mine", "edited, no news": "mine", "dropped, edited": "mine", "own": "mine", "clash": "mine"})
	must(t, os.RemoveAll(filepath.Join(dir, "a")))

	next := files{"same": "1", "untouched": "2", "a/deleted": "2", "edited": "2", "edited, no news": "1", "clash": "2", "new": "2"}
	want := files{
		"same": "1", "untouched": "2", "a/deleted": "2", "new": "2",
		"edited": "mine", "edited, no news": "mine", "dropped, edited": "mine", "own": "mine", "clash": "mine",
	}
	kept := []string{
		"kept     edited (you changed it, and the course has a newer one)", "kept     edited, no news (you changed it)",
		"kept     dropped, edited (you changed it; it is no longer", "kept     clash",
	}
	said := install(t, dir, "v1.1.0", next)
	expect(t, dir, want)
	expectSaid(t, said, append(kept, "updated  untouched", "added    a/deleted", "added    new", "removed  dropped\n")...)

	// What was kept once is kept again, until the learner undoes the change.
	expectSaid(t, install(t, dir, "v1.1.0", next), kept...)
	expect(t, dir, want)
	edit(t, dir, files{"edited": "1"})
	install(t, dir, "v1.1.0", next)
	want["edited"] = "2"
	expect(t, dir, want)
}

func TestRunningANotebookIsNotEditingIt(t *testing.T) {
	dir := t.TempDir()
	old, next := chapter(`["a\n", "b"]`, ""), chapter(`"c"`, "")
	ran := strings.Replace(chapter(`"a\nb"`, `"out"`), "}]}", `}, {"cell_type": "code", "source": []}]}`, 1)
	typed := chapter(`"a\nB"`, "")
	install(t, dir, "v1.0.0", files{"ran.ipynb": old, "ran, no news.ipynb": old, "typed.ipynb": old, "broken.ipynb": old})
	edit(t, dir, files{"ran.ipynb": ran, "ran, no news.ipynb": ran, "typed.ipynb": typed, "broken.ipynb": "{"})
	said := install(t, dir, "v1.1.0", files{"ran.ipynb": next, "ran, no news.ipynb": old, "typed.ipynb": next, "broken.ipynb": next})
	expect(t, dir, files{
		"ran.ipynb": next, ".gridlab/replaced/ran.ipynb": ran, "ran, no news.ipynb": ran, "typed.ipynb": typed, "broken.ipynb": "{",
	})
	expectSaid(t, said, "updated  ran.ipynb", "replaced", "ran, no news.ipynb (with your outputs)", "kept     typed.ipynb")
}

func TestLinksFoldersAndReadOnlyFilesAreTheLearners(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	install(t, dir, "v1.0.0", files{"link": "1", "folder": "1", "locked": "1"})
	must(t, os.Chmod(filepath.Join(dir, "locked"), 0o444))
	must(t, os.Rename(filepath.Join(dir, "link"), filepath.Join(elsewhere, "target")))
	must(t, os.Symlink(filepath.Join(elsewhere, "target"), filepath.Join(dir, "link")))
	must(t, os.Remove(filepath.Join(dir, "folder")))
	edit(t, dir, files{"folder/mine": "mine"})
	install(t, dir, "v1.1.0", files{"link": "2", "folder": "2", "locked": "2"})
	expect(t, dir, files{"link": "1", "folder/mine": "mine", "locked": "1"})
}

// dying is a context that ends after it has been asked a number of times.
type dying struct {
	context.Context
	left *int
}

func (d dying) Err() error {
	if *d.left--; *d.left < 0 {
		return context.Canceled
	}
	return nil
}

// Init tidies nothing on its way out, so stopping it between files is as good as a kill.
func TestUpgradeKilledAtEveryStep(t *testing.T) {
	version := func(v string) files { return files{"a": v, "b": v, "edited": v, "only in " + v: v} }
	for steps := 0; ; steps++ {
		dir := t.TempDir()
		install(t, dir, "v1.0.0", version("1"))
		edit(t, dir, files{"edited": "mine"})
		left := steps
		_, err := initFrom(dying{t.Context(), &left}, sourceOf(version("2")), dir, "v1.2.0", false)
		install(t, dir, "v1.3.0", version("3"))
		expect(t, dir, files{"a": "3", "b": "3", "edited": "mine", "only in 3": "3"})
		if err == nil {
			if steps < 6 {
				t.Errorf("was stopped only %d times", steps)
			}
			return
		}
	}
}

func TestWhatAKilledInitLeftIsRemoved(t *testing.T) {
	dir, course := t.TempDir(), files{"docs/a": "1"}
	install(t, dir, "v1.0.0", course)
	edit(t, dir, files{"docs/.gridlab-0123456789abcdef.tmp": "half"})
	install(t, dir, "v1.0.0", course)
	if left, _ := filepath.Glob(filepath.Join(dir, "docs", "*.tmp")); left != nil {
		t.Errorf("%s is left", left)
	}
}

func TestTwoAtOnce(t *testing.T) {
	dir, course := t.TempDir(), files{"a": "1", "b/c": "1"}
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() {
			if report, err := initFrom(t.Context(), sourceOf(course), dir, "devel", false); err != nil || len(report.kept) > 0 {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
	both.Wait()
	expect(t, dir, course)
}

// "go tool gridlab" in a course folder embeds that folder, edits and all.
func TestCommandBuiltInTheCourseDoesNotAdoptEdits(t *testing.T) {
	dir, other := t.TempDir(), t.TempDir()
	install(t, dir, "v1.0.0", files{"a": "1", "b": "1"})
	edit(t, dir, files{"a": "mine", "own": "mine"})
	for _, target := range []string{other, dir} {
		_, err := initFrom(t.Context(), os.DirFS(dir), target, "v1.0.0", false)
		must(t, err)
		install(t, target, "v1.1.0", files{"a": "2", "b": "2"})
	}
	expect(t, dir, files{"a": "mine", "b": "2", "own": "mine"})
	expect(t, other, files{"a": "mine", "b": "2"})
}

func TestDamagedManifestLosesNothing(t *testing.T) {
	for _, manifest := range []string{"", "{", `{"format": 1, "files": {"../outside": []}}`} {
		dir := t.TempDir()
		install(t, dir, "v1.0.0", files{"a": "1"})
		edit(t, dir, files{recordName: manifest})
		expectSaid(t, install(t, dir, "v1.1.0", files{"a": "2", "b": "2"}), "is damaged", "kept     a")
		expect(t, dir, files{"a": "1", "b": "2"})
	}
}

func TestRefusals(t *testing.T) {
	for want, before := range map[string]files{
		"another Go module": {"go.mod": "module mine\n"},
		"git checkout":      {"go.mod": goMod, ".git": ""},
		"format 2":          {recordName: `{"format": 2, "files": 7}`},
		"the older v1.0.0":  {recordName: `{"format": 1, "version": "v1.1.0"}`},
	} {
		dir := t.TempDir()
		edit(t, dir, before)
		_, err := initFrom(t.Context(), sourceOf(files{"a": "1"}), dir, "v1.0.0", false)
		if err == nil || !strings.Contains(err.Error(), want) || exists(filepath.Join(dir, "a")) {
			t.Errorf("got %v, want %q and nothing written", err, want)
		}
	}
}

func TestNoCourseIsWrittenInsideAnother(t *testing.T) {
	outer, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	course := files{"notebooks/en/a": "1"}
	install(t, outer, "v1.0.0", course)
	must(t, os.Symlink(filepath.Join(outer, "notebooks"), link))
	t.Chdir(filepath.Join(outer, "notebooks/en"))
	for _, dir := range []string{".", "new/deeper", "../../new", link, link + "/new/deeper"} {
		_, err := initFrom(t.Context(), sourceOf(course), dir, "v1.0.0", true)
		if err == nil || !strings.Contains(err.Error(), "run: gridlab init "+outer) {
			t.Errorf("%s: got %v", dir, err)
		}
	}
	expect(t, outer, course)
}

func TestNoDowngradeIsSilent(t *testing.T) {
	for _, c := range []struct {
		was, is string
		refused bool
	}{
		{"v1.1.0", "v1.0.0", true}, {"v1.1.0", "devel", true}, {"v0.0.0-20261201000000-51356ee00000", "1a2b3c4-dirty", true},
		{"devel", "devel", false}, {"devel", "v1.0.0", false},
	} {
		dir := t.TempDir()
		install(t, dir, c.was, files{"a": "newer"})
		if c.refused {
			_, err := initFrom(t.Context(), sourceOf(files{"a": "older"}), dir, c.is, false)
			expectSaid(t, fmt.Sprint(err), "from gridlab "+c.was, "--force")
			expect(t, dir, files{"a": "newer"})
			_, err = initFrom(t.Context(), sourceOf(files{"a": "older"}), dir, c.is, true)
			must(t, err)
		} else {
			expectSaid(t, install(t, dir, c.is, files{"a": "older"}), "If that was newer")
		}
		expect(t, dir, files{"a": "older"})
	}
}

func TestChangedGoFilesThatWouldStopTheBuildAreMovedAside(t *testing.T) {
	dir := t.TempDir()
	install(t, dir, "v1.0.0", files{"course.go": "1", "old/a/edited.go": "1", "old/b/same.go": "1", "lib/stays.go": "1"})
	edit(t, dir, files{"course.go": "mine", "old/a/edited.go": "mine", "lib/stays.go": "mine", "lib/own.go": "mine"})
	said := install(t, dir, "v1.1.0", files{"course.go": "2", "lib/stays.go": "1"})
	expect(t, dir, files{
		"course.go": "2", "lib/stays.go": "mine", "lib/own.go": "mine",
		".gridlab/replaced/course.go": "mine", ".gridlab/replaced/old/a/edited.go": "mine",
	})
	expectSaid(t, said, "moved    old/a/edited.go (you changed it", filepath.Join(dir, ".gridlab", "replaced"))
	if exists(filepath.Join(dir, "old")) {
		t.Error("an empty folder is left")
	}
}
