package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// input is a generated input of one of the problems. It is the same every time.
type input struct {
	problem    string
	rows, cols int
	last       int // R or K
}

func (in input) String() string { return fmt.Sprintf("%s %d×%d", in.problem, in.rows, in.cols) }

// file writes the input, unless it is there already, and returns its path.
// Values are from 1 to 10⁸, and 30% of a board's cells are clouds.
func (in input) file() string {
	path := filepath.Join(scratch, fmt.Sprintf("%s-%d-%d-%d.txt", in.problem, in.rows, in.cols, in.last))
	if _, err := os.Stat(path); err == nil {
		return path
	}
	file := must(os.Create(path))
	random := rand.New(rand.NewPCG(1, 2))
	header, value := []any{in.rows, in.cols, in.last}, func() int64 { return 1 + random.Int64N(1e8) }
	if in.problem == "flags" {
		header, value = header[1:], func() int64 { return random.Int64N(10) / 7 }
	}
	must(fmt.Fprintln(file, header...))
	var line []byte
	for range in.rows {
		line = line[:0]
		for range in.cols {
			line = append(strconv.AppendInt(line, value(), 10), ' ')
		}
		line[len(line)-1] = '\n'
		must(file.Write(line))
	}
	check(errors.Join(file.Sync(), file.Close())) // Sync keeps the writing out of the measurements
	return path
}
