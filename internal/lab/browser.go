package lab

import (
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

//go:embed redirect.html
var redirectPage string

// OpenBrowser starts to show address in the user's browser, and returns a
// function to call when the server has stopped.
//
// Other users can read the browser's command line, so it gets no token: it gets
// a private file that leads on to the address.
func (e *Env) OpenBrowser(address string, progress io.Writer) (cleanUp func()) {
	advice := voice.Say("No browser could be opened from here. Copy the address into yours.",
		"브라우저를 열지 못했습니다. 주소를 복사해서 브라우저에 붙여 넣으세요.")
	page, err := writeRedirect(e.redirectFolder(), address)
	if err != nil {
		fmt.Fprintln(progress, advice)
		return func() {}
	}
	// Left to Jupyter, a browser that it started would be one of the processes that stop with it.
	const open = "import sys, webbrowser; sys.exit(not webbrowser.open_new_tab(input()))"
	cmd := proc.Detached(pythonIn(e.python.Dir), "-I", "-c", open)
	cmd.Stdin = strings.NewReader((&url.URL{Scheme: "file", Path: page}).String() + "\n")
	cmd.Env = append(os.Environ(), "TERM=") // a text browser cannot run JupyterLab
	go func() {
		if cmd.Run() != nil {
			fmt.Fprintln(progress, advice)
		}
	}()
	return func() { _ = os.Remove(page) } // its token is void by now
}

// redirectFolder returns a folder that the browser may read. Ubuntu's browsers
// are snaps, which are kept out of hidden folders such as ~/.cache.
func (e *Env) redirectFolder() string {
	if home, err := os.UserHomeDir(); err == nil {
		for _, browser := range []string{"firefox", "chromium", "brave", "opera"} {
			if _, err := os.Stat(filepath.Join(home, "snap", browser)); err == nil {
				return home
			}
		}
	}
	return e.home
}

func writeRedirect(dir, address string) (path string, err error) {
	file, err := os.CreateTemp(dir, "gridlab-open-*.html") // only its owner can read it
	if err != nil {
		return "", err
	}
	err = template.Must(template.New("").Parse(redirectPage)).Execute(file, address)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
