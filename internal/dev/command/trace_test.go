package command

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// The program mirrors each row, which is no rotation.
const mirrorProgram = `package main

import "fmt"

var a [302][302]int

func main() {
	var n, m, r int
	fmt.Scan(&n, &m, &r)
	for i := 1; i <= n; i++ {
		for j := 1; j <= m; j++ {
			fmt.Scan(&a[i][j])
		}
	}
	for i := 1; i <= n; i++ {
		a[i][1], a[i][m] = a[i][m], a[i][1]
		for j := 1; j <= m; j++ {
			fmt.Print(a[i][j], " ")
		}
		fmt.Println()
	}
}
`

func TestTraceCommand(t *testing.T) {
	testenv.Slow(t)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"main.go": mirrorProgram, "in.txt": "2 2 1\n71 72\n73 74\n", "broken.go": "package main\n\nfunc main() { x++ }\n",
		"other.go": "package main\n\nfunc main() {\n\tgo func() { panic(\"\\x1b[2Jgone\") }()\n\tselect {}\n}\n",
		"cp949.py": "print(input(), '\xb1\xb8\xb8\xa7')\r\n", "notepad.txt": "\xff\xfe7\x00\r\x00\n\x00",
		"random.py": "import random\nprint(random.random())\n", "broken.py": "\nprint(1 +)\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	gridlab := testenv.Gridlab(t)
	for _, c := range []struct {
		args, stdin  string
		status       int
		says, inPage string
	}{
		{"trace main.go in.txt -o page.html", "", 0, "page.html: The code has finished.", "72 71 \n74 73"},
		{"--lang ko trace main.go -o page.html", "1 302 1", 0, "a[1][302]: 범위를 벗어났습니다", "열은 0부터 301까지"},
		{"trace other.go -o page.html", "", 0, `The code crashed: \x1b[2Jgone`, "go func()"},
		{"trace cp949.py notepad.txt -o page.html", "", 0, "The code has finished.", "7 구름\n"},
		{"trace random.py -o page.html", "", 0, "printed something else", "do not rely on these steps"},
		{"trace broken.py -o other.html", "", 1, `broken.py", line 2`, ""},
		{"trace broken.go -o other.html", "", 1, "broken.go:3:15: undefined: x", ""},
		{"trace main.go absent.txt -o other.html", "", 1, "absent.txt", ""},
		{"trace main.js -o other.html", "", 2, "cannot be traced", ""},
		{"trace main.go -o main.go", "", 2, "must end in .html", ""},
	} {
		cmd := exec.Command(gridlab, strings.Fields(c.args)...)
		cmd.Dir, cmd.Stdin, cmd.Env = dir, strings.NewReader(c.stdin), append(os.Environ(), "LC_ALL=C")
		out, _ := cmd.CombinedOutput()
		page, _ := os.ReadFile(filepath.Join(dir, "page.html"))
		if cmd.ProcessState.ExitCode() != c.status || !strings.Contains(string(out), c.says) || !strings.Contains(string(page), c.inPage) {
			t.Errorf("%s: %v, and the page should hold %q:\n%s", c.args, cmd.ProcessState, c.inPage, out)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "other.html")); err == nil {
		t.Error("a failure left a page")
	}
}
