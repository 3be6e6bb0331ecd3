package life

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func mistakes() []problem.Mistake {
	return []problem.Mistake{{
		ID: "in-place", Models: playing(slip{inPlaceFrom: 1}, slip{inPlaceFrom: 2}), Chapter: "10-beyond",
		Name: words.Of("It writes into the board that it is reading", "읽고 있는 게임판에 바로 씁니다"),
		Hint: words.Of(
			"A cell sees neighbours that have already changed in this generation. "+
				"In every generation, is the board that you write a different one from the board that you read?",
			"이번 세대에 이미 바뀐 이웃을 보고 계산합니다. 값을 쓰는 게임판이 모든 세대에서 읽는 게임판과 다른 배열인가요?"),
	}, {
		ID: "counts-itself", Models: playing(slip{itself: true}), Chapter: "05-neighbours",
		Name: words.Of("A cell counts itself", "자기 자신도 이웃으로 셉니다"),
		Hint: words.Of("Your count for a live cell is one too high. How many cells does it look at?",
			"살아 있는 칸에서 센 개수가 하나씩 많습니다. 한 칸에서 몇 칸을 살펴보고 있나요?"),
	}, {
		ID: "wraps-around", Models: playing(slip{wrapsBelow: true}, slip{wrapsBelow: true, wrapsAbove: true}),
		Chapter: "05-neighbours",
		Name:    words.Of("One edge sees the opposite edge", "가장자리가 반대편과 이어집니다"),
		Hint: words.Of("A step off the board comes back on the other side. Which cell do you reach with an index of -1?",
			"게임판 밖으로 나간 인덱스가 반대편으로 들어옵니다. 인덱스가 -1이 되면 어느 칸에 닿나요?"),
	}, {
		ID: "ignores-t", Chapter: "10-beyond",
		Models: func() []problem.Model {
			return []problem.Model{
				problem.Answering(func(g board, _ int) board { return after(g, 1) }),
				problem.Answering(func(g board, t int) board { return after(g, min(t, 1)) }),
			}
		},
		Name: words.Of("It stops at generation 1", "1세대에서 멈춥니다"),
		Hint: words.Of("Your answer is the one for T = 1. Does each generation start from the result of the last?",
			"답이 T = 1일 때와 같습니다. 각 세대가 바로 앞 세대의 결과에서 시작하나요?"),
	}}
}

// slip is a way to play the game wrongly.
type slip struct {
	inPlaceFrom            int // the first generation with no board of its own, or 0
	itself                 bool
	wrapsBelow, wrapsAbove bool // an index below 0, or past the end, comes round
}

func playing(slips ...slip) func() []problem.Model {
	return func() (models []problem.Model) {
		for _, s := range slips {
			models = append(models, problem.Answering(s.play))
		}
		return models
	}
}

func (s slip) play(g board, generations int) board {
	g = g.Clone()
	for t := 1; t <= generations; t++ {
		next := g
		if s.inPlaceFrom == 0 || t < s.inPlaceFrom {
			next = g.Clone()
		}
		for p, alive := range g.All() {
			n := s.count(g, p)
			next.Set(p, problem.Bit(n == 3 || n == 2 && alive == 1))
		}
		g = next
	}
	return g
}

func (s slip) count(g board, p gridlib.Pos) (alive int) {
	wrapped := func(i, n int) int {
		if i < 0 && s.wrapsBelow || i >= n && s.wrapsAbove {
			return (i + n) % n
		}
		return i
	}
	for i := range 9 {
		q := gridlib.Pos{Row: wrapped(p.Row+i/3-1, g.Rows()), Col: wrapped(p.Col+i%3-1, g.Cols())}
		if g.Contains(q) && (i != 4 || s.itself) {
			alive += g.At(q)
		}
	}
	return alive
}
