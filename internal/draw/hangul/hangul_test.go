package hangul

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"example.com/gridlab/internal/dev/testenv"
)

func TestWhereAFontIsLookedFor(t *testing.T) {
	dir := t.TempDir()
	latin, junk := filepath.Join(dir, "malgun.ttf"), filepath.Join(dir, "NanumGothic.ttf")
	if err := errors.Join(os.WriteFile(latin, goregular.TTF, 0o666), os.WriteFile(junk, []byte("no font"), 0o666)); err != nil {
		t.Fatal(err)
	}
	for chosen, want := range map[string]string{latin: "has no Hangul", junk: "is not a TrueType", dir + "/none": "no such file"} {
		if _, err := find(chosen, nil); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "GRIDLAB_FONT") {
			t.Errorf("%s: got %v", chosen, err)
		}
	}
	testenv.Need(t, "fc-list")
	if faces, err := find("", []string{dir}); err != nil || !draws(faces[0].Face, '글') {
		t.Errorf("fontconfig found nothing: %v", err)
	}
	t.Setenv("PATH", "")
	if _, err := find("", []string{dir, dir + "/none"}); !errors.Is(err, ErrNoFont) {
		t.Errorf("with no font, got %v", err)
	}
}
