//go:build ignore

package main

import (
	"bufio"
	"fmt"
	"os"
)

var in = bufio.NewReader(os.Stdin)

// readInt reads a whole number that is not negative. ‖ 음이 아닌 정수 하나를 읽습니다.
func readInt() int {
	c, err := in.ReadByte()
	for err == nil && (c < '0' || c > '9') {
		c, err = in.ReadByte()
	}
	number := 0
	for err == nil && '0' <= c && c <= '9' {
		number = 10*number + int(c-'0')
		c, err = in.ReadByte()
	}
	return number
}

func unroll(a [][]int, ring int) []int {
	top, left := ring, ring
	bottom, right := len(a)-1-ring, len(a[0])-1-ring
	strip := []int{}
	for col := left; col < right; col++ {
		strip = append(strip, a[top][col])
	}
	for row := top; row < bottom; row++ {
		strip = append(strip, a[row][right])
	}
	for col := right; col > left; col-- {
		strip = append(strip, a[bottom][col])
	}
	for row := bottom; row > top; row-- {
		strip = append(strip, a[row][left])
	}
	return strip
}

func shifted(strip []int, r int) []int {
	length := len(strip)
	shift := r % length // each ring has its own length ‖ 길이는 테두리마다 다릅니다
	next := make([]int, length)
	for i := 0; i < length; i++ {
		next[i] = strip[(i+shift)%length]
	}
	return next
}

func writeBack(a [][]int, ring int, strip []int) {
	top, left := ring, ring
	bottom, right := len(a)-1-ring, len(a[0])-1-ring
	i := 0
	for col := left; col < right; col++ {
		a[top][col] = strip[i]
		i++
	}
	for row := top; row < bottom; row++ {
		a[row][right] = strip[i]
		i++
	}
	for col := right; col > left; col-- {
		a[bottom][col] = strip[i]
		i++
	}
	for row := bottom; row > top; row-- {
		a[row][left] = strip[i]
		i++
	}
}

func main() {
	n, m, r := readInt(), readInt(), readInt()
	a := make([][]int, n)
	for row := 0; row < n; row++ {
		a[row] = make([]int, m)
		for col := 0; col < m; col++ {
			a[row][col] = readInt()
		}
	}

	for ring := 0; ring < n/2 && ring < m/2; ring++ {
		writeBack(a, ring, shifted(unroll(a, ring), r))
	}

	out := bufio.NewWriter(os.Stdout)
	for row := 0; row < n; row++ {
		for col := 0; col < m; col++ {
			if col > 0 {
				fmt.Fprint(out, " ")
			}
			fmt.Fprint(out, a[row][col])
		}
		fmt.Fprintln(out)
	}
	out.Flush()
}
