package life

import (
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func sketch(g board, t int) problem.Sketch {
	alive := 0
	for _, v := range g.All() {
		alive += v
	}
	return problem.Sketch{
		Title: words.Of("generation %d", "%d세대", t), Grid: g, Picture: problem.Filled,
		Caption: words.Of("In generation %d, the number of live (dark) cells is %d.", "%d세대에 살아 있는 칸(짙은 칸)은 %d개입니다.", t,
			alive),
	}
}

// steps shows each generation. They are mostly asked for in order, so the last is kept.
func steps(in problem.Input) (int, func(int) problem.Sketch) {
	g, t := in.Grid, 0
	return in.Param + 1, func(i int) problem.Sketch {
		if i < t {
			g, t = in.Grid, 0
		}
		g, t = after(g, i-t), i
		return sketch(g, t)
	}
}
