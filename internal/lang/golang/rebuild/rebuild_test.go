package rebuild_test

import (
	"fmt"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/gridlab/internal/lang/golang/rebuild"
)

func TestTheCacheFollowsAnEditedPackage(t *testing.T) {
	root, _ := filepath.Abs("../../../..")
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o777) // the write reports a failure
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("go.mod", "module cell\ngo 1.26.0\n")
	write("go.work", fmt.Sprintf("go 1.26.0\nuse .\nuse %q\n", root))
	write("main.go", `package main; import "cell/mine"; func main() { print(mine.Answer) }`)
	t.Setenv("GOWORK", "")
	job := rebuild.Job{
		Source: filepath.Join(dir, "main.go"), Module: dir, Cache: t.TempDir(),
		Rewrite: func(src []byte, _ types.Importer) ([]byte, error) { return src, nil },
	}
	for _, answer := range []string{"1", "22"} {
		write("mine/mine.go", "package mine; const Answer = "+answer)
		for range 2 {
			job.Dir = t.TempDir()
			program, err := job.Run(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if out, err := exec.Command(program).CombinedOutput(); string(out) != answer {
				t.Errorf("got %s (%v), want %s", out, err, answer)
			}
		}
	}
}
