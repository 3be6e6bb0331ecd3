package lang

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run"
)

// Crash is the place at which a run goes wrong.
type Crash struct {
	Line        int
	Index, Size string // of an index out of range, as far as the language tells them
	Message     string // the runtime's or the sanitizer's own words
}

// CrashPatterns are regular expressions for a stack trace. Of each, the first group that matches counts.
type CrashPatterns struct {
	Message string
	Line    string // with %s for the file's name
}

// FindCrash returns where the program goes wrong on c, on which it has had
// the outcome. In an unchecked language that need not have been a crash.
func (w *Workspace) FindCrash(ctx context.Context, p *run.Program, c problem.Case, o problem.Outcome) (Crash, bool) {
	if inspect := w.File.Language.Inspect; inspect != nil {
		o = inspect(ctx, w, p, c, o)
	}
	if _, found := w.File.ReadCrash(o); !found && w.File.Language.Strict != nil {
		limit := 4*p.LimitFor(c) + 10*time.Second
		if o.Failure == problem.Timeout {
			limit = p.LimitFor(c)
		}
		o = w.runStrict(ctx, c, limit)
	}
	return w.File.ReadCrash(o)
}

// ReadCrash reads the stack trace of an outcome.
func (f File) ReadCrash(o problem.Outcome) (Crash, bool) {
	if o.Failure != problem.Crash {
		return Crash{}, false
	}
	patterns := f.Language.Crash
	crash := Crash{Message: firstGroup(patterns.Message, o.Log)}
	if crash.Message == "" {
		return Crash{}, false // what looks like a place may be the program's own printing
	}
	place := fmt.Sprintf(cmp.Or(patterns.Line, `%s:(\d+)`), `(?:^|[\s("/\\])`+regexp.QuoteMeta(f.CopyName()))
	crash.Line, _ = strconv.Atoi(firstGroup(place, o.Log))
	clues := o.Clues()
	if clues.HasIndex {
		crash.Index = strconv.Itoa(clues.Index)
	}
	if clues.HasSize {
		crash.Size = strconv.Itoa(clues.Size)
	}
	return crash, crash.Line > 0 && crash.Line <= strings.Count(f.Text, "\n")+1
}

// firstGroup returns the first group of the pattern that matches anything, on one line.
func firstGroup(pattern, text string) string {
	groups := regexp.MustCompile(pattern).FindStringSubmatch(text)
	return strings.Join(strings.Fields(cmp.Or(groups[min(len(groups), 1):]...)), " ")
}
