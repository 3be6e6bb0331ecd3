//go:build !wasip1

package worker

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

const (
	endOfCall  = "\x00gridlab: end of call\n"
	maxPrinted = 4096
)

// printed is the output of one call.
type printed struct{ text, fatal string }

// splitCalls sends the start of what each call printed. Of the runtime's last
// words, which are full of addresses, it keeps only the cause.
func splitCalls(output io.Reader, calls chan<- printed) {
	defer close(calls)
	var call printed
	lines := bufio.NewReader(output)
	for tail := ""; ; {
		chunk, err := lines.ReadSlice('\n')
		line := tail + string(chunk)
		if tail = ""; errors.Is(err, bufio.ErrBufferFull) { // the mark may straddle two chunks
			cut := len(line) - len(endOfCall)
			line, tail, err = line[:cut], line[cut:], nil
		}
		line, ended := strings.CutSuffix(line, endOfCall)
		if call.fatal == "" {
			line, call.fatal = cutFatal(line)
			call.text += line[:min(len(line), maxPrinted-len(call.text))]
		}
		if ended || err != nil {
			calls <- call
			call = printed{}
		}
		if err != nil {
			return
		}
	}
}

func cutFatal(line string) (before, cause string) {
	if before, _, found := strings.Cut(line, "runtime: goroutine stack exceeds"); found {
		return before, StackOverflow
	}
	for _, lead := range []string{"fatal error: ", "panic: "} {
		if cause, found := strings.CutPrefix(line, lead); found {
			return "", strings.TrimSpace(cause)
		}
	}
	return line, ""
}
