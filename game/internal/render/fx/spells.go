package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

func boltCast(f *Effects, e entities.Event, at geom.Vec) {
	kick := 1.2
	if e.Name == "lance" {
		kick = 3.5
	}
	f.camera.Kick(e.Dir.Scale(-kick))
	f.addParticles(frostSparks, 2, scene.Up(at, 2).Add(e.Dir.Scale(16)), e.Dir, 70)
}

func novaCast(f *Effects, e entities.Event, at geom.Vec) {
	radius := e.Amount * camera.Tile
	f.addShape(shape{drawAt: shockwave, at: at, radius: radius, color: paint.Azure, life: 0.4})
	f.addShape(shape{drawAt: iceSpikes, at: at, radius: radius, life: 0.4})
	f.addParticles(novaSparks, 26, at, allDirections, 0)
	f.addFlash(at, 2.2*radius, 0.45, paint.Chill)
	for range 4 {
		f.addDecal("decal/frost", at.Add(f.randomInDisc(radius)), 0.5)
		f.addParticles(flakes, 4, at.Add(f.randomInDisc(radius)), allDirections, 0)
	}
	f.camera.Shake(0.6)
}

func bellRang(f *Effects, e entities.Event, at geom.Vec) {
	radius := e.Amount * camera.Tile
	f.addShape(shape{drawAt: shockwave, at: at, radius: radius, color: paint.Gold, life: 0.4})
	if len(f.world.Player().Bells) == 0 { // one with rings to come is still drawn as itself
		f.addShape(shape{drawAt: rockingBell, at: at, life: 1})
	}
	for i := range 2 {
		late := 0.12 * float64(i+1)
		f.addShape(shape{drawAt: ripple, at: at, radius: radius, color: paint.Gold, born: late, life: 0.45})
		f.addShape(shape{
			drawAt: noiseRing, at: at, radius: f.world.Player().Stats.BellNoise * camera.Tile,
			color: paint.Gold.Fade(0.7), born: late, life: 1,
		})
	}
	f.addParticles(goldSparks, 12, at, allDirections, 0)
	f.addFlash(at, 2*radius, 0.5, paint.Gold)
	f.shake(at, 0.45)
}

func dashed(f *Effects, e entities.Event, at geom.Vec) {
	f.addParticles(dust, 6, scene.Up(at, -4), e.Dir.Scale(-1), 100)
	f.addParticles(frostSparks, 5, at, e.Dir.Scale(-1), 40)
}

// recharged shows on the mage that an ability is ready, since players watch the mage and not the HUD.
func recharged(f *Effects, e entities.Event, at geom.Vec) {
	switch e.Name {
	case "nova":
		f.addShape(shape{drawAt: closingRing, at: scene.Up(at, 4), radius: 20, color: paint.Chill, life: 0.22})
	case "bell":
		f.addShape(shape{drawAt: closingRing, at: scene.Up(at, 4), radius: 20, color: paint.Gold, life: 0.22})
	default:
		f.addParticles(frostMotes, 3, at, allDirections, 0)
	}
}

func impact(f *Effects, e entities.Event, at geom.Vec) {
	if e.Faction != entities.Mage {
		f.addAnimation("fx/spark/fire", at, 1)
		f.addParticles(fireSparks, 3, at, e.Dir, 140)
		return
	}
	if e.Name == "shard" {
		f.addParticles(frostSparks, 1, at, e.Dir, 120)
		return
	}
	f.addAnimation("fx/spark/frost", at, 1)
	f.addParticles(iceChips, 2, at, e.Dir, 120)
	f.addFlash(at, 30, 0.15, paint.Chill)
	if f.random.IntN(3) == 0 {
		f.addDecal("decal/frost", at.Add(e.Dir.Scale(3)), 0.45)
	}
}

func quenched(f *Effects, e entities.Event, at geom.Vec) {
	if e.Faction == entities.Mage {
		f.addParticles(frostMotes, 1, at, allDirections, 0)
		return
	}
	f.addParticles(embers, 2, at, e.Dir, 90)
}
