package java

import (
	"context"
	_ "embed"
	"strings"

	"example.com/gridlab/internal/lang"
)

//go:embed helpers/Rig.java
var rigSource string

func harness(ctx context.Context, w *lang.Workspace, _ string) (lang.Harness, error) {
	helper := lang.Helper{Name: "Rig.java", Text: rigSource}
	support, err := w.SupportDir(ctx, helper, func(dir string) error { return compile(ctx, w, dir, helper.Name) })
	_, main := classes(w.File)
	imports := 0
	if w.File.At(0).Is("package") {
		imports = w.File.At(w.File.Find(0, ";")).End
	}
	return lang.Harness{
		Server: append(machine(w), "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
			"-XX:-BytecodeVerificationRemote", "-cp", support, "gridlab.Rig", w.File.CopyName(), main),
		ServerCompiles: true, Marks: true,
		Wrap: func(text string) string {
			return text[:imports] + "import static gridlab.Rig.*;" +
				strings.ReplaceAll(text[imports:], "System.exit(", "gridlab_exit(")
		},
	}, err
}
