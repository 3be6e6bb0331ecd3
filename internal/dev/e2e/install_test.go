//go:build linux || darwin

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// publish makes a git repository of the checkout as it is now, tagged with a version.
func publish(t *testing.T, version string) (dir string) {
	testenv.Need(t, "git")
	dir = t.TempDir()
	git := func(args ...string) {
		exits(t, 0, with(command(dir, "git", args...), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1"))
	}
	git("init", "--quiet")
	git("--work-tree", testenv.Root(t), "add", "--all")
	git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message", "Release")
	git("tag", version)
	return dir
}

// TestBothWaysOfInstalling installs one version with go install, and then
// upgrades its course with the archive of a later one.
func TestBothWaysOfInstalling(t *testing.T) {
	t.Parallel()
	testenv.Slow(t)
	home := testenv.Folder(t)
	clone, course := filepath.Join(home, "clone"), filepath.Join(home, "course")
	exits(t, 0, command(home, "git", "clone", "--quiet", "file://"+publish(t, "v1.0.0"), clone))
	exits(t, 0, with(command(clone, "go", "install", "-buildvcs=true", "./scripts/gridlab"), "GOBIN="+filepath.Join(home, "bin")))

	const touched, untouched = "gridlib/grid.go", "gridlib/ring.go"
	for _, name := range []string{touched, untouched} {
		write(t, filepath.Join(clone, name), read(t, filepath.Join(clone, name))+"\n// Newer.\n")
	}
	pack := command(clone, "scripts/package", "-o", home, "v1.1.0", runtime.GOOS+"/"+runtime.GOARCH)
	if !testenv.Exhaustive() { // the script's flags would have every dependency compiled once more
		bin := t.TempDir()
		write(t, filepath.Join(bin, "go"), "#!/bin/sh\nfor a; do shift; [ \"$a\" = -trimpath ] || set -- \"$@\" \"$a\"; done\n"+
			"GOFLAGS=\"$OWN_FLAGS $GOFLAGS\" exec \"$REAL_GO\" \"$@\"\n")
		with(pack, "REAL_GO="+testenv.Need(t, "go"), "OWN_FLAGS="+os.Getenv("GOFLAGS"), "PATH="+bin+":"+os.Getenv("PATH"))
	}
	exits(t, 0, pack)
	must(t, os.RemoveAll(clone))

	execute := func(t *testing.T, gridlab, chapter string) {
		page := filepath.Join(t.TempDir(), "page.html")
		exits(t, 0, command(course, gridlab, "export", "--execute", "--out", page, "notebooks/"+chapter+".ipynb"))
		expect(t, read(t, page), "data:image/svg+xml")
	}

	t.Run("go install", func(t *testing.T) {
		gridlab := filepath.Join(home, "bin", "gridlab")
		expect(t, exits(t, 0, command(home, gridlab, "--version")), "gridlab v1.0.0\n")
		lab := testenv.LaunchLab(t, command(home, gridlab, "lab", "--no-browser", "--port=0", "course"))
		expect(t, lab.Stderr(), "Wrote the course (v1.0.0)")
		get(t, lab, "/api/contents/notebooks/ko/00-start.ipynb", 200)
		must(t, lab.Stop())
		execute(t, gridlab, "en/15-your-own-grid")
		write(t, filepath.Join(course, "notebooks", "en", "Kim's notes.ipynb"), "{}")
		if testenv.Exhaustive() { // it compiles the whole command once more, as the test of an upgrade does
			expect(t, exits(t, 0, command(course, "go", "tool", "gridlab", "--version")), "gridlab v1.0.0\n")
		}
	})

	t.Run("archive", func(t *testing.T) {
		name := "gridlab-v1.1.0-" + runtime.GOOS + "-" + runtime.GOARCH
		sum := sha256.Sum256([]byte(read(t, filepath.Join(home, name+".tar.gz"))))
		expect(t, read(t, filepath.Join(home, "SHA256SUMS")), fmt.Sprintf("%x  %s.tar.gz\n", sum, name))
		exits(t, 0, command(home, "tar", "-xzf", name+".tar.gz"))
		gridlab := filepath.Join(home, name, "gridlab")
		expect(t, exits(t, 0, command(home, gridlab, "--version")), "gridlab v1.1.0\n")

		write(t, filepath.Join(course, touched), read(t, filepath.Join(course, touched))+"\n// Mine.\n")
		must(t, os.Remove(filepath.Join(course, "LICENSE")))
		expect(t, exits(t, 0, command(home, gridlab, "init", course)), "added    LICENSE", "updated  "+untouched, "kept     "+touched)
		expect(t, read(t, filepath.Join(course, touched)), "// Mine.")
		expect(t, read(t, filepath.Join(course, untouched)), "// Newer.")
		if testenv.Exhaustive() { // the test of an upgrade runs a Korean chapter too
			execute(t, gridlab, "ko/15-your-own-grid")
		}
	})

	t.Run("links", func(t *testing.T) {
		chapters, err := filepath.Glob(filepath.Join(course, "notebooks", "*", "*.ipynb"))
		must(t, err)
		for _, chapter := range chapters {
			for _, link := range regexp.MustCompile(`\]\((\.\./[^)#\s]+)`).FindAllStringSubmatch(read(t, chapter), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(chapter), link[1])); err != nil {
					t.Errorf("%s has a dead link: %v", chapter, err)
				}
			}
		}
	})
}

// Compiling everything for each target takes minutes, so a stand-in for go
// shows what the script asks for, and TestOtherSystemsCompile that it would build.
func TestPackageAsksForEveryTarget(t *testing.T) {
	testenv.Need(t, "zip")
	testenv.Need(t, "unzip")
	bin, out := t.TempDir(), t.TempDir()
	write(t, filepath.Join(bin, "go"), "#!/bin/sh\nwhile [ \"$1\" != -o ]; do shift; done\necho \"$GOOS-$GOARCH\" >\"$2\"\n")
	script := filepath.Join(testenv.Root(t), "scripts", "package")
	exits(t, 0, with(command(out, script, "-o", out, "v1.0.0"), "PATH="+bin+":"+os.Getenv("PATH")))
	for _, target := range []string{"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64"} {
		name := "gridlab-v1.0.0-" + target
		expect(t, read(t, filepath.Join(out, "SHA256SUMS")), name+".tar.gz")
		expect(t, exits(t, 0, command(out, "tar", "-xzOf", name+".tar.gz", name+"/gridlab")), target)
	}
	zipped := "gridlab-v1.0.0-windows-amd64.zip"
	expect(t, read(t, filepath.Join(out, "SHA256SUMS")), zipped)
	expect(t, exits(t, 0, command(out, "unzip", "-p", zipped, "gridlab.exe", "windows.md")), "windows-amd64", "Wine")
	expect(t, exits(t, 2, command(out, script, "v1 0")), "A version is made of")
}

// TestAnotherModuleImportsGridlib follows the docs to the letter.
func TestAnotherModuleImportsGridlib(t *testing.T) {
	t.Parallel()
	testenv.Slow(t)
	_, section, _ := strings.Cut(read(t, filepath.Join(testenv.Root(t), "docs", "install.md")), "## Using gridlib in your own module")
	blocks := regexp.MustCompile("(?s)```[a-z]+\n(.*?)```").FindAllStringSubmatch(section, 2)
	if len(blocks) != 2 {
		t.Fatal("the docs lack the program or its commands")
	}
	home := testenv.Folder(t)
	exits(t, 0, command(home, testenv.Gridlab(t), "init", "gridlab-course"))
	mine := filepath.Join(home, "mine")
	write(t, filepath.Join(mine, "main.go"), blocks[0][1])
	expect(t, exits(t, 0, command(mine, "sh", "-ec", blocks[1][1])), "2 3 6\n1 4 5\n")
	expect(t, read(t, filepath.Join(mine, "rings.svg")), "<svg")
}
