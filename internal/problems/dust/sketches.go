package dust

import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func working(in problem.Input) problem.Sketch {
	n, step := steps(in)
	s := step(n - 1)
	s.Title = words.Of("after second %d", "%d초 뒤", in.Param)
	return s
}

// steps shows the room, and then the two stages of each second. They are mostly
// asked for in order, so the last is kept.
func steps(in problem.Input) (int, func(int) problem.Sketch) {
	r, done := newRoom(in.Grid), 0
	return 2*in.Param + 1, func(i int) problem.Sketch {
		if i < done {
			r, done = newRoom(in.Grid), 0
		}
		for ; done < i; done++ {
			if done%2 == 0 {
				r.spread()
			} else {
				r.blow()
			}
		}
		s := sketch(r.grid(), i)
		if i == 2*in.Param {
			s.Caption = words.Of("The answer is %d: all the dust that is left.", "남은 먼지를 모두 더하면 정답은 %d입니다.", total(s.Grid))
		}
		return s
	}
}

// sketch draws the room after that many stages.
func sketch(g grid, stages int) problem.Sketch {
	s, second := problem.Sketch{Grid: g, Picture: problem.Amounts}, (stages+1)/2
	switch {
	case stages == 0:
		s.Title = words.Of("at the start", "처음")
		s.Caption = words.Of("The dark cells are the cleaner. The total is %d.",
			"짙은 두 칸이 공기청정기입니다. 먼지의 합은 %d입니다.", total(g))
	case stages%2 == 1:
		s.Title = words.Of("second %d: after the spreading", "%d초: 확산 뒤", second)
		s.Caption = words.Of("Each cell gave a fifth to each neighbour, all at once. The total stays %d.",
			"모든 칸이 동시에 이웃마다 5분의 1씩 나누어 주었습니다. 먼지의 합은 그대로 %d입니다.", total(g))
	default:
		s.Title = words.Of("second %d: after the wind", "%d초: 바람이 분 뒤", second)
		s.Caption = words.Of("Both rings moved one step, and the cleaner took what came in. The total is %d.",
			"두 테두리가 한 칸씩 움직였고, 공기청정기로 들어간 먼지는 사라졌습니다. 먼지의 합은 %d입니다.", total(g))
		for _, path := range winds(g) {
			s.Paths = append(s.Paths, append([]gridlib.Pos{path[len(path)-1]}, path...))
		}
	}
	return s
}
