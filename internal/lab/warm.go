package lab

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/module"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// ensureModules downloads all that the course requires, for use without a network.
func (e *Env) ensureModules(ctx context.Context) error {
	for path, version := range e.golang.modules {
		dir, _ := module.EscapePath(path)
		if _, err := os.Stat(filepath.Join(e.golang.moduleCache, dir+"@"+version)); err == nil {
			continue
		}
		title := voice.Say("Downloading Go modules", "Go 모듈 내려받기")
		err := proc.Step(e.progress, title, func() error { return e.goIn(ctx, e.root, nil, "mod", "download") })
		if err != nil {
			return voice.Errorf("cannot download the course's Go modules: %w\n"+
				"The first set-up needs the network. Connect, check \"go env GOPROXY\", and run the command again",
				"Go 모듈을 내려받을 수 없습니다: %w\n처음에는 인터넷이 필요합니다. 연결과 \"go env GOPROXY\"를 확인하고 다시 실행하세요", err)
		}
		break
	}
	return nil
}

// ensureWarm compiles gridlib once for each course, so that the first cell is as
// quick as the rest. Its part of the cache is only a mark that this was done.
func (e *Env) ensureWarm(ctx context.Context) error {
	mark := cache.NewPart("warm/course", append(goEnviron(nil), e.root, fmt.Sprint(e.golang))...)
	err := mark.Ensure(ctx, e.progress, func() error {
		return proc.Step(e.progress, voice.Say("Compiling gridlib", "gridlib 컴파일"), func() error { return e.warm(ctx) })
	})
	if err != nil && ctx.Err() == nil {
		// A learner who has broken gridlib needs JupyterLab to mend it in.
		voice.Tell(e.progress, "gridlib does not compile, so cells that use it will fail: %v\n%s",
			"gridlib이 컴파일되지 않아, 이를 쓰는 셀은 실패합니다: %v\n%s", err, course.RestoreAdvice(e.root))
	}
	return ctx.Err()
}

// warm compiles gridlib as a cell does: from another module, through a go.work.
// That also fetches the go.mod files that only a workspace reads.
func (e *Env) warm(ctx context.Context) error {
	dir, remove, err := atomicfile.TempDir()
	if err != nil {
		return err
	}
	defer remove()
	work := []string{"GOWORK=" + filepath.Join(dir, "go.work")}
	return cmp.Or(
		e.goIn(ctx, dir, nil, "mod", "init", "cell"),
		e.goIn(ctx, dir, work, "work", "init", ".", e.root),
		e.goIn(ctx, dir, work, "build", course.Module+"/gridlib/...", gonbModule+"/gonbui",
			course.Module+"/internal/lang/golang/...")) // what show.Trace builds
}
