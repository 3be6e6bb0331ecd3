package rebuild

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// listFormat gives a configuration for the compiler, with a comment for each package that can be edited.
const (
	editable   = "# editable "
	archive    = "packagefile "
	listFormat = "{{with .Export}}" + archive + "{{$.ImportPath}}={{.}}{{end}}" +
		"{{with .Module}}{{if or .Main .Replace}}\n" + editable + "{{$.Dir}}{{end}}{{end}}"
)

// archives returns where the packages, and all that they import, lie compiled.
// The answer is kept in the job's cache for as long as nothing behind it changes.
func (j Job) archives(ctx context.Context, packages []string) (string, error) {
	kept := filepath.Join(j.Cache, "archives")
	if j.Cache != "" {
		text, _ := os.ReadFile(kept)
		if stamp, list, _ := strings.Cut(string(text), "\n"); stamp == j.stamp(packages, list) {
			return list, nil
		}
	}
	list, err := j.goCommand(ctx, append([]string{"list", "-export", "-deps", "-f", listFormat, "--"}, packages...)...)
	if err == nil && j.Cache != "" {
		_ = os.WriteFile(kept, []byte(j.stamp(packages, list)+"\n"+list), 0o600) // the next job can ask again
	}
	return list, err
}

// stamp sums up all that a list of archives depends on.
func (j Job) stamp(packages []string, list string) string {
	sum := sha256.New()
	fmt.Fprintln(sum, packages, list)
	for _, setting := range os.Environ() {
		if strings.HasPrefix(setting, "CGO_") || strings.HasPrefix(setting, "GO") && !strings.HasPrefix(setting, "GONB_") {
			fmt.Fprintln(sum, setting)
		}
	}
	for _, name := range []string{"go.mod", "go.work"} {
		text, _ := os.ReadFile(filepath.Join(j.Module, name))
		sum.Write(text)
	}
	for line := range strings.SplitSeq(list, "\n") {
		if dir, ok := strings.CutPrefix(line, editable); ok {
			entries, _ := os.ReadDir(dir)
			for _, entry := range entries {
				if info, err := entry.Info(); err == nil {
					fmt.Fprintln(sum, info.Name(), info.Size(), info.ModTime().UnixNano())
				}
			}
		} else if _, path, ok := strings.Cut(line, "="); ok {
			_, err := os.Stat(path) // the go command trims its cache
			fmt.Fprintln(sum, err == nil)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
