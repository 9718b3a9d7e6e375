package play

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Pilot stands in for the player, where the game is pictured or filmed.
type Pilot struct {
	// Input decides each tick's input.
	Input func(*world.World) world.Input
	// Subject, if set, is the enemy at which Insight is held.
	Subject *entities.Enemy
	// Rewiring, if set, is a pull or a fit that Input is about to send. Its enemy is open, and its cog is pointed at.
	Rewiring *world.Command
	// Undecided keeps the pointer off the cogs of the enemy that Rewiring opens.
	Undecided bool
	// Camera, if set, is the point on which the camera is held.
	Camera *geom.Vec
}

// Autoplay is Update with a pilot at the controls. The mouse's pointer follows the pilot's aim.
func (p *Play) Autoplay(pilot Pilot, dt float64) {
	p.insight.on = pilot.Subject != nil
	p.insight.ease(dt)
	p.showRewiring(pilot, dt)
	p.pace.pass(dt, p.rate())
	for p.pace.due() {
		p.tick(pilot.Input(p.world))
		p.showRewiring(pilot, 0)
	}
	p.tip = tip{} // a pilot needs no teaching
	mage := p.world.Player()
	target := mage.Pos.Add(mage.Aim.Scale(4))
	if pilot.Subject != nil {
		target = pilot.Subject.Pos
	}
	if ring := p.rewirer.ring; ring != nil {
		target = p.world.Enemy(ring.enemy).Pos
	}
	p.aim = p.aim.Lerp(target, 0.5)
	p.foresee()
	p.hud.Update(p.world, dt)

	v := p.view()
	p.renderer.Update(dt, v)
	if pilot.Camera != nil {
		middle := geom.V(float64(v.Size.X), float64(v.Size.Y)).Scale(0.5)
		v.Offset = middle.Sub(p.renderer.ToScreen(*pilot.Camera))
		p.renderer.Update(0, v)
	}
	p.Input.Pointer.Pos = p.renderer.ToScreen(p.aim)
	if ring := p.rewirer.ring; ring != nil {
		ring.follow(p, target)
	}
}

// showRewiring keeps the ring of cogs open on the pilot's command for as long as the rules allow that command.
func (p *Play) showRewiring(pilot Pilot, dt float64) {
	const pointAfter = 0.15 // seconds
	c := pilot.Rewiring
	if c == nil || p.world.Allowed(*c) != nil {
		p.rewirer.close(p)
		return
	}
	if p.rewirer.ring == nil {
		p.rewirer.open(p, p.world.Enemy(c.Enemy))
	}
	ring := p.rewirer.ring
	ring.age += dt
	for i := range ring.choices {
		choice := &ring.choices[i]
		if ring.age > pointAfter && !pilot.Undecided && choice.command.Do == c.Do && choice.command.Name == c.Name {
			ring.pointed = choice
			ring.pointedFor += dt
			return
		}
	}
}
