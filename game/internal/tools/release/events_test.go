//go:build !js

package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

const (
	mousePressed  = input.DispatchMouseEventTypeMousePressed
	mouseMoved    = input.DispatchMouseEventTypeMouseMoved
	mouseReleased = input.DispatchMouseEventTypeMouseReleased
)

// The modifiers of an event, as Chromium's protocol numbers them.
const (
	alt = 1 << iota
	ctrl
	meta
	shift
)

// startFiring holds the mouse down in the game, and waits for a shot.
func (v *visitor) startFiring() {
	v.t.Helper()
	from := v.Eval("probe.tick")
	v.mouse(mousePressed, 250, 150, true)
	v.Until("probe.lastShot > " + from)
}

func TestAPressEndsWhereverItIsReleased(t *testing.T) {
	v := newBlindVisitor(t, 640, 300)
	v.allowNoErrors()
	v.start("?level=cold-gate&debug")
	v.Until("probe.title")

	for where, x := range map[string]float64{"over the debugger": 500, "outside the window": 700} {
		v.startFiring()
		v.mouse(mouseMoved, x, 150, true)
		v.mouse(mouseReleased, x, 150, false)
		v.wantCeaseFire("released " + where)
	}

	v.startFiring()
	v.mouse(mouseMoved, 260, 150, false)
	v.wantCeaseFire("the release was never reported")

	v.startFiring()
	v.Eval(`document.querySelector("#debugger").contentWindow.focus()`)
	v.wantCeaseFire("the debugger took the focus")
}

func TestSwitchingTabsPausesAndReleasesTheControls(t *testing.T) {
	v := newBlindVisitor(t, 560, 280)
	v.allowNoErrors()
	v.start("?level=cold-gate")
	v.Until("probe.title")
	v.startFiring()

	send(v, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"})
	v.Eval(`document.hidden || new Promise((done) => document.addEventListener("visibilitychange", done))`)
	send(v, cdppage.BringToFront, cdp.Empty{})
	v.wantPaused("after switching tabs")
	v.press("Escape")
	v.wantCeaseFire("after switching tabs")
}

func TestLosingTheFocusPausesAndReleasesTheControls(t *testing.T) {
	v := newBlindVisitor(t, 560, 320)
	v.host.Handle("/blog", embeddingPage(subPath+"?level=cold-gate#unwatched", ""))
	v.allowNoErrors()
	v.Visit(strings.TrimSuffix(v.url, subPath) + "/blog")
	v.Until(`frames[0].document.querySelector("#curtain.raised")`)
	v.mouse(mousePressed, 250, 150, true)
	v.frames(5)
	v.Eval(`document.querySelector("input").focus()`)
	v.frames(3)
	v.Eval("void frames[0].watch()")
	v.wantPaused("after losing the focus")

	v.Eval("frames[0].focus()")
	v.frames(2)
	v.press("Escape")
	v.wantCeaseFire("after losing the focus")
}

func TestACancelledTouchPausesAndReleasesTheControls(t *testing.T) {
	v := newBlindVisitor(t, 560, 280)
	v.Do(chromedp.EmulateViewport(560, 280, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.inject(`navigator.audioSession = {type: "auto"}`) // as on an iPhone
	v.allowNoErrors()
	v.start("?level=cold-gate")
	v.Until("probe.title")

	v.touch(input.DispatchTouchEventTypeTouchStart, 320, 60)
	v.touch(input.DispatchTouchEventTypeTouchMove, 380, 60)
	v.Until("probe.lastShot > 0")
	v.touch(input.DispatchTouchEventTypeTouchCancel)
	v.wantPaused("after a cancelled touch")
	v.press("Escape")
	v.wantCeaseFire("after a cancelled touch")

	v.press("KeyR") // neither a cancelled touch nor Escape lets a page start sound
	v.Until("probe.contexts === 1")
	v.want("navigator.audioSession.type", "playback")
}

func TestTheBrowserKeepsItsShortcuts(t *testing.T) {
	v := newBlindVisitor(t, 560, 280)
	v.allowNoErrors()
	v.start("?level=cold-gate")
	v.Until("probe.title")

	// With no virtual key code in these events, Chromium doesn't act on them itself.
	for _, c := range []struct {
		code      string
		modifiers int64
		kept      string
	}{
		{"F5", 0, "false"}, {"F5", ctrl, "false"}, {"F12", 0, "false"}, {"F6", 0, "false"},
		{"KeyR", ctrl, "false"}, {"KeyR", meta, "false"}, {"KeyI", ctrl | shift, "false"},
		{"KeyL", ctrl, "false"}, {"Equal", ctrl, "false"}, {"ArrowLeft", alt, "false"},
		{"KeyR", 0, "true"}, {"F1", 0, "true"}, {"F3", 0, "true"}, {"Tab", shift, "true"},
	} {
		kept := "probe.kept." + c.code
		v.Eval("delete " + kept)
		for _, event := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			send(v, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: event, Code: c.code, Modifiers: c.modifiers})
		}
		v.Until(kept + " !== undefined")
		if got := v.Eval(kept); got != c.kept {
			t.Errorf("%s with the modifiers %d: kept from the browser is %s", c.code, c.modifiers, got)
		}
	}
	for init, kept := range map[string]string{"": "true", "ctrlKey: true": "false"} {
		v.want(`!document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", {cancelable: true, `+init+`}))`, kept)
	}

	// On a Mac, a key that comes up under Command is never reported.
	v.walksEast("window", func() { v.key("KeyD", input.DispatchKeyEventTypeKeyDown) })
	send(v, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: "MetaLeft", Key: "Meta"})
	v.ticksPass(20)
	stoppedAt := v.Eval("probe.x")
	v.ticksPass(10)
	v.want("probe.x", stoppedAt)
}

func TestAPadWithNoStandardLayoutGetsANotice(t *testing.T) {
	v := newBlindVisitor(t, 560, 280)
	v.inject(`
		window.pad = {id: "Old Joystick", index: 0, mapping: "", axes: [0, 0], buttons: [{pressed: false, value: 0}]};
		navigator.getGamepads = () => [pad]`)
	v.allowNoErrors()
	v.start("")
	v.want(`probe.log`, "")
	v.Eval(`pad.buttons[0] = {pressed: true, value: 1}`)
	v.Until(`probe.log.includes("Old Joystick")`)
}
