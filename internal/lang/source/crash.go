package source

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
)

// Crash is the place at which a run goes wrong.
type Crash struct {
	Line        int
	Index, Size string // of an index out of range, as far as the language tells them
	Message     string // the runtime's or the sanitizer's own words
	Sanitized   bool   // it was seen in a build with sanitizers
}

// FindCrash returns where the program goes wrong on c, on which it has had
// the outcome. For C and C++ that need not have been a crash.
func (w *Workshop) FindCrash(ctx context.Context, program *run.Program, c problem.Case, o problem.Outcome) (Crash, bool) {
	limit := 4*program.LimitFor(c) + 10*time.Second
	switch language := w.file.Language; {
	case language.IsC():
		checked, err := w.build(ctx, w.file.Text, "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG",
			"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG")
		if err != nil {
			return Crash{}, false // not every compiler has sanitizers
		}
		const shortTrace = `:color=never:stack_trace_format="#%n %S"`
		checked.Env = []string{"ASAN_OPTIONS=handle_abort=1:detect_leaks=0:hard_rss_limit_mb=900" + shortTrace, "UBSAN_OPTIONS=print_stacktrace=1" + shortTrace}
		if o.Failure == problem.Timeout {
			limit = program.LimitFor(c)
		}
		if o, err = checked.RunOnce(ctx, c.String(), limit); err != nil {
			return Crash{}, false
		}
	case language == tokens.Python && strings.Contains(o.Log, "\nIndexError: "):
		if script, err := helper(program.Dir, "index_error.py"); err == nil {
			again := run.Program{Command: []string{w.tool, script, "main.py"}, Dir: program.Dir, Env: program.Env, Built: true}
			told, _ := again.RunOnce(ctx, c.String(), limit) // without it there is only no index
			o.Log += "\n" + regexp.MustCompile(`Index \S+ out of bounds for length \d+`).FindString(told.Log)
		}
	}
	if o.Failure != problem.Crash {
		return Crash{}, false
	}
	crash := w.file.readCrash(o.Log)
	return crash, crash.Line > 0 && crash.Line <= strings.Count(w.file.Text, "\n")+1
}

// readCrash reads a stack trace.
func (f File) readCrash(log string) Crash {
	name := `(?:^|[\s("/\\])` + regexp.QuoteMeta(f.copyName())
	place, message := name+`:(\d+)`, ""
	switch f.Language {
	case tokens.C, tokens.CPP:
		message = `runtime error: (.*)|(?s)Error: (attempt.*?)\.\n|terminate called after (throwing[^\n]*)|AddressSanitizer: ([\w-]+)`
	case tokens.Java:
		message = `Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)`
	case tokens.Python: // the innermost call comes last
		place, message = `(?s).*`+name+`", line (\d+)`, `(?s:.*)\n(\w*(?:Error|Exception|Iteration)\b.*)`
	case tokens.JavaScript:
		message = `(?m)^(\w*Error\b.*)`
	case tokens.Go:
		message = `(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)`
	}
	groups := func(pattern, text string) (found []string) {
		for i, group := range regexp.MustCompile(pattern).FindStringSubmatch(text) {
			if i > 0 && group != "" {
				found = append(found, strings.Join(strings.Fields(group), " "))
			}
		}
		return append(found, "", "")
	}
	crash := Crash{Message: groups(message, log)[0], Sanitized: f.Language.IsC()}
	if crash.Message == "" {
		return Crash{} // what looks like a place may be the program's own printing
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
	return crash
}
