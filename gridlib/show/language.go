package show

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/gridlab/gridlib/words"
)

// GoNB keeps one function of each name, so a reader's func init replaces that
// of the set-up cell. The language is kept in the kernel's folder as well.

// kernelFile returns the path of a file in the folder where GoNB builds the
// cells, which lasts as long as the kernel. Outside a notebook it is empty.
func kernelFile(name string) string {
	if dir := kernelFolder(); dir != "" {
		return filepath.Join(dir, name)
	}
	return ""
}

const languageFile = "gridlab-language"

func init() {
	if code, err := os.ReadFile(kernelFile(languageFile)); err == nil && len(code) > 0 {
		lang = words.Lang(code)
	}
}

// rememberLanguage keeps what an init function passed to [Language]. A call
// from anywhere else is meant for one cell.
func rememberLanguage(code string) {
	caller, _, _, _ := runtime.Caller(2)
	if path := kernelFile(languageFile); path != "" && strings.HasPrefix(runtime.FuncForPC(caller).Name(), "main.init.") {
		_ = os.WriteFile(path, []byte(code), 0o600) // this cell has its language all the same
	}
}
