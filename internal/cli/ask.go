package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/run/proc"
)

// askUnconfined returns nil if a folder's files may be run: the system confines them, or the user agrees.
func askUnconfined(l words.Lang, files int) error {
	if proc.Confines() {
		return nil
	}
	fmt.Fprint(os.Stderr, l.Say(
		"This system cannot confine programs, so these can read, change and send your files.\nRun all %d? [y/N] ",
		"이 시스템에서는 프로그램을 격리할 수 없어서, 실행한 코드가 내 파일을 읽거나 바꾸거나 밖으로 보낼 수 있습니다.\n%d개를 모두 실행할까요? [y/N] ",
		files))
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // no answer is a no
	if slices.Contains([]string{"y", "yes", "ㅛ", "네", "예"}, strings.ToLower(strings.TrimSpace(answer))) {
		return nil
	}
	return usageError{errors.New(l.Say(`nothing was run. To agree from a script, put "echo y |" before the command`,
		`아무것도 실행하지 않았습니다. 스크립트에서 동의하려면 명령 앞에 "echo y |"를 붙이세요`))}
}
