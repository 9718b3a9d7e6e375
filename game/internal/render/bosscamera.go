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
	bossNear   = 18  // tiles within which the camera leans toward a boss
	frostDelay = 0.7 // seconds after the last blast
	frostSpeed = 210 // level pixels a second
)

// bossCamera follows a boss for the camera, and for the frost that spreads when it dies.
type bossCamera struct {
	present  bool
	arriving bool     // and nothing else threatens the player
	at       geom.Vec // where it is, or where it fell
	dead     bool
	diedAt   float64
}

func (b *bossCamera) observe(w *world.World) {
	if b.dead {
		b.present = b.frostRadius(scene.Time(w)) == 0
		return
	}
	b.present = false
	b.arriving = false
	if w.Level().Mode != levels.Campaign { // elsewhere it is one enemy of many
		return
	}
	for _, m := range w.Marks() {
		if m.Kind.Boss() {
			b.present = true
			b.arriving = true
			b.at = m.Pos
		}
	}
	for _, e := range w.Enemies() {
		b.arriving = b.arriving && !e.Pos.Near(w.Player().Pos, bossNear)
		if e.Kind.Boss() {
			b.present = true
			b.at = e.Pos
		}
	}
	for _, e := range w.Events() {
		if e.Kind == entities.Died && e.Enemy != nil && e.Enemy.Boss() && !b.present {
			*b = bossCamera{present: true, at: e.Pos, dead: true, diedAt: scene.Time(w)}
		}
	}
}

// offsetFrom returns the way from the player to the boss's face, if there is one to look at.
func (b *bossCamera) offsetFrom(player geom.Vec) geom.Vec {
	if !b.present || !b.at.Near(player, bossNear) {
		return geom.Vec{}
	}
	return b.at.Sub(player).Sub(geom.V(0, 2))
}

// frostRadius returns how many level pixels the frost has spread from where the boss fell.
func (b *bossCamera) frostRadius(now float64) float64 {
	if !b.dead {
		return 0
	}
	return frostSpeed * max(now-b.diedAt-fx.BossDeathTime-frostDelay, 0)
}
