package judge

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"testing"
)

// cleanInput returns a header and rows×cols values, in the judge's format.
func cleanInput(header string, rows, cols int, value func() int64) []byte {
	text := fmt.Appendln(nil, header)
	for range rows {
		for range cols {
			text = append(strconv.AppendInt(text, value(), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func BenchmarkRotate(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	input := cleanInput("3000 3000 999999937", 3000, 3000, func() int64 { return 1 + random.Int64N(1e8) })
	for b.Loop() {
		if err := Rotate.Solve(io.Discard, bytes.NewReader(input)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFlags(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	input := cleanInput("4000 3", 4000, 4000, func() int64 { return random.Int64N(10) / 7 })
	for b.Loop() {
		if err := Flags.Solve(io.Discard, bytes.NewReader(input)); err != nil {
			b.Fatal(err)
		}
	}
}
