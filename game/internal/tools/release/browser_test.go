//go:build !js

package main

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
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
