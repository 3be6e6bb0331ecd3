package gridlib

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// stepOnce is the slow, obvious rotation: a cursor walks each ring, and every
// cell takes the value of the cell that the cursor steps to.
func stepOnce(g Grid[int]) Grid[int] {
	next := g.Clone()
	for s := range min(g.Rows(), g.Cols()) / 2 {
		p := Pos{s, s}
		for _, step := range []Pos{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			for q := p.Add(step); q.Row >= s && q.Col >= s && q.Row < g.Rows()-s && q.Col < g.Cols()-s; q = p.Add(step) {
				next.Set(p, g.At(q))
				p = q
			}
		}
	}
	return next
}

func TestRotateMatchesSingleSteps(t *testing.T) {
	for rows := 1; rows <= 9; rows++ {
		for cols := 1; cols <= 9; cols++ {
			g := Sequence(rows, cols)
			want := g
			for r := range 70 {
				if got := Rotate(g, r); !Equal(got, want) {
					t.Fatalf("%d×%d, R = %d: got\n%v\nwant\n%v", rows, cols, r, got, want)
				}
				for p, v := range want.All() {
					if from := Source(g, r, p); g.At(from) != v {
						t.Fatalf("%d×%d, R = %d: %v does not come from %v", rows, cols, r, p, from)
					}
				}
				want = stepOnce(want)
			}
		}
	}
}

func TestRotateProperties(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		g := Sequence(1+random.IntN(14), 1+random.IntN(14))
		a, b := random.IntN(1<<30)-1<<29, random.IntN(1<<30)-1<<29
		name := fmt.Sprintf("%d×%d, R = %d and %d", g.Rows(), g.Cols(), a, b)
		rotated := Rotate(g, a)
		if !Equal(Rotate(rotated, -a), g) {
			t.Errorf("%s: R then -R is not the identity", name)
		}
		if !Equal(Rotate(rotated, b), Rotate(g, a+b)) {
			t.Errorf("%s: rotations do not add up", name)
		}
		for p, v := range rotated.All() {
			now, _ := g.RingAt(p)
			before, _ := g.RingAt(Pos{(v - 1) / g.Cols(), (v - 1) % g.Cols()})
			if now != before {
				t.Errorf("%s: %d left its ring", name, v)
			}
		}
	}
}

func TestRotateByTheLargestNumbers(t *testing.T) {
	g := Sequence(4, 5)
	if !Equal(Rotate(Rotate(g, math.MaxInt), math.MinInt), Rotate(g, -1)) {
		t.Error("MaxInt and then MinInt is not one step clockwise")
	}
}

func BenchmarkRotate(b *testing.B) {
	g := Sequence(300, 300)
	for _, r := range []int{1, 1e9} {
		b.Run(fmt.Sprint("R=", r), func(b *testing.B) {
			for b.Loop() {
				Rotate(g, r)
			}
		})
	}
}
