package input

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// Device is a kind of hardware.
type Device uint8

// The devices.
const (
	Keyboard Device = iota // and mouse
	Gamepad
	Touchscreen
)

const (
	deadZone     = 0.22 // of a stick's travel; worn sticks rest this far out
	fullTilt     = 0.9
	takeOverTilt = 0.3 // from which a stick makes the pad the device in use
	mouseJitter  = 8   // pixels that a nudged desk may move the mouse without taking over from a pad
)

// noFinger is an id that no finger has.
const noFinger = math.MinInt

// Reader follows the devices from frame to frame.
type Reader struct {
	Bindings Bindings
	// ToggleInsight makes a press switch Insight on and off, as it always does on a touch screen.
	ToggleInsight bool
	// Device is the one last used.
	Device Device
	// Menu is this frame's navigation.
	Menu Nav
	// Pointer is the mouse or, on a touch screen, the latest finger.
	Pointer Pointer
	// Interrupted is set on the frame in which the player lost the controls: the focus
	// went elsewhere, the page was hidden, a touch was cancelled, or the pad in use was unplugged.
	Interrupted bool
	// UnknownPad is the name of a pad that can't be used because its layout is
	// unknown. It is set for one frame, the first time that the player tries that pad.
	UnknownPad string
	// Touch is the on-screen controls.
	Touch Touch

	devices     Devices
	now         State
	held        []Control
	pressed     []Control // went down in this frame
	stale       []Control // down since before an interruption; their release may have been missed
	left, right geom.Vec  // the sticks of whichever pad is pushed furthest
	restingAt   geom.Vec  // where the mouse was when it was last in use
	finger      int       // the id of the finger that is the pointer
	unknownPads []string  // those already reported
	unplugged   bool      // the pad in use, in this frame
	started     bool
	repeats     [2]repeater
	play        playState
}

// NewReader returns a Reader with the given bindings, which it shares with the caller.
func NewReader(d Devices, b Bindings) *Reader {
	return &Reader{devices: d, Bindings: b, play: playState{facing: geom.V(1, 0)}}
}

// Update reads the devices. dt is the time since the last frame, in seconds.
func (r *Reader) Update(dt float64) {
	before := r.now
	r.now = r.devices.Read(r.Bindings)
	if !r.started {
		r.started = true
		r.restingAt = r.now.Cursor
		before.Cursor = r.now.Cursor
	}
	r.unplugged = r.Device == Gamepad && len(r.now.Pads) < len(before.Pads)
	lostFocus := before.Focused && !r.now.Focused
	r.Interrupted = lostFocus || r.unplugged || r.now.CutOff
	if r.unplugged && len(r.now.Pads) == 0 {
		r.Device = Keyboard
	}
	r.readControls()
	r.readSticks()
	r.updateDevice(before)
	r.updatePointer(before)
	r.Touch.update(before.Fingers, r.now.Fingers, r.controlsTake)
	if r.Interrupted {
		r.dropPresses()
	}
	r.updateMenu(dt)
	r.rememberPresses()
	r.updateFacing()
	r.reportUnknownPad()
}

// MustPause reports whether play has to stop in this frame. With the debugger
// attached, losing the focus alone doesn't stop it, since the focus goes there.
func (r *Reader) MustPause(debuggerAttached bool) bool {
	if debuggerAttached {
		return r.unplugged || r.now.CutOff
	}
	return r.Interrupted
}

// dropPresses ends the presses that an interruption cut short, so that none counts as a click or a tap.
func (r *Reader) dropPresses() {
	r.Pointer = Pointer{Pos: r.Pointer.Pos}
	r.Touch.release()
	r.finger = noFinger
	r.play.pending = 0
	r.play.insight = false
}

func (r *Reader) reportUnknownPad() {
	r.UnknownPad = ""
	if name := r.now.UnknownPad; name != "" && !slices.Contains(r.unknownPads, name) {
		r.UnknownPad = name
		r.unknownPads = append(r.unknownPads, name)
	}
}

func (r *Reader) readControls() {
	if !r.now.Focused || r.now.CutOff {
		r.stale = slices.Clone(r.now.Down)
	}
	r.stale = slices.DeleteFunc(r.stale, func(c Control) bool {
		return !slices.Contains(r.now.Down, c) || r.now.Focused && slices.Contains(r.now.JustPressed, c)
	})
	before := r.held
	r.held, r.pressed = nil, nil
	for _, c := range r.now.Down {
		if slices.Contains(r.stale, c) {
			continue
		}
		r.held = append(r.held, c)
		if !slices.Contains(before, c) || slices.Contains(r.now.JustPressed, c) {
			r.pressed = append(r.pressed, c)
		}
	}
}

func (r *Reader) readSticks() {
	r.left, r.right = geom.Vec{}, geom.Vec{}
	if !r.now.Focused {
		return
	}
	for _, pad := range r.now.Pads {
		r.left = longer(r.left, tilt(pad.Left))
		r.right = longer(r.right, tilt(pad.Right))
	}
}

// tilt maps a stick's travel beyond its round dead zone to lengths from 0 to 1.
func tilt(stick geom.Vec) geom.Vec {
	return stick.Unit().Scale(min(max((stick.Len()-deadZone)/(fullTilt-deadZone), 0), 1))
}

func longer(a, b geom.Vec) geom.Vec {
	if b.Len() > a.Len() {
		return b
	}
	return a
}

// updateDevice works out which device was used last.
func (r *Reader) updateDevice(before State) {
	moved := !r.now.Cursor.Near(r.restingAt, mouseJitter)
	if moved {
		r.restingAt = r.now.Cursor
	}
	switch {
	case len(r.now.Fingers) > 0 || len(before.Fingers) > 0:
		r.Device = Touchscreen
	case slices.ContainsFunc(r.pressed, Control.onPad) || longer(r.left, r.right).Len() > takeOverTilt:
		r.Device = Gamepad
	case len(r.pressed) > 0 || moved:
		r.Device = Keyboard
	}
}

// Focused reports whether the window has the focus.
func (r *Reader) Focused() bool { return r.now.Focused }

// Tapped reports whether any of the controls went down in this frame.
func (r *Reader) Tapped(controls ...Control) bool { return containsAny(r.pressed, controls) }

func (r *Reader) down(controls ...Control) bool { return containsAny(r.held, controls) }

func containsAny(set, controls []Control) bool {
	return slices.ContainsFunc(controls, func(c Control) bool { return slices.Contains(set, c) })
}

// Any returns a control that went down in this frame, or "".
func (r *Reader) Any() Control {
	if len(r.pressed) == 0 {
		return ""
	}
	return r.pressed[0]
}
