package render

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/fx"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	bossNear   = 18  // tiles within which the camera heeds a boss
	frostDelay = 0.7 // seconds after the last blast
	frostSpeed = 210 // level pixels a second
)

// bossCamera follows a boss for the camera, and for the winter that comes when it falls.
type bossCamera struct {
	present  bool
	arriving bool     // and nothing else threatens the player
	at       geom.Vec // where it is, or where it fell
	dead     bool
	diedAt   float64
}

func (d *bossCamera) observe(w *world.World) {
	if d.dead {
		d.present = d.frostRadius(scene.Time(w)) == 0
		return
	}
	d.present = false
	d.arriving = false
	if w.Level().Mode != levels.Campaign { // elsewhere it is one enemy of many
		return
	}
	for _, m := range w.Marks() {
		if m.Kind.Boss() {
			d.present = true
			d.arriving = true
			d.at = m.Pos
		}
	}
	for _, e := range w.Enemies() {
		d.arriving = d.arriving && !e.Pos.Near(w.Player().Pos, bossNear)
		if e.Kind.Boss() {
			d.present = true
			d.at = e.Pos
		}
	}
	for _, e := range w.Events() {
		if e.Kind == entities.Died && e.Enemy != nil && e.Enemy.Boss() && !d.present {
			*d = bossCamera{present: true, at: e.Pos, dead: true, diedAt: scene.Time(w)}
		}
	}
}

// offsetFrom returns the way from the player to the boss's face, if there is one to look at.
func (d *bossCamera) offsetFrom(player geom.Vec) geom.Vec {
	if !d.present || !d.at.Near(player, bossNear) {
		return geom.Vec{}
	}
	return d.at.Sub(player).Sub(geom.V(0, 2))
}

// frostRadius returns how many level pixels the frost has spread from where the boss fell.
func (d *bossCamera) frostRadius(now float64) float64 {
	if !d.dead {
		return 0
	}
	return frostSpeed * max(now-d.diedAt-fx.BossDeathTime-frostDelay, 0)
}
