//go:build !wasip1

package show

import (
	"fmt"
	"html/template"
	"os"
	"slices"
	"strings"

	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"
)

func inKernel() bool { return gonbui.IsNotebook }

func kernelFolder() string { return os.Getenv(protocol.GONB_TMP_DIR_ENV) }

// inCopy reports whether this is the copy of a cell that calls an exercise. What it prints is shown as text.
func inCopy() bool { return !inKernel() && kernelFolder() != "" }

// display sends one output, and waits until it has been shown.
func display(html template.HTML) {
	if !gonbui.IsNotebook {
		if !inCopy() {
			fmt.Println(html)
		}
		return
	}
	awaitStdout()
	gonbui.DisplayHTML(string(html))
	gonbui.Sync() // without it, a program that ends at once may lose its output
}

// workerEnv asks for a worker only in a notebook: a cell is a short program
// that can be run again, and a test or a server is not.
func workerEnv() []string {
	if !gonbui.IsNotebook {
		return nil
	}
	return envOfCopy()
}

// envOfCopy leaves out the kernel's pipes, so that a copy of the cell shows nothing a second time.
func envOfCopy() []string {
	return slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, protocol.GONB_PIPE_ENV)
	})
}
