package dust

import (
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func mistakes() []problem.Mistake {
	const chapter = "17-dust"
	return []problem.Mistake{{
		ID: "spreads-in-place", Models: modelling(slip{inPlace: true}, slip{inPlace: true, skipsClean: true}),
		Chapter: chapter,
		Name:    words.Of("Dust that has just arrived spreads again", "방금 들어온 먼지가 또 확산됩니다"),
		Hint: words.Of(
			"All cells spread at once, but yours do so one after another. "+
				"When you work out a cell's share, has a neighbour already added to that cell?",
			"확산은 모든 칸에서 동시에 일어나는데 내 코드에서는 차례로 일어납니다. "+
				"한 칸이 나누어 줄 양을 계산할 때, 이웃이 그 칸에 이미 먼지를 더하지 않았나요?"),
	}, {
		ID: "lost-in-spreading", Models: modelling(slip{feedsCleaner: true}, slip{feedsCleaner: true, feedsWalls: true}),
		Chapter: chapter,
		Name:    words.Of("Dust is lost as it spreads", "확산하는 동안 먼지가 사라집니다"),
		Hint: words.Of(
			"Spreading should leave the total as it is, but a cell of yours loses a share that no cell receives. "+
				"How many shares does a cell beside the cleaner give up, and one by a wall?",
			"확산은 먼지의 합을 바꾸지 않아야 하는데, 아무 칸도 받지 않는 몫까지 빼고 있습니다. "+
				"공기청정기 옆의 칸과 벽에 붙은 칸은 몇 방향으로 나누어 주나요?"),
	}, {
		ID: "wind-reversed", Chapter: chapter,
		Models: modelling(slip{back: [2]bool{0: true}}, slip{back: [2]bool{1: true}}, slip{back: [2]bool{true, true}}),
		Name:   words.Of("The wind goes the wrong way round", "바람이 반대로 돕니다"),
		Hint: words.Of(
			"On both rings, air leaves the cleaner to the right and comes back along the first column. "+
				"On each of yours, which cell's dust goes into the cleaner?",
			"위아래 모두 바람은 공기청정기의 오른쪽으로 나가서 첫 열을 따라 돌아옵니다. "+
				"내 코드에서는 위와 아래에서 각각 어느 칸의 먼지가 공기청정기로 들어가나요?"),
	}, {
		ID: "wind-overwrite", Models: modelling(sidesOutOfOrder()...), Chapter: chapter,
		Name: words.Of("The wind overwrites a corner before it has moved", "바람이 모서리의 값을 옮기기 전에 덮어씁니다"),
		Hint: words.Of(
			"At a corner, one amount vanishes and another is doubled. Two sides share that cell: "+
				"does the side that takes its dust move before the side that fills it?",
			"모서리에서 어떤 값은 사라지고 다른 값은 두 번 나옵니다. 그 칸은 두 변에 걸쳐 있습니다. "+
				"그 칸의 먼지를 가져가는 변을 그 칸을 채우는 변보다 먼저 옮기나요?"),
	}, {
		ID: "counts-cleaner", Chapter: chapter,
		Models: func() []problem.Model {
			return []problem.Model{func(r *problem.Run) problem.Fit { return r.Gives(problem.Line(r.Want.Row(0)[0] - 2)) }}
		},
		Name: words.Of("The total is always 2 too small", "합이 언제나 2만큼 작습니다"),
		Hint: words.Of("What do the cleaner's two cells hold when you add up the room?",
			"방의 먼지를 모두 더할 때 공기청정기의 두 칸에는 어떤 값이 들어 있나요?"),
	}}
}

// slip is a way to simulate the room wrongly. The zero slip is the right way, written plainly.
type slip struct {
	inPlace                  bool    // a share is worked out from what the cell holds by now
	skipsClean               bool    // but only in cells that had dust when the second began
	feedsCleaner, feedsWalls bool    // a cell loses a share to those too
	back                     [2]bool // of the upper ring and the lower: it turns the other way
	// early has bit i set if, at corner i along the wind, the side before it moves too soon.
	early [2]int
}

func modelling(slips ...slip) func() []problem.Model {
	return func() (models []problem.Model) {
		for _, s := range slips {
			models = append(models, problem.Answering(func(g grid, t int) grid {
				for range t {
					g = s.blow(s.spread(g))
				}
				return problem.Line(total(g))
			}))
		}
		return models
	}
}

func sidesOutOfOrder() (slips []slip) {
	for corners := 1; corners < 8*8; corners++ {
		slips = append(slips, slip{early: [2]int{corners % 8, corners / 8}})
	}
	return slips
}

func (s slip) spread(g grid) grid {
	next := g.Clone()
	for p, amount := range g.All() {
		if s.inPlace && (amount > 0 || !s.skipsClean) {
			amount = next.At(p)
		}
		share := max(amount, 0) / 5
		for _, step := range sides {
			switch q := p.Add(step); {
			case g.Contains(q) && g.At(q) != cleaner:
				next.Set(q, next.At(q)+share)
			case g.Contains(q) && !s.feedsCleaner, !g.Contains(q) && !s.feedsWalls:
				continue
			}
			next.Set(p, next.At(p)-share)
		}
	}
	return next
}

func (s slip) blow(g grid) grid {
	next := g.Clone()
	for ring, path := range winds(g) {
		path = path[:len(path)-1] // without the cleaner
		if s.back[ring] {
			slices.Reverse(path)
		}
		next.Set(path[0], 0)
		corner := 0
		for i := 1; i < len(path); i++ {
			from := g
			if i > 1 && isCorner(path[i-2], path[i]) {
				if s.early[ring]>>corner&1 == 1 {
					from = next
				}
				corner++
			}
			next.Set(path[i], from.At(path[i-1]))
		}
	}
	return next
}

// isCorner reports whether a path turns at the cell between two others.
func isCorner(before, after gridlib.Pos) bool {
	return before.Row != after.Row && before.Col != after.Col
}
