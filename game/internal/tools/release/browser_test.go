//go:build !js

package main

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
	"github.com/rimefall/rimefall/game/internal/testenv"
)

//go:embed testdata/probe.js
var probeScript string

var builtSite = sync.OnceValues(Project{Root: "../../../.."}.Site)

// site returns what make web writes.
func site(t *testing.T) Files {
	t.Helper()
	testenv.Slow(t, "compiles the game for the browser")
	files, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

const subPath = "/games/rimefall/"

// visitor has the site on a plain host, under a sub-path, and Chromium to open it in.
type visitor struct {
	*browsertest.Browser
	t    *testing.T
	host *http.ServeMux
	url  string
}

func newVisitor(t *testing.T, width, height int64) *visitor {
	t.Helper()
	v := &visitor{Browser: browsertest.Open(t, width, height), t: t, host: http.NewServeMux()}
	dir := t.TempDir()
	if err := site(t).Write(dir); err != nil {
		t.Fatal(err)
	}
	v.host.Handle(subPath, http.StripPrefix(subPath, http.FileServer(http.Dir(dir))))
	server := httptest.NewServer(v.host)
	t.Cleanup(server.Close)
	v.url = server.URL + subPath
	v.inject(probeScript)
	return v
}

// newBlindVisitor is for a test that looks at no pixels. Its pages skip the game's draw
// calls, which take most of the time when there is no graphics card.
func newBlindVisitor(t *testing.T, width, height int64) *visitor {
	t.Helper()
	v := newVisitor(t, width, height)
	v.inject(`WebGL2RenderingContext.prototype.drawElements = () => {}`)
	return v
}

func send[P, R any](v *visitor, command cdp.Command[P, R], params P) {
	v.t.Helper()
	v.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	}))
}

// inject runs a script first in every page from now on.
func (v *visitor) inject(script string) {
	v.t.Helper()
	send(v, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// allowNoErrors fails the test for any error in the console from now on.
func (v *visitor) allowNoErrors() {
	v.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
		messages := chromedp.Console(ctx)
		var reading sync.WaitGroup
		reading.Go(func() {
			for m, err := range messages {
				// Go writes its panics to the console as plain lines.
				if err == nil && (m.IsException() || m.Type == "error" || strings.HasPrefix(m.Text, "panic")) {
					v.t.Errorf("the console has: %s", m)
				}
			}
		})
		v.t.Cleanup(func() { stop(); reading.Wait() })
		return nil
	}))
}

// start opens the site and waits for the game.
func (v *visitor) start(query string) {
	v.t.Helper()
	v.Visit(v.url + query)
	v.Until(`document.querySelector("#curtain.raised")`)
	v.frames(3)
}

func (v *visitor) frames(n int) {
	v.t.Helper()
	for range n {
		v.Eval(`new Promise(requestAnimationFrame)`)
	}
}

func (v *visitor) key(code string, event input.DispatchKeyEventType) {
	v.t.Helper()
	send(v, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: event, Code: code, Key: strings.TrimPrefix(code, "Key")})
}

func (v *visitor) press(code string) {
	v.t.Helper()
	v.key(code, input.DispatchKeyEventTypeKeyDown)
	v.frames(2)
	v.key(code, input.DispatchKeyEventTypeKeyUp)
	v.frames(2)
}

// touch puts or moves a finger on the screen. With no place it lifts it.
func (v *visitor) touch(event input.DispatchTouchEventType, place ...float64) {
	v.t.Helper()
	fingers := []*input.TouchPoint{}
	if place != nil {
		fingers = append(fingers, &input.TouchPoint{X: place[0], Y: place[1]})
	}
	send(v, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: fingers})
	v.frames(2)
}

// confirmUntilPlaying takes the first choice of each menu.
func (v *visitor) confirmUntilPlaying() {
	v.t.Helper()
	for tries := 0; v.Eval("probe.title") == ""; tries++ {
		if tries == 100 {
			v.t.Fatal("Enter never led to a level")
		}
		v.press("Enter")
	}
}

// walksEast checks that the player moves a tile after some input. The probe is that of a window.
func (v *visitor) walksEast(window string, push func()) {
	v.t.Helper()
	from := v.Eval(window + ".probe.x")
	push()
	v.Until(fmt.Sprintf("%s.probe.x > %s + 1", window, from))
}

func (v *visitor) walksEastByKey(window string) {
	v.t.Helper()
	v.walksEast(window, func() { v.key("KeyD", input.DispatchKeyEventTypeKeyDown) })
	v.key("KeyD", input.DispatchKeyEventTypeKeyUp)
}

func (v *visitor) want(expression, want string) {
	v.t.Helper()
	if got := v.Eval(expression); got != want {
		v.t.Errorf("%s is %s, want %s", expression, got, want)
	}
}

// mouse sends an event of the left button. held is whether it is down afterwards.
func (v *visitor) mouse(event input.DispatchMouseEventType, x, y float64, held bool) {
	v.t.Helper()
	params := input.DispatchMouseEventParams{Type: event, X: x, Y: y}
	if held {
		params.Buttons = 1
	}
	if held || event == input.DispatchMouseEventTypeMouseReleased {
		params.Button = input.MouseButtonLeft
	}
	send(v, input.DispatchMouseEvent, params)
}

func (v *visitor) number(expression string) float64 {
	v.t.Helper()
	n, err := strconv.ParseFloat(v.Eval(expression), 64)
	if err != nil {
		v.t.Fatalf("%s: %v", expression, err)
	}
	return n
}

// ticksPass waits for the world to run on, and so fails if the game is paused.
func (v *visitor) ticksPass(ticks int) {
	v.t.Helper()
	v.Until(fmt.Sprintf("probe.tick >= %s + %d", v.Eval("probe.tick"), ticks))
}

// wantPaused checks that frames pass and the world doesn't tick.
func (v *visitor) wantPaused(why string) {
	v.t.Helper()
	freshTick := func() string {
		v.frames(5)
		v.Until(fmt.Sprintf("probe.answers >= %s + 2", v.Eval("probe.answers")))
		return v.Eval("probe.tick")
	}
	if first, second := freshTick(), freshTick(); first != second {
		v.t.Fatalf("%s: the game went on from tick %s to %s", why, first, second)
	}
}

// wantCeaseFire checks that the game runs, and that the player has stopped shooting.
func (v *visitor) wantCeaseFire(why string) {
	v.t.Helper()
	const boltLife, boltCooldown = 30, 16 // ticks
	v.ticksPass(boltLife + boltCooldown)
	from := v.number("probe.tick")
	v.ticksPass(2 * boltCooldown)
	if v.number("probe.lastShot") > from {
		v.t.Fatalf("%s: the player goes on firing", why)
	}
}

// embed opens a page on another origin, which has the site in a frame.
func (v *visitor) embed(query, allow string) {
	v.t.Helper()
	blog := httptest.NewServer(embeddingPage(v.url+query, allow))
	v.t.Cleanup(blog.Close)
	v.Visit(blog.URL)
}

// embeddingPage has a frame of 560×280 at its top left, and a text field below that.
func embeddingPage(src, allow string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
			<iframe src=%q allow=%q width="560" height="280" style="border: 0; display: block"></iframe><input>`, src, allow)
	}
}
