package problem

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/gridlab/gridlib/words"
)

// Clues is what the message of a crash tells about its cause.
type Clues struct {
	OtherCause bool // it was not an index
	HasIndex   bool // the message gives the index
	Index      int
	HasSize    bool // it also gives the size of what was indexed
	Size       int
	Memory     bool // it ran out of memory
	Deep       bool // its calls went too deep
	NotBelow   bool // nothing suggests that the index was negative, though something could have
}

// badIndex has a group for the index and, where the message gives one, a group for the size.
var badIndex = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`index out of range \[(-?\d+)\](?: with length (\d+))?`,
		`slice bounds out of range \[:?(-?\d+)`,
		`Index (-?\d+) out of bounds for length (\d+)`,
		`OutOfBoundsException: (?:Index:? )?(-?\d+)(?:(?:, Size:| out of bounds for length) (\d+))?`,
		`index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)?`,
		`out-of-bounds index (-?\d+), but container only holds (\d+)`,
		`__n \(which is (\d+)\) ?>= this(?:->size\(\) \(which is (\d+))?`,
	}, "|"))
})

// Clues understands the messages of Go, Java, Python, JavaScript, C++'s library and the sanitizers.
func (o Outcome) Clues() Clues {
	text := o.Cause + "\n" + o.Log
	if groups := badIndex().FindStringSubmatch(strings.Join(strings.Fields(text), " ")); groups != nil {
		numbers := append(slices.DeleteFunc(groups[1:], func(group string) bool { return group == "" }), "")
		index, err := strconv.Atoi(numbers[0])
		if err != nil { // C++ prints a negative index as a huge unsigned one
			unsigned, _ := strconv.ParseUint(numbers[0], 10, 64)
			index = int(unsigned)
		}
		size, err := strconv.Atoi(numbers[1])
		return Clues{HasIndex: true, Index: index, HasSize: err == nil, Size: size, NotBelow: index >= 0}
	}
	before, after, found := strings.Cut(text, "\nIndexError: ")
	if found && strings.Contains(after, "index out of range") {
		// Python does not give the index, but it quotes the line.
		_, line, _ := strings.Cut(before[max(strings.LastIndex(before, "File "), 0):], "\n")
		return Clues{NotBelow: !strings.Contains(line, "-")}
	}
	memory := says(text, "memory limit exceeded", "out of memory", "bad_alloc", "MemoryError")
	deep := says(text, "stack overflow", "stack-overflow", "StackOverflowError", "RecursionError", "Maximum call stack")
	return Clues{Memory: memory, Deep: deep, OtherCause: memory || deep || says(text,
		"by zero", "floating point exception", "nil pointer", "nil map", "file limit exceeded",
		"NullPointerException", "NumberFormatException",
		"ZeroDivisionError", "NameError", "TypeError", "SyntaxError", "AttributeError", "PermissionError",
	)}
}

func says(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// Meaning explains the usual crashes, whose own messages are only in English. It is empty for any other.
func (o Outcome) Meaning() words.Text {
	text, goPanic := o.Cause+"\n"+o.Log, Outcome{Cause: o.Cause}.Clues()
	switch {
	case o.Failure != Crash:
	case says(o.Cause, "slice bounds out of range"):
		return words.Of("In s[from:to], from may not be below 0 or above to, and to may not pass the end.",
			"s[from:to]에서 from은 0 이상 to 이하여야 하고, to는 끝을 넘을 수 없습니다.")
	case goPanic.HasSize && goPanic.Size == 0:
		return words.Of("The index is %d, but the slice is empty. Was it made with the length that it needs?",
			"인덱스가 %d인데 슬라이스가 비어 있습니다. 필요한 길이로 만들었나요?", goPanic.Index)
	case goPanic.HasSize:
		return words.Of("The index is %d, but the length is %d, so indexes run from 0 to %d.",
			"인덱스가 %d인데, 길이가 %d이므로 쓸 수 있는 인덱스는 0부터 %d까지입니다.", goPanic.Index, goPanic.Size, goPanic.Size-1)
	case goPanic.HasIndex:
		return words.Of("The index is %d, but no index may be below 0.",
			"인덱스가 %d입니다. 인덱스는 0보다 작을 수 없습니다.", goPanic.Index)
	case says(o.Cause, "makeslice"):
		return words.Of("The length given to make is negative, or far too large.", "make에 넘긴 길이가 음수이거나 지나치게 큽니다.")
	case says(o.Cause, "nil map", "nil pointer"):
		return words.Of("A map or a pointer is used before it has been made.", "맵이나 포인터를 만들기 전에 사용했습니다.")
	case says(text, "by zero"):
		return words.Of("The right side of a division or a remainder is 0.", "나눗셈이나 나머지 연산에서 0으로 나누었습니다.")
	case o.Clues().Deep:
		return words.Of("Calls went too deep. Does the recursion always reach its end? "+
			"If it does, use a loop, or in Python raise the limit with sys.setrecursionlimit.",
			"호출이 너무 깊어졌습니다. 재귀가 항상 끝나는지 확인해 보세요. "+
				"끝나는 재귀라면 반복문으로 바꾸거나, 파이썬에서는 sys.setrecursionlimit으로 한도를 늘리세요.")
	case says(o.Cause, "file limit exceeded"):
		return words.Of("It wrote too much to files. Is there a debugging file, written in a loop that never ends?",
			"파일에 너무 많이 썼습니다. 끝나지 않는 반복문 안에서 디버깅용 파일에 쓰고 있지 않나요?")
	case says(text, "Permission denied", "permission denied"):
		return words.Of("As on a judge, a program may not use your files or the network. "+
			"Read the standard input, and print the answer.",
			"채점 사이트에서처럼, 프로그램은 내 파일이나 네트워크를 쓸 수 없습니다. 표준 입력에서 읽고 답을 출력하세요.")
	}
	return words.Text{}
}
