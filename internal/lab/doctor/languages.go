package doctor

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// checkLanguages finds no fault, since nobody needs every language.
func (e *Exam) checkLanguages(ctx context.Context) {
	if proc.Confines() {
		e.print("ok", "confine", "programs are confined by "+proc.Confinement())
	} else {
		e.print("note", "confine", "programs are not confined: that takes Linux 6.2 or later with Landlock, and no "+
			"GRIDLAB_CONFINE=off.\nSo check asks before it runs a folder, and changes no source that uses files")
	}
	for _, language := range languages.All() {
		tool, lacks := tryLanguage(ctx, language)
		switch {
		case ctx.Err() != nil:
			return
		case len(lacks) > 0:
			e.print("note", language.Endings[0], strings.Join(lacks, "\n"))
		default:
			e.print("ok", language.Endings[0], tool)
		}
	}
}

// tryLanguage builds and runs a program that does nothing, in each way that a check would.
func tryLanguage(ctx context.Context, language *lang.Language) (tool string, lacks []string) {
	w, err := lang.Open(ctx, lang.NewFile(language, "main"+language.Endings[0], language.Smallest))
	if err != nil {
		return "", []string{err.Error()}
	}
	defer w.Close()
	program, err := w.Build(ctx)
	if err = runOnce(ctx, program, err); err != nil {
		return "", []string{err.Error()}
	}
	if language.Strict != nil {
		program, err := language.Strict(ctx, w)
		if err = runOnce(ctx, program, err); err != nil {
			lacks = append(lacks,
				"sanitizers do not work, so check may accept a bad index:"+proc.Tail([]byte(err.Error())))
		}
	}
	if language.Recorder != nil {
		if _, err := language.Recorder(ctx, w); err != nil {
			lacks = append(lacks,
				"steps cannot be recorded, so trace fails and check says less:"+proc.Tail([]byte(err.Error())))
		}
	}
	if faster, name := w.Faster(ctx); faster == nil && name != "" && !strings.Contains(w.Tool, name) {
		lacks = append(lacks, fmt.Sprintf("%s works, but there is no %s to try a slow program with", w.Tool, name))
	}
	return w.Tool, lacks
}

// runOnce returns the error of a build, or else that of a run.
func runOnce(ctx context.Context, program *run.Program, built error) error {
	if built != nil {
		return built
	}
	o, err := program.RunOnce(ctx, "", time.Minute)
	if err == nil && o.Failure != "" {
		return errors.New("an empty program fails: " + o.Cause + proc.Tail([]byte(o.Log)))
	}
	return err
}
