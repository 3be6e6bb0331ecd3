package show_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestCellsDoNotLinkTheRewriter(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".", "../exercise").Output()
	if err != nil || !bytes.Contains(out, []byte("internal/lang/golang/probe\n")) || bytes.Contains(out, []byte("\ngo/types\n")) {
		t.Errorf("%v\n%s", err, out)
	}
}

// Templates call methods by name, so with one the linker keeps every exported method.
func TestAHeatmapCellLinksNoTemplateAndNoChecker(t *testing.T) {
	cell := filepath.Join(t.TempDir(), "main.go")
	source := "package main\nimport \"example.com/gridlab/gridlib/show\"\nfunc main() { show.Count([][]int{{0, 1}}, 1); show.Text(1) }\n"
	if err := os.WriteFile(cell, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-o", cell+".exe", cell).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	symbols, err := exec.Command("go", "tool", "nm", cell+".exe").Output()
	if err != nil || !bytes.Contains(symbols, []byte("gridlib/gridplot.")) {
		t.Fatal("no symbols:", err)
	}
	for _, heavy := range []string{"text/template.(*state).walk", "internal/search.(*session)."} {
		if bytes.Contains(symbols, []byte(heavy)) {
			t.Errorf("the cell links %s", heavy)
		}
	}
}
