package c

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
)

//go:embed helpers/stdc++.h
var wholeLibrary string

// supplyHeader puts bits/stdc++.h in dir, where a compiler looks last. Only GCC's library has its own.
func supplyHeader(w *lang.Workspace, dir string) error {
	if !isCPP(w) {
		return nil
	}
	_, err := lang.Helper{Name: "stdc++.h", Text: wholeLibrary}.Write(filepath.Join(dir, "bits"))
	return err
}

// locate lets the compiler read the headers that the source includes from its own folder, and no other file there.
func locate(_ context.Context, w *lang.Workspace, path string) lang.Installation {
	include := regexp.MustCompile(`(?m)^\s*#\s*include\s*"([^"\n]+\.(?i:h|hh|hpp|hxx|inc|inl|tcc|c|cc|cpp|cxx))"`)
	home, _ := filepath.EvalSymlinks(w.Home())
	found := lang.Installation{Program: path}
	var follow func(text, dir string)
	follow = func(text, dir string) {
		for _, match := range include.FindAllStringSubmatch(text, -1) {
			for _, folder := range []string{dir, home} {
				header := filepath.Join(folder, match[1])
				target, _ := filepath.EvalSymlinks(header)
				below, _ := filepath.Rel(home, header)
				if target != header || !filepath.IsLocal(below) || slices.Contains(found.Sources, header) {
					continue // a link could lead anywhere
				}
				if data, err := os.ReadFile(header); err == nil {
					found.Sources = append(found.Sources, header)
					follow(string(data), filepath.Dir(header))
				}
			}
		}
	}
	follow(w.File.Text, home)
	return found
}

func refuse(_ *lang.Workspace, message string) words.Text {
	denied := regexp.MustCompile(`fatal error: (?:cannot open file )?(.*): Permission denied`).
		FindStringSubmatch(message)
	if denied == nil {
		return words.Text{}
	}
	return words.Of("It includes %s, which the compiler may not read. Put the header in the source's folder, "+
		`with a name that ends in .h, and write #include "name.h".`,
		"컴파일러가 읽을 수 없는 파일(%s)을 include합니다. 헤더 이름을 .h로 끝나게 해서 소스와 같은 폴더에 두고 "+
			`#include "이름.h"로 쓰세요.`, strings.Trim(denied[1], "'"))
}
