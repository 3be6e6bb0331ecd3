package show

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"example.com/gridlab/gridlib/words"
)

// Input makes text the cell's standard input, so that a program written for a
// judge runs in a notebook. Call it before the first read. The text may start
// on the line after its opening back quote, and that line is then line 1.
func Input(text string) {
	file, err := os.CreateTemp("", "gridlab-input")
	StopOn(err)
	_ = os.Remove(file.Name()) // it stays readable while it is open
	_, err = file.WriteString(strings.TrimPrefix(text, "\n"))
	StopOn(err)
	_, err = file.Seek(0, io.SeekStart)
	StopOn(err)
	*os.Stdin = *file // in place: a package-level bufio.Reader holds the pointer already
}

// StopOn does nothing if err is nil. Otherwise it shows err and fails the cell.
// A fault that package judge found in an input is told in the reader's language.
func StopOn(err error) {
	if err == nil {
		return
	}
	message := words.Text{English: err.Error()}
	var translated interface{ Korean() string }
	if errors.As(err, &translated) {
		message.Korean = translated.Korean()
	}
	stop(message)
}

func stop(message words.Text) {
	Text("✗", message.In(lang))
	os.Exit(1)
}

// GoNB gives a cell a standard input that stays open and empty, so a read would wait for ever.
func init() {
	if inKernel() && kernelFile("main.go") != "" {
		go stopIfReading(*os.Stdin)
	}
}

func stopIfReading(stdin os.File) {
	awaitBlockedRead(&stdin)
	if program, _ := os.ReadFile(kernelFile("main.go")); bytes.Contains(program, []byte("RequestInput(")) {
		return // GoNB is showing a box to type in
	}
	stop(words.Of(
		"This cell is waiting for standard input, and a notebook has none.\n"+
			"Give it some: put show.Input(`…`) before the first read, with your input between the back quotes.",
		"이 셀은 표준 입력을 기다리고 있는데, 노트북에는 표준 입력이 없습니다.\n"+
			"입력을 처음 읽는 줄 앞에 show.Input(`…`)을 넣고, 백틱 사이에 입력을 붙여 넣으세요."))
}

// awaitBlockedRead returns once another goroutine has been stuck in a read of
// file for about a second. Reads of a file take turns, so a read of no bytes
// returns at once unless another read is under way.
func awaitBlockedRead(file *os.File) {
	const tick, patience = 100 * time.Millisecond, 10
	var missed atomic.Int32 // counted in ticks, so a pause of the whole program does not add up
	go func() {
		for {
			_, _ = file.Read(nil)
			missed.Store(0)
			time.Sleep(tick)
		}
	}()
	for missed.Add(1) <= patience {
		time.Sleep(tick)
	}
}
