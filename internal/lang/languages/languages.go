// Package languages is the list of languages, and finds the sources among a user's files.
package languages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/c"
	"example.com/gridlab/internal/lang/golang"
	"example.com/gridlab/internal/lang/java"
	"example.com/gridlab/internal/lang/js"
	"example.com/gridlab/internal/lang/python"
)

// All returns every language.
func All() []*lang.Language {
	return []*lang.Language{c.C(), c.PlusPlus(), java.Language(), python.Language(), js.Language(), golang.Language()}
}

// Names returns the names of the languages, as in "C, C++ or Go".
func Names() words.Text {
	var names []string
	for _, language := range All() {
		names = append(names, language.Name)
	}
	last := len(names) - 1
	return words.Of("%s or %s", "%s, %s", strings.Join(names[:last], ", "), names[last])
}

// Of returns the language that a file's name stands for, or nil.
func Of(path string) *lang.Language {
	for _, ending := range []string{filepath.Ext(path), strings.ToLower(filepath.Ext(path))} {
		for _, language := range All() {
			if slices.Contains(language.Endings, ending) {
				return language
			}
		}
	}
	return nil
}

// Read reads a source in any of the languages.
func Read(path string) (lang.File, error) {
	language := Of(path)
	if language == nil {
		return lang.File{}, lang.Refusal{Why: words.Of("%s is %s", "%s: %s", path, whyNotSource(path))}
	}
	return lang.Read(language, path)
}

// otherLanguage returns the name of a language that judges take and gridlab does not, or "".
func otherLanguage(path string) string {
	return map[string]string{
		".kt": "Kotlin", ".kts": "Kotlin", ".cs": "C#", ".rs": "Rust", ".swift": "Swift", ".rb": "Ruby",
		".ts": "TypeScript", ".scala": "Scala", ".php": "PHP", ".ipynb": "Jupyter",
	}[strings.ToLower(filepath.Ext(path))]
}

func withoutTxt(path string) string { return strings.TrimSuffix(path, ".txt") }

// whyNotSource says what a file in none of the languages is, and how it can be judged.
func whyNotSource(path string) words.Text {
	if own := withoutTxt(path); Of(own) != nil {
		return words.Of("named as text, as Notepad does. Rename it to %s",
			"메모장이 이름 끝에 .txt를 붙인 것 같습니다. 이름을 바꾸세요: %s", filepath.Base(own))
	}
	switch name := otherLanguage(path); name {
	case "":
		return words.Of("not %s source", "소스 파일(%s)이 아닙니다", Names())
	case "Jupyter":
		return words.Of(`a notebook. Save its program as a source file or, for the course's exercises, `+
			`run "gridlab check exercises"`,
			`노트북입니다. 프로그램을 소스 파일로 저장하세요. 강의의 연습 문제라면 "gridlab check exercises"로 채점합니다`)
	default:
		command := map[string]string{"Kotlin": "java -jar main.jar", "C#": "dotnet main.dll"}[name]
		return words.Of("%s, which gridlab does not build. "+
			"Build it yourself, and give its command after --, as in: -- %s",
			"%s 소스는 gridlab이 빌드하지 못합니다. 직접 빌드한 뒤 실행 명령을 -- 뒤에 적으세요. 예: -- %s", name, cmp.Or(command, "./main"))
	}
}
