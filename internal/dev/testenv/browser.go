package testenv

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// Browser starts a headless Chromium that lives as long as the test, and
// returns the context of its first tab.
func Browser(t testing.TB) context.Context {
	t.Helper()
	Slow(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.WindowSize(1280, 900),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to sandbox root
	}
	ctx, stop := context.WithTimeout(context.Background(), 40*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return ctx
}

// Do runs browser steps, and ends the test if one fails.
func Do(ctx context.Context, t testing.TB, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func Eval[T any](ctx context.Context, t testing.TB, expression string) T {
	t.Helper()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// WaitFor waits until a JavaScript expression is truthy, for three minutes at most.
func WaitFor(ctx context.Context, t testing.TB, expression string) {
	t.Helper()
	poll(t, expression, func() (bool, error) {
		if ctx.Err() != nil {
			t.Fatalf("waiting for %s: %v", expression, ctx.Err())
		}
		return chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
	})
}

// poll asks a page until it says true. An error is not final: the page may be in the middle of loading.
func poll(t testing.TB, expression string, ask func() (bool, error)) {
	t.Helper()
	var err error
	for deadline := time.Now().Add(3 * time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		var done bool
		if done, err = ask(); done {
			return
		}
	}
	t.Fatalf("never true: %s (last error: %v)", expression, err)
}
