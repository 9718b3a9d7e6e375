package input

import (
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// pause is the one touch button that is no bindable action.
const pause Action = "pause"

// Sizes in interface pixels, and the tilt from which the aiming thumb also fires.
const (
	thumbRadius  = 28
	buttonRadius = 17
	buttonSlack  = 5 // a thumb may miss a button by this much
	firingTilt   = 0.35
)

// Touch is two thumb pads and some buttons. A pad centres itself wherever a
// thumb lands on its half of the screen.
type Touch struct {
	Move, Aim Thumb
	Buttons   []TouchButton

	middle, slack float64
	fingers       map[int]Action // those on buttons
	fresh         []Action
	insight       bool // it toggles, for want of a third thumb
}

// Thumb is a thumb pad, in screen pixels.
type Thumb struct {
	Home       geom.Vec // where it is shown at rest
	Centre, At geom.Vec
	Radius     float64
	Active     bool
	finger     int
}

// Tilt returns how far the thumb is pushed, as a stick's would be.
func (t Thumb) Tilt() geom.Vec {
	if !t.Active {
		return geom.Vec{}
	}
	return tilt(t.At.Sub(t.Centre).Scale(1 / t.Radius))
}

// TouchButton is a round button, in screen pixels.
type TouchButton struct {
	Action Action
	Centre geom.Vec
	Radius float64
}

// Arrange lays the controls out on a screen, with unit screen pixels to one of the interface.
func (t *Touch) Arrange(size geom.Vec, unit float64) {
	t.middle, t.slack = size.X/2, buttonSlack*unit
	t.Move.Home, t.Aim.Home = geom.V(54*unit, size.Y-54*unit), geom.V(size.X-54*unit, size.Y-54*unit)
	t.Move.Radius, t.Aim.Radius = thumbRadius*unit, thumbRadius*unit
	round := func(a Action, degrees float64) TouchButton {
		return TouchButton{a, t.Aim.Home.Add(geom.Dir(degrees).Scale(66 * unit)), buttonRadius * unit}
	}
	t.Buttons = append(t.Buttons[:0],
		round(Dash, 160), round(Nova, 203), round(Bell, 246), round(Insight, 289),
		TouchButton{pause, geom.V(size.X-19*unit, 19*unit), 13 * unit})
}

func (t *Touch) update(before, now []Finger, reserved geom.Rect) {
	t.fresh = t.fresh[:0]
	for id := range t.fingers {
		if !hasFinger(now, id) {
			delete(t.fingers, id)
		}
	}
	t.Move.follow(now)
	t.Aim.follow(now)
	for _, f := range now {
		if !hasFinger(before, f.ID) && !within(reserved, f.Pos) {
			t.land(f)
		}
	}
}

func (t *Touch) land(f Finger) {
	for _, b := range t.Buttons {
		if f.Pos.Near(b.Centre, b.Radius+t.slack) {
			if t.fingers == nil {
				t.fingers = map[int]Action{}
			}
			t.fingers[f.ID], t.fresh = b.Action, append(t.fresh, b.Action)
			t.insight = t.insight != (b.Action == Insight)
			return
		}
	}
	thumb := &t.Aim
	if f.Pos.X < t.middle {
		thumb = &t.Move
	}
	if !thumb.Active {
		thumb.Active, thumb.finger, thumb.Centre, thumb.At = true, f.ID, f.Pos, f.Pos
	}
}

// follow drags the pad after a thumb that leaves it, so turning back takes effect at once.
func (t *Thumb) follow(fingers []Finger) {
	i := slices.IndexFunc(fingers, func(f Finger) bool { return f.ID == t.finger })
	if t.Active = t.Active && i >= 0; t.Active {
		t.At = fingers[i].Pos
		t.Centre = t.At.Add(t.Centre.Sub(t.At).Limit(t.Radius))
	}
}

// Held reports whether a touch holds an action down. In Insight the aiming
// thumb only points, so that a mind can be read without a shot at it.
func (t *Touch) Held(a Action) bool {
	switch a {
	case Insight:
		return t.insight
	case Bolt:
		return t.Aim.Tilt().Len() > firingTilt && !t.insight
	}
	for _, held := range t.fingers {
		if held == a {
			return true
		}
	}
	return false
}

func (t *Touch) tapped(a Action) bool { return slices.Contains(t.fresh, a) }

func (t *Touch) release() {
	clear(t.fingers)
	t.Move.Active, t.Aim.Active, t.insight, t.fresh = false, false, false, nil
}
