package course

import (
	"os"
	"path/filepath"

	"golang.org/x/mod/semver"

	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// refuse says why the folder must be left alone, if it must.
func (w *writer) refuse() error {
	if info, err := os.Stat(w.Root); err == nil && !info.IsDir() {
		return voice.Errorf("it is a file. Name a folder", "파일입니다. 폴더를 지정하세요")
	}
	if exists(filepath.Join(w.Root, recordName)) {
		return nil
	}
	switch module := moduleOf(w.Root); {
	case module == Module && exists(filepath.Join(w.Root, ".git")):
		return voice.Errorf(`it is a git checkout of gridlab. `+
			`Use "git pull" to update it, and "git restore FILE" to get a file back`,
			`gridlab의 git 저장소입니다. 업데이트는 "git pull"로, 파일 복구는 "git restore FILE"로 하세요`)
	case module != Module && module != "":
		return voice.Errorf("it holds another Go module, %s. Choose a new folder",
			"다른 Go 모듈(%s)이 들어 있습니다. 새 폴더를 고르세요", module)
	}
	if outer, inside := enclosing(w.Root); inside {
		advice := voice.Say("To update that course, run: gridlab init %s", "그 강의를 업데이트하려면: gridlab init %s",
			proc.Quote(outer))
		if !exists(filepath.Join(outer, recordName)) {
			advice = RestoreAdvice(outer)
		}
		return voice.Errorf("it is inside the course in %s. For a second course, name a folder outside it.\n%s",
			"%s에 있는 강의의 안쪽입니다. 강의를 하나 더 만들려면 그 바깥의 폴더를 지정하세요.\n%s", outer, advice)
	}
	return nil
}

// enclosing returns the course that lies above dir, once links are followed.
// dir need not exist.
func enclosing(dir string) (root string, ok bool) {
	for above, rest := dir, ""; above != filepath.Dir(above); above = filepath.Dir(above) {
		if target, err := filepath.EvalSymlinks(above); err == nil {
			dir = filepath.Join(target, rest)
			break
		}
		rest = filepath.Join(filepath.Base(above), rest)
	}
	return Find(filepath.Dir(dir))
}

// refuseDowngrade says why the course may be newer than this gridlab, if it may.
// A build with no version, "devel", could have been made from any commit.
func (w *writer) refuseDowngrade() error {
	advice := voice.Say("Install the newer gridlab, choose another folder, or go back on purpose with --force",
		"새 gridlab을 설치하거나 다른 폴더를 고르세요. 일부러 예전 버전으로 돌아가려면 --force를 붙이세요")
	switch was := w.before.Version; {
	case w.force || !semver.IsValid(was):
		return nil
	case !semver.IsValid(w.version):
		return voice.Errorf("it is from gridlab %s, and this build (%s) may be older. %s",
			"gridlab %s에서 만든 강의인데, 지금 빌드(%s)가 더 오래되었을 수 있습니다. %s", was, w.version, advice)
	case semver.Compare(was, w.version) > 0:
		return voice.Errorf("it is from gridlab %s, and this is the older %s. %s",
			"gridlab %s에서 만든 강의인데, 지금 쓰는 것은 더 오래된 %s입니다. %s", was, w.version, advice)
	}
	return nil
}
