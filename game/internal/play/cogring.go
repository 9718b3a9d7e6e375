package play

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// The ring is two arcs of an ellipse, moved apart. Sizes are in interface pixels.
const (
	ringWidth    = 76 // half of it
	ringHeight   = 44
	ringGap      = 8  // from the centre to where each arc begins
	cogPitch     = 40 // degrees from one cog to the next
	leastPitch   = 35 // the distance that that leaves between the nearest two
	verbHeight   = 11
	ringDeadZone = 18 // round the centre, where the mouse points at nothing
	ringReach    = 180
	pointerNudge = 5 // by which a pointer has to move before it counts as steered

	pointingCone = 40  // degrees to each side of a cog
	pointingTilt = 0.5 // of a stick
)

// cogRing is an open enemy: its own cogs in an arc above it, to pull, and the player's in an arc below, to fit.
// Each cog has a direction of its own, so that a flick of the mouse or a stick is enough.
type cogRing struct {
	enemy   int
	choices []cogChoice
	pointed *cogChoice // nil if none is
	age     float64

	pointedFor float64 // seconds for which the same cog has been pointed at

	centre image.Point     // on the enemy, unless the screen's edge is near
	body   image.Point     // where the enemy is
	mage   image.Rectangle // where the mage is, with room for the mark of a coming hit
	spread float64         // above 1 where a finger needs more room than the cogs have

	openedAt   geom.Vec // the pointer, in screen pixels
	openedWith geom.Vec // the stick
	steered    bool     // the pointer or the stick has moved since then
	firstPress bool     // the press that opened it is still held
}

// cogChoice is one cog of the ring.
type cogChoice struct {
	cog     *entities.Cog
	command world.Command
	onArc   geom.Vec    // its place on the ellipse
	offset  image.Point // from the ring's centre, with the ring's spread
}

func (c *cogChoice) pulls() bool { return c.command.Do == world.Pull }

// wearCommand returns the command that wears the cog, off the enemy or out of the hand.
func (c *cogChoice) wearCommand() world.Command {
	command := world.Command{Do: world.Wear, Name: c.cog.Name}
	if c.pulls() {
		command.Enemy = c.command.Enemy
	}
	return command
}

// cogBox returns the area of the cog, from the ring's centre.
func (c *cogChoice) cogBox() image.Rectangle {
	return ui.Box(-ui.CogSide/2, -ui.CogSide/2, ui.CogSide, ui.CogSide).Add(c.offset)
}

// verbBox returns the area of the cog's verb: on the outside of the ring, or under a cog at its side.
func (c *cogChoice) verbBox() image.Rectangle {
	width := text.Measure(c.cog.Verb, text.Style{}).X + 4
	top := c.cogBox().Max.Y
	if c.onArc.Y < -ringHeight/2 {
		top = c.cogBox().Min.Y - verbHeight
	}
	return ui.Box(c.offset.X-width/2, top, width, verbHeight)
}

func newCogRing(w *world.World, e *entities.Enemy, in *input.Reader) *cogRing {
	r := &cogRing{enemy: e.ID, openedAt: in.Pointer.Pos, openedWith: in.Stick(), firstPress: true}
	r.addArc(w.Rules(), e.Cogs(), world.Pull, -1)
	r.addArc(w.Rules(), w.Player().Hand(), world.Fit, 1)
	return r
}

// addArc adds cogs from left to right, above the centre for a side of -1 and below it for 1.
func (r *cogRing) addArc(rules *entities.Rules, names []string, do world.Verb, side float64) {
	pitch := min(cogPitch, cogPitch*(entities.MaxCogs-0.6)/float64(len(names)-1)) // a quirk makes one more
	for i, name := range names {
		sin, cos := math.Sincos((float64(i) - float64(len(names)-1)/2) * pitch * math.Pi / 180)
		r.choices = append(r.choices, cogChoice{
			cog:     rules.Cog(name),
			command: world.Command{Do: do, Enemy: r.enemy, Name: name},
			onArc:   geom.V(ringWidth*sin, side*(ringGap+ringHeight*cos)),
		})
	}
}

// area returns the part of the screen that the cogs and their verbs take, with the centre.
func (r *cogRing) area() image.Rectangle {
	all := ui.Box(-ringDeadZone, -ringDeadZone, 2*ringDeadZone, 2*ringDeadZone)
	for i := range r.choices {
		all = all.Union(r.choices[i].cogBox()).Union(r.choices[i].verbBox())
	}
	return all.Add(r.centre)
}

// place puts the ring round a point in screen pixels, or as near to that as keeps it on the screen.
func (r *cogRing) place(s ui.Screen, enemy geom.Vec) {
	r.spread = max(1, float64(s.Pressable(0))/leastPitch)
	for i := range r.choices {
		r.choices[i].offset = paint.Point(r.choices[i].onArc.Scale(r.spread))
	}
	r.body = s.Point(enemy)
	r.centre = r.body
	area := r.area()
	r.centre = r.centre.Add(onScreen(area, s).Min.Sub(area.Min))
}

// follow keeps the ring round an enemy, and notes where the mage is.
func (r *cogRing) follow(p *Play, enemy geom.Vec) {
	const markRoom = 8
	r.place(p.frame.Screen, p.renderer.ToScreen(enemy))
	r.mage = p.bodyArea(&p.world.Player().Body).Inset(-markRoom)
}

// onScreen returns a box moved as little as brings it within the screen.
func onScreen(box image.Rectangle, s ui.Screen) image.Rectangle {
	const margin = 2
	box = box.Sub(image.Pt(max(box.Max.X+margin-s.W, 0), max(box.Max.Y+margin-s.H, 0)))
	return box.Add(image.Pt(max(margin-box.Min.X, 0), max(margin-box.Min.Y, 0)))
}

// point finds the cog that the device in use points at. What was aimed at or walked toward
// before the ring opened points at nothing.
func (r *cogRing) point(in *input.Reader, s ui.Screen) {
	pointer := paint.Vec(s.Point(in.Pointer.Pos).Sub(r.centre))
	moved := !in.Pointer.Pos.Near(r.openedAt, pointerNudge*float64(s.Unit))
	switch in.Device {
	case input.Gamepad:
		stick := in.Stick()
		r.steered = r.steered || !stick.Near(r.openedWith, pointingTilt)
		if r.steered && stick.Len() > pointingTilt { // a stick that springs back leaves the cog chosen
			r.pointed = r.toward(stick)
		}
	case input.Touchscreen:
		r.steered = r.steered || moved || in.Pointer.Pressed
		r.pointed = nil
		if r.steered && (in.Pointer.Held || in.Pointer.Released) {
			r.pointed = r.under(pointer, touchReach(s))
		}
	case input.Keyboard:
		r.steered = r.steered || moved
		r.pointed = r.under(pointer, ui.CogSide/2)
		if r.pointed == nil && r.steered && pointer.Len() > ringDeadZone && pointer.Len() < ringReach {
			r.pointed = r.toward(pointer)
		}
	}
}

// touchReach returns how far from a cog's middle a finger may land.
func touchReach(s ui.Screen) float64 { return 0.8 * float64(s.Pressable(ui.CogSide)) }

// toward returns the cog that is most nearly in a direction, or nil if none is near it.
func (r *cogRing) toward(direction geom.Vec) (best *cogChoice) {
	alignment := geom.Dir(pointingCone).X
	for i := range r.choices {
		if a := paint.Vec(r.choices[i].offset).Unit().Dot(direction.Unit()); a > alignment {
			alignment = a
			best = &r.choices[i]
		}
	}
	return best
}

// under returns the cog that is nearest to a point, or nil if none is within reach of it.
func (r *cogRing) under(at geom.Vec, reach float64) (best *cogChoice) {
	for i := range r.choices {
		if distance := paint.Vec(r.choices[i].offset).Dist(at); distance < reach {
			reach = distance
			best = &r.choices[i]
		}
	}
	return best
}

// confirmed reports whether this frame's input chooses what is pointed at, which may be nothing.
func (r *cogRing) confirmed(in *input.Reader) bool {
	held := in.Held(input.Rewire)
	if in.Device == input.Touchscreen {
		held = in.Pointer.Held && !in.Pointer.Pressed
	}
	if r.firstPress && !held {
		r.firstPress = false
		if r.pointed != nil && r.steered && r.age > tapTime && !in.Pointer.Pressed {
			return true
		}
		if in.Device == input.Touchscreen {
			return false
		}
	}
	if in.Device == input.Touchscreen {
		return in.Pointer.Released
	}
	return in.Pressed(input.Rewire) || in.Pressed(input.Bolt) && (r.pointed != nil || r.age > tapTime)
}
