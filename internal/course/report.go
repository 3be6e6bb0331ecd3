package course

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"example.com/gridlab/internal/lab/voice"
)

// A Report says what [Init] did.
type Report struct {
	Root string // the course's folder

	version, was   string
	fresh, damaged bool // there was no record, or none that could be read

	added, updated, removed []string
	onlyRun                 []string // notebooks that differ in their outputs alone
	movedAside              []string // Go files that were changed, and could not stay
	kept                    []keptFile
	setAside                int // how many such notebooks were replaced
}

type keptFile struct {
	name    string
	newer   bool // the course has another version than the one that was changed
	dropped bool // the course no longer has it
}

// mostListed is the longest list that names every file. A longer one would bury the notebooks.
const mostListed = 20

// Print writes the report for the learner.
func (r *Report) Print(w io.Writer) {
	if r.damaged {
		voice.Tell(w, "%s is damaged, so every file that differs from this version counts as yours.",
			"%s 파일이 손상되어, 이 버전과 다른 파일은 모두 직접 고친 것으로 봅니다.", recordName)
	}
	list := func(verb string, names []string, note string) {
		shown := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			return note == "" && len(names) > mostListed && !strings.HasPrefix(name, "notebooks/")
		})
		for _, name := range shown {
			fmt.Fprintf(w, "%-8s %s%s\n", verb, name, note)
		}
		if more := len(names) - len(shown); more > 0 {
			voice.Tell(w, "%-8s %d files outside notebooks/", "%-8s notebooks/ 밖의 파일 %d개", verb, more)
		}
	}
	if !r.fresh {
		list(voice.Say("added", "추가"), r.added, "")
	}
	list(voice.Say("updated", "갱신"), r.updated, "")
	list(voice.Say("removed", "삭제"), r.removed, "")
	replaced := filepath.Join(r.Root, privateDir, "replaced")
	list(voice.Say("moved", "이동"), r.movedAside, voice.Say(
		" (you changed it, and it would stop the build; yours is in %s)", " (고친 파일이지만 빌드를 막으므로 %s에 옮겼습니다)", replaced))
	kept := voice.Say("kept", "유지")
	list(kept, r.onlyRun, voice.Say(" (with your outputs)", " (실행 결과 포함)"))
	for _, file := range r.kept {
		list(kept, []string{file.name}, file.note())
	}
	if len(r.kept) > 0 {
		voice.Tell(w, "To get the course's own version of a kept file, rename yours and run init again.",
			"유지된 파일의 원본을 받으려면 내 파일의 이름을 바꾸고 init을 다시 실행하세요.")
	}
	if r.setAside > 0 {
		voice.Tell(w, "Notebooks that you had run but not edited were replaced. The old ones are in %s.",
			"실행만 하고 고치지 않은 노트북은 새것으로 바꿨습니다. 이전 파일은 %s에 있습니다.", replaced)
	}
	if r.was != "" && !semver.IsValid(r.was) && len(r.updated)+len(r.removed) > 0 {
		voice.Tell(w, "The course was from a build with no version number (%s). "+
			"If that was newer than this one, run its init to get its files back.",
			"이 강의는 버전 번호가 없는 빌드(%s)로 만든 것입니다. 그쪽이 더 최신이면 그 빌드의 init으로 되돌리세요.", r.was)
	}
	if r.fresh {
		voice.Tell(w, "Wrote the course (%s) in %s.", "강의(%s)를 %s에 만들었습니다.", r.version, r.Root)
	} else {
		voice.Tell(w, "The course in %s is at version %s.", "%s의 강의는 %s 버전입니다.", r.Root, r.version)
	}
}

func (f keptFile) note() string {
	switch {
	case f.newer:
		return voice.Say(" (you changed it, and the course has a newer one)", " (직접 고친 파일이며, 강의에 새 버전이 있습니다)")
	case f.dropped:
		return voice.Say(" (you changed it; it is no longer part of the course)", " (직접 고친 파일이며, 이제 강의에는 없습니다)")
	}
	return voice.Say(" (you changed it)", " (직접 고친 파일)")
}
