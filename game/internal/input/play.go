package input

import (
	"slices"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// playState is what the Reader keeps between one tick of the world and the next.
// Frames may pass without a tick, in hit-stop, slow time or on a fast monitor.
type playState struct {
	pending    world.Buttons // pressed, but not yet seen by the world
	sent       world.Buttons // what the world saw last
	ignored    []Control     // pressed for a menu or a panel, and still down
	facing     geom.Vec
	reserved   geom.Rect // see Reserve
	insight    bool      // switched on by a key or a pad button; see ToggleInsight
	choosing   bool      // see SetChoosing
	confirming bool      // the bolt's control went down while choosing, and is still down
}

// Resume starts play afresh after a menu: the press that closed it is no
// action, and nothing pressed meanwhile is remembered.
func (r *Reader) Resume() {
	r.play.pending = 0
	r.play.ignored = slices.Clone(r.held)
	r.play.insight = false
	r.Touch.release()
}

// EndInsight switches Insight off, if it was toggled on.
func (r *Reader) EndInsight() {
	r.play.insight = false
	r.Touch.insight = false
}

// SetChoosing says whether the player is choosing a cog. Meanwhile the bolt's control confirms and
// doesn't fire, both sticks point, and new touches are the Pointer's alone. The press that
// confirmed fires nothing afterwards, while fire that was held throughout goes on.
func (r *Reader) SetChoosing(on bool) {
	if on == r.play.choosing {
		return
	}
	r.play.choosing = on
	r.play.pending &^= world.Bolt
	r.Touch.Aim.Active = false
}

// Stick returns the tilt of whichever of the pad's sticks is pushed further.
func (r *Reader) Stick() geom.Vec { return longer(r.left, r.right) }

// Reserve sets the part of the screen, if any, where clicks and touches are a panel's and no actions.
func (r *Reader) Reserve(area geom.Rect) { r.play.reserved = area }

func within(area geom.Rect, p geom.Vec) bool { return area != geom.Rect{} && area.Contains(p) }

// controlsTake reports whether a finger that lands at a point goes to the touch controls.
func (r *Reader) controlsTake(at geom.Vec) bool {
	onButton := slices.ContainsFunc(r.Touch.Buttons, func(b TouchButton) bool { return at.Near(b.Centre, b.Radius) })
	return !r.play.choosing && (onButton || !within(r.play.reserved, at))
}

// rememberPresses keeps this frame's presses until the next tick of the world.
func (r *Reader) rememberPresses() {
	p := &r.play
	p.ignored = slices.DeleteFunc(p.ignored, func(c Control) bool { return !r.down(c) || r.Tapped(c) })
	for _, c := range r.pressed {
		if c.onMouse() && within(p.reserved, r.now.Cursor) {
			p.ignored = append(p.ignored, c)
		}
	}
	p.pending |= buttonsWhere(r.Pressed)
	if p.choosing && r.Pressed(Bolt) {
		p.confirming = true
	}
	p.confirming = p.confirming && r.Held(Bolt) && (p.choosing || !r.Pressed(Bolt))
	if r.ToggleInsight && r.anyBound(Insight, r.pressed) {
		p.insight = !p.insight
	}
}

// buttonsWhere returns the buttons of the abilities whose actions pass a test.
func buttonsWhere(test func(Action) bool) world.Buttons {
	var buttons world.Buttons
	for _, a := range abilities {
		if test(Action(a.Name)) {
			buttons |= world.Buttons(a.Button)
		}
	}
	return buttons
}

// updateFacing follows the aiming stick or thumb. When a pad's aiming stick is
// let go, the player faces the way of walking, unless that would swing a stream of shots.
func (r *Reader) updateFacing() {
	aim := longer(r.right, r.Touch.Aim.Tilt())
	move := r.Move()
	switch {
	case r.play.choosing: // the sticks point at cogs
	case !aim.IsZero():
		r.play.facing = aim.Unit()
	case !move.IsZero() && r.Device == Gamepad && !r.Held(Bolt) && !r.Held(Insight):
		r.play.facing = move.Unit()
	}
}

// anyBound reports whether any of some controls is bound to an action, and not ignored.
func (r *Reader) anyBound(a Action, in []Control) bool {
	controls := r.Bindings[a]
	return slices.ContainsFunc(controls[:], func(c Control) bool {
		return slices.Contains(in, c) && !slices.Contains(r.play.ignored, c)
	})
}

// Held reports whether an action's control is down, or whether a toggled Insight is on.
func (r *Reader) Held(a Action) bool {
	if a == Insight && r.ToggleInsight {
		return r.play.insight || r.Touch.Held(a)
	}
	return r.anyBound(a, r.held) || r.Touch.Held(a)
}

// Pressed reports whether an action's control went down in this frame.
func (r *Reader) Pressed(a Action) bool { return r.anyBound(a, r.pressed) || r.Touch.tapped(a) }

// Move returns the way to walk, of at most length 1.
func (r *Reader) Move() geom.Vec {
	down := func(a Action) bool {
		controls := r.Bindings[a]
		return r.down(controls[:]...)
	}
	keys := geom.V(float64(axis(down(Left), down(Right))), float64(axis(down(Up), down(Down))))
	if !r.play.choosing {
		keys = keys.Add(r.left)
	}
	return keys.Add(r.Touch.Move.Tilt()).Limit(1)
}

// Facing returns the unit direction in which a pad or a thumb last aimed.
func (r *Reader) Facing() geom.Vec { return r.play.facing }

// Buttons returns the buttons for one tick of the world. Every press since the
// last call is in it, even one that has been released again.
func (r *Reader) Buttons() world.Buttons {
	p := &r.play
	buttons := p.pending | buttonsWhere(r.Held)
	if p.choosing || p.confirming {
		buttons &^= world.Bolt
	}
	// The world finds presses by comparing ticks, so a second press must show it a release first.
	p.pending &= p.sent
	p.sent = buttons &^ p.pending
	return p.sent
}
