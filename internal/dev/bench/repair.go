package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridlab/internal/dev/faulty"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/run/proc"
)

var (
	slipCount  = flag.Int("slips", 22, "in the repair section, check `N` programs with a slip")
	slipSeed   = flag.Uint64("seed", 1, "in the repair section, choose the slips with this `seed`")
	searchTime = flag.Duration("search-time", 30*time.Second,
		"give each search for a repair this `long`; for a busy machine")
)

// found is how the check of one slip went.
type found struct {
	place int // of the slip's line among those named, from 0; or -1
	time  time.Duration
}

// benchRepair puts seeded slips into right programs, taking the programs in turn and the kinds at random.
func benchRepair() {
	solutions := must(faulty.Solutions("."))
	random := rand.New(rand.NewPCG(*slipSeed, 0))
	random.Shuffle(len(solutions), func(i, j int) { solutions[i], solutions[j] = solutions[j], solutions[i] })
	byLanguage := map[string][]found{}
	for n := range *slipCount {
		solution := solutions[n%len(solutions)]
		result := checkASlip(solution, random)
		for _, key := range []string{languages.Of(solution.Name).Name, "all"} {
			byLanguage[key] = append(byLanguage[key], result)
		}
	}
	tabulate("slips", "for the check", byLanguage)
}

func tabulate(counted, timed string, groups map[string][]found) {
	table("group", counted, "line among three", "line first", "median time "+timed, "longest")
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		results, atPlace := groups[group], map[int]int{}
		slices.SortFunc(results, func(a, b found) int { return int(a.time - b.time) })
		for _, r := range results {
			atPlace[r.place]++
		}
		share := func(n int) string { return fmt.Sprintf("%d (%d%%)", n, 100*n/len(results)) }
		seconds := func(i int) string { return fmt.Sprintf("%.1f s", results[i].time.Seconds()) }
		row(group, fmt.Sprint(len(results)), share(len(results)-atPlace[-1]), share(atPlace[0]), seconds(len(results)/2),
			seconds(len(results)-1))
	}
}

// checkASlip draws slips until one compiles and fails. It times that one's whole check.
func checkASlip(solution faulty.Solution, random *rand.Rand) found {
	all, path := faulty.All(solution.Text), filepath.Join(scratch, solution.Name)
	kinds := slices.Sorted(maps.Keys(all))
	for {
		ofKind := all[kinds[random.IntN(len(kinds))]]
		slip := ofKind[random.IntN(len(ofKind))]
		check(os.WriteFile(path, []byte(slip.Text), 0o600))
		var out bytes.Buffer
		cmd := exec.CommandContext(ctx, gridlab, "check", solution.Problem, "--json", "--search-time", searchTime.String(),
			path)
		cmd.Stderr = &out
		start := time.Now()
		line, _ := cmd.Output() // a failed check is what is wanted
		took := time.Since(start)
		var verdict struct {
			Verdict string
			Lines   []struct{ Line int }
		}
		if json.Unmarshal(line, &verdict) != nil {
			check(fmt.Errorf("%s got no verdict:%s", solution.Name, proc.Tail(out.Bytes())))
		}
		if verdict.Verdict != "accepted" && verdict.Verdict != "compile-error" {
			fmt.Fprintf(os.Stderr, "%s:%d, %s: %s, named %v in %.1f s: %s\n", solution.Name, slip.Line, slip.Kind,
				verdict.Verdict,
				verdict.Lines, took.Seconds(), strings.TrimSpace(strings.Split(slip.Text, "\n")[slip.Line-1]))
			return found{slices.Index(verdict.Lines, struct{ Line int }{slip.Line}), took}
		}
	}
}
