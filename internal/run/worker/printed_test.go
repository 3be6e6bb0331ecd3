package worker

import (
	"strings"
	"testing"
)

func TestPrintedTextIsSplitByCall(t *testing.T) {
	for _, length := range []int{0, 5, 4090, 4096, 9000} {
		calls := make(chan printed, 3)
		text := strings.Repeat("x", length)
		splitCalls(strings.NewReader(text+endOfCall+"a\nbruntime: goroutine stack exceeds 1\nsp=0xc000\n"), calls)
		if first, second := <-calls, <-calls; first != (printed{text: text[:min(length, maxPrinted)]}) || second != (printed{"a\nb", StackOverflow}) {
			t.Errorf("%d bytes: %d kept, then %q", length, len(first.text), second)
		}
	}
}
