package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

func damaged(f *Effects, e entities.Event, at geom.Vec) {
	wound := scene.Up(at, 3).Sub(e.Dir.Scale(girth(e) * 0.8))
	switch {
	case e.Faction == entities.Mage:
		f.spread(wave{shape: shock, at: scene.Up(at, 4), radius: 28, color: paint.Enemy, life: 0.28})
		f.throw(fireSparks, 12, wound, nowhere, 0)
		f.closeIn(paint.Hex(0xc4202a))
		f.camera.Kick(e.Dir.Scale(4))
		f.camera.Shake(0.8)
	case f.Particles() > mostParticles/6: // the figure's own flash will have to do
		f.throw(fireSparks, 2, at, e.Dir, 80)
	case e.Name == "ice":
		f.play("fx/spark/frost", wound, 1)
		f.throw(iceChips, 3, wound, e.Dir.Scale(-1), 160)
	default:
		f.play("fx/spark/frost", wound, 1)
		f.throw(fireSparks, 5, at, e.Dir, 80)
		f.flash(wound, 30, 0.12, paint.Chill)
		f.shake(at, 0.25)
	}
}

func died(f *Effects, e entities.Event, at geom.Vec) {
	size := girth(e)
	switch {
	case e.Enemy == nil:
		f.play("fx/shatter", at, 1)
		f.throw(flakes, 24, at, nowhere, 0)
		f.spread(wave{shape: ripple, at: at, radius: 90, color: paint.Paper, life: 0.8})
		f.camera.Shake(1)
	case e.Enemy.Boss():
		felled(f, at, size)
	case e.Name == "ice": // Shattered has done the rest
		f.throw(scrap, 2, at, e.Dir, 200)
	default:
		f.play("fx/spark/fire", scene.Up(at, 4), 1)
		f.spread(wave{shape: ripple, at: at, radius: 12 + 2*size, color: paint.Gold, life: 0.25})
		f.throw(fireSparks, 12, at, nowhere, 0)
		f.throw(scrap, int(size/2), at, e.Dir, 150)
		f.throw(gears, 1, at, e.Dir, 150)
		f.throw(smoke, 2, at, nowhere, 0)
		f.stain("decal/oil", scene.Up(at, -size).Add(e.Dir.Scale(8)), 0.1)
		f.flash(at, 40+4*size, 0.3, paint.Fire)
		f.shake(at, 0.4+size/50)
	}
}

func healed(f *Effects, e entities.Event, at geom.Vec) {
	for range 8 {
		f.throw(healMotes, 1, at.Add(f.within(girth(e)+3)), nowhere, 0)
	}
	f.spread(wave{shape: gather, at: scene.Up(at, 4), radius: 12 + girth(e), color: paint.Green, life: 0.3})
	f.flash(at, 44, 0.5, paint.Green)
}

func froze(f *Effects, e entities.Event, at geom.Vec) {
	if f.Particles() > mostParticles/6 && !f.fresh(at) {
		return
	}
	f.play("fx/frostburst", scene.Up(at, 4), max(1, float64(int(girth(e)/12))))
	f.stain("decal/frost", scene.Up(at, -0.8*girth(e)), 0.35)
	f.flash(at, 40+3*girth(e), 0.35, paint.Chill)
}

func thawed(f *Effects, _ entities.Event, at geom.Vec) {
	f.throw(iceChips, 5, at, nowhere, 0)
	f.throw(meltDrops, 8, scene.Up(at, 4), nowhere, 0)
}

// shattered grows with each link of the chain.
func shattered(f *Effects, e entities.Event, at geom.Vec) {
	f.count(int(e.Amount), at)
	f.throw(iceChunks, 3, at, nowhere, 0)
	if !f.fresh(at) {
		return
	}
	links := min(e.Amount, 6)
	f.play("fx/shatter", scene.Up(at, 4), max(1, float64(int(girth(e)/12))))
	f.spread(wave{shape: ripple, at: at, radius: 30 + 5*links, color: paint.Rime, life: 0.35})
	f.throw(iceChips, 6, at, nowhere, 0)
	f.throw(novaSparks, 8, at, nowhere, 0)
	f.stain("decal/frost", at.Add(f.within(6)), 0.35)
	f.flash(at, 70+6*links, 0.35, paint.Chill)
	f.shake(at, 0.6+0.05*links)
}
