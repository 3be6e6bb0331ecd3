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
	log, message := o.Log, f.Language.Crash.Message
	place := fmt.Sprintf(cmp.Or(f.Language.Crash.Line, `%s:(\d+)`), `(?:^|[\s("/\\])`+regexp.QuoteMeta(f.CopyName()))
	groups := func(pattern, text string) (found []string) {
		for i, group := range regexp.MustCompile(pattern).FindStringSubmatch(text) {
			if i > 0 && group != "" {
				found = append(found, strings.Join(strings.Fields(group), " "))
			}
		}
		return append(found, "", "")
	}
	crash := Crash{Message: groups(message, log)[0]}
	if crash.Message == "" {
		return Crash{}, false // what looks like a place may be the program's own printing
	}
	crash.Line, _ = strconv.Atoi(groups(place, log)[0])
	bounds := groups(`index (-?\d+) out of bounds for type '[^'\[]*\[(\d+|\*)\]|`+
		`out-of-bounds index (-?\d+), but container only holds (\d+)|`+
		`__n \(which is (\d+)\) ?>= this->size\(\) \(which is (\d+)\)|`+
		`Index (-?\d+) out of bounds for length (\d+)|`+
		`index out of range \[(-?\d+)\](?: with length (\d+))?`, strings.Join(strings.Fields(log), " "))
	crash.Index, crash.Size = bounds[0], strings.Trim(bounds[1], "*")
	if unsigned, err := strconv.ParseUint(crash.Index, 10, 64); err == nil {
		crash.Index = strconv.FormatInt(int64(unsigned), 10) // C++ prints a negative index as a huge one
	}
	return crash, crash.Line > 0 && crash.Line <= strings.Count(f.Text, "\n")+1
}
