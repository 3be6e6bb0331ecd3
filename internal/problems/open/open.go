// Package open turns the word that names a problem in a command into the problem.
// For a folder, it builds the two programs, which then run as a learner's do.
package open

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/problems/folder"
)

// timeLimit is the time for each run of a folder's programs.
const timeLimit = 20 * time.Second

// Opened is a problem that is ready to use. It must be closed.
type Opened struct {
	*problem.Problem
	// Solution is the built workspace of a folder's right solution, from which
	// it can be recorded. It is nil for a problem of the catalog.
	Solution  *lang.Workspace
	generator *lang.Workspace
}

// NotFoundError says that a word names no problem.
type NotFoundError struct{ error }

// IsFolder reports whether a word names a folder, as one with a slash does.
func IsFolder(word string) bool {
	return word == "." || word == ".." || strings.ContainsAny(word, `/\`)
}

// Problem returns the problem of the catalog that word names, or that of a folder.
// Its programs can run until ctx ends.
func Problem(ctx context.Context, l words.Lang, word string) (*Opened, error) {
	if !IsFolder(word) {
		p, err := catalog.Find(word)
		if err == nil {
			return &Opened{Problem: p}, nil
		}
		if info, absent := os.Stat(word); absent == nil && info.IsDir() {
			return nil, NotFoundError{fmt.Errorf("%w. For the folder, write ./%s", err, word)}
		}
		return nil, NotFoundError{fmt.Errorf("%w, or a problem's folder, such as ./islands", err)}
	}
	f, err := Folder(l, word)
	if err != nil {
		return nil, err
	}
	o := &Opened{}
	solution, err := build(ctx, l, f.Name, filepath.Join(word, f.Solution), &o.Solution)
	if err != nil {
		o.Close()
		return nil, err
	}
	generator, err := build(ctx, l, f.Name, filepath.Join(word, f.Generator), &o.generator)
	if err == nil {
		o.Problem, err = f.Problem(l, solution, generator)
	}
	if err != nil {
		o.Close()
		return nil, err
	}
	return o, nil
}

// Folder reads a problem's folder, and runs nothing.
func Folder(l words.Lang, dir string) (folder.Folder, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return folder.Folder{}, NotFoundError{errors.New(l.Say(
			"%s is no folder; the problem comes first, as a name or as a problem's folder",
			"%s 폴더가 없습니다. 맨 앞에는 문제 이름이나 문제 폴더를 적어야 합니다", dir))}
	}
	path, err := filepath.Abs(dir)
	if err != nil {
		return folder.Folder{}, err
	}
	// A link in somebody else's folder must not lead to the user's own files.
	root, err := os.OpenRoot(path)
	if err != nil {
		return folder.Folder{}, err
	}
	defer root.Close()
	f, err := folder.Load(l, filepath.Base(path), root.FS(), func(file string) bool {
		info, err := root.Stat(file)
		return err == nil && info.Mode().IsRegular() && languages.Of(file) != nil
	})
	if err != nil {
		return f, NotFoundError{errors.New(l.Say("%s is not a whole problem: %v", "%s 폴더를 문제로 쓸 수 없습니다: %v", dir, err))}
	}
	return f, nil
}

// build builds one of the programs. It leaves in w the workspace, if it opens one.
func build(ctx context.Context, l words.Lang, name, path string, w **lang.Workspace) (folder.Run, error) {
	file, err := languages.Read(path)
	if err != nil {
		return nil, err
	}
	if *w, err = lang.Open(ctx, file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	program, err := (*w).Build(ctx)
	if fault, ok := errors.AsType[lang.CompileError](err); ok {
		return nil, folder.Fault(l, name, words.Of("%s does not compile:\n%s", "%s 파일이 컴파일되지 않습니다:\n%s",
			filepath.Base(path), fault.Message))
	}
	return func(input string, args ...string) (problem.Outcome, error) {
		o, err := program.With(slices.Concat(program.Command, args)...).RunOnce(ctx, input, timeLimit)
		o.Log = file.Restore(o.Log)
		return o, err
	}, err
}

// Close removes what was built.
func (o *Opened) Close() {
	for _, w := range []*lang.Workspace{o.Solution, o.generator} {
		if w != nil {
			w.Close()
		}
	}
}
