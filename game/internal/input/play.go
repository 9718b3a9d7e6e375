package input

import (
	"slices"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

var worldButtons = map[Action]world.Buttons{Bolt: world.Bolt, Nova: world.Nova, Bell: world.Bell, Dash: world.Dash}

// play is what the Reader keeps between one tick of the world and the next.
// Frames may pass without a tick, in hit-stop, slow time or on a fast monitor.
type play struct {
	pending  world.Buttons // pressed, but not yet seen by the world
	sent     world.Buttons // what the world saw last
	spent    []Control     // still down from a menu or a panel
	facing   geom.Vec
	reserved geom.Rect
}

// Resume starts play afresh after a menu: the press that closed it is no
// action, and nothing pressed meanwhile is remembered.
func (r *Reader) Resume() {
	r.play.pending, r.play.spent = 0, slices.Clone(r.held)
	r.Touch.release()
}

// Reserve sets the part of the screen, if any, where clicks and touches are a panel's and no actions.
func (r *Reader) Reserve(area geom.Rect) { r.play.reserved = area }

func within(area geom.Rect, p geom.Vec) bool { return area != geom.Rect{} && area.Contains(p) }

func (r *Reader) latch() {
	p := &r.play
	p.spent = slices.DeleteFunc(p.spent, func(c Control) bool { return !r.down(c) || r.Tapped(c) })
	for _, c := range r.fresh {
		if c.onMouse() && within(p.reserved, r.now.Cursor) {
			p.spent = append(p.spent, c)
		}
	}
	for a, button := range worldButtons {
		if r.Pressed(a) {
			p.pending |= button
		}
	}
	// With the aiming thumb lifted, face the way of walking, unless that would swing a stream of shots.
	if aim := longer(r.right, r.Touch.Aim.Tilt()); !aim.IsZero() {
		p.facing = aim.Unit()
	} else if move := r.Move(); !move.IsZero() && r.Device == Gamepad && !r.Held(Bolt) && !r.Held(Insight) {
		p.facing = move.Unit()
	}
}

func (r *Reader) bound(a Action, in []Control) bool {
	controls := r.Bindings[a]
	return slices.ContainsFunc(controls[:], func(c Control) bool {
		return slices.Contains(in, c) && !slices.Contains(r.play.spent, c)
	})
}

// Held reports whether an action's control is down.
func (r *Reader) Held(a Action) bool { return r.bound(a, r.held) || r.Touch.Held(a) }

// Pressed reports whether an action's control went down in this frame.
func (r *Reader) Pressed(a Action) bool { return r.bound(a, r.fresh) || r.Touch.tapped(a) }

// Move returns the way to walk, of at most length 1.
func (r *Reader) Move() geom.Vec {
	down := func(a Action) bool {
		controls := r.Bindings[a]
		return r.down(controls[:]...)
	}
	keys := geom.V(float64(axis(down(Left), down(Right))), float64(axis(down(Up), down(Down))))
	return keys.Add(r.left).Add(r.Touch.Move.Tilt()).Limit(1)
}

// Facing returns the unit direction in which a pad or a thumb last aimed.
func (r *Reader) Facing() geom.Vec { return r.play.facing }

// Buttons returns the buttons for one tick of the world. Every press since the
// last call is in it, even one that has been released again.
func (r *Reader) Buttons() world.Buttons {
	p := &r.play
	buttons := p.pending
	for a, button := range worldButtons {
		if r.Held(a) {
			buttons |= button
		}
	}
	// The world finds presses by comparing ticks, so a second press must show it a release first.
	p.pending &= p.sent
	p.sent = buttons &^ p.pending
	return p.sent
}
