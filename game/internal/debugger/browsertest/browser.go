//go:build !js

// Package browsertest drives a page in real Chromium, with the mouse and keys, as a person would.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

// timeout is how long a page may take to get somewhere. It is only ever used up by a failing test.
const timeout = 60 * time.Second

// Browser is a tab that fails its test when anything goes wrong, an error on the page included.
type Browser struct {
	t   *testing.T
	ctx context.Context
}

// Open starts Chromium with a window of some size. The test runs only where testenv.Browser lets it.
func Open(t *testing.T, width, height int64) *Browser {
	t.Helper()
	program := testenv.Browser(t)
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.WSURLReadTimeout(timeout),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it won't start otherwise
	}
	for _, flag := range []string{
		"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-dev-shm-usage",
		"disable-background-networking", "disable-component-update", "disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stopProgram := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(stopProgram)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, height)); err != nil {
		t.Fatal(err)
	}
	return &Browser{t, ctx}
}

// Do carries out actions.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	Run(b, chromedp.Steps(actions...))
}

// Run carries out an action and returns its result.
func Run[T any](b *Browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// Visit opens a URL, and from then on keeps the page's errors.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(url))
	b.Eval(`void ["error", "unhandledrejection"].forEach((type) =>
		addEventListener(type, (e) => (window.failure ??= String(e.error?.stack ?? e.reason?.stack ?? e.message))))`)
}

// Eval returns the value of an expression, as text.
func (b *Browser) Eval(expression string) string {
	b.t.Helper()
	return Run(b, chromedp.Evaluate[string](fmt.Sprintf("(async () => String(await (%s)))()", expression), chromedp.EvalAwaitPromise))
}

// Until waits for an expression to be true, which is checked after each picture that the page draws.
func (b *Browser) Until(expression string) {
	b.t.Helper()
	problem := b.Eval(fmt.Sprintf(`new Promise((done) => {
		setTimeout(() => done("it never came true; the page reads:\n" + document.body.innerText), %d);
		const check = () => window.failure ? done(window.failure) : (%s) ? done("") : requestAnimationFrame(check);
		check();
	})`, timeout.Milliseconds()*3/4, expression))
	if problem != "" {
		b.t.Fatalf("%s: %s", expression, problem)
	}
}

// Sees waits for an element to have some text in it.
func (b *Browser) Sees(selector, text string) {
	b.t.Helper()
	b.Until(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, text))
}

// Text returns an element's text.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return b.Eval(fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

// Point returns a place in an element, by shares of its width and height, once it is there and enabled.
func (b *Browser) Point(selector string, across, down float64) (x, y float64) {
	b.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	// The box is taken in the same step as the check, as the page may replace the element at any time.
	b.Until(fmt.Sprintf(`%[1]s?.matches(':not(:disabled)') &&
		(%[1]s.scrollIntoView({block: "nearest"}), window.foundBox = %[1]s.getBoundingClientRect())`, element))
	box := Run(b, chromedp.Evaluate[struct{ X, Y, Width, Height float64 }](
		`({X: foundBox.x, Y: foundBox.y, Width: foundBox.width, Height: foundBox.height})`))
	return box.X + across*box.Width, box.Y + down*box.Height
}

// guardClick is a script that keeps the next click from the page, and sets window.missed,
// unless it lands on the element with the given selector.
const guardClick = `void ((selector) => {
	window.guard?.abort();
	const guard = (window.guard = new AbortController());
	window.missed = undefined;
	for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
		addEventListener(type, (e) => {
			const element = document.querySelector(selector);
			window.missed ??= !document.elementsFromPoint(e.clientX, e.clientY).includes(element);
			// A button that moves while it is held down gets no click.
			if (type === "click" && element?.tagName === "BUTTON" && !e.target.closest("button")) window.missed = true;
			if (type === "click" || !window.missed && element?.tagName !== "BUTTON") guard.abort();
			if (window.missed) { e.preventDefault(); e.stopImmediatePropagation(); }
		}, {capture: true, signal: guard.signal});
	}
})(%q)`

// Click clicks the middle of an element. If the page moves that meanwhile, it aims again.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	for range 5 {
		x, y := b.Point(selector, 0.5, 0.5)
		b.Eval(fmt.Sprintf(guardClick, selector))
		b.Do(chromedp.MouseClickXY(x, y))
		if b.Eval("(window.guard?.abort(), window.missed)") != "true" {
			return
		}
	}
	b.t.Fatalf("%s is never where it is clicked", selector)
}

// Drag carries an element to a height within another.
func (b *Browser) Drag(from, to string, down float64) {
	b.t.Helper()
	fromX, fromY := b.Point(from, 0.5, 0.5)
	toX, toY := b.Point(to, 0.5, down)
	b.Do(chromedp.DragAndDropXY(fromX, fromY, toX, toY, 4))
}

// Type replaces a field's text and presses Enter.
func (b *Browser) Type(selector, text string) {
	b.t.Helper()
	b.Click(selector)
	b.Eval(fmt.Sprintf("document.querySelector(%q).select()", selector))
	b.Do(chromedp.KeyEvent(text + "\r"))
}

// Screenshot saves what the window shows.
func (b *Browser) Screenshot(file string) {
	b.t.Helper()
	if err := os.WriteFile(file, Run(b, chromedp.CaptureScreenshot()), 0o644); err != nil {
		b.t.Fatal(err)
	}
}
