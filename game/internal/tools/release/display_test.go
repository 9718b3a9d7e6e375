//go:build !js

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
)

const canvas = `document.querySelector("canvas")`

// wantCanvas waits until the canvas covers an area of the page, with one pixel for each of the display's.
func (v *visitor) wantCanvas(width, height, ratio float64) {
	v.t.Helper()
	v.Until(fmt.Sprintf("Math.abs(%s.width - %v) <= 1 && Math.abs(%[1]s.height - %[3]v) <= 1", canvas, width*ratio, height*ratio))
	v.want(fmt.Sprintf("['x', 'y', 'width', 'height'].map((key) => Math.round(%s.getBoundingClientRect()[key]))", canvas),
		fmt.Sprintf("0,0,%v,%v", width, height))
}

// wantTrueAim points straight above the middle of the canvas, where the player is.
func (v *visitor) wantTrueAim(why string) {
	v.t.Helper()
	x := v.number(canvas + ".getBoundingClientRect().width / 2")
	v.mouse(mouseMoved, x, 20, false)
	v.ticksPass(20)
	if east := v.number("probe.facing[0]"); math.Abs(east) > 0.15 || v.number("probe.facing[1]") > 0 {
		v.t.Errorf("%s: the player faces %s, want 0,-1", why, v.Eval("probe.facing"))
	}
}

func TestTheCanvasFollowsThePixelRatio(t *testing.T) {
	v := newBlindVisitor(t, 480, 280)
	v.allowNoErrors()
	v.start("?level=horde&seed=1")
	v.Until("probe.title")
	for _, c := range []struct{ width, height, ratio float64 }{
		{480, 280, 2},    // another monitor
		{384, 224, 1.25}, // a zoom
		{600, 350, 0.8},
	} {
		v.Do(chromedp.EmulateViewport(int64(c.width), int64(c.height), chromedp.EmulateScale(c.ratio)))
		v.wantCanvas(c.width, c.height, c.ratio)
		v.wantTrueAim(fmt.Sprint("at ratio ", c.ratio))
	}
}

func TestFullscreenBesideTheDebugger(t *testing.T) {
	v := newBlindVisitor(t, 720, 300)
	v.allowNoErrors()
	v.start("?level=horde&seed=1&debug")
	v.Until("probe.title")
	v.press("KeyR") // a function key alone doesn't count as using the page
	v.press("F11")
	v.Until("document.fullscreenElement")
	v.wantCanvas(360, 300, 1)
	v.wantTrueAim("in fullscreen")
	v.press("F11")
	v.Until("!document.fullscreenElement")
}

func TestWithNoFullscreenAPITheGameGoesOn(t *testing.T) {
	v := newBlindVisitor(t, 560, 280)
	v.inject(`for (const {prototype} of [Element, Document]) {
		for (const name of Object.getOwnPropertyNames(prototype)) if (/fullscreen/i.test(name)) delete prototype[name];
	}`)
	v.allowNoErrors()
	v.start("?level=cold-gate")
	v.Until("probe.title")
	v.press("F11")
	v.walksEastByKey("window")
}

// frenchKeyboard changes the browser's answer, when it gives one, so that the bell's key is an A.
const frenchKeyboard = `{
	const ask = Keyboard.prototype.getLayoutMap;
	Keyboard.prototype.getLayoutMap = async function () {
		probe.layoutRequests++;
		return new Map([...await ask.call(this), ["KeyQ", "a"]]);
	};
}`

// keyCaps returns the pixels of the keys that are drawn under the ability bar, in the frame of embeddingPage.
func (v *visitor) keyCaps() (pixels []image.Point) {
	v.t.Helper()
	v.ticksPass(30)
	picture, err := png.Decode(bytes.NewReader(browsertest.Run(v.Browser, chromedp.CaptureScreenshot())))
	if err != nil {
		v.t.Fatal(err)
	}
	keyFace := color.RGBA{0xd5, 0xde, 0xee, 0xff}
	for y := 260; y < 280; y++ {
		for x := range 200 {
			if color.RGBAModel.Convert(picture.At(x, y)) == keyFace {
				pixels = append(pixels, image.Pt(x, y))
			}
		}
	}
	return pixels
}

func TestPromptsShowTheLayoutInAFrameOnAnotherOrigin(t *testing.T) {
	v := newVisitor(t, 560, 320)
	v.inject(frenchKeyboard)
	v.allowNoErrors()
	open := func(allow string) []image.Point {
		v.embed("?level=cold-gate", allow)
		v.Until("probe.title")
		v.Do(chromedp.MouseClickXY(250, 150))
		caps := v.keyCaps()
		v.want("probe.layoutRequests", "1")
		return caps
	}
	french := open("autoplay; gamepad; keyboard-map")
	american := open("autoplay; gamepad")
	if slices.Equal(french, american) {
		t.Fatalf("the prompts are the same %d pixels with keyboard-map and without", len(french))
	}

	for _, event := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		send(v, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: event, Code: "KeyQ", Key: "a"})
	}
	if !slices.Equal(v.keyCaps(), french) {
		t.Error("without keyboard-map, a key's prompt didn't change to the letter that it typed")
	}
}
