package play

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// rewireRate is the share of its usual speed at which the world runs when an enemy has just been opened.
const rewireRate = 0.1

// In seconds.
const (
	earlyPress = 0.3 // by which a press of Rewire may come before the freeze
	tapTime    = 0.2 // a press that is shorter is a tap; and a click so soon after opening was meant to fire
)

// rewirer is the player's way into a frozen enemy. One press opens it, and a second pulls or fits
// the cog that is pointed at. Holding the first press, pointing and letting go does the same.
type rewirer struct {
	offered int      // the id of the enemy that a press would open, or 0
	ring    *cogRing // nil unless an enemy is open
	below   bool     // the offer is under its enemy
	waiting float64  // seconds for which an early press still counts
}

// rewiring returns the id of the enemy that is open, or 0, and the command that a press would send now, or nil.
func (p *Play) rewiring() (enemy int, pointed *world.Command) {
	ring := p.rewirer.ring
	if ring == nil {
		return 0, nil
	}
	if ring.pointed == nil {
		return ring.enemy, nil
	}
	return ring.enemy, &ring.pointed.command
}

// rate returns how fast the world may run, as a share of its usual speed. The longer an enemy is open
// the slower it gets, and it stops short of the thaw, so a player who reads every caption loses nothing.
func (r *rewirer) rate(w *world.World) float64 {
	const lastTicks = 2 // of the freeze
	if r.ring == nil {
		return 1
	}
	if e := w.Enemy(r.ring.enemy); e != nil && e.Effects.Frozen <= lastTicks {
		return 0
	}
	return rewireRate / (1 + r.ring.age)
}

// update takes a frame's input. p.aim is where the player points; an open enemy holds it.
func (r *rewirer) update(p *Play, dt float64) {
	if r.ring != nil {
		r.updateOpen(p, dt)
		return
	}
	subject := nearestToAim(p.world, p.aim, p.Input.Device != input.Keyboard)
	r.below = r.below && subject != nil && subject.ID == r.offered
	r.offered = 0
	if subject != nil {
		r.offered = subject.ID
	}
	wasWaiting := r.waiting > 0
	r.waiting -= dt
	if p.Input.Pressed(input.Rewire) && !p.labTakesPress() {
		r.waiting = earlyPress
	}
	switch {
	case r.waiting > 0 && subject != nil:
		r.open(p, subject)
	case wasWaiting && r.waiting <= 0:
		p.refuse(whyNothingOpens(p.world))
	case p.Input.Pressed(input.Wear):
		r.wearCarried(p)
	}
}

// nearestToAim returns the enemy that can be opened and is nearest to the point aimed at or, for a stick or
// a thumb, to its direction. However far off that is, it counts: with one enemy frozen, nobody has to aim.
func nearestToAim(w *world.World, aim geom.Vec, byDirection bool) (nearest *entities.Enemy) {
	from := w.Player().Pos
	least := 0.0
	for _, e := range w.Enemies() {
		if !w.CanOpen(e) || len(e.Cogs())+len(w.Player().Hand()) == 0 {
			continue
		}
		miss := e.Pos.Dist(aim)
		if byDirection {
			const perTile = 0.01 // of two in one line, the nearer
			miss = from.To(e.Pos).Dist(from.To(aim)) + perTile*from.Dist(e.Pos)
		}
		if len(e.Cogs()) > 0 { // in a horde, an elite among the frozen is the one that is meant
			miss /= 3
		}
		if nearest == nil || miss < least {
			nearest = e
			least = miss
		}
	}
	return nearest
}

func whyNothingOpens(w *world.World) string {
	frozen := func(e *entities.Enemy) bool { return e.Effects.Frozen > 0 && len(e.Cogs()) > 0 }
	if slices.ContainsFunc(w.Enemies(), frozen) {
		return words.CogTooFar
	}
	return words.CogNoSubject
}

func (r *rewirer) open(p *Play, e *entities.Enemy) {
	r.ring = newCogRing(p.world, e, p.Input)
	r.ring.follow(p, e.Pos)
	r.waiting = 0
	p.tip = tip{}
	p.aim = e.Pos
	p.Input.SetChoosing(true)
	p.Speaker.Play(audio.CogsOpen)
}

// close ends the choice, if there is one.
func (r *rewirer) close(p *Play) {
	r.ring = nil
	r.offered = 0
	r.waiting = 0
	p.Input.SetChoosing(false)
}

func (r *rewirer) cancel(p *Play) {
	r.close(p)
	p.Speaker.Play(audio.CogsClose)
}

func (r *rewirer) updateOpen(p *Play, dt float64) {
	ring := r.ring
	in := p.Input
	e := p.world.Enemy(ring.enemy)
	if e == nil || !p.world.CanOpen(e) || wantsOut(in) {
		r.cancel(p)
		return
	}
	p.aim = e.Pos
	ring.age += dt
	ring.follow(p, e.Pos)
	before := ring.pointed
	ring.point(in, p.frame.Screen)
	ring.pointedFor += dt
	if ring.pointed != before || ring.pointed == nil {
		ring.pointedFor = 0
	}
	if ring.pointed != before && ring.pointed != nil {
		p.Speaker.Play(audio.CogPoint)
	}
	confirmed := ring.confirmed(in)
	switch {
	case in.Pressed(input.Wear) && ring.pointed != nil && ring.pointed.cog.Wearable():
		r.send(p, ring.pointed.wearCommand())
	case confirmed && ring.pointed != nil:
		r.send(p, ring.pointed.command)
	case confirmed:
		r.cancel(p)
	}
}

// wantsOut reports whether the player has gone back, or has used an ability that can't wait.
func wantsOut(in *input.Reader) bool {
	for _, a := range input.AbilityActions() {
		if a != input.Bolt && in.Pressed(a) {
			return true
		}
	}
	return in.Menu.Back && !in.Pressed(input.Rewire) && !in.Pressed(input.Wear)
}

// send gives a command a tick of its own, since in slow time the next would come too late.
func (r *rewirer) send(p *Play, c world.Command) {
	r.close(p)
	if err := p.world.Allowed(c); err != nil {
		p.refuse(err.Error())
		return
	}
	p.Step(c)
}

func (r *rewirer) wearCarried(p *Play) {
	slot := wearableSlot(p.world)
	if slot < 0 {
		p.refuse(words.CogNoneToWear)
		return
	}
	r.send(p, world.Command{Do: world.Wear, Name: p.world.Player().Hand()[slot]})
}

// wearableSlot returns the place in the hand of the newest cog that can be worn, or -1.
func wearableSlot(w *world.World) int {
	for i, name := range slices.Backward(w.Player().Hand()) {
		if w.Rules().Cog(name).Wearable() {
			return i
		}
	}
	return -1
}
