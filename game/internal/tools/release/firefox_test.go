//go:build !js

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

func TestFirefoxStartsPlaysAndSaves(t *testing.T) {
	dir := t.TempDir()
	if err := site(t).Write(dir); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	f := openFirefox(t)
	f.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + probeScript + "}"})

	const enter = "\uE006"
	startCampaign := func() string {
		f.call("browsingContext.navigate", object{"context": f.tab, "url": server.URL, "wait": "complete"})
		f.until(`document.querySelector("#curtain.raised")`, nil)
		f.until("probe.title", func() {
			f.key("keyDown", enter)
			f.key("keyUp", enter)
		})
		return f.eval(`localStorage["rimefall/progress.json"].match(/"seed": *\d+/)[0] + probe.title`)
	}
	saved := startCampaign()

	from := f.eval("probe.x")
	f.key("keyDown", "d")
	f.until("probe.x > 1 + "+from, nil)
	f.key("keyUp", "d")

	f.mouse(object{"type": "pointerMove", "x": 400, "y": 100}, object{"type": "pointerDown", "button": 0})
	f.until("probe.lastShot > 0", nil)
	f.mouse(object{"type": "pointerUp", "button": 0})
	f.until("probe.tick > probe.lastShot + 30", nil)

	// A new game would draw another seed.
	if continued := startCampaign(); continued != saved {
		t.Errorf("after a reload the campaign is %s, want %s", continued, saved)
	}
}

type object = map[string]any

// firefox is one tab, driven by WebDriver BiDi.
type firefox struct {
	t      *testing.T
	ctx    context.Context
	socket *websocket.Conn
	tab    string
	lastID int
}

// openFirefox starts Firefox on an X server of its own, since it has no WebGL when headless.
func openFirefox(t *testing.T) *firefox {
	t.Helper()
	program := testenv.Program(t, "firefox-esr")
	xvfb := testenv.Program(t, "Xvfb")
	profile := t.TempDir()
	preferences := `user_pref("webgl.force-enabled", true);` // there is no graphics card
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute) // only ever used up by a failing test
	t.Cleanup(cancel)

	server := exec.CommandContext(ctx, xvfb, "-displayfd", "1", "-screen", "0", "800x600x24")
	display := startUntil(t, server, server.StdoutPipe, "")
	browser := exec.CommandContext(ctx, program, "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	browser.Env = append(os.Environ(), "DISPLAY=:"+display, "HOME="+profile)
	address := startUntil(t, browser, browser.StderrPipe, "WebDriver BiDi listening on ")

	socket, _, err := websocket.Dial(ctx, address+"/session", nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	f := &firefox{t: t, ctx: ctx, socket: socket}
	f.call("session.new", object{"capabilities": object{}})
	f.tab = f.call("browsingContext.create", object{"type": "tab"}).Context
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 560, "height": 280}})
	return f
}

// startUntil starts a program for the length of the test. It waits for a line of
// output that begins with prefix, and returns the rest of that line.
func startUntil(t *testing.T, cmd *exec.Cmd, pipe func() (io.ReadCloser, error), prefix string) string {
	t.Helper()
	output, err := pipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	var printed strings.Builder
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if rest, found := strings.CutPrefix(lines.Text(), prefix); found {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return rest
		}
		fmt.Fprintln(&printed, lines.Text())
	}
	t.Fatalf("%s ended, after printing:\n%s", cmd.Path, &printed)
	return ""
}

// reply holds the fields that the test needs from the results of any command.
type reply struct {
	Context          string
	Result           struct{ Value string }
	ExceptionDetails json.RawMessage
}

func (f *firefox) call(method string, params object) reply {
	f.t.Helper()
	f.lastID++
	if err := wsjson.Write(f.ctx, f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		f.t.Fatalf("%s: %v", method, err)
	}
	var answer struct { // it has subscribed to no events, so the next message is the answer
		Error, Message string
		Result         reply
	}
	if err := wsjson.Read(f.ctx, f.socket, &answer); err != nil {
		f.t.Fatalf("%s: %v", method, err)
	}
	if answer.Error != "" || answer.Result.ExceptionDetails != nil {
		f.t.Fatalf("%s %v: %s %s%s", method, params, answer.Error, answer.Message, answer.Result.ExceptionDetails)
	}
	return answer.Result
}

// eval returns the value of an expression after the next frame, as text.
func (f *firefox) eval(expression string) string {
	f.t.Helper()
	return f.call("script.evaluate", object{
		"expression":   "new Promise(requestAnimationFrame).then(() => String(" + expression + "))",
		"target":       object{"context": f.tab},
		"awaitPromise": true,
	}).Result.Value
}

// until waits for an expression to be true, and does something, if it isn't nil, between its checks.
func (f *firefox) until(expression string, meanwhile func()) {
	f.t.Helper()
	deadline := time.Now().Add(90 * time.Second)
	for f.eval("!!("+expression+")") != "true" {
		if time.Now().After(deadline) {
			f.t.Fatalf("%s never came true; the page reads:\n%s", expression, f.eval("document.body.innerText + probe.log"))
		}
		if meanwhile != nil {
			meanwhile()
		}
	}
}

func (f *firefox) key(event, key string) {
	f.t.Helper()
	f.perform("key", object{"type": event, "value": key})
}

func (f *firefox) mouse(actions ...object) {
	f.t.Helper()
	f.perform("pointer", actions...)
}

func (f *firefox) perform(device string, actions ...object) {
	f.t.Helper()
	source := object{"type": device, "id": device, "actions": actions}
	f.call("input.performActions", object{"context": f.tab, "actions": []object{source}})
}
