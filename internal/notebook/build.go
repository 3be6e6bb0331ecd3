package notebook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/gridlab/internal/files/atomicfile"
)

// Kernels is how many notebooks run at a time.
const Kernels = 2

// Build regenerates a course's notebooks and images from their sources.
type Build struct {
	Root     string // the course's folder
	Jupyter  Jupyter
	Images   func() (map[string][]byte, error) // the files of images/, by name; may be nil
	Cache    string                            // a folder for runs to reuse; may be empty
	Progress io.Writer                         // takes lines from several goroutines

	Chapters       []string // the chapters to build, from [Select]
	Check          bool     // write nothing, and fail if anything would change
	Quick          bool     // with Check, run only a chapter's first edition, and trust the other's stored outputs
	Force          bool     // overwrite notebooks that were edited
	Retime         bool     // measure timing cells again
	AcceptOneSided bool     // record prose that changed in one language only

	kernels *semaphore.Weighted
	library string
	mu      sync.Mutex // guards the lock file
}

// Select returns the chapters whose names start with one of the prefixes, or all of them.
func Select(chapters, prefixes []string) ([]string, error) {
	if len(prefixes) == 0 {
		return chapters, nil
	}
	var chosen []string
	for _, prefix := range prefixes {
		start, before := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(prefix), ".md"), ".ipynb"), len(chosen)
		for _, name := range chapters {
			if strings.HasPrefix(name, start) {
				chosen = append(chosen, name)
			}
		}
		if len(chosen) == before {
			return nil, fmt.Errorf("no chapter starts with %q; the chapters are %s", prefix, strings.Join(chapters, ", "))
		}
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}

// Run builds all that it can, and returns everything that went wrong.
func (b *Build) Run(ctx context.Context) error {
	b.kernels, b.library = semaphore.NewWeighted(Kernels), libraryDigest(b.Root)
	errs := make([]error, len(b.Chapters))
	var running sync.WaitGroup
	for i, name := range b.Chapters {
		running.Go(func() { errs[i] = b.chapter(ctx, name) })
	}
	imagesErr := b.images()
	running.Wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return errors.Join(append(errs, imagesErr, b.leftovers())...)
}

func (b *Build) report(format string, args ...any) { fmt.Fprintf(b.Progress, format+"\n", args...) }

func warning(fault error) string {
	return "warning (\"gridlab build --check\" will fail):\n" + indent(fault.Error())
}

func (b *Build) chapter(ctx context.Context, name string) error {
	if err := b.kernels.Acquire(ctx, 1); err != nil {
		return err
	}
	c, err := readChapter(ctx, b.Jupyter, b.Root, name)
	b.kernels.Release(1)
	if err != nil {
		b.report("%-42s FAILED", "notebooks/src/"+name+".md")
		return err
	}
	errs := make([]error, len(Languages))
	if faults := c.styleFaults(); b.Check {
		errs = append(errs, faults)
	} else if faults != nil {
		b.report("%s", warning(faults))
	}
	var running sync.WaitGroup
	for i, lang := range c.languages() {
		running.Go(func() {
			e := c.edition(lang)
			var outcome string
			if outcome, errs[i] = b.edition(ctx, e); errs[i] != nil {
				outcome = "FAILED"
			}
			if ctx.Err() == nil {
				b.report("%-42s %s", e.path(), outcome)
			}
		})
	}
	running.Wait()
	if err := errors.Join(errs...); err != nil && !b.Check {
		return err // a draft that does not build yet is not worth recording
	}
	return errors.Join(append(errs, b.twins(c))...)
}

func (b *Build) twins(c *chapter) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	l, err := readLock(b.Root)
	if err != nil {
		return err
	}
	locked := l[c.name]
	if b.AcceptOneSided {
		locked = nil
	}
	next, oneSided := c.compareTwins(locked)
	switch {
	case b.Check && oneSided == nil && !slices.Equal(next, locked):
		return fmt.Errorf(`%s is out of date for %s; run "gridlab build"`, lockPath, c.name)
	case b.Check:
		return oneSided
	case oneSided != nil:
		fmt.Fprintln(b.Progress, warning(oneSided))
	}
	l[c.name] = next
	return l.write(b.Root)
}

// stored returns the notebook that an edition is to replace; it is empty if there is none.
func (b *Build) stored(e *edition) (*Notebook, error) {
	nb, err := Read(filepath.Join(b.Root, e.path()))
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && b.Check:
		return nil, fmt.Errorf(`%s is missing; run "gridlab build"`, e.path())
	case missing, err != nil && b.Force:
		return &Notebook{}, nil
	case err != nil:
		return nil, fmt.Errorf("%w; --force replaces it", err)
	case nb.edited() && !b.Force:
		return nil, fmt.Errorf(
			"%s was edited after it was generated; move the change to notebooks/src/%s.md or keep a copy, "+
				"then build with --force", e.path(), e.chapter.name)
	}
	return nb, nil
}

// edition builds one notebook, and says what became of it.
func (b *Build) edition(ctx context.Context, e *edition) (outcome string, err error) {
	stored, err := b.stored(e)
	if err != nil {
		return "", err
	}
	earlier := stored
	if b.Retime {
		earlier = &Notebook{}
	}
	kept, measures := e.keptTimings(earlier)
	took := "text only, not run"
	if b.Check && b.Quick && e.lang != e.chapter.languages()[0] {
		e.keepOutputs(stored)
	} else if took, err = b.run(ctx, e, measures); err != nil {
		return "", err
	}
	for cell, outputs := range kept {
		cell.Outputs = outputs
	}
	fresh := e.notebook().Bytes()
	if len(fresh) > maxNotebookSize {
		return "", fmt.Errorf("%s would take %d kB, and a notebook may take %d kB", e.path(), len(fresh)/1000,
			maxNotebookSize/1000)
	}
	if stored, err = b.stored(e); err != nil { // someone may have saved it during the run
		return "", err
	}
	state, err := b.put(e.path(), fresh)
	if errors.Is(err, errStale) {
		err = fmt.Errorf("%w: %s", err, e.difference(stored))
	}
	return fmt.Sprintf("%-9s %4d kB  %s", state, len(fresh)/1000, took), err
}

// run fills in the edition's outputs, and says how long that took. A run that
// measures times has the machine to itself.
func (b *Build) run(ctx context.Context, e *edition, measures bool) (took string, err error) {
	saved := e.savedRun(b.Cache, b.library)
	if ran := saved.load(); ran != nil && !b.Check && !measures {
		e.takeOutputs(ran)
		return "same code, not run", e.inspect(b.Root)
	}
	share := int64(1)
	if measures {
		share = Kernels
	}
	if err := b.kernels.Acquire(ctx, share); err != nil {
		return "", err
	}
	defer b.kernels.Release(share)
	dir, start := filepath.Join(b.Root, "notebooks", e.lang), time.Now()
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	ran, err := Execute(ctx, b.Jupyter, e.program(), dir, CellLimit)
	if err != nil {
		return "", fmt.Errorf("%s: %w", e.path(), err)
	}
	e.takeOutputs(ran)
	if err := e.inspect(b.Root); err != nil {
		return "", err
	}
	if libraryDigest(b.Root) == b.library {
		saved.save(ran)
	}
	return fmt.Sprintf("%.1f s", time.Since(start).Seconds()), nil
}

var errStale = errors.New(`is out of date (run "gridlab build")`)

// put makes a generated file hold data, or checks that it does.
func (b *Build) put(name string, data []byte) (state string, err error) {
	path := filepath.Join(b.Root, name)
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return "unchanged", nil
	}
	if b.Check {
		return "", fmt.Errorf("%s %w", name, errStale)
	}
	return "written", atomicfile.WriteAll(path, data)
}

func (b *Build) images() error {
	if b.Images == nil {
		return nil
	}
	files, err := b.Images()
	errs := []error{err}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		state, err := b.put("images/"+name, files[name])
		if errs = append(errs, err); err == nil && state == "written" {
			b.report("%-42s written", "images/"+name)
		}
	}
	return errors.Join(errs...)
}

// leftovers deals with what was generated from a source that is gone. A copy
// that a reader saved under another name is not that.
func (b *Build) leftovers() error {
	chapters, err := Chapters(b.Root)
	if err != nil {
		return err
	}
	var errs []error
	paths, _ := fs.Glob(os.DirFS(b.Root), "notebooks/*/*.ipynb")
	for _, path := range paths {
		nb, err := Read(filepath.Join(b.Root, path))
		if err != nil || path != "notebooks/"+nb.Stamp("lang")+"/"+nb.Stamp("chapter")+".ipynb" {
			continue
		}
		if name, lang := nb.Stamp("chapter"), nb.Stamp("lang"); slices.Contains(chapters, name) &&
			Edition(b.Root, name, lang) == lang {
			continue
		}
		errs = append(errs, fmt.Errorf("%s has no source in notebooks/src any more; delete it or rename it", path))
	}
	if l, err := readLock(b.Root); err == nil && !b.Check {
		maps.DeleteFunc(l, func(name string, _ []twins) bool { return !slices.Contains(chapters, name) })
		errs = append(errs, l.write(b.Root))
	}
	return errors.Join(errs...)
}
