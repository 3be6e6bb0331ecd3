// Package java is the language Java.
package java

import (
	"cmp"
	"context"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Java", Endings: []string{".java"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"javac"}, Version: "-version",
			Debian: "default-jdk-headless", Mac: "brew install --cask temurin", Windows: "Microsoft.OpenJDK.21",
		},
		Env: []string{"LC_ALL=C.UTF-8"}, // or a class with a name in Hangul could not be stored
		CopyName: func(f lang.File) string {
			public, _ := classes(f)
			return public + ".java"
		},
		Build: func(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
			_, main := classes(w.File)
			return append(machine(w), "-cp", ".", main), compile(ctx, w, dir, w.File.CopyName())
		},
		Crash:   lang.CrashPatterns{Message: `Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)`},
		Mark:    lang.MarkWith("if (gridlab_mark(%d)) throw new Error(); else "),
		Harness: harness, Recorder: recorder, Forms: forms,
	}
}

func compile(ctx context.Context, w *lang.Workspace, dir, name string) error {
	return w.Compile(ctx, dir, w.Tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
		"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", ".", name)
}

// machine returns the virtual machine that belongs to the compiler, with flags that make it start sooner.
func machine(w *lang.Workspace) []string {
	java := "java"
	if javac, err := filepath.EvalSymlinks(w.Tool); err == nil {
		if beside, err := exec.LookPath(filepath.Join(filepath.Dir(javac), "java")); err == nil {
			java = beside
		}
	}
	return []string{
		java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss64m", "-Xmx768m", "-Dfile.encoding=UTF-8",
	}
}

// classes returns the class that the file must be named after, and the full name of the one with main.
func classes(f lang.File) (public, main string) {
	var prefix, class string
	isPublic := false
	for i, t := range f.Tokens {
		switch {
		case t.Is("package") && i == 0:
			prefix = strings.Join(strings.Fields(f.Span(1, max(f.Find(1, ";"), 2))), "") + "."
		case t.Parent < 0 && t.Is("public"):
			isPublic = true
		case t.Parent < 0 && t.Is("class", "enum", "interface", "record") && f.At(i+1).Kind == tokens.Name:
			if class = f.At(i + 1).Text; isPublic {
				public, isPublic = class, false
			}
		case t.Is("main") && f.At(i-1).Is("void") && (main == "" || class == public):
			main = class
		}
	}
	return cmp.Or(public, main, "Main"), prefix + cmp.Or(main, public, "Main")
}
