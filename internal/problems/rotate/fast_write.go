package rotate

import (
	"cmp"
	"encoding/binary"
	"io"
	"math/bits"
	"strconv"
	"sync"

	"example.com/gridlab/internal/problems/scan"
)

const (
	blockCells = 32 << 10                     // how many cells go into one write
	maxWidth   = len("-9223372036854775808 ") // of a cell and what follows it
)

// write prints the matrix as the judge does. The workers take turns: while one
// writes its block, the others format theirs.
func write(w io.Writer, m *scan.Matrix) error {
	workers := workersFor(len(m.Low))
	turn := make([]chan error, workers) // a turn brings the first error so far
	for i := range turn {
		turn[i] = make(chan error, 1)
	}
	turn[0] <- nil
	results := make([]error, workers)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			buffer := make([]byte, min(blockCells, len(m.Low))*maxWidth)
			var err error
			for first := worker * blockCells; first < len(m.Low) && err == nil; first += workers * blockCells {
				text := formatCells(m, buffer, first, min(first+blockCells, len(m.Low)))
				if err = <-turn[worker]; err == nil {
					_, err = w.Write(text)
				}
				turn[(worker+1)%workers] <- err
			}
			results[worker] = err
		})
	}
	group.Wait()
	return cmp.Or(results...)
}

// formatCells prints the cells from first up to end into buffer.
func formatCells(m *scan.Matrix, buffer []byte, first, end int) []byte {
	table := fourDigits()
	size := 0
	for col := first % m.Cols; first < end; col = 0 {
		last := min(end, first+m.Cols-col)
		if m.High == nil {
			size += formatNumbers(buffer[size:], m.Low[first:last], table)
		} else {
			for i := first; i < last; i++ {
				size += formatNumber(buffer[size:], m.At(i))
			}
		}
		if col+last-first == m.Cols {
			buffer[size-1] = '\n'
		}
		first = last
	}
	return buffer[:size]
}

// formatNumbers prints each value and a space, and returns the text's length.
func formatNumbers(buffer []byte, values []int32, table *[10000]uint32) int {
	size := 0
	for _, value := range values {
		v := uint32(value)
		if v >= 1e8 { // or negative
			size += formatNumber(buffer[size:], int64(value))
			continue
		}
		high := v / 1e4
		digits := uint64(table[high]) | uint64(table[v-high*1e4])<<32
		padding := bits.TrailingZeros64(digits|1<<56) & 56 // the bits of the leading zeros
		window := (*[9]byte)(buffer[size : size+9])
		binary.LittleEndian.PutUint64(window[:], (digits|0x3030303030303030)>>padding)
		n := 8 - padding>>3
		window[n] = ' '
		size += n + 1
	}
	return size
}

func formatNumber(buffer []byte, v int64) int {
	return len(append(strconv.AppendInt(buffer[:0], v, 10), ' '))
}

// fourDigits holds the digits of 0000 to 9999, one to a byte.
var fourDigits = sync.OnceValue(func() *[10000]uint32 {
	var table [10000]uint32
	for i := range uint32(len(table)) {
		table[i] = i/1000 | i/100%10<<8 | i/10%10<<16 | i%10<<24
	}
	return &table
})
