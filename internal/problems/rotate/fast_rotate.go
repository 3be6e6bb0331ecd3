package rotate

import (
	"io"
	"runtime"
	"sync"

	"example.com/gridlab/internal/problems/scan"
)

// Rings that lie side by side share cache lines and pages. So a batch of rings
// is walked together, a short stretch of each in turn.
const (
	batch   = 32
	stretch = 128
)

// workersFor returns how many goroutines should share work on that many cells.
func workersFor(cells int) int { return max(1, min(runtime.GOMAXPROCS(0), 4, cells>>18)) }

// stream reads, rotates and prints in four bytes a cell, on several cores.
func stream(w io.Writer, r io.Reader) error {
	m, err := scan.New(r).Matrix(format(), 64)
	if err != nil {
		return err
	}
	rotateInPlace(m, m.Param)
	return write(w, m)
}

// rotateInPlace is gridlib.Rotate with no second matrix.
func rotateInPlace(m *scan.Matrix, turns int64) {
	if m.High != nil && len(m.High) < len(m.Low) {
		m.High = append(m.High, make([]int32, len(m.Low)-len(m.High))...)
	}
	count := min(m.Rows, m.Cols) / 2
	workers := workersFor(len(m.Low))
	size := min(batch, count/8+1) // so that the strips are a small part of a thin matrix
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			rings := make([]ring, size)
			for first := worker * size; first < count; first += workers * size {
				rings = rings[:min(size, count-first)]
				for i := range rings {
					rings[i].place(m, first+i, turns)
				}
				rotateRings(m.Low, rings)
				if m.High != nil {
					rotateRings(m.High, rings)
				}
			}
		})
	}
	group.Wait()
}

// ring is where a ring's cells lie in the matrix, and room to unroll them.
type ring struct {
	sides [4]side
	strip []int32
	shift int
}

// side is a straight run of n cells, from start and step apart. The first has
// that index in the strip.
type side struct{ start, step, n, index int }

// place makes r the ring at that depth. It keeps the strip of a longer ring.
func (r *ring) place(m *scan.Matrix, depth int, turns int64) {
	down, across := m.Rows-1-2*depth, m.Cols-1-2*depth
	corner := depth*m.Cols + depth
	r.sides = [4]side{
		{corner, 1, across, 0},
		{corner + across, m.Cols, down, across},
		{corner + across + down*m.Cols, -1, across, across + down},
		{corner + down*m.Cols, -m.Cols, down, 2*across + down},
	}
	length := 2 * (down + across)
	if len(r.strip) < length {
		r.strip = make([]int32, length)
	}
	r.strip = r.strip[:length]
	r.shift = (int(turns%int64(length)) + length) % length
}

// rotateRings unrolls each ring into its strip, and writes it back shifted.
func rotateRings(cells []int32, rings []ring) {
	eachStretch(rings, func(r *ring, s side) {
		gather(r.strip[s.index:][:s.n], cells, s.start, s.step)
	})
	eachStretch(rings, func(r *ring, s side) {
		from := (s.index + r.shift) % len(r.strip)
		n := min(s.n, len(r.strip)-from) // the cells before the strip wraps round
		scatter(r.strip[from:][:n], cells, s.start, s.step)
		scatter(r.strip[:s.n-n], cells, s.start+n*s.step, s.step)
	})
}

// eachStretch visits every side of the rings, of which the first is the longest.
func eachStretch(rings []ring, visit func(*ring, side)) {
	for k, longest := range rings[0].sides {
		size := stretch
		if k%2 == 0 { // a run along a row is best taken whole
			size = longest.n
		}
		for done := 0; done < longest.n; done += size {
			for i := range rings {
				if s := rings[i].sides[k]; done < s.n {
					visit(&rings[i], side{s.start + done*s.step, s.step, min(size, s.n-done), s.index + done})
				}
			}
		}
	}
}

func gather(run, cells []int32, at, step int) {
	if step == 1 {
		copy(run, cells[at:])
		return
	}
	for i := range run {
		run[i] = cells[at]
		at += step
	}
}

func scatter(run, cells []int32, at, step int) {
	if step == 1 {
		copy(cells[at:], run)
		return
	}
	for _, v := range run {
		cells[at] = v
		at += step
	}
}
