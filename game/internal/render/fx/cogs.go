package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

var (
	brassSparks = &particleKind{hot: paint.White, cold: paint.Gold, reach: 70, life: 0.5}
	looseCog    = &particleKind{sprite: "wheel/small", reach: 34, hop: 24, life: 1, stays: true}
	plates      = &particleKind{sprite: "badge/armour", reach: 44, hop: 24, life: 0.9, lit: true}
)

// cogPulled bursts the ice in a flash of brass. The HUD flies the cog to the hand.
// The burst starts a little way in, so that it shows during the hit-stop.
func cogPulled(f *Effects, e entities.Event, at geom.Vec) {
	const headStart = -0.05
	chest := scene.Up(at, 5)
	f.addShape(shape{drawAt: rays, at: chest, radius: 52, color: paint.Gold, born: headStart, life: 0.4})
	f.addShape(shape{drawAt: toothedRipple, at: chest, radius: 40 + bodyRadius(e), color: paint.Gold, born: headStart, life: 0.45})
	f.addAnimation("fx/spark/fire", chest, 2)
	f.addParticles(brassSparks, 18, chest, allDirections, 0)
	f.addParticles(iceChunks, 4, at, allDirections, 0)
	f.addParticles(gears, 2, at, allDirections, 0)
	f.addFlash(at, 90, 0.4, paint.Gold)
	f.camera.Kick(geom.V(0, -4))
	f.shake(at, 0.65)
}

// cogFitted screws a great cog down into the enemy, which then wakes with a start.
func cogFitted(f *Effects, e entities.Event, at geom.Vec) {
	const seating = 0.16
	chest := scene.Up(at, 5)
	f.addShape(shape{drawAt: closingTeeth, at: chest, radius: 34 + bodyRadius(e), color: paint.Gold, life: seating})
	f.after(seating, func() {
		f.addShape(shape{drawAt: pillar, at: scene.Up(at, -bodyRadius(e)), radius: 5 + bodyRadius(e), color: paint.Gold, life: 0.5})
		f.addShape(shape{drawAt: ripple, at: at, radius: 36, color: paint.Flare, life: 0.3})
		f.addParticles(brassSparks, 14, chest, allDirections, 0)
		f.addFlash(at, 80, 0.4, paint.Gold)
		f.camera.Kick(geom.V(0, 3))
		f.shake(at, 0.55)
	})
}

func cogWorn(f *Effects, _ entities.Event, at geom.Vec) {
	f.addShape(shape{drawAt: closingTeeth, at: scene.Up(at, 4), radius: 28, color: paint.Gold, life: 0.3})
	f.addParticles(goldSparks, 10, at, allDirections, 0)
	f.addFlash(at, 50, 0.4, paint.Gold)
}

func cogDropped(f *Effects, _ entities.Event, at geom.Vec) {
	f.addParticles(looseCog, 1, at, allDirections, 0)
}

// cogSpent is the end of a worn cog, or of a fitted one that burns out.
func cogSpent(f *Effects, _ entities.Event, at geom.Vec) {
	head := scene.Up(at, 12)
	f.addAnimation("fx/spark/fire", head, 1)
	f.addParticles(smoke, 5, head, allDirections, 0)
	f.addParticles(embers, 6, head, allDirections, 0)
	f.addParticles(gears, 2, at, allDirections, 0)
}

// refitted is an enemy that gets its weapon back from a mechanic.
func refitted(f *Effects, e entities.Event, at geom.Vec) {
	mended(f, e, at)
	reassemble(f, e, at)
}

// rebuilt is a mechanic that raises a wreck.
func rebuilt(f *Effects, e entities.Event, at geom.Vec) {
	mended(f, e, at)
	reassemble(f, e, at.Add(scene.Px(e.Dir)))
}

func cogUsed(f *Effects, e entities.Event, at geom.Vec) {
	f.addParticles(goldSparks, 2, scene.Up(at, 4), e.Dir, 90)
	if e.Ability != nil && e.Ability.Form == entities.Slam {
		slammed(f, e.Ability, at)
	}
}

// taunted closes red rings on the enemy that the others have turned on.
func taunted(f *Effects, _ entities.Event, at geom.Vec) {
	for i := range 2 {
		f.addShape(shape{drawAt: closingRing, at: at, radius: 40, color: paint.Red, born: 0.15 * float64(i), life: 0.35})
	}
}

func reassemble(f *Effects, e entities.Event, at geom.Vec) {
	f.addShape(shape{drawAt: closingTeeth, at: scene.Up(at, 4), radius: 20 + bodyRadius(e), color: paint.Green, life: 0.4})
	f.addParticles(fireSparks, 10, at, allDirections, 0)
	f.addFlash(at, 50, 0.4, paint.Green)
}

func armourHit(f *Effects, e entities.Event, at geom.Vec) {
	f.addParticles(goldSparks, 4, scene.Up(at, 4), e.Dir.Scale(-1), 120)
}

func armourBroke(f *Effects, _ entities.Event, at geom.Vec) {
	f.addShape(shape{drawAt: ripple, at: at, radius: 34, color: paint.Paper, life: 0.3})
	f.addParticles(plates, 5, at, allDirections, 0)
	f.addParticles(fireSparks, 12, at, allDirections, 0)
	f.addFlash(at, 60, 0.3, paint.Paper)
	f.shake(at, 0.55)
}

// infighting tells a blow between enemies from one of the mage's: it is brass, and a kill throws a ring of teeth.
func infighting(f *Effects, e entities.Event, at geom.Vec) {
	f.addParticles(goldSparks, 2, scene.Up(at, 4), allDirections, 0)
	if e.Name == "kill" && f.claimBurst(at) {
		f.addShape(shape{drawAt: toothedRipple, at: at, radius: 24, color: paint.Gold, life: 0.35})
	}
}

// chillingSlam is a slam that chills: it looks like the mage's nova, and marks no floor.
func chillingSlam(f *Effects, at geom.Vec, radius float64) {
	f.addShape(shape{drawAt: shockwave, at: at, radius: radius, color: paint.Chill, life: 0.4})
	f.addShape(shape{drawAt: iceSpikes, at: at, radius: radius, life: 0.35})
	f.addParticles(flakes, 8, at, allDirections, 0)
	f.addFlash(at, 1.6*radius, 0.3, paint.Chill)
}

// draggingSlam is a slam that pulls inward.
func draggingSlam(f *Effects, at geom.Vec, radius float64) {
	for i := range 3 {
		f.addShape(shape{drawAt: closingRing, at: at, radius: radius, color: paint.Paper, born: 0.07 * float64(i), life: 0.3})
	}
	for i := range 14 {
		out := geom.Dir(360 * float64(i) / 14)
		f.addParticles(brassSparks, 1, at.Add(out.Scale(radius)), out.Scale(-1), 0)
	}
	f.shake(at, 0.4)
}

// calledOut shows how far a call that sets enemies on one another carries.
func calledOut(f *Effects, at geom.Vec, tiles float64) {
	for i := range 2 {
		f.addShape(shape{drawAt: noiseRing, at: at, radius: tiles * camera.Tile, color: paint.Gold, born: 0.15 * float64(i), life: 0.7})
	}
}

// toothedRipple is a cog's rim that spreads and turns.
func toothedRipple(sh *shape, s *scene.Scene, t float64) {
	drawTeeth(&s.Effects, sh.at, sh.radius*(0.2+0.8*paint.EaseOut(t)), 1+3*(1-t), 50*t, sh.color.Fade(2*(1-t)))
}

// closingTeeth is a cog's rim that turns as it closes on its centre.
func closingTeeth(sh *shape, s *scene.Scene, t float64) {
	drawTeeth(&s.Effects, sh.at, sh.radius*(1-0.85*t*t), 3, -120*t, sh.color.Fade(0.6+t))
}

func drawTeeth(b *paint.Batch, centre geom.Vec, radius, width, turn float64, c paint.Color) {
	const teeth = 10
	b.Circle(centre, radius, width, c)
	for i := range teeth {
		b.Arc(centre, radius, radius+1.5*width, turn+360*float64(i)/teeth, 160/teeth, c, c)
	}
}
