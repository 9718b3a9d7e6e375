package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// emitContinuous starts the particles that come of a state and not of an event: footsteps, trails,
// smoke from the wounded.
func (f *Effects) emitContinuous(view geom.Rect) {
	tick := f.world.Tick()
	p := f.world.Player()
	feet := scene.Feet(p.Prev, p.Radius)
	if p.Dashing > 0 {
		f.addParticles(frostMotes, 2, scene.Up(feet, f.randomBetween(0, 14)), geom.Vec{}, 0)
	} else if tick%11 == 0 && p.Vel.Len() > p.Stats.Speed/2 {
		f.addParticles(dust, 1, feet, p.Vel.Unit().Scale(-1), 60)
	}
	f.rumble()
	if len(f.particles) > maxParticles/3 { // leave the room to the events
		return
	}
	for _, shot := range f.world.Projectiles() {
		if shot.Hit.By == entities.Mage && shot.Hit.Chain == 0 && shot.Age%2 == 0 && view.Contains(shot.Pos) {
			f.addParticles(frostMotes, 1, scene.Px(shot.Prev).Add(f.randomInDisc(3)), geom.Vec{}, 0)
		}
	}
	for _, e := range f.world.Enemies() {
		if beat := tick + e.ID; beat%3 == 0 && view.Contains(e.Pos) {
			f.emitFrom(e, beat/3)
		}
	}
}

func (f *Effects) emitFrom(e *entities.Enemy, beat int) {
	feet := scene.Feet(e.Pos, e.Radius)
	size := 16 * e.Radius
	chest := scene.Up(feet, 2*size).Add(f.randomInDisc(size))
	switch {
	case e.Rushing() != nil:
		f.addParticles(smoke, 1, feet, e.Vel.Unit().Scale(-1), 70)
	case e.Effects.Frozen > 0 || e.Effects.Stacks > 0:
		if beat%8 == 0 {
			f.addParticles(flakes, 1, chest, geom.Vec{}, 0)
		}
	case e.Health < e.MaxHealth/2 && beat%7 == 0:
		f.addParticles(smoke, 1, chest, geom.Vec{}, 0)
	}
	if beat%2 == 0 {
		f.addParticles(embers, e.Phase(), chest, geom.Vec{}, 0)
	}
}
