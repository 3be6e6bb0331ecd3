// Package course finds the course that a folder belongs to, and writes and
// upgrades copies of the course that is embedded in the command.
package course

import (
	"cmp"
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"example.com/gridlab/internal/files/written"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// Module is the path of the course's Go module.
const Module = "example.com/gridlab"

// Find returns the absolute path of the checkout or course folder at or above dir.
func Find(dir string) (root string, ok bool) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", false
	}
	for moduleOf(dir) != Module {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}

// moduleOf returns the module that dir/go.mod declares, or "".
func moduleOf(dir string) string {
	goMod, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
	return modfile.ModulePath(goMod)
}

// FindOrInit returns the course at or above dir, after writing one in dir if
// there is none, or finishing one that was left half written. An empty dir means
// the course that the working folder is in, or else ./gridlab-course.
func FindOrInit(ctx context.Context, dir, version string, progress io.Writer) (root string, err error) {
	root, ok := Find(cmp.Or(dir, "."))
	if dir == "" && !ok {
		dir = "gridlab-course"
		root, ok = Find(dir)
	}
	if ok {
		if _, err := os.Stat(cmp.Or(dir, ".")); err != nil {
			return "", voice.Errorf("%s does not exist, and would be inside the course in %s.\n"+
				"Leave it out to open that course, or name a folder outside it",
				"%s 폴더는 없고, 만들면 %s의 강의 안에 들어갑니다.\n폴더를 빼고 실행하거나 강의 밖의 폴더를 적으세요", dir, root)
		}
		m, _ := written.Read(os.DirFS(root), recordName)
		if !m.Unfinished {
			if semver.IsValid(m.Version) && semver.Compare(m.Version, version) < 0 {
				voice.Tell(progress,
					"This course is from gridlab %s. To update it to %s and keep your changes, run: gridlab init %s",
					"gridlab %s의 강의입니다. 고친 내용을 유지하며 %s 버전으로 올리려면: gridlab init %s",
					m.Version, version, proc.Quote(root))
			}
			return root, nil
		}
		dir = root
	}
	report, err := Init(ctx, dir, version, false)
	if err != nil {
		return "", err
	}
	report.Print(progress)
	return report.Root, nil
}

// Missing returns the files that Init wrote, or was about to, and that are not in the course.
func Missing(root string) []string {
	m, _ := written.Read(os.DirFS(root), recordName)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.Files)), func(name string) bool {
		return exists(filepath.Join(root, name))
	})
}

// RestoreAdvice returns a sentence, without its full stop, on how to get a file of the course back.
func RestoreAdvice(root string) string {
	if !exists(filepath.Join(root, recordName)) && exists(filepath.Join(root, ".git")) {
		return voice.Say(`To get a file back as it came, run "git restore FILE"`, "파일을 원래대로 되돌리려면: git restore FILE")
	}
	return voice.Say("To get a file back as it came, move yours away, if any, and run: gridlab init %s",
		"파일을 원래대로 되돌리려면 내 파일을 다른 곳에 옮기고 실행하세요: gridlab init %s", proc.Quote(root))
}

// BuiltFrom returns the version of the course folder in which this command was
// built, or "" if it was built in a checkout.
func BuiltFrom() string {
	m, _ := written.Read(Files, recordName)
	return m.Version
}
