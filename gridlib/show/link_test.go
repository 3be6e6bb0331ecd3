package show

import (
	"os"
	"path/filepath"
	"testing"
)

func TestReadMoreLeadsToTheChapterFromAnyFolder(t *testing.T) {
	course := t.TempDir()
	t.Setenv("GRIDLAB_COURSE", course)
	for folder, want := range map[string]string{
		"notebooks/en": "02-rings.ipynb", "notebooks/ko": "../en/02-rings.ipynb", ".": "notebooks/en/02-rings.ipynb",
		"mine/week 1": "../../notebooks/en/02-rings.ipynb", "..": "",
	} {
		if err := os.MkdirAll(filepath.Join(course, folder), 0o777); err != nil {
			t.Fatal(err)
		}
		if t.Chdir(filepath.Join(course, folder)); chapterLink("02-rings") != want {
			t.Errorf("from %s: %q, want %q", folder, chapterLink("02-rings"), want)
		}
	}
}
