package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels/geom"
)

// stepShots moves the shots. The player's fly on the tick they are cast, so a point-blank one lands at once.
// Any that a hit launches wait in a list of their own until all have moved.
func (w *World) stepShots() {
	w.movingShots = true
	for i := 0; i < len(w.shots); {
		p := &w.shots[i]
		if !p.Spent() {
			w.moveShot(p)
		}
		if p.Spent() {
			last := len(w.shots) - 1
			*p = w.shots[last]
			w.shots = w.shots[:last]
		} else {
			i++
		}
	}
	w.movingShots = false
	w.shots = append(w.shots, w.launched...)
	w.launched = w.launched[:0]
}

// moveShot sweeps a projectile along its whole step, so that it passes through
// nothing at any speed.
func (w *World) moveShot(p *entities.Projectile) {
	from := p.Pos
	to := from.Add(p.Vel.Scale(entities.TickSeconds))
	wall, hitWall := w.surroundings.Walls.Cast(from, to)
	if hitWall {
		to = from.Lerp(to, wall.T).Toward(from, space.Slack)
	}
	p.Prev, p.Pos = from, to

	box := geom.Square(from.Lerp(to, 0.5), float64(from.Dist(to)/2)+p.Radius+space.Slack)
	near := w.space.Near(box, mayBeHit(&p.Hit))
	for {
		i, t := w.firstHit(p, near)
		if i < 0 {
			break
		}
		fliesOn := p.Strike(near[i].Entity)
		if !fliesOn {
			p.Pos = from.Lerp(to, t)
			return
		}
		near = slices.Delete(near, i, i+1)
	}

	p.Age++
	if hitWall {
		w.emit(p.Event(entities.Impact, wall.Normal))
		p.Rebound(wall.Normal)
	} else if p.Spent() {
		w.emit(p.Event(entities.Quenched, geom.Vec{}))
	}
}

// mayBeHit returns a set that has all whom a hit can hurt, and few others.
func mayBeHit(h *entities.Hit) space.Factions {
	switch {
	case h.By == entities.Mage:
		return space.Everyone &^ space.Of(entities.Mage)
	case h.By == entities.Foundry && !h.Wild && !h.Turned && h.Target <= 0:
		return space.Everyone &^ space.OnSide(entities.Foundry)
	}
	return space.Everyone
}

// firstHit returns the index of the body that a projectile's step meets first, or -1,
// and the share of the step at which it does. The lower id wins a tie.
func (w *World) firstHit(p *entities.Projectile, near []*space.Collider) (first int, when float64) {
	first = -1
	for i, c := range near {
		b := c.Body
		if !p.Threatens(b) {
			continue
		}
		radius := b.Radius
		if b.Faction == entities.Mage {
			radius = w.player.Stats.HurtRadius
		}
		t, hit := geom.Sweep(p.Prev, p.Pos, b.Pos, radius+p.Radius)
		if !hit {
			continue
		}
		if first < 0 || t < when || t == when && b.ID < near[first].Body.ID {
			first, when = i, t
		}
	}
	return first, when
}
