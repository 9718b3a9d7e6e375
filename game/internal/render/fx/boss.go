package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// BossDeathTime is the seconds from a boss's death to its last blast, which is drawn in its death's frames.
const BossDeathTime = 1.19

// rumble shakes the floor more and more while a boss is on its way.
func (f *Effects) rumble() {
	for _, m := range f.world.Marks() {
		if m.Kind.Boss() {
			at := scene.Px(m.Pos)
			f.shake(at, 0.8-0.5*float64(m.Left)/float64(max(m.Total, 1)))
			f.addParticles(dust, 1, at.Add(f.randomInDisc(150)), allDirections, 0)
		}
	}
}

// bossLanded is a boss's entrance. It has no ring of fire, since that would say that it hurts.
func bossLanded(f *Effects, feet geom.Vec) {
	f.addShape(shape{drawAt: shockwave, at: feet, radius: 120, color: paint.Mist, life: 0.6})
	f.dustRing(feet, 40, 24)
	for i := range 7 {
		f.addDecal("decal/crack", feet.Add(geom.Dir(360*float64(i)/7).Scale(f.randomBetween(22, 44))), 0)
	}
	f.addParticles(blastSparks, 30, feet, allDirections, 0)
	f.addParticles(cinders, 8, feet, allDirections, 0)
	f.addFlash(feet, 200, 0.6, paint.Fire)
	f.flashEdges(paint.Fire)
	f.camera.Kick(geom.V(0, 6))
	f.camera.Shake(1)
}

// phased blows the boss's armour off.
func phased(f *Effects, e entities.Event, at geom.Vec) {
	chest := scene.Up(at, 0.5*bodyRadius(e))
	f.addShape(shape{drawAt: rays, at: chest, radius: 150, color: paint.Gold, life: 0.7})
	for i := range 3 { // round its edge, so that the new face shows between them
		f.after(0.1*float64(i), func() {
			f.explode(chest.Add(geom.Dir(-210+120*float64(i)).Scale(1.4*bodyRadius(e))), 18)
		})
	}
	f.addShape(shape{drawAt: noiseRing, at: at, radius: 14 * camera.Tile, color: paint.Fire, life: 0.9})
	f.addParticles(gears, 8, at, allDirections, 0)
	f.addParticles(cinders, 14, at, allDirections, 0)
	f.flashEdges(paint.Fire)
	f.camera.Shake(1)
}

// bossDied lets the fire out through more and more cracks, until the boss bursts.
func bossDied(f *Effects, at geom.Vec, size float64) {
	const leaks = 6
	chest := scene.Up(at, 0.5*size)
	for i := range leaks {
		late := BossDeathTime * float64(i) / leaks
		f.addShape(shape{
			drawAt: rays, at: chest.Add(f.randomInDisc(4)),
			radius: 90 + 30*float64(i), color: paint.Gold, born: late, life: 0.5,
		})
		f.after(late, func() {
			f.addParticles(blastSparks, 10, chest.Add(f.randomInDisc(size)), allDirections, 0)
			f.addParticles(gears, 2, at, allDirections, 0)
			f.addFlash(chest, 120, 0.3, paint.Fire)
			f.camera.Shake(0.6 + 0.06*float64(i))
		})
	}
	f.after(BossDeathTime, func() {
		f.addShape(shape{drawAt: rays, at: chest, radius: 340, color: paint.Flare, life: 0.6})
		f.addShape(shape{drawAt: shockwave, at: at, radius: 260, color: paint.Fire, life: 0.8})
		f.dustRing(at, 60, 30)
		f.addParticles(blastSparks, 60, chest, allDirections, 0)
		f.addParticles(cinders, 36, at, allDirections, 0)
		f.addParticles(gears, 12, at, allDirections, 0)
		for range 12 {
			f.addDecal("decal/scorch", at.Add(f.randomInDisc(80)), 0.2)
		}
		f.addFlash(at, 420, 0.9, paint.Flare)
		f.flashEdges(paint.Flare)
		f.camera.Shake(1)
	})
}

// dustRing drives clouds outward from a circle.
func (f *Effects) dustRing(at geom.Vec, radius float64, clouds int) {
	for i := range clouds {
		out := geom.Dir(360 * float64(i) / float64(clouds))
		f.addParticles(dustCloud, 1, at.Add(out.Scale(radius)), out, 20)
	}
}
