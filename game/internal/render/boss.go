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
	bossNear    = 18  // tiles within which the camera heeds a boss
	winterDelay = 0.7 // seconds after the last blast
	winterSpeed = 210 // level pixels a second
)

// showdown follows a boss for the camera, and for the winter that comes when it falls.
type showdown struct {
	present  bool
	arriving bool     // and nothing else threatens the player
	at       geom.Vec // where it is, or where it fell
	fallen   bool
	fellAt   float64
}

func (d *showdown) observe(w *world.World) {
	if d.fallen {
		d.present = d.winter(scene.Time(w)) == 0
		return
	}
	d.present, d.arriving = false, false
	if w.Level().Mode != levels.Campaign { // elsewhere it is one enemy of many
		return
	}
	for _, m := range w.Marks() {
		if m.Kind.Boss() {
			d.present, d.arriving, d.at = true, true, m.Pos
		}
	}
	for _, e := range w.Enemies() {
		d.arriving = d.arriving && !e.Pos.Near(w.Player().Pos, bossNear)
		if e.Kind.Boss() {
			d.present, d.at = true, e.Pos
		}
	}
	for _, e := range w.Events() {
		if e.Kind == entities.Died && e.Enemy != nil && e.Enemy.Boss() && !d.present {
			*d = showdown{present: true, at: e.Pos, fallen: true, fellAt: scene.Time(w)}
		}
	}
}

// pull returns the way from the player to the boss's face, if there is one to look at.
func (d *showdown) pull(player geom.Vec) geom.Vec {
	if !d.present || !d.at.Near(player, bossNear) {
		return geom.Vec{}
	}
	return d.at.Sub(player).Sub(geom.V(0, 2))
}

// winter returns how many level pixels the frost has spread from where the boss fell.
func (d *showdown) winter(now float64) float64 {
	if !d.fallen {
		return 0
	}
	return winterSpeed * max(now-d.fellAt-fx.Throes-winterDelay, 0)
}
