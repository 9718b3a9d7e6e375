package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

func noticed(f *Effects, e entities.Event, at geom.Vec) {
	f.addFlash(at, 30+2*bodyRadius(e), 0.3, paint.Gold)
}

func attacked(f *Effects, e entities.Event, at geom.Vec) {
	switch e.Ability.Form {
	case entities.Shot:
		f.addParticles(fireSparks, 1, scene.Up(at, 2).Add(e.Dir.Scale(bodyRadius(e)+8)), e.Dir, 40)
	case entities.Slam:
		slammed(f, e.Ability, at)
	case entities.Taunt, entities.Blame:
		calledOut(f, at, e.Ability.Radius)
	case entities.Rebuild:
		f.addParticles(fireSparks, 6, at, e.Dir, 90)
	case entities.Rush:
		f.addParticles(dustCloud, 4, scene.Up(at, -4), e.Dir.Scale(-1), 70)
	case entities.Summon:
		f.addShape(shape{drawAt: noiseRing, at: at, radius: 8 * camera.Tile, color: paint.Fire, life: 0.7})
		f.addParticles(embers, 20, scene.Up(at, bodyRadius(e)), allDirections, 0)
		f.shake(at, 0.6)
	}
}

func slammed(f *Effects, a *entities.Ability, at geom.Vec) {
	radius := a.Radius * camera.Tile
	switch {
	case a.Recoil > 0: // it blows itself up
		f.explode(at, radius)
	case a.Chill > 0:
		chillingSlam(f, at, radius)
	case a.Knock < 0:
		draggingSlam(f, at, radius)
	default:
		f.addAnimation("fx/slam", at, max(1, float64(int(radius/32))))
		f.addShape(shape{drawAt: shockwave, at: at, radius: radius, color: paint.Fire, life: 0.35})
		f.dustRing(at, radius/2, int(radius/4))
		f.addParticles(fireSparks, 12, at, allDirections, 0)
		f.addDecal("decal/crack", at, 0)
		f.addFlash(at, 1.8*radius, 0.3, paint.Fire)
		f.shake(at, 0.85)
	}
}

func crashed(f *Effects, e entities.Event, at geom.Vec) {
	brow := at.Add(e.Dir.Scale(bodyRadius(e)))
	back := e.Dir.Scale(-1)
	f.addAnimation("fx/slam", brow, 1)
	f.addParticles(blastSparks, 14, brow, back, 170)
	f.addParticles(scrap, 3, at, back, 150)
	f.addParticles(dustCloud, 6, brow, back, 200)
	f.addDecal("decal/crack", at, 0)
	f.shake(at, 0.9)
}

func mended(f *Effects, e entities.Event, at geom.Vec) {
	from := scene.Up(at, 3)
	f.addShape(shape{drawAt: beam, at: from, to: from.Add(scene.Px(e.Dir)), color: paint.Green, life: 0.5})
	f.addFlash(at, 40, 0.5, paint.Green)
}

// sidestepped is the tell of a sidestep: arrowheads along the floor to where the enemy will land.
func sidestepped(f *Effects, e entities.Event, at geom.Vec) {
	const hopTime = 0.25 // seconds
	to := at.Add(scene.Px(e.Dir))
	f.addShape(shape{drawAt: arrowheads, at: at, to: to, radius: bodyRadius(e), color: paint.White, life: e.Amount + hopTime})
	f.addParticles(dust, 5, scene.Up(at, -4), e.Dir.Unit().Scale(-1), 80)
}

func shouted(f *Effects, e entities.Event, at geom.Vec) {
	f.addShape(shape{drawAt: noiseRing, at: at, radius: e.Amount * camera.Tile, color: paint.Gold, life: 0.7})
}

func alarmed(f *Effects, e entities.Event, at geom.Vec) {
	for i := range 4 {
		f.addShape(shape{
			drawAt: noiseRing, at: at, radius: e.Amount * camera.Tile,
			color: paint.Red, born: 0.3 * float64(i), life: 1.5,
		})
	}
	f.flashEdges(paint.Fire.Fade(0.7))
	f.camera.Shake(0.55)
}

func spawned(f *Effects, e entities.Event, at geom.Vec) {
	feet := scene.Up(at, -0.8*bodyRadius(e))
	if e.Enemy != nil && e.Enemy.Boss() {
		bossLanded(f, feet)
		return
	}
	f.addShape(shape{drawAt: pillar, at: feet, radius: 3 + bodyRadius(e), color: paint.Fire, life: 0.35})
	f.addParticles(smoke, 3, feet, allDirections, 0)
	f.addParticles(embers, 5, feet, allDirections, 0)
	f.addFlash(at, 36+3*bodyRadius(e), 0.35, paint.Fire)
	f.shake(at, bodyRadius(e)/30)
}

func waveStarted(f *Effects, _ entities.Event, _ geom.Vec) {
	f.flashEdges(paint.Fire.Fade(0.6))
	f.camera.Shake(0.5)
}

func doorShut(f *Effects, _ entities.Event, at geom.Vec) {
	f.after(0.25, func() {
		f.addParticles(dust, 10, at, allDirections, 0)
		f.shake(at, 0.3)
	})
}

func doorLocked(f *Effects, _ entities.Event, at geom.Vec) {
	f.addShape(shape{drawAt: neededKey, at: at, life: 1.4})
}

func barrelBurst(f *Effects, e entities.Event, at geom.Vec) {
	radius := e.Amount * camera.Tile
	f.addParticles(scrap, 4, at, allDirections, 0)
	if e.Name != "frost" {
		f.explode(at, radius)
		return
	}
	f.addAnimation("fx/frostburst", at, 2)
	f.addShape(shape{drawAt: shockwave, at: at, radius: radius, color: paint.Chill, life: 0.5})
	f.addShape(shape{drawAt: iceSpikes, at: at, radius: radius, life: 0.5})
	f.addParticles(iceChunks, 6, at, allDirections, 0)
	for range 6 {
		f.addDecal("decal/frost", at.Add(f.randomInDisc(0.8*radius)), 0.2)
	}
	f.addFlash(at, 2.4*radius, 0.6, paint.Chill)
	f.shake(at, 0.8)
}

// explode fills a circle with fireballs, one after another.
func (f *Effects) explode(at geom.Vec, radius float64) {
	f.addAnimation("fx/explosion", scene.Up(at, 4), 1)
	for i := range int(radius/10) - 1 {
		f.after(0.03*float64(i+1), func() {
			near := at.Add(f.randomInDisc(0.6 * radius))
			f.addAnimation("fx/explosion", near, 1)
			f.addDecal("decal/scorch", near, 0.3)
		})
	}
	f.addShape(shape{drawAt: shockwave, at: at, radius: radius, color: paint.Fire, life: 0.35})
	f.addParticles(blastSparks, 18, at, allDirections, 0)
	f.addParticles(dustCloud, 6, at, allDirections, 0)
	f.addParticles(embers, 8, at, allDirections, 0)
	f.addDecal("decal/scorch", at, 0)
	f.addFlash(at, 2.6*radius, 0.55, paint.Fire)
	f.shake(at, 0.95)
}
