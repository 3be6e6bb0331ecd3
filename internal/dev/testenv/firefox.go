package testenv

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// FirefoxTab is a tab of a headless Firefox. Each method ends the test if it fails.
//
// chromedp cannot drive Firefox, so firefox.cjs does, with puppeteer-core.
type FirefoxTab struct {
	Downloads string // the folder that Firefox saves files in

	commands *json.Encoder
	replies  *json.Decoder
}

// WebTools installs the packages pinned in .ci/web if need be, and returns their node_modules folder.
func WebTools(t testing.TB) string {
	t.Helper()
	Need(t, "npm")
	tools := filepath.Join(Root(t), ".ci", "web")
	if out, err := exec.Command(filepath.Join(tools, "install")).CombinedOutput(); err != nil {
		t.Fatalf("installing the web tools: %v\n%s", err, out)
	}
	return filepath.Join(tools, "node_modules")
}

// Firefox starts a headless Firefox that lives as long as the test. Its window is 1280×900.
func Firefox(t testing.TB) *FirefoxTab {
	t.Helper()
	Slow(t)
	script := filepath.Join(Root(t), "internal", "dev", "testenv", "firefox.cjs")
	driver := exec.CommandContext(t.Context(), Need(t, "node"), script, Need(t, "firefox-esr", "firefox"))
	driver.Dir, driver.Env, driver.Stderr = t.TempDir(), append(os.Environ(), "NODE_PATH="+WebTools(t)), os.Stderr
	stdin, inErr := driver.StdinPipe()
	stdout, outErr := driver.StdoutPipe()
	// puppeteer-core closes Firefox on SIGTERM, even in the middle of a command.
	driver.Cancel = func() error { return errors.Join(stdin.Close(), driver.Process.Signal(syscall.SIGTERM)) }
	driver.WaitDelay = time.Minute
	if err := errors.Join(inErr, outErr, driver.Start()); err != nil {
		t.Fatalf("starting Firefox: %v", err)
	}
	t.Cleanup(func() { _ = driver.Wait() })
	return &FirefoxTab{driver.Dir, json.NewEncoder(stdin), json.NewDecoder(stdout)}
}

// call sends a command, and stores its value in result.
func (f *FirefoxTab) call(result any, command ...any) error {
	reply := struct {
		Value any
		Error string
	}{Value: result}
	if err := errors.Join(f.commands.Encode(command), f.replies.Decode(&reply)); err != nil {
		return fmt.Errorf("talking to Firefox: %w", err)
	}
	if reply.Error != "" {
		return errors.New(reply.Error)
	}
	return nil
}

func (f *FirefoxTab) must(t testing.TB, result any, command ...any) {
	t.Helper()
	if err := f.call(result, command...); err != nil {
		t.Fatalf("%.500v: %v", command, err)
	}
}

// Open loads a page in a new tab, which takes the place of the last.
func (f *FirefoxTab) Open(t testing.TB, url string) { t.Helper(); f.must(t, nil, "open", url) }

// Click scrolls to the first element that matches, and clicks it with the mouse.
func (f *FirefoxTab) Click(t testing.TB, selector string) {
	t.Helper()
	f.must(t, nil, "click", selector)
}

// Type types text into the element that has the focus.
func (f *FirefoxTab) Type(t testing.TB, text string) { t.Helper(); f.must(t, nil, "type", text) }

// Press presses one key, named as in KeyboardEvent.key: "Enter", "ArrowDown".
func (f *FirefoxTab) Press(t testing.TB, key string) { t.Helper(); f.must(t, nil, "press", key) }

// Resize sets the size of the page, in CSS pixels.
func (f *FirefoxTab) Resize(t testing.TB, width, height int) {
	t.Helper()
	f.must(t, nil, "resize", width, height)
}

// Screenshot saves what is on the screen as a PNG, at an absolute path.
func (f *FirefoxTab) Screenshot(t testing.TB, path string) {
	t.Helper()
	f.must(t, nil, "screenshot", path)
}

// Eval returns the value of a JavaScript expression as text, awaiting it if it is a promise.
func (f *FirefoxTab) Eval(t testing.TB, expression string) (value string) {
	t.Helper()
	f.must(t, &value, "eval", "(async () => String(await ("+expression+")))()")
	return value
}

// WaitFor waits until a JavaScript expression is truthy, for three minutes at most.
func (f *FirefoxTab) WaitFor(t testing.TB, expression string) {
	t.Helper()
	poll(t, expression, func() (done bool, err error) {
		err = f.call(&done, "eval", "Boolean("+expression+")")
		return done, err
	})
}

// Complaints returns the console's messages and the uncaught errors since it was last called.
func (f *FirefoxTab) Complaints(t testing.TB) (complaints []string) {
	t.Helper()
	f.must(t, &complaints, "complaints")
	return complaints
}
