package judge

import (
	"bytes"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// slips yields the input with one value spoilt, lost or doubled, or with one
// row lost or doubled.
func slips(input string) iter.Seq[string] {
	lines := slices.Collect(strings.Lines(input))
	return func(yield func(string) bool) {
		for i, line := range lines {
			var changes []string
			if i > 0 {
				changes = []string{"", line + line}
			}
			values := strings.Fields(line)
			for j, v := range values {
				for _, slip := range []string{"", v + " " + v, "x", v + "x", v + ".5", v + ",5", v + ",000", "-"} {
					changes = append(changes, strings.Join(slices.Concat(values[:j], []string{slip}, values[j+1:]), " ")+"\n")
				}
			}
			for _, change := range changes {
				if !yield(strings.Join(lines[:i], "") + change + strings.Join(lines[i+1:], "")) {
					return
				}
			}
		}
	}
}

// Tiny shapes and values give a slip its best chance to pass for another input.
func TestNoSingleSlipIsAccepted(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for round := range 1000 {
		p, rows, cols := Rotate, 1+random.IntN(4), 1+random.IntN(4)
		small, bit := func() int64 { return 1 + random.Int64N(3) }, func() int64 { return random.Int64N(2) }
		input := cleanInput(fmt.Sprint(rows, cols, small()), rows, cols, small)
		switch round % 5 {
		case 0:
			p, input = Flags, cleanInput(fmt.Sprint(rows, cols), rows, rows, bit)
		case 1:
			p, input = "spiral", cleanInput(fmt.Sprint(rows, cols), rows, cols, small)
		case 2:
			p, input = "life", cleanInput(fmt.Sprint(rows, cols, small()), rows, cols, bit)
		}
		if _, err := solve(p, bytes.NewReader(input)); err != nil {
			t.Fatal(err)
		}
		for slip := range slips(string(input)) {
			if out, err := solve(p, strings.NewReader(slip)); err == nil {
				t.Errorf("%s took %q, a slip in %q, and gave %q", p, slip, input, out)
			}
		}
	}
}
