package problem

import (
	"slices"
	"strconv"
	"strings"
)

// Clues is what the message of a crash tells about its cause.
type Clues struct {
	OtherCause bool // it was not an index
	HasIndex   bool // the message gives the index
	Index      int
	Memory     bool // it ran out of memory
	NotBelow   bool // nothing suggests that the index was negative, though something could have
}

// Clues understands the messages of Go, Java, C++'s at() and Python.
func (o Outcome) Clues() Clues {
	text := o.Cause + "\n" + o.Log
	for _, lead := range []string{
		"index out of range [", "slice bounds out of range [:", "slice bounds out of range [",
		"OutOfBoundsException: Index ", "OutOfBoundsException: Index: ", "OutOfBoundsException: ", "__n (which is ",
	} {
		if _, rest, found := strings.Cut(text, lead); found {
			digits := rest[:len(rest)-len(strings.TrimLeft(rest, "-0123456789"))]
			index, err := strconv.Atoi(digits)
			if err != nil { // C++ prints a negative index as a huge unsigned one
				var unsigned uint64
				unsigned, err = strconv.ParseUint(digits, 10, 64)
				index = int(unsigned)
			}
			if err == nil {
				return Clues{HasIndex: true, Index: index, NotBelow: index >= 0}
			}
		}
	}
	if before, after, found := strings.Cut(text, "\nIndexError: "); found && strings.Contains(after, "index out of range") {
		// Python does not give the index, but it quotes the line.
		line := before[max(strings.LastIndex(before, "File "), 0):]
		_, line, _ = strings.Cut(line, "\n")
		return Clues{NotBelow: !strings.Contains(line, "-")}
	}
	says := func(causes ...string) bool {
		return slices.ContainsFunc(causes, func(cause string) bool { return strings.Contains(text, cause) })
	}
	memory := says("memory limit exceeded", "out of memory", "bad_alloc", "MemoryError")
	return Clues{Memory: memory, OtherCause: memory || says(
		"by zero", "floating point exception", "nil pointer", "nil map", "stack overflow",
		"NullPointerException", "NumberFormatException", "StackOverflowError",
		"ZeroDivisionError", "RecursionError", "NameError", "TypeError", "SyntaxError", "AttributeError",
	)}
}
