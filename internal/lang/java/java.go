// Package java is the language Java.
package java

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Java", Endings: []string{".java"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"javac"}, Locate: locate, Version: "-version",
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
		Smallest:  "class Main { public static void main(String[] a) {} }\n",
		Allowance: func(limit time.Duration) time.Duration { return 2*limit + time.Second },
		Outside: lang.CallPatterns{
			Risky: `\b(\w*File\w*|Runtime|Process(Builder|Handle)|\w*Socket\w*|Datagram\w+|UR[LI]|` +
				`forName|loadLibrary)\b|` +
				`\bjava\.(net|lang\.reflect|util\.(logging|prefs))\b|\b(PrintWriter|PrintStream|Formatter)\(`,
			Harmless: `import java\.io\.\w+;|FileNotFoundException|\bFile\w*\((FileDescriptor\.\w+|"/dev/stdin")\)|` +
				`\b(PrintWriter|PrintStream)\((System\.|new )`,
		},
		Crash:   lang.CrashPatterns{Message: `Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)`},
		Mark:    lang.MarkWith("if (gridlab_mark(%d)) throw new Error(); else "),
		Harness: harness, Recorder: recorder, Forms: forms,
	}
}

// locate returns the compiler inside its JDK. Anything else is asked where that is, which macOS's stub cannot say.
func locate(ctx context.Context, _ *lang.Workspace, path string) lang.Installation {
	javac, _ := filepath.EvalSymlinks(path)
	if _, err := os.Stat(filepath.Join(javac, "..", "..", "release")); err == nil {
		return lang.Installation{Program: javac}
	}
	settings, _ := exec.CommandContext(ctx, path, "-J-XshowSettings:properties", "-version").CombinedOutput()
	home := regexp.MustCompile(`(?m)java\.home = (.*?)([/\\]jre)?\r?$`).FindSubmatch(settings)
	if home == nil {
		return lang.Installation{}
	}
	javac, _ = exec.LookPath(filepath.Join(string(home[1]), "bin", "javac"))
	return lang.Installation{Program: javac}
}

func compile(ctx context.Context, w *lang.Workspace, dir, name string) error {
	return w.Compile(ctx, dir, w.Tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
		"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", ".", name)
}

// machine returns the virtual machine that belongs to the compiler, with flags that make it start sooner.
func machine(w *lang.Workspace) []string {
	return []string{
		filepath.Join(filepath.Dir(w.Tool), "java"+filepath.Ext(w.Tool)), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
		"-XX:-UsePerfData", "-Xss64m", "-Xmx768m", "-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=.",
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
		case t.Parent < 0 && t.Is("main"): // the whole file is a class, as Java 25 allows
			return "Main", "Main"
		case t.Is("main") && f.At(i-1).Is("void") && (main == "" || class == public):
			main = class
		}
	}
	return cmp.Or(public, main, "Main"), prefix + cmp.Or(main, public, "Main")
}
