package book

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAChapterInOneLanguageIsInBothEditions(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, "notebooks/src/11-a.md"), "<!-- #region tags=[\"ko\"] -->\n# 가\n<!-- #endregion -->\n")
	write(t, filepath.Join(root, "notebooks/ko/11-a.ipynb"), `{"nbformat": 4, "cells": [{"cell_type": "markdown", "source": "# 가"}]}`)
	for lang, noted := range map[string]bool{"en": true, "ko": false} {
		s, err := readChapter(root, "11-a", lang)
		if err != nil {
			t.Fatal(err)
		}
		if s.lang != lang || s.Cells[0].Source != "# 가" || strings.Contains(string(s.Bytes()), "in Korean only") != noted {
			t.Errorf("the %s edition gets:\n%s", lang, s.Bytes())
		}
	}
}
