package input

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// pause is the one touch button that is no bindable action.
const pause Action = "pause"

// Sizes in the units of Arrange, and the tilt from which the aiming thumb also fires.
const (
	thumbRadius  = 28
	thumbInset   = 54 // from the edges of the screen to a resting pad's centre
	tightInset   = 44 // the same where the screen's short side is under tightSide
	tightSide    = 260
	buttonRadius = 17
	buttonSlack  = 5 // a thumb may miss a button by this much
	firingTilt   = 0.35
)

// Touch is two thumb pads and some buttons. A pad centres itself wherever a
// thumb lands on its half of the screen.
type Touch struct {
	Move, Aim Thumb
	Buttons   []TouchButton
	// CanWear puts the button Wear on show. Without it a finger there aims.
	CanWear bool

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

// Arrange lays the controls out on a screen. A button is 34 units across, each of some screen pixels.
func (t *Touch) Arrange(size geom.Vec, unit float64) {
	t.middle = size.X / 2
	t.slack = buttonSlack * unit
	inset := thumbInset * unit
	if min(size.X, size.Y) < tightSide*unit {
		inset = tightInset * unit
	}
	t.Move.Home = geom.V(inset, size.Y-inset)
	t.Aim.Home = geom.V(size.X-inset, size.Y-inset)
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
	add(Rewire, rewirePlace)
	add(Wear, wearPlace)
	corner := (buttonRadius + 3) * unit
	t.Buttons = append(t.Buttons, TouchButton{pause, geom.V(size.X-corner, corner), buttonRadius * unit})
}

// Shows reports whether a button is on the screen now.
func (t *Touch) Shows(b TouchButton) bool { return b.Action != Wear || t.CanWear }

// Areas returns the squares that the resting pads and the buttons take, in screen pixels.
func (t *Touch) Areas() []image.Rectangle {
	square := func(centre geom.Vec, radius float64) image.Rectangle {
		return image.Rect(int(centre.X-radius), int(centre.Y-radius), int(centre.X+radius)+1, int(centre.Y+radius)+1)
	}
	areas := []image.Rectangle{square(t.Move.Home, t.Move.Radius), square(t.Aim.Home, t.Aim.Radius)}
	for _, b := range t.Buttons {
		areas = append(areas, square(b.Centre, b.Radius))
	}
	return areas
}

// buttonPlace is where a button sits, seen from the aiming thumb's pad.
type buttonPlace struct{ degrees, distance float64 }

var (
	// abilityPlaces is an inner arc and then an outer one, with room for all that world.Buttons can hold.
	abilityPlaces = [...]buttonPlace{{160, 60}, {203, 60}, {246, 60}, {181, 98}, {203, 126}, {224, 140}, {245, 130}}
	insightPlace  = buttonPlace{289, 60}
	rewirePlace   = buttonPlace{224, 98}
	wearPlace     = buttonPlace{267, 98}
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

func (t *Touch) update(before, now []Finger, takes func(geom.Vec) bool) {
	t.pressed = t.pressed[:0]
	for id := range t.fingers {
		if !hasFinger(now, id) {
			delete(t.fingers, id)
		}
	}
	t.Move.follow(now)
	t.Aim.follow(now)
	for _, f := range now {
		if !hasFinger(before, f.ID) && takes(f.Pos) {
			t.fingerDown(f)
		}
	}
}

// fingerDown gives a new finger to the button under it, or else to the thumb pad on its half of the screen.
func (t *Touch) fingerDown(f Finger) {
	for _, b := range t.Buttons {
		if t.Shows(b) && f.Pos.Near(b.Centre, b.Radius+t.slack) {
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
