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
	thumbInset   = 54 // from the edges of the screen to a resting pad's centre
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
	pressed       []Action
	insight       bool // Insight is a toggle here, since both thumbs are busy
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
	t.middle = size.X / 2
	t.slack = buttonSlack * unit
	t.Move.Home = geom.V(thumbInset*unit, size.Y-thumbInset*unit)
	t.Aim.Home = geom.V(size.X-thumbInset*unit, size.Y-thumbInset*unit)
	t.Move.Radius = thumbRadius * unit
	t.Aim.Radius = thumbRadius * unit

	t.Buttons = t.Buttons[:0]
	add := func(a Action, at buttonPlace) {
		centre := t.Aim.Home.Add(geom.Dir(at.degrees).Scale(at.distance * unit))
		t.Buttons = append(t.Buttons, TouchButton{a, centre, buttonRadius * unit})
	}
	for i, a := range abilitiesWithButtons() {
		add(a, abilityPlaces[i])
	}
	add(Insight, insightPlace)
	t.Buttons = append(t.Buttons, TouchButton{pause, geom.V(size.X-19*unit, 19*unit), 13 * unit})
}

// buttonPlace is where a button sits, seen from the aiming thumb's pad, in interface pixels.
type buttonPlace struct{ degrees, distance float64 }

var (
	// abilityPlaces is an inner arc and then an outer one, with room for all that world.Buttons can hold.
	abilityPlaces = [...]buttonPlace{{160, 66}, {203, 66}, {246, 66}, {181, 104}, {224, 104}, {267, 104}, {203, 132}}
	insightPlace  = buttonPlace{289, 66}
)

// abilitiesWithButtons returns the abilities that have a touch button, movement first.
func abilitiesWithButtons() []Action {
	var movement, others []Action
	for _, a := range abilities {
		switch {
		case a.Movement:
			movement = append(movement, Action(a.Name))
		case !a.Primary:
			others = append(others, Action(a.Name))
		}
	}
	return append(movement, others...)
}

func (t *Touch) update(before, now []Finger, reserved geom.Rect) {
	t.pressed = t.pressed[:0]
	for id := range t.fingers {
		if !hasFinger(now, id) {
			delete(t.fingers, id)
		}
	}
	t.Move.follow(now)
	t.Aim.follow(now)
	for _, f := range now {
		if !hasFinger(before, f.ID) && !within(reserved, f.Pos) {
			t.fingerDown(f)
		}
	}
}

// fingerDown gives a new finger to the button under it, or else to the thumb pad on its half of the screen.
func (t *Touch) fingerDown(f Finger) {
	for _, b := range t.Buttons {
		if f.Pos.Near(b.Centre, b.Radius+t.slack) {
			if t.fingers == nil {
				t.fingers = map[int]Action{}
			}
			t.fingers[f.ID] = b.Action
			t.pressed = append(t.pressed, b.Action)
			if b.Action == Insight {
				t.insight = !t.insight
			}
			return
		}
	}
	thumb := &t.Aim
	if f.Pos.X < t.middle {
		thumb = &t.Move
	}
	if !thumb.Active {
		thumb.Active = true
		thumb.finger = f.ID
		thumb.Centre = f.Pos
		thumb.At = f.Pos
	}
}

// follow drags the pad after a thumb that leaves it, so turning back takes effect at once.
func (t *Thumb) follow(fingers []Finger) {
	i := slices.IndexFunc(fingers, func(f Finger) bool { return f.ID == t.finger })
	t.Active = t.Active && i >= 0
	if t.Active {
		t.At = fingers[i].Pos
		t.Centre = t.At.Add(t.Centre.Sub(t.At).Limit(t.Radius))
	}
}

// Held reports whether a touch holds an action down. In Insight the aiming
// thumb only points, so that an enemy can be inspected without shooting it.
func (t *Touch) Held(a Action) bool {
	switch {
	case a == Insight:
		return t.insight
	case a.isPrimary():
		return t.Aim.Tilt().Len() > firingTilt && !t.insight
	}
	for _, held := range t.fingers {
		if held == a {
			return true
		}
	}
	return false
}

func (t *Touch) tapped(a Action) bool { return slices.Contains(t.pressed, a) }

func (t *Touch) release() {
	clear(t.fingers)
	t.Move.Active = false
	t.Aim.Active = false
	t.insight = false
	t.pressed = nil
}
