package input

import (
	"slices"
	"sync"
	"syscall/js"
)

// wheelNotch is what Ebitengine reports for one notch of the wheel: the pixels that a page would scroll.
const wheelNotch = 100

var coarsePointer = sync.OnceValue(func() js.Value { return js.Global().Call("matchMedia", "(pointer: coarse)") })

// TouchFirst reports whether the main way to point is a finger, as on a phone or a tablet.
func TouchFirst() bool { return coarsePointer().Get("matches").Truthy() }

// thePage starts listening the first time that the game reads its devices.
var thePage = sync.OnceValue(listenToPage)

// Read implements Devices.
func (Hardware) Read(b Bindings) State {
	p := thePage()
	p.bindings = b
	s := readEbitengine()
	s.Down = slices.DeleteFunc(s.Down, func(c Control) bool {
		return p.mouseReleased(c) && !slices.Contains(s.JustPressed, c)
	})
	s.CutOff = p.cutOff
	p.cutOff = false
	return s
}

// KeyName implements Devices.
func (Hardware) KeyName(c Control) string { return thePage().layout[c] }

// page follows the browser's events that Ebitengine misses, and keeps from
// Ebitengine those that it shouldn't swallow.
type page struct {
	canvas       js.Value
	bindings     Bindings
	layout       keyboardLayout
	mouseButtons int // those that are down, as in a mouse event's `buttons`
	cutOff       bool
}

func listenToPage() *page {
	p := &page{
		canvas: js.Global().Get("document").Call("querySelector", "canvas"),
		layout: askForLayout(),
	}
	listen(p.onKeyDown, "keydown")
	listen(p.onKeyUp, "keyup")
	listen(p.onWheel, "wheel")
	listen(p.onPointerDown, "pointerdown")
	listen(p.onMouse, "mousedown", "mousemove", "mouseup")
	listen(p.onTouchCancel, "touchcancel")
	listen(p.onVisibilityChange, "visibilitychange")
	return p
}

// listen handles events at the window, before they reach Ebitengine's listeners on the canvas.
func listen(handle func(event js.Value), types ...string) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	for _, name := range types {
		js.Global().Call("addEventListener", name, listener, map[string]any{"capture": true})
	}
}

func newEvent(name string) js.Value { return js.Global().Get("Event").New(name) }

func (p *page) onKeyDown(event js.Value) {
	key := keyEvent{
		code:   event.Get("code").String(),
		ctrl:   event.Get("ctrlKey").Truthy(),
		alt:    event.Get("altKey").Truthy(),
		meta:   event.Get("metaKey").Truthy(),
		repeat: event.Get("repeat").Truthy(),
	}
	if !key.ctrl && !key.alt && !key.meta && !event.Get("shiftKey").Truthy() {
		p.layout.learn(key, event.Get("key").String())
	}
	if p.bindings.isBrowserShortcut(key) {
		event.Call("stopPropagation")
	}
}

// onKeyUp releases every key when Command comes up, because macOS reports no release while it is down.
func (p *page) onKeyUp(event js.Value) {
	if event.Get("key").String() == "Meta" && !p.bindings.bindsAny("MetaLeft", "MetaRight") {
		p.canvas.Call("dispatchEvent", newEvent("blur")) // on which Ebitengine releases them
	}
}

// onWheel leaves Ctrl with the wheel to the browser, which zooms.
func (p *page) onWheel(event js.Value) {
	if event.Get("ctrlKey").Truthy() && !p.bindings.bindsAny("ControlLeft", "ControlRight") {
		event.Call("stopPropagation")
	}
}

// onPointerDown keeps the mouse's events coming to the canvas until the button is
// released, even over the debugger or outside the window.
func (p *page) onPointerDown(event js.Value) {
	if event.Get("isTrusted").Truthy() && event.Get("target").Equal(p.canvas) {
		p.canvas.Call("setPointerCapture", event.Get("pointerId"))
	}
}

// onMouse notes which buttons are really down. A release is never reported if a dialog or a menu took it.
func (p *page) onMouse(event js.Value) { p.mouseButtons = event.Get("buttons").Int() }

// mouseReleased reports whether c is a mouse button that isn't down.
func (p *page) mouseReleased(c Control) bool {
	bit := slices.Index([]Control{MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseForward}, c)
	return bit >= 0 && p.mouseButtons&(1<<bit) == 0
}

// onTouchCancel passes a cancelled touch on as one that ended, the only kind that Ebitengine listens for.
func (p *page) onTouchCancel(event js.Value) {
	if !event.Get("target").Equal(p.canvas) {
		return
	}
	p.cutOff = true
	ended := newEvent("touchend")
	ended.Set("targetTouches", event.Get("targetTouches"))
	p.canvas.Call("dispatchEvent", ended)
}

// onVisibilityChange remembers that the page was hidden, since it runs no frames meanwhile.
func (p *page) onVisibilityChange(js.Value) {
	if js.Global().Get("document").Get("hidden").Truthy() {
		p.cutOff = true
	}
}
