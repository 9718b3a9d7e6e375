package play

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// readingFrames is how long a pupil takes over each lesson before doing anything about it.
const readingFrames = 150

// pupil plays a level on one device, slowly, and never dodges.
type pupil struct {
	*testLevel
	device input.Device
}

var devices = map[string]input.Device{"mouse": input.Keyboard, "pad": input.Gamepad, "touch": input.Touchscreen}

func startPupil(t *testing.T, level string, device input.Device) pupil {
	p := pupil{startLevel(t, content.Source{Level: level}), device}
	switch device {
	case input.Gamepad:
		p.Pads = []input.Pad{{}}
	case input.Touchscreen:
		p.resize(ui.Fit(844, 390, 2))
	case input.Keyboard:
	}
	return p
}

func (p pupil) world() *world.World { return p.Play.world }

// told returns the text of the lesson on show.
func (p pupil) told() string {
	if p.Play.tutor.lesson == nil {
		return ""
	}
	return p.Play.tutor.lesson.Text
}

// read waits for a lesson and reads it, and returns the enemy that it points at.
func (p pupil) read(words string) *entities.Enemy {
	p.T.Helper()
	p.Until("the lesson "+words, func() bool { return strings.Contains(p.told(), words) })
	subject := p.world().Enemy(p.Play.tutor.lesson.Enemy)
	p.Frames(readingFrames)
	if !strings.Contains(p.told(), words) || p.Play.lessonArea().Empty() {
		p.T.Fatalf("%q gave way to %q, or is hidden, before it was read", words, p.told())
	}
	if tip := p.Play.tip; tip.opacity() > 0 {
		p.T.Errorf("the tip %q shows beside the lesson %q", tip.text, p.told())
	}
	return subject
}

// thumb pushes a thumb pad one way, or lets go of it.
func (p pupil) thumb(finger int, pad input.Thumb, way geom.Vec) {
	if way.IsZero() {
		p.Lift(finger)
		return
	}
	if !pad.Active {
		p.Touch(finger, pad.Home)
		p.Frames(1)
	}
	p.Touch(finger, pad.Home.Add(way.Scale(pad.Radius)))
}

func (p pupil) lean(way geom.Vec) {
	switch p.device {
	case input.Keyboard:
		for key, toward := range map[input.Control]geom.Vec{"W": {Y: -1}, "A": {X: -1}, "S": {Y: 1}, "D": {X: 1}} {
			p.Release(key)
			if way.Dot(toward) > 0.38 {
				p.Press(key)
			}
		}
	case input.Gamepad:
		p.Pads[0].Left = way
	case input.Touchscreen:
		p.thumb(1, p.services.Input.Touch.Move, way)
	}
}

// walkTo walks to the middle of a tile.
func (p pupil) walkTo(x, y int) {
	p.T.Helper()
	var walker nav.Walker
	goal := geom.TileCentre(x, y)
	me := p.world().Player()
	p.Until("the walk", func() bool {
		next, _ := walker.Step(p.world().Surroundings().Paths, me.Pos, goal, me.Radius, entities.TickSeconds)
		p.lean(me.Pos.To(next))
		return me.Pos.Near(goal, 0.5) || !p.Play.running()
	})
	p.lean(geom.Vec{})
}

func (p pupil) aimAt(at geom.Vec) {
	way := p.world().Player().Pos.To(at)
	switch p.device {
	case input.Keyboard:
		p.Cursor = p.Play.ToScreen(at)
	case input.Gamepad:
		p.Pads[0].Right = way
	case input.Touchscreen:
		p.thumb(2, p.services.Input.Touch.Aim, way)
	}
}

// control returns an action's key or pad button.
func (p pupil) control(a input.Action) input.Control {
	if p.device == input.Gamepad {
		return p.services.Input.Bindings[a][input.PadSlot]
	}
	return p.services.Input.Bindings[a][input.KeySlot]
}

func (p pupil) use(a input.Action) {
	if p.device == input.Touchscreen {
		p.TapScreen(p.touchButton(a))
		return
	}
	p.Tap(p.control(a))
}

// fireAt holds fire on an enemy until something has come about, and for some frames more.
func (p pupil) fireAt(e *entities.Enemy, done func() bool, more int) {
	p.T.Helper()
	if p.device != input.Touchscreen {
		p.Press(p.control(input.Bolt))
	}
	p.Until("the bolts", func() bool {
		p.aimAt(e.Pos)
		return done()
	})
	p.Frames(more)
	p.Release(p.control(input.Bolt))
	p.Lift(2)
	if p.device == input.Gamepad {
		p.Pads[0].Right = geom.Vec{}
	}
}

// freeze goes on firing for a while after the enemy has frozen, as a beginner does.
func (p pupil) freeze(e *entities.Enemy) {
	p.T.Helper()
	p.fireAt(e, func() bool { return e.Effects.Frozen > 0 }, readingFrames)
}

// choose takes a cog of the open ring.
func (p pupil) choose(do world.Verb, cog string) {
	p.T.Helper()
	if p.opened() == 0 {
		p.T.Fatalf("no enemy is open to %s %s", do, cog)
	}
	at := p.cogAt(do, cog)
	switch p.device {
	case input.Keyboard:
		p.Cursor = at
		p.Frames(30)
		p.Click(at)
	case input.Gamepad:
		p.Pads[0].Right = p.Centre(ui.Box(0, 0, 0, 0).Add(p.Play.rewirer.ring.centre)).To(at)
		p.Frames(30)
		p.use(input.Rewire)
		p.Pads[0].Right = geom.Vec{}
	case input.Touchscreen:
		p.Touch(3, at)
		p.Frames(30)
		p.Lift(3)
	}
	p.Frames(2)
}

// foresee turns Insight on or off.
func (p pupil) foresee(on bool) {
	switch {
	case p.device == input.Touchscreen:
		p.use(input.Insight)
	case on:
		p.Press(p.control(input.Insight))
	default:
		p.Release(p.control(input.Insight))
	}
}

// doorIsOpen reports on the level's door with some index.
func (p pupil) doorIsOpen(i int) func() bool {
	return func() bool { return p.world().Doors()[i].Open }
}
