package course

import (
	"fmt"
	"io"
	"path/filepath"

	"golang.org/x/mod/semver"
)

// A Report says what [Init] did.
type Report struct {
	Root string // the course's folder

	version, was   string
	fresh, damaged bool // there was no record, or none that could be read

	added, updated, removed []string
	onlyRun                 []string // notebooks that differ in their outputs alone
	kept                    []keptFile
	setAside                int // how many such notebooks were replaced
}

type keptFile struct {
	name    string
	newer   bool // the course has another version than the one that was changed
	dropped bool // the course no longer has it
}

// Print writes the report for the learner.
func (r *Report) Print(w io.Writer) {
	if r.damaged {
		fmt.Fprintf(w, "%s is damaged, so every file that differs from this version counts as yours.\n", recordName)
	}
	list := func(verb string, names []string, note string) {
		for _, name := range names {
			fmt.Fprintf(w, "%-8s %s%s\n", verb, name, note)
		}
	}
	if !r.fresh {
		list("added", r.added, "")
	}
	list("updated", r.updated, "")
	list("removed", r.removed, "")
	list("kept", r.onlyRun, " (with your outputs)")
	for _, file := range r.kept {
		note := " (you changed it)"
		if file.newer {
			note = " (you changed it, and the course has a newer one)"
		} else if file.dropped {
			note = " (you changed it; it is no longer part of the course)"
		}
		list("kept", []string{file.name}, note)
	}
	if len(r.kept) > 0 {
		fmt.Fprintln(w, "To get the course's own version of a kept file, rename yours and run init again.")
	}
	if r.setAside > 0 {
		fmt.Fprintf(w, "Notebooks that you had run but not edited were replaced. The old ones are in %s.\n", filepath.Join(r.Root, privateDir, "replaced"))
	}
	if r.was != "" && !semver.IsValid(r.was) && len(r.updated)+len(r.removed) > 0 {
		fmt.Fprintf(w, "The course was from a build with no version number (%s). If that was newer than this one, run its init to get its files back.\n", r.was)
	}
	if r.fresh {
		fmt.Fprintf(w, "Wrote the course (%s) in %s.\n", r.version, r.Root)
	} else {
		fmt.Fprintf(w, "The course in %s is at version %s.\n", r.Root, r.version)
	}
}
