package judge

import (
	"runtime"
	"sync"
)

// workersFor returns how many goroutines should share work on that many cells.
func workersFor(cells int) int { return max(1, min(runtime.GOMAXPROCS(0), 4, cells>>18)) }

// rotate is gridlib.Rotate, done in place.
func (m *matrix) rotate(turns int64) {
	m.rotatePart(m.low, turns)
	if m.high != nil {
		if len(m.high) < len(m.low) {
			m.high = grown(m.high, len(m.low))[:len(m.low)]
		}
		m.rotatePart(m.high, turns)
	}
}

func (m *matrix) rotatePart(cells []int32, turns int64) {
	// Rings that lie side by side share cache lines, so they go in batches.
	const batch = 32
	rings := min(m.rows, m.cols) / 2
	workers := workersFor(len(cells))
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			var strip []int32
			for first := worker * batch; first < rings; first += workers * batch {
				for depth := first; depth < min(first+batch, rings); depth++ {
					strip = m.rotateRing(cells, depth, turns, strip)
				}
			}
		})
	}
	group.Wait()
}

// side is a straight run of a ring: n cells from start, step apart.
type side struct{ start, step, n int }

// rotateRing unrolls a ring into strip and writes it back shifted. It returns
// the strip, to be used again.
func (m *matrix) rotateRing(cells []int32, depth int, turns int64, strip []int32) []int32 {
	down, across := m.rows-1-2*depth, m.cols-1-2*depth
	corner := depth*m.cols + depth
	sides := [...]side{
		{corner, 1, across},
		{corner + across, m.cols, down},
		{corner + across + down*m.cols, -1, across},
		{corner + down*m.cols, -m.cols, down},
	}
	length := 2 * (down + across)
	if len(strip) < length {
		strip = make([]int32, length)
	}
	rest := strip
	for _, s := range sides {
		gather(rest[:s.n], cells, s.start, s.step)
		rest = rest[s.n:]
	}
	from := (int(turns%int64(length)) + length) % length
	for _, s := range sides {
		n := min(s.n, length-from) // the cells before the strip wraps round
		scatter(strip[from:from+n], cells, s.start, s.step)
		scatter(strip[:s.n-n], cells, s.start+n*s.step, s.step)
		from = (from + s.n) % length
	}
	return strip
}

func gather(run, cells []int32, at, step int) {
	for i := range run {
		run[i] = cells[at]
		at += step
	}
}

func scatter(run, cells []int32, at, step int) {
	for _, v := range run {
		cells[at] = v
		at += step
	}
}
