package input

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// Nav is one frame of menu navigation. Its controls are fixed, so that no
// rebinding can lock the player out of the menus.
type Nav struct {
	X, Y          int // -1, 0 or 1; a held direction repeats
	Confirm, Back bool
	Pause         bool
}

// Pointer is the mouse or a finger, in screen pixels.
type Pointer struct {
	Pos                     geom.Vec
	Moved                   bool
	Pressed, Held, Released bool
	Wheel                   float64 // notches in this frame; positive is down the page
}

// Seconds before a held direction repeats, and between repeats.
const (
	repeatDelay = 0.38
	repeatEvery = 0.11
)

// repeater turns a held direction into steps, as a held key repeats.
type repeater struct {
	direction int
	wait      float64
}

func (p *repeater) step(direction int, dt float64) int {
	p.wait -= dt
	switch {
	case direction != p.direction:
		p.direction = direction
		p.wait = repeatDelay
	case p.wait <= 0:
		p.wait = repeatEvery
	default:
		return 0
	}
	return direction
}

func axis(minus, plus bool) int {
	switch {
	case minus == plus:
		return 0
	case minus:
		return -1
	}
	return 1
}

func (r *Reader) updateMenu(dt float64) {
	// Only the stick's stronger axis counts, so that going down a list changes no slider on the way.
	stick := geom.V(r.left.X, 0)
	if math.Abs(r.left.Y) > math.Abs(r.left.X) {
		stick = geom.V(0, r.left.Y)
	}
	const push = 0.5
	left := r.down("ArrowLeft", "A", PadLeft) || stick.X < -push
	right := r.down("ArrowRight", "D", PadRight) || stick.X > push
	up := r.down("ArrowUp", "W", PadUp) || stick.Y < -push
	down := r.down("ArrowDown", "S", PadDown) || stick.Y > push
	if r.Tapped("ArrowLeft", "A", "ArrowRight", "D", "ArrowUp", "W", "ArrowDown", "S") {
		r.repeats = [2]repeater{} // on a slow display, two taps can fall in neighbouring frames
	}
	r.Menu = Nav{
		X:       r.repeats[0].step(axis(left, right), dt),
		Y:       r.repeats[1].step(axis(up, down), dt),
		Confirm: r.Tapped("Enter", "NumpadEnter", "Space", PadA) && !r.down("AltLeft", "AltRight"),
		Back:    r.Tapped(Escape, "Backspace", PadB),
		Pause:   r.Tapped(Escape, PadStart) || r.Touch.tapped(pause),
	}
}

// Cross returns navigation by the pad's cross and A alone, for a panel that is used during play.
func (r *Reader) Cross() Nav {
	return Nav{
		X:       axis(r.Tapped(PadLeft), r.Tapped(PadRight)),
		Y:       axis(r.Tapped(PadUp), r.Tapped(PadDown)),
		Confirm: r.Tapped(PadA),
	}
}

// WantsFullscreen reports whether F11 or Alt+Enter was pressed in this frame.
func (r *Reader) WantsFullscreen() bool {
	return r.Tapped(Fullscreen) || r.Tapped("Enter") && r.down("AltLeft", "AltRight")
}

func (r *Reader) updatePointer(before State) {
	was := r.Pointer
	p := Pointer{Pos: r.now.Cursor, Held: r.down(MouseLeft), Pressed: r.Tapped(MouseLeft)}
	p.Moved = r.Device == Keyboard && r.now.Cursor != before.Cursor
	if r.Device == Touchscreen {
		p = Pointer{Pos: was.Pos}
		for _, f := range r.now.Fingers {
			if !hasFinger(before.Fingers, f.ID) {
				r.finger = f.ID
				p.Pressed = true
			}
			if f.ID == r.finger {
				p.Pos = f.Pos
				p.Held = true
				p.Moved = f.Pos != was.Pos
			}
		}
	}
	p.Wheel = r.now.Wheel
	p.Released = was.Held && !p.Held
	r.Pointer = p
}

func hasFinger(fingers []Finger, id int) bool {
	return slices.ContainsFunc(fingers, func(f Finger) bool { return f.ID == id })
}
