package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

func damaged(f *Effects, e entities.Event, at geom.Vec) {
	wound := scene.Up(at, 3).Sub(e.Dir.Scale(bodyRadius(e) * 0.8))
	switch {
	case e.Faction == entities.Mage:
		f.addShape(shape{drawAt: shockwave, at: scene.Up(at, 4), radius: 28, color: paint.Red, life: 0.28})
		f.addParticles(fireSparks, 12, wound, allDirections, 0)
		f.flashEdges(paint.Hex(0xc4202a))
		f.camera.Kick(e.Dir.Scale(4))
		f.camera.Shake(0.8)
	case f.Particles() > maxParticles/6: // the character's own flash will have to do
		f.addParticles(fireSparks, 2, at, e.Dir, 80)
	case e.Source != entities.PlayerID && e.Name != "ice":
		f.addAnimation("fx/spark/fire", wound, 1)
		f.addParticles(fireSparks, 5, at, e.Dir, 80)
	case e.Name == "ice":
		f.addAnimation("fx/spark/frost", wound, 1)
		f.addParticles(iceChips, 3, wound, e.Dir.Scale(-1), 160)
	default:
		f.addAnimation("fx/spark/frost", wound, 1)
		f.addParticles(fireSparks, 5, at, e.Dir, 80)
		f.addFlash(wound, 30, 0.12, paint.Chill)
		f.shake(at, 0.25)
	}
}

func died(f *Effects, e entities.Event, at geom.Vec) {
	size := bodyRadius(e)
	switch {
	case e.Enemy == nil:
		f.addAnimation("fx/shatter", at, 1)
		f.addParticles(flakes, 24, at, allDirections, 0)
		f.addShape(shape{drawAt: ripple, at: at, radius: 90, color: paint.Paper, life: 0.8})
		f.camera.Shake(1)
	case e.Enemy.Boss():
		bossDied(f, at, size)
	case e.Name == "ice": // Shattered has done the rest
		f.addParticles(scrap, 2, at, e.Dir, 200)
	default:
		f.addAnimation("fx/spark/fire", scene.Up(at, 4), 1)
		f.addShape(shape{drawAt: ripple, at: at, radius: 12 + 2*size, color: paint.Gold, life: 0.25})
		f.addParticles(fireSparks, 12, at, allDirections, 0)
		f.addParticles(scrap, int(size/2), at, e.Dir, 150)
		f.addParticles(gears, 1, at, e.Dir, 150)
		f.addParticles(smoke, 2, at, allDirections, 0)
		f.addDecal("decal/oil", scene.Up(at, -size).Add(e.Dir.Scale(8)), 0.1)
		f.addFlash(at, 40+4*size, 0.3, paint.Fire)
		f.shake(at, 0.4+size/50)
	}
}

func healed(f *Effects, e entities.Event, at geom.Vec) {
	for range 8 {
		f.addParticles(healMotes, 1, at.Add(f.randomInDisc(bodyRadius(e)+3)), allDirections, 0)
	}
	f.addShape(shape{
		drawAt: closingRing, at: scene.Up(at, 4), radius: 12 + bodyRadius(e), color: paint.Green, life: 0.3,
	})
	f.addFlash(at, 44, 0.5, paint.Green)
}

func froze(f *Effects, e entities.Event, at geom.Vec) {
	if f.Particles() > maxParticles/6 && !f.claimBurst(at) {
		return
	}
	f.addAnimation("fx/frostburst", scene.Up(at, 4), max(1, float64(int(bodyRadius(e)/12))))
	f.addDecal("decal/frost", scene.Up(at, -0.8*bodyRadius(e)), 0.35)
	f.addFlash(at, 40+3*bodyRadius(e), 0.35, paint.Chill)
}

func thawed(f *Effects, _ entities.Event, at geom.Vec) {
	f.addParticles(iceChips, 5, at, allDirections, 0)
	f.addParticles(meltDrops, 8, scene.Up(at, 4), allDirections, 0)
}

// shattered grows with each link of the chain.
func shattered(f *Effects, e entities.Event, at geom.Vec) {
	f.countChain(int(e.Amount), at)
	f.addParticles(iceChunks, 3, at, allDirections, 0)
	if !f.claimBurst(at) {
		return
	}
	links := min(e.Amount, 6)
	f.addAnimation("fx/shatter", scene.Up(at, 4), max(1, float64(int(bodyRadius(e)/12))))
	f.addShape(shape{drawAt: ripple, at: at, radius: 30 + 5*links, color: paint.Rime, life: 0.35})
	f.addParticles(iceChips, 6, at, allDirections, 0)
	f.addParticles(novaSparks, 8, at, allDirections, 0)
	f.addDecal("decal/frost", at.Add(f.randomInDisc(6)), 0.35)
	f.addFlash(at, 70+6*links, 0.35, paint.Chill)
	f.shake(at, 0.6+0.05*links)
}
