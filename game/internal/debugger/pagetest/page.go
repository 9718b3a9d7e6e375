//go:build !js

// Package pagetest drives the debugger's page in Chromium. Its own tests use the page with
// programs other than Rimefall, and import nothing of the game.
package pagetest

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
)

// Page is a tab for the debugger's page.
type Page struct {
	*browsertest.Browser
	t *testing.T
}

// Open starts Chromium with a window of some size.
func Open(t *testing.T, width, height int64) *Page {
	t.Helper()
	return &Page{browsertest.Open(t, width, height), t}
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Visit(p.Eval("location.href"))
}

// Press types keys into whatever has the focus, and lets the page draw after each.
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.Do(chromedp.KeyEvent(key))
		p.Eval(`new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`)
	}
}

// GoToField presses the letter that focuses a field. Unlike a keyboard, chromedp then types it there too, so it is erased.
func (p *Page) GoToField(letter string) {
	p.t.Helper()
	p.Press(letter, "\b")
}

// Tick returns the tick on show.
func (p *Page) Tick() int {
	p.t.Helper()
	tick, err := strconv.Atoi(p.Eval(`document.querySelector("#timeline").ariaValueNow`))
	if err != nil {
		p.t.Fatal(err)
	}
	return tick
}

// SeesTick waits for a tick to be on show.
func (p *Page) SeesTick(tick int) {
	p.t.Helper()
	p.Until(fmt.Sprintf(`document.querySelector("#timeline").ariaValueNow === "%d"`, tick))
}

// GoTo types a tick, and waits for it.
func (p *Page) GoTo(tick int) {
	p.t.Helper()
	p.Type("#tick", strconv.Itoa(tick))
	p.SeesTick(tick)
}

// SeesAll waits for the texts of all that a selector finds, joined by " | ", to be as wanted.
func (p *Page) SeesAll(selector, want string) {
	p.t.Helper()
	p.Until(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((found) => found.textContent).join(" | ") === %q`, selector, want))
}

// Picture saves what the window shows, once the timeline and the profile have had time to fill.
func (p *Page) Picture(file string) {
	p.t.Helper()
	p.Eval(`new Promise((done) => setTimeout(done, 3000))`)
	p.Screenshot(file)
}

// cutOff lists the controls and headings that stick out of their panel or the window, cover
// another, or are too narrow for their words.
const cutOff = `(() => {
	const parts = [...document.querySelectorAll("#toolbar :is(button, a, select, input), .bar :is(button, input, h2, .name), .switch, #answer")]
		.filter((part) => part.checkVisibility());
	const box = (part) => part.getBoundingClientRect();
	const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
	const cut = parts.filter((part) => {
		const room = box(part.closest(".panel, body"));
		const outside = box(part).left < room.left || box(part).right > Math.min(room.right, innerWidth);
		const covers = !part.closest("#side") && parts.some((other) => other !== part && !other.closest("#side") && overlap(box(part), box(other)));
		const narrow = part.matches("input, select") ? part.clientWidth < 48 : part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0;
		return outside || covers || narrow;
	}).map((part) => part.id || part.textContent);
	return document.documentElement.scrollWidth > innerWidth ? [...cut, "the page scrolls sideways"] : cut;
})()`

// FitsEveryWindow checks that nothing is cut off, from a small laptop's window to a narrow pane.
func (p *Page) FitsEveryWindow() {
	p.t.Helper()
	for _, width := range []int64{1280, 800, 480} {
		p.Do(chromedp.EmulateViewport(width, 720))
		p.Eval(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
		cut := p.Eval(cutOff)
		if cut != "" {
			p.t.Errorf("at a width of %d, these are cut off or covered: %s", width, cut)
		}
	}
}
