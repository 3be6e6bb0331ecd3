//go:build unix

package lab

import (
	"os"
	"path/filepath"
	"testing"
)

func TestRedirectIsWhereASnapCanReadIt(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	env := &Env{home: filepath.Join(home, ".cache")}
	if got := env.redirectFolder(); got != env.home {
		t.Errorf("with no snap, the page goes in %s", got)
	}
	must(t, os.MkdirAll(filepath.Join(home, "snap", "firefox"), 0o777))
	const address = "http://127.0.0.1:8888/lab/tree/a.ipynb?token=T"
	page, err := writeRedirect(env.redirectFolder(), address)
	must(t, err)
	text, err := os.ReadFile(page)
	must(t, err)
	expect(t, string(text), `content="0;url=`+address+`"`)
	if filepath.Dir(page) != home {
		t.Errorf("with a snap, the page is %s", page)
	}
}
