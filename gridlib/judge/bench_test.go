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
	m, turns, err := newReader(bytes.NewReader(input)).rotate(64)
	if err != nil {
		b.Fatal(err)
	}
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			_, _, _ = newReader(bytes.NewReader(input)).rotate(64)
		}
	})
	b.Run("rotate", func(b *testing.B) {
		for b.Loop() {
			m.rotate(turns)
		}
	})
	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			_ = m.write(io.Discard)
		}
	})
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
