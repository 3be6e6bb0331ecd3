// Package js is the language JavaScript, as Node.js runs it.
package js

import (
	"context"
	_ "embed"
	"regexp"
	"strings"

	"example.com/gridlab/internal/lang"
)

//go:embed helpers/rig.cjs
var rigSource string

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "JavaScript", Endings: []string{".js", ".cjs", ".mjs"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"node", "nodejs"}, Version: "--version",
			Debian: "nodejs", Mac: "brew install node", Windows: "OpenJS.NodeJS.LTS",
		},
		CopyName: func(f lang.File) string {
			if strings.HasSuffix(f.Path, ".mjs") || regexp.MustCompile(`(?m)^import\b[^(]`).MatchString(f.Text) {
				return "main.mjs"
			}
			return "main.cjs"
		},
		Build: func(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
			return []string{w.Tool, w.File.CopyName()}, w.Compile(ctx, dir, w.Tool, "--check", w.File.CopyName())
		},
		Crash: lang.CrashPatterns{Message: `(?m)^(\w*Error\b.*)`},
		Mark:  lang.MarkWith("if (gridlab_mark(%d)) {} else "),
		Harness: func(_ context.Context, w *lang.Workspace, dir string) (lang.Harness, error) {
			script, err := lang.Helper{Name: "rig.cjs", Text: rigSource}.Write(dir)
			return lang.Harness{Server: []string{w.Tool, "--max-old-space-size=768", script}}, err
		},
	}
}
