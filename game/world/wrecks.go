package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// wrecks are the latest of the fallen, which an enemy can rebuild.
type wrecks struct {
	ring [8]wreck
	next int // the index that the next one takes
}

type wreck struct {
	pos         geom.Vec
	kind, squad string
	until       int // the tick at which it is scrap
}

const wreckTicks = 20 * entities.TicksPerSecond

func (w *World) leaveWreck(e *entities.Enemy) {
	returnsAnyway := w.level.Mode == levels.Lab && e.ID < w.level.NextID
	if e.Kind.Boss() || returnsAnyway {
		return
	}
	w.wrecks.ring[w.wrecks.next] = wreck{pos: e.Pos, kind: e.Kind.Name, squad: e.Squad, until: w.tick + wreckTicks}
	w.wrecks.next = (w.wrecks.next + 1) % len(w.wrecks.ring)
}

// Wrecks implements ai.Scene.
func (s *scene) Wrecks(centre geom.Vec, radius float64) []ai.Other {
	s.others = s.others[:0]
	for _, wreck := range &s.world.wrecks.ring {
		if wreck.until > s.world.tick && centre.Near(wreck.pos, radius) {
			s.others = append(s.others, ai.Other{Pos: wreck.pos})
		}
	}
	return s.others
}

// rebuild marks the return of the wreck that is nearest to an enemy, if one is in reach.
func (w *World) rebuild(by *entities.Enemy, reach float64) {
	var nearest *wreck
	for i := range w.wrecks.ring {
		wreck := &w.wrecks.ring[i]
		if wreck.until > w.tick && by.Pos.Near(wreck.pos, reach) {
			nearest, reach = wreck, by.Pos.Dist(wreck.pos)
		}
	}
	if nearest == nil {
		return
	}
	nearest.until = 0
	event := enemyEvent(entities.Rebuilt, by)
	event.Dir = nearest.pos.Sub(by.Pos)
	w.emit(event)
	w.addMark(Mark{Pos: nearest.pos, Kind: w.rules.Kind(nearest.kind), squad: nearest.squad, wrong: by.Rewired()})
}

// rebuildWrongly fits an enemy that a rewired one has rebuilt with the cog that the table names for that.
func (w *World) rebuildWrongly(e *entities.Enemy) {
	if cog := w.rules.Rewiring.RebuiltWith; cog != "" {
		plan := w.planOf(e)
		plan.rewiring.Fitted = []string{cog}
		if err := w.rewire(e, plan); err == nil {
			w.closeEnemy(e, e.Health, cog)
		}
	}
}
