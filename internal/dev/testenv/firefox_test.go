package testenv

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFirefoxIsDrivenAndHeard(t *testing.T) {
	page := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(page, []byte(`<!doctype html><meta charset="utf-8"><input onchange="console.log(value)">`), 0o666); err != nil {
		t.Fatal(err)
	}
	f := Firefox(t)
	f.Open(t, "file://"+page)
	f.Click(t, "input")
	f.Type(t, "ring 고리")
	f.Press(t, "Enter")
	f.WaitFor(t, `navigator.userAgent.includes("Firefox")`)
	if got := f.Eval(t, `Promise.resolve(document.activeElement.value)`); got != "ring 고리" {
		t.Errorf("the field holds %q", got)
	}
	if got := f.Complaints(t); !slices.Equal(got, []string{"console.log(ring 고리)"}) {
		t.Errorf("the console said %q", got)
	}
}
