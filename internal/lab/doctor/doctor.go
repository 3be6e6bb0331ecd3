// Package doctor checks each link from Go to a running cell, and gives the
// remedy for each fault.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab"
)

// An Exam is one run of the checks.
type Exam struct {
	Dir      string // a folder in the course, or outside any
	Version  string // gridlab's
	Fix      bool   // whether to install and repair the cache
	Out      io.Writer
	Progress io.Writer

	faults int
}

// Run prints a line for each check, and reports whether all passed.
func (e *Exam) Run(ctx context.Context) bool {
	if !e.checkAll(ctx) && ctx.Err() == nil {
		e.print("skipped", "cell", "no cell can run until the faults above are mended")
	}
	e.checkLanguages(ctx)
	switch {
	case ctx.Err() != nil:
		return false
	case e.faults == 0:
		fmt.Fprintln(e.Out, "\nEverything works.")
	case e.faults == 1:
		fmt.Fprintln(e.Out, "\nFound 1 fault.")
	default:
		fmt.Fprintf(e.Out, "\nFound %d faults.\n", e.faults)
	}
	return e.faults == 0
}

// checkAll reports whether it got as far as a cell.
func (e *Exam) checkAll(ctx context.Context) bool {
	if !e.check("gridlab", e.Version+" for "+runtime.GOOS+"/"+runtime.GOARCH, lab.Supported()) {
		return false
	}
	dir, err := cache.Create()
	if !e.check("cache", dir, err) {
		return false
	}
	root, ok := e.checkCourse(ctx)
	if !ok {
		return false
	}
	golang, err := lab.FindGo(ctx, root)
	hasGo := e.check("Go", golang.Version+", "+golang.Program, err)
	if e.Fix && hasGo {
		env, err := lab.Prepare(ctx, root, e.Progress)
		if ctx.Err() != nil || !e.check("set-up", "complete", err) {
			return false
		}
		env.EnsureGopls(ctx, e.Progress)
	}
	tools, err := lab.ToolsStatus()
	if err != nil {
		installers, err := lab.Installers()
		e.check("installer", strings.Join(installers, ", "), err)
	}
	hasTools := e.checkPart("Jupyter", tools, err)
	if !hasGo {
		return false
	}
	kernel, err := lab.KernelStatus(golang)
	hasKernel := e.checkPart("kernel", kernel, err)
	e.checkGopls(lab.GoplsStatus(golang))
	if !hasTools || !hasKernel {
		return false
	}

	env, err := lab.Prepare(ctx, root, e.Progress)
	if err != nil {
		return ctx.Err() == nil && e.check("set-up", "", err)
	}
	if err := tryServer(ctx, env); ctx.Err() == nil {
		e.check("server", "JupyterLab starts and answers", err)
	}
	if err := tryCell(ctx, env, root); ctx.Err() == nil {
		e.check("cell", "a Go cell rotated a matrix with gridlib and displayed it", err)
	}
	return true
}

func (e *Exam) checkCourse(ctx context.Context) (root string, ok bool) {
	root, ok = course.Find(e.Dir)
	if !ok {
		root, err := course.FindOrUnpack(ctx, e.Dir, e.Progress)
		return root, e.check("course",
			`none here, so the built-in one is checked; "gridlab lab" writes you a copy`, err)
	}
	var err error
	if missing := course.Missing(root); len(missing) > 0 {
		if len(missing) > 3 {
			missing = append(missing[:3], fmt.Sprintf("and %d more", len(missing)-3))
		}
		err = fmt.Errorf("%s lacks %s.\n%s", root, strings.Join(missing, ", "), course.RestoreAdvice(root))
	}
	e.check("course", root, err)
	return root, true
}

// checkPart checks a thing that the cache should hold.
func (e *Exam) checkPart(name, detail string, fault error) bool {
	if fault != nil {
		fault = fmt.Errorf("%w.\nRun \"gridlab doctor --fix\" or \"gridlab lab\", "+
			"with the network on: either installs it", fault)
	}
	return e.check(name, detail, fault)
}

// checkGopls finds no fault, since only completion needs gopls.
func (e *Exam) checkGopls(detail string, err error) {
	switch {
	case err == nil:
		e.print("ok", "gopls", detail)
	case errors.Is(err, lab.ErrGoplsOff):
		e.print("note", "gopls", err.Error()+", so there is no Tab completion")
	default:
		e.print("note", "gopls", err.Error()+".\nOnly Tab completion needs it. "+
			"\"gridlab lab\" builds it in the background")
	}
}

// check prints the detail or, if there is one, the fault, which includes its remedy.
func (e *Exam) check(name, detail string, fault error) bool {
	if fault != nil {
		e.faults++
		e.print("FAULT", name, fault.Error())
		return false
	}
	e.print("ok", name, detail)
	return true
}

func (e *Exam) print(verdict, name, text string) {
	head := fmt.Sprintf("%-8s%-10s", verdict, name)
	fmt.Fprintln(e.Out, head+strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(head))))
}
