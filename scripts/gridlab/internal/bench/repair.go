package main

import (
	"encoding/json"
	"errors"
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

	"example.com/gridlab/scripts/gridlab/internal/slips"
	"example.com/gridlab/scripts/gridlab/internal/source"
)

var (
	slipCount  = flag.Int("slips", 22, "in the repair section, check `N` programs with a slip")
	slipSeed   = flag.Uint64("seed", 1, "in the repair section, choose the slips with this `seed`")
	searchTime = flag.Duration("search-time", 30*time.Second, "in the repair section, give each search this `long`; for a busy machine")
)

func init() { sections["repair"] = benchRepair }

// found is how the check of one slip went.
type found struct {
	named, first bool // the slip's line is among those named; it is the first of them
	time         time.Duration
}

// benchRepair puts seeded slips into right programs, taking the programs in turn and the kinds at random.
func benchRepair(b *bench) error {
	solutions, err := slips.Solutions(".")
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(*slipSeed, 0))
	random.Shuffle(len(solutions), func(i, j int) { solutions[i], solutions[j] = solutions[j], solutions[i] })
	byLanguage := map[string][]found{}
	for n := range *slipCount {
		solution := solutions[n%len(solutions)]
		result, err := b.checkASlip(solution, random)
		if err != nil {
			return fmt.Errorf("%s: %w", solution.Name, err)
		}
		for _, key := range []string{string(source.LanguageOf(solution.Name)), "all"} {
			byLanguage[key] = append(byLanguage[key], result)
		}
	}
	table("language", "slips", "line among three", "line first", "median time", "longest")
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		results, named, first := byLanguage[language], 0, 0
		slices.SortFunc(results, func(a, b found) int { return int(a.time - b.time) })
		for _, r := range results {
			if r.named {
				named++
			}
			if r.first {
				first++
			}
		}
		share := func(n int) string { return fmt.Sprintf("%d (%d%%)", n, 100*n/len(results)) }
		seconds := func(i int) string { return fmt.Sprintf("%.1f s", results[i].time.Seconds()) }
		row(language, fmt.Sprint(len(results)), share(named), share(first), seconds(len(results)/2), seconds(len(results)-1))
	}
	return nil
}

// checkASlip draws slips until one compiles and fails. It times that one's whole check.
func (b *bench) checkASlip(solution slips.Solution, random *rand.Rand) (found, error) {
	all, path := slips.All(solution.Text), filepath.Join(b.dir, solution.Name)
	kinds := slices.Sorted(maps.Keys(all))
	for {
		ofKind := all[kinds[random.IntN(len(kinds))]]
		slip := ofKind[random.IntN(len(ofKind))]
		if err := os.WriteFile(path, []byte(slip.Text), 0o600); err != nil {
			return found{}, err
		}
		start := time.Now()
		out, err := exec.CommandContext(b.ctx, b.gridlab, "check", solution.Problem, "--json", "--search-time", searchTime.String(), path).Output()
		result := found{time: time.Since(start)}
		var verdict struct {
			Verdict string
			Lines   []struct{ Line int }
		}
		if json.Unmarshal(out, &verdict) != nil {
			if exit, failed := errors.AsType[*exec.ExitError](err); failed {
				err = fmt.Errorf("%w: %s", err, exit.Stderr)
			}
			return found{}, fmt.Errorf("no verdict: %w", err)
		}
		if verdict.Verdict == "accepted" || verdict.Verdict == "compile-error" {
			continue
		}
		at := slices.IndexFunc(verdict.Lines, func(l struct{ Line int }) bool { return l.Line == slip.Line })
		result.named, result.first = at >= 0, at == 0
		fmt.Fprintf(os.Stderr, "%s:%d, %s: %s, named %v in %.1f s: %s\n", solution.Name, slip.Line, slip.Kind, verdict.Verdict,
			verdict.Lines, result.time.Seconds(), strings.TrimSpace(strings.Split(slip.Text, "\n")[slip.Line-1]))
		return result, nil
	}
}
