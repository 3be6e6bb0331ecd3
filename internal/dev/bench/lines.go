package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/internal/dev/faulty"
	"example.com/gridlab/internal/lang/languages"
)

var (
	wrongSet  = flag.String("set", "unseen", "in the lines section, the `set` of programs: tuning or unseen")
	wrongOnly = flag.String("only", "", "in the lines section, check only the programs whose path matches this `pattern`")
)

// benchLines checks really wrong programs, and counts those that get a truly faulty line.
func benchLines() {
	groups := map[string][]found{}
	for _, program := range must(faulty.WrongPrograms(".", *wrongSet)) {
		if !regexp.MustCompile(*wrongOnly).MatchString(program.Problem + "/" + program.Name) {
			continue
		}
		result := checkWrong(program)
		cause, _, _ := strings.Cut(program.Name, "-")
		for _, key := range []string{languages.Of(program.Name).Name, "cause: " + cause, "all"} {
			groups[key] = append(groups[key], result)
		}
	}
	tabulate("programs", "to the first line", groups)
}

// checkWrong reads a check as a user does. It times the first line that is marked.
func checkWrong(program faulty.Wrong) found {
	path := filepath.Join(scratch, program.Name)
	check(os.WriteFile(path, []byte(program.Text), 0o600))
	cmd := exec.CommandContext(ctx, gridlab, "check", program.Problem, "--lang=en", "--search-time", searchTime.String(),
		path)
	out := bufio.NewScanner(must(cmd.StdoutPipe()))
	start, result := time.Now(), found{place: -1}
	check(cmd.Start())
	var shown string
	for out.Scan() {
		if strings.HasPrefix(out.Text(), ">") && result.time == 0 {
			result.time = time.Since(start)
		}
		if lines, ok := strings.CutPrefix(out.Text(), "Lines to look at, the likeliest first: "); ok {
			shown = lines
		}
	}
	_ = cmd.Wait() // a failed check is what is wanted
	result.time = cmp.Or(result.time, time.Since(start))
	result.place = slices.IndexFunc(strings.Split(shown, ", "), func(line string) bool {
		number, _ := strconv.Atoi(line)
		return slices.Contains(program.Lines, number)
	})
	fmt.Fprintf(os.Stderr, "%s/%s: faulty %v, shown [%s], place %d, %.1f s\n",
		program.Problem, program.Name, program.Lines, shown, result.place+1, result.time.Seconds())
	return result
}
