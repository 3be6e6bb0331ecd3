package check_test

import "slices"

// The solutions here are written as learners write them, on plain slices, and
// share nothing with the checker's models. bugs names the slips to make.

type bugs []string

func (b bugs) has(name string) bool { return slices.Contains(b, name) }

func matrix(n, m int) [][]int {
	a := make([][]int, n)
	for i := range a {
		a[i] = make([]int, m)
	}
	return a
}

func clone(a [][]int) [][]int {
	b := matrix(len(a), len(a[0]))
	for i := range a {
		copy(b[i], a[i])
	}
	return b
}

// cursor is the first method of the course: a fresh copy and a visited array for each rotation.
func cursor(a [][]int, r int) [][]int {
	n, m := len(a), len(a[0])
	dr, dc := []int{0, 1, 0, -1}, []int{1, 0, -1, 0}
	for range r {
		b, visited := clone(a), matrix(n, m)
		for s := range min(n, m) / 2 {
			for row, col, d := s, s, 0; visited[row][col] == 0; {
				visited[row][col] = 1
				nr, nc := row+dr[d], col+dc[d]
				if nr < s || nr >= n-s || nc < s || nc >= m-s {
					d++
					nr, nc = row+dr[d], col+dc[d]
				}
				b[row][col] = a[nr][nc]
				row, col = nr, nc
			}
		}
		a = b
	}
	return a
}

// strips unrolls each ring.
func (b bugs) strips(a [][]int, r int) [][]int {
	n, m := len(a), len(a[0])
	if b.has("swapped") {
		n, m = m, n
	}
	if b.has("square") {
		m = n
	}
	rings := min(n, m) / 2
	switch {
	case b.has("n/2"):
		rings = n / 2
	case b.has("m/2"):
		rings = m / 2
	case b.has("outer"):
		rings = 1
	case b.has("innermost") && rings > 1:
		rings--
	}
	switch {
	case b.has("one-modulus"):
		r %= 2*(n+m) - 4
	case b.has("once"):
		r = 1
	case b.has("r+1"):
		r++
	case b.has("r-in-a-byte"):
		r = int(uint8(r))
	case b.has("array-of-100") && n > 100:
		panic("index out of range [100] with length 100")
	}
	for s := range rings {
		bottom, right, end := n-1-s, m-1-s, 0
		if b.has("corners") {
			end = 1
		}
		var cells []*int
		for j := s; j < right+end; j++ {
			cells = append(cells, &a[s][j])
		}
		for i := s; i < bottom+end; i++ {
			cells = append(cells, &a[i][right])
		}
		for j := right; j > s-end; j-- {
			cells = append(cells, &a[bottom][j])
		}
		for i := bottom; i > s-end; i-- {
			cells = append(cells, &a[i][s])
		}
		var strip []int
		for _, cell := range cells {
			if b.has("int16") {
				*cell = int(int16(*cell))
			}
			strip = append(strip, *cell)
		}
		size, k := len(strip), r
		if b.has("2(h+w)") {
			k %= 2 * (n - 2*s + m - 2*s)
		}
		for i := range strip {
			switch {
			case b.has("clockwise"), b.has("alternate") && s%2 == 1:
				*cells[(i+k)%size] = strip[i]
			case b.has("bare %"):
				*cells[(i-k)%size] = strip[i]
			case b.has("reduced %"):
				*cells[(i-k%size)%size] = strip[i]
			case b.has("adds once"):
				*cells[(i-k+size)%size] = strip[i]
			case b.has("subtracts once") && i+k >= size:
				*cells[i] = strip[i+k-size]
			case b.has("i-1"):
				*cells[i-1] = strip[i]
			case b.has("no strip"):
				*cells[i] = *cells[(i+k)%size]
			default:
				*cells[i] = strip[(i+k)%size]
			}
		}
	}
	return a
}

// sides shifts each side of each ring in place.
func (b bugs) sides(a [][]int, r int) [][]int {
	n, m := len(a), len(a[0])
	rings, short := min(n, m)/2, 0
	if b.has("stops short") {
		short = 1
	}
	if b.has("n/2") {
		rings = n / 2
	}
	for s := range rings {
		bottom, right, steps := n-1-s, m-1-s, r
		if b.has("reduces") {
			steps %= 2 * (bottom + right - 2*s)
		}
		for range steps {
			first := a[s][s]
			for j := s; j < right-short; j++ {
				a[s][j] = a[s][j+1]
			}
			for i := s; i < bottom; i++ {
				a[i][right] = a[i+1][right]
			}
			for j := right; j > s; j-- {
				a[bottom][j] = a[bottom][j-1]
			}
			for i := bottom; i > s; i-- {
				a[i][s] = a[i-1][s]
			}
			if !b.has("loses first") {
				a[s+1][s] = first
			}
		}
	}
	return a
}

func quarterTurns(a [][]int, r int) [][]int {
	for range r % 4 {
		b := matrix(len(a[0]), len(a))
		for i, row := range a {
			for j, v := range row {
				b[len(row)-1-j][i] = v
			}
		}
		a = b
	}
	return a
}

// gather looks round each cell.
func (b bugs) gather(board [][]int, k int) (count int) {
	n, first, last := len(board), 0, len(board)
	four, wraps, unchecked, inPlace := b.has("four"), b.has("torus"), b.has("unchecked"), b.has("in place")
	clouds, atLeast, atMost := b.has("clouds"), b.has(">="), b.has("<=")
	switch {
	case b.has("border"):
		first, last = 1, n-1
	case b.has("last"):
		last--
	case b.has("first"):
		first++
	case b.has("from 64") && n > 64:
		last = 64
	}
	for i := first; i < last; i++ {
		for j := first; j < last; j++ {
			if board[i][j] == 1 && !clouds {
				continue
			}
			around := 0
			for di := -1; di <= 1; di++ {
				for dj := -1; dj <= 1; dj++ {
					y, x := i+di, j+dj
					if wraps {
						y, x = (y+n)%n, (x+n)%n
					}
					if di == 0 && dj == 0 || four && di*dj != 0 {
						continue
					}
					if (unchecked || y >= 0 && y < n && x >= 0 && x < n) && board[y][x] == 1 {
						around++
					}
				}
			}
			if inPlace {
				board[i][j] = around
			}
			if around == k || atLeast && around > k || atMost && around < k {
				count++
			}
		}
	}
	return count
}

// scatter adds to the cells round each cloud.
func (b bugs) scatter(board [][]int, k int) (count int) {
	n, limit := len(board), len(board)
	dr, dc := []int{-1, -1, -1, 0, 0, 1, 1, 1}, []int{-1, 0, 1, -1, 1, -1, 0, 1}
	sets, unchecked, onClouds := b.has("sets"), b.has("unchecked"), b.has("clouds")
	switch {
	case b.has("<= n"):
		limit++
	case b.has("< n-1"):
		limit--
	case b.has("typo"):
		dc[7] = -1
	}
	var clouds [][2]int
	for i, row := range board {
		for j := range row {
			if row[j] == 1 {
				clouds, row[j] = append(clouds, [2]int{i, j}), -1
			}
		}
	}
	for _, cloud := range clouds {
		for d := range 8 {
			y, x := cloud[0]+dr[d], cloud[1]+dc[d]
			if (unchecked || y >= 0 && y < limit && x >= 0 && x < limit) && (onClouds || board[y][x] != -1) {
				if board[y][x]++; sets {
					board[y][x] = 1
				}
			}
		}
	}
	for i := range n {
		for _, v := range board[i] {
			if v == k {
				count++
			}
		}
	}
	return count
}
