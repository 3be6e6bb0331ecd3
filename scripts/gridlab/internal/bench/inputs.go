package main

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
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

// file writes the input into dir, unless it is there already, and returns its
// path. Values are from 1 to 10⁸, and 30% of a board's cells are clouds.
func (in input) file(dir string) (string, error) {
	path := filepath.Join(dir, fmt.Sprintf("%s-%d-%d-%d.txt", in.problem, in.rows, in.cols, in.last))
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	w := bufio.NewWriterSize(file, 1<<18)
	random := rand.New(rand.NewPCG(1, 2))
	value := func() int64 { return 1 + random.Int64N(1e8) }
	if in.problem == "rotate" {
		fmt.Fprintln(w, in.rows, in.cols, in.last)
	} else {
		fmt.Fprintln(w, in.rows, in.last)
		value = func() int64 { return random.Int64N(10) / 7 }
	}
	var line []byte
	for range in.rows {
		line = line[:0]
		for range in.cols {
			line = append(strconv.AppendInt(line, value(), 10), ' ')
		}
		line[len(line)-1] = '\n'
		_, _ = w.Write(line) // Flush reports the error
	}
	// Sync keeps the writing of this file out of the measurements.
	return path, errors.Join(w.Flush(), file.Sync(), file.Close())
}

func digest(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return string(hash.Sum(nil)), err
}
