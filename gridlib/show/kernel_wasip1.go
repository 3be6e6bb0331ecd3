package show

import (
	"html/template"

	"example.com/gridlab/internal/run/browser"
)

// In the book's pages there is no kernel, and leaving GoNB out shortens every link.

func inKernel() bool { return false }

func inCopy() bool { return false }

func kernelFolder() string { return "" }

func display(html template.HTML) { browser.Display(string(html)) }

func workerEnv() []string { return nil }
