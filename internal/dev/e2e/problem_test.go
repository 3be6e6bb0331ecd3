//go:build linux || darwin

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

func TestALeaderAddsTheProblemOfTheDocs(t *testing.T) {
	t.Parallel()
	testenv.Slow(t)
	testenv.Need(t, "python3")
	course := t.TempDir()
	exits(t, 0, command(course, testenv.Gridlab(t), "init", "."))
	page := read(t, filepath.Join(course, "docs", "adding-a-problem.md"))
	files := regexp.MustCompile("(?s)Save this as `([^`]+)`:\n\n```go\n(.*?)```").FindAllStringSubmatch(page, -1)
	if len(files) != 2 {
		t.Fatalf("the page has %d files", len(files))
	}
	for _, file := range files {
		path := filepath.Join(course, file[1])
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		write(t, path, file[2])
	}
	exits(t, 0, command(course, testenv.Gridlab(t), "init", ".")) // as an upgrade would
	expect(t, exits(t, 0, command(course, "go", "test", "-v", "./gridlib/problem/catalog", "-run", "Conformance/ring-sums")), "PASS: TestConformance/ring-sums/verdicts")

	program := func(rings string) {
		write(t, filepath.Join(course, "main.py"), `n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
print(*[sum(a[i][j] for i in range(n) for j in range(m) if min(i, j, n - 1 - i, m - 1 - j) == s) for s in range(`+rings+` // 2)])
`)
	}
	program("min(n, m)")
	expect(t, exits(t, 0, command(course, "go", "tool", "gridlab", "check", "ring-sums", "main.py")), "All 37 inputs passed")
	program("n")
	expect(t, exits(t, 1, command(course, "go", "tool", "gridlab", "check", "ring-sums", "--", "python3", "main.py")),
		"N = 4 and M = 2", "more rows than columns")
}
