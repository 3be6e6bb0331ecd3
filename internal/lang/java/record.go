package java

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"example.com/gridlab/internal/lang"
)

//go:embed helpers/record
var recordSources embed.FS

// recorder has Rewrite.java put probes into the source, by way of the JDK's own parser.
func recorder(ctx context.Context, w *lang.Workspace) (lang.Record, error) {
	// Java 8 keeps its compiler's classes apart.
	tools := string(os.PathListSeparator) + filepath.Join(filepath.Dir(machine(w)[0]), "..", "lib", "tools.jar")
	support, err := w.RecorderDir(ctx, recordSources, w.Tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
		"-encoding", "UTF-8", "-XDstringConcat=inline", "-cp", "."+tools, "-d", ".",
		"Rewrite.java", "Statements.java", "Expressions.java",
		"Probe.java", "Cells.java", "Row.java", "Variables.java", "Output.java", "Events.java")
	if err != nil {
		return nil, err
	}
	program, err := w.BuildWith(w.File.Text, func(dir string) ([]string, error) {
		_, main := classes(w.File)
		rewrite := append(machine(w), "-cp", support+tools, "gridlab.Rewrite",
			w.File.CopyName(), strconv.Itoa(w.File.OwnLines()), support)
		return append(machine(w), "-cp", "."+string(os.PathListSeparator)+support, main), w.Compile(ctx, dir, rewrite...)
	})
	failure, failed := errors.AsType[lang.CompileError](err)
	if failed {
		return nil, fmt.Errorf("the program does not build with the recorder's probes in it:\n%s", failure.Message)
	}
	if err != nil {
		return nil, err
	}
	return w.Recording(program), nil
}
