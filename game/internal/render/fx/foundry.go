package fx

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

func noticed(f *Effects, e entities.Event, at geom.Vec) {
	f.flash(at, 30+2*girth(e), 0.3, paint.Gold)
}

func attacked(f *Effects, e entities.Event, at geom.Vec) {
	switch e.Ability.Form {
	case entities.Shot:
		f.throw(fireSparks, 1, scene.Up(at, 2).Add(e.Dir.Scale(girth(e)+8)), e.Dir, 40)
	case entities.Slam:
		radius := e.Ability.Radius * camera.Tile
		f.play("fx/slam", at, max(1, float64(int(radius/32))))
		f.spread(wave{shape: shock, at: at, radius: radius, color: paint.Fire, life: 0.35})
		f.dustRing(at, radius/2, int(radius/4))
		f.throw(fireSparks, 12, at, nowhere, 0)
		f.stain("decal/crack", at, 0)
		f.flash(at, 1.8*radius, 0.3, paint.Fire)
		f.shake(at, 0.85)
	case entities.Rush:
		f.throw(dustCloud, 4, scene.Up(at, -4), e.Dir.Scale(-1), 70)
	case entities.Summon:
		f.spread(wave{shape: noise, at: at, radius: 8 * camera.Tile, color: paint.Fire, life: 0.7})
		f.throw(embers, 20, scene.Up(at, girth(e)), nowhere, 0)
		f.shake(at, 0.6)
	}
}

func crashed(f *Effects, e entities.Event, at geom.Vec) {
	brow, back := at.Add(e.Dir.Scale(girth(e))), e.Dir.Scale(-1)
	f.play("fx/slam", brow, 1)
	f.throw(blastSparks, 14, brow, back, 170)
	f.throw(scrap, 3, at, back, 150)
	f.throw(dustCloud, 6, brow, back, 200)
	f.stain("decal/crack", at, 0)
	f.shake(at, 0.9)
}

func mended(f *Effects, e entities.Event, at geom.Vec) {
	from := scene.Up(at, 3)
	f.spread(wave{shape: beam, at: from, to: from.Add(scene.Px(e.Dir)), color: paint.Green, life: 0.5})
	f.flash(at, 40, 0.5, paint.Green)
}

func shouted(f *Effects, e entities.Event, at geom.Vec) {
	f.spread(wave{shape: noise, at: at, radius: e.Amount * camera.Tile, color: paint.Gold, life: 0.7})
}

func alarmed(f *Effects, e entities.Event, at geom.Vec) {
	for i := range 4 {
		f.spread(wave{shape: noise, at: at, radius: e.Amount * camera.Tile, color: paint.Enemy, born: 0.3 * float64(i), life: 1.5})
	}
	f.closeIn(paint.Fire.Fade(0.7))
	f.camera.Shake(0.55)
}

func spawned(f *Effects, e entities.Event, at geom.Vec) {
	feet := scene.Up(at, -0.8*girth(e))
	if e.Enemy != nil && e.Enemy.Boss() {
		landed(f, feet)
		return
	}
	f.spread(wave{shape: pillar, at: feet, radius: 3 + girth(e), color: paint.Fire, life: 0.35})
	f.throw(smoke, 3, feet, nowhere, 0)
	f.throw(embers, 5, feet, nowhere, 0)
	f.flash(at, 36+3*girth(e), 0.35, paint.Fire)
	f.shake(at, girth(e)/30)
}

func waveStarted(f *Effects, _ entities.Event, _ geom.Vec) {
	f.closeIn(paint.Fire.Fade(0.6))
	f.camera.Shake(0.5)
}

func doorShut(f *Effects, _ entities.Event, at geom.Vec) {
	f.after(0.25, func() {
		f.throw(dust, 10, at, nowhere, 0)
		f.shake(at, 0.3)
	})
}

func doorLocked(f *Effects, _ entities.Event, at geom.Vec) {
	f.spread(wave{shape: lock, at: at, life: 1.4})
}

func barrelBurst(f *Effects, e entities.Event, at geom.Vec) {
	radius := e.Amount * camera.Tile
	f.throw(scrap, 4, at, nowhere, 0)
	if e.Name != "frost" {
		f.explode(at, radius)
		return
	}
	f.play("fx/frostburst", at, 2)
	f.spread(wave{shape: shock, at: at, radius: radius, color: paint.Chill, life: 0.5})
	f.spread(wave{shape: crown, at: at, radius: radius, life: 0.5})
	f.throw(iceChunks, 6, at, nowhere, 0)
	for range 6 {
		f.stain("decal/frost", at.Add(f.within(0.8*radius)), 0.2)
	}
	f.flash(at, 2.4*radius, 0.6, paint.Chill)
	f.shake(at, 0.8)
}

// explode fills a circle with fireballs, one after another.
func (f *Effects) explode(at geom.Vec, radius float64) {
	f.play("fx/explosion", scene.Up(at, 4), 1)
	for i := range int(radius/10) - 1 {
		f.after(0.03*float64(i+1), func() {
			near := at.Add(f.within(0.6 * radius))
			f.play("fx/explosion", near, 1)
			f.stain("decal/scorch", near, 0.3)
		})
	}
	f.spread(wave{shape: shock, at: at, radius: radius, color: paint.Fire, life: 0.35})
	f.throw(blastSparks, 18, at, nowhere, 0)
	f.throw(dustCloud, 6, at, nowhere, 0)
	f.throw(embers, 8, at, nowhere, 0)
	f.stain("decal/scorch", at, 0)
	f.flash(at, 2.6*radius, 0.55, paint.Fire)
	f.shake(at, 0.95)
}
