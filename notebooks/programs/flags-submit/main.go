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

type position struct{ row, col int }

var dr = []int{-1, -1, -1, 0, 0, 1, 1, 1}
var dc = []int{-1, 0, 1, -1, 1, -1, 0, 1}

func main() {
	n, k := readInt(), readInt()
	value := make([][]int, n)
	clouds := []position{}
	for row := 0; row < n; row++ {
		value[row] = make([]int, n)
		for col := 0; col < n; col++ {
			if readInt() == 1 {
				value[row][col] = -1 // a cloud ‖ 구름
				clouds = append(clouds, position{row, col})
			}
		}
	}

	for _, cloud := range clouds {
		for dir := 0; dir < 8; dir++ {
			nextRow, nextCol := cloud.row+dr[dir], cloud.col+dc[dir]
			onBoard := 0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < n
			if onBoard && value[nextRow][nextCol] != -1 {
				value[nextRow][nextCol]++
			}
		}
	}

	flags := 0
	for row := 0; row < n; row++ {
		for col := 0; col < n; col++ {
			if value[row][col] == k {
				flags++
			}
		}
	}
	fmt.Println(flags)
}
