package lang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// MissingError says that the machine cannot build a language, and how to mend that.
type MissingError struct{ error }

// CompileError holds what the compiler said of a source that does not build.
type CompileError struct{ Message string }

func (e CompileError) Error() string { return e.Message }

// Refusal says why a file is not taken, and the way on.
type Refusal struct{ Why words.Text }

func (r Refusal) Error() string { return r.Why.English }

// Workspace builds the variants of one file. It is safe for concurrent use.
type Workspace struct {
	// Limit is the time for each run of what it builds, or 0 for the default.
	Limit time.Duration

	File    File
	Tool    string // the compiler or the interpreter
	Dialect string // the one of the language's Dialects with which the file has built

	installed Installation
	dir       string
	close     func()
	support   sync.Map            // by a helper's name, what returns its folder
	allowed   sync.Map            // the paths given to Allow
	strict    func() *run.Program // builds it once; nil if there is none
}

// Open finds the tools for a file. Close the workspace to remove all that it has built.
func Open(ctx context.Context, f File) (*Workspace, error) {
	dir, remove, err := atomicfile.TempDir()
	if err != nil {
		return nil, err
	}
	w := &Workspace{File: f, dir: dir}
	if len(f.Language.Dialects) > 0 {
		w.Dialect = f.Language.Dialects[0]
	}
	if err := w.locate(ctx, f.Language.Tools.Programs...); err != nil {
		remove()
		return nil, cmp.Or(ctx.Err(), err)
	}
	life, end := context.WithCancel(ctx)
	w.strict = sync.OnceValue(func() (program *run.Program) {
		if f.Language.Strict != nil && life.Err() == nil {
			program, _ = f.Language.Strict(life, w) // not every compiler has sanitizers
		}
		return program
	})
	w.close = func() {
		end()
		w.strict() // waits for a build in the background
		remove()
	}
	return w, nil
}

// locate takes the first of the programs that works as the workspace's tool.
func (w *Workspace) locate(ctx context.Context, programs ...string) error {
	f := w.File
	tools, fault := f.Language.Tools, programs[0]+" is not on PATH"
	for _, name := range programs {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		w.installed = tools.Locate(ctx, w, path)
		w.Tool, fault = w.installed.Program, path+" does not work"
		if w.Tool != "" {
			w.Allow(slices.Concat(w.installed.Reads, proc.Installation(w.Tool))...)
			w.Allow(w.dir, filepath.Join(path, "..", "..", "lib")) // conda's programs share their libraries
			return nil
		}
	}
	return MissingError{fmt.Errorf("%s is %s, and %s. Install it with: %s",
		f.Path, f.Language.Name, fault, tools.remedy())}
}

// remedy returns the command that installs the tools on this system.
func (t Tools) remedy() string {
	switch runtime.GOOS {
	case "darwin":
		return t.Mac
	case "windows":
		return "winget install " + t.Windows
	}
	return "sudo apt install " + t.Debian + " (on Debian, Ubuntu or WSL)"
}

// Close ends the workspace's builds, and removes its folder.
func (w *Workspace) Close() { w.close() }

// Folder makes an empty folder, which goes with the workspace.
func (w *Workspace) Folder() (string, error) { return os.MkdirTemp(w.dir, "") }

// Helper is a file of ours in a learner's language.
type Helper struct{ Name, Text string }

// Write copies the helper into dir, and returns its path there.
func (h Helper) Write(dir string) (string, error) {
	path := filepath.Join(dir, h.Name)
	return path, errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(path, []byte(h.Text), 0o600))
}

// SupportDir returns a folder that holds a helper and what build has made of it.
// It is kept in the cache if that can be used, and otherwise in the workspace.
// The pins are all else that the result depends on.
func (w *Workspace) SupportDir(
	ctx context.Context, h Helper, build func(dir string) error, pins ...string,
) (string, error) {
	fill := func(dir string) error {
		if _, err := h.Write(dir); err != nil {
			return err
		}
		if err := build(dir); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, sumName), checksum(dir), 0o600)
	}
	once, _ := w.support.LoadOrStore(h.Name, sync.OnceValues(func() (string, error) {
		version, _ := exec.CommandContext(ctx, w.Tool, w.File.Language.Tools.Version).CombinedOutput()
		part := cache.NewPart("support", append(pins, h.Text, w.Tool, string(version))...)
		if part.Check() == nil {
			// A compiler passes over a damaged precompiled header in silence, and is then slow.
			if sum, _ := os.ReadFile(filepath.Join(part.Dir, sumName)); !bytes.Equal(sum, checksum(part.Dir)) {
				_ = part.Remove() // what is left of it counts for nothing
			}
		}
		if part.Ensure(ctx, io.Discard, func() error { return fill(part.Dir) }) == nil {
			w.Allow(part.Dir)
			return part.Dir, nil
		}
		dir := filepath.Join(w.dir, "support-"+h.Name)
		return dir, fill(dir)
	}))
	return once.(func() (string, error))()
}

const sumName = ".sum"

// checksum returns a sum of the files in and below dir, but for the hidden ones.
func checksum(dir string) []byte {
	sum := crc32.NewIEEE()
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name()[0] == '.' {
			return err
		}
		file, err := os.Open(path)
		if err == nil {
			defer file.Close()
			_, err = io.Copy(sum, file)
		}
		return err // which leaves the sum unlike that of a whole folder
	})
	return sum.Sum(nil)
}
