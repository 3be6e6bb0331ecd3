// Package js is the language JavaScript, as Node.js runs it.
package js

import (
	"context"
	_ "embed"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"time"

	"example.com/gridlab/internal/lang"
)

//go:embed helpers/rig.cjs
var rigSource string

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "JavaScript", Endings: []string{".js", ".cjs", ".mjs"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"node", "nodejs"}, Locate: locate, Version: "--version",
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
		Adapt:     asOnLinux,
		Allowance: func(limit time.Duration) time.Duration { return 3*limit + 2*time.Second },
		Outside: lang.CallPatterns{
			Risky: `\b(require|import|eval|Function|fetch|WebSocket|promises|\w+Sync|create\w+Stream)\b|` +
				`\bprocess\.(kill|binding|dlopen|getBuiltinModule)|\bfs\.\w+|` +
				`\b(\w+File|open|rm|rmdir|unlink|rename|truncate|cp|mkdir|chmod)\(`,
			Harmless: `(require\(|import[\w {},*]*)["'](node:)?(fs|readline)["']|` +
				`(\bfs\.)?(read(File)?Sync\((0|["']/dev/stdin["'])|writeSync\(1)[,)]|\breadFileSync[,}]`,
		},
		Crash: lang.CrashPatterns{Message: `(?m)^(\w*Error\b.*)`},
		Mark:  lang.MarkWith("if (gridlab_mark(%d)) {} else "),
		Harness: func(_ context.Context, w *lang.Workspace, dir string) (lang.Harness, error) {
			script, err := lang.Helper{Name: "rig.cjs", Text: rigSource}.Write(dir)
			return lang.Harness{Server: []string{w.Tool, "--max-old-space-size=768", script}}, err
		},
	}
}

func locate(ctx context.Context, _ *lang.Workspace, path string) lang.Installation {
	out, _ := exec.CommandContext(ctx, path, "-p", "process.execPath").Output()
	return lang.Installation{Program: strings.TrimSpace(string(out))}
}

// asOnLinux makes a program that chooses its input by the system choose as it does on the judge.
func asOnLinux(_ lang.File, text string) string {
	platform := regexp.MustCompile(`\bprocess\.platform\b|(\bos|require\(["'](node:)?os["']\))\.platform\(\)`)
	text = platform.ReplaceAllString(text, `"linux"`)
	if runtime.GOOS == "windows" {
		text = regexp.MustCompile(`["']/dev/stdin["']`).ReplaceAllString(text, "0")
	}
	return text
}
