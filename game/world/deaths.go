package world

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// labRespawn is the ticks after which one of the Lab's own enemies is back.
const labRespawn = 150

func (w *World) handleDeaths() {
	isDeath := func(e entities.Event) bool { return e.Kind == entities.Died || e.Kind == entities.BarrelBurst }
	if slices.ContainsFunc(w.events, isDeath) {
		w.alertWitnesses()
		w.respawnLabEnemies()
		w.removeDead()
	}
}

// alertWitnesses lets the allies round each enemy that has died notice it.
func (w *World) alertWitnesses() {
	const furthest = 10 // tiles
	for _, event := range w.events {
		dead := w.Enemy(event.ID)
		if event.Kind != entities.Died || dead == nil {
			continue
		}
		for _, c := range w.space.Near(geom.Square(dead.Pos, furthest), space.OnSide(dead.Side)) {
			e, ok := c.Entity.(*entities.Enemy)
			if ok && !e.Mind.Profile().Hunt && e.Effects.Control() == ai.Free && e.Pos.Near(dead.Pos, furthest) {
				e.Mind.WitnessDeath(e.Pos, dead.Pos, w.surroundings.Walls.Sees(e.Pos, dead.Pos))
			}
		}
	}
}

// respawnLabEnemies marks the return of the Lab's own enemies that have died.
func (w *World) respawnLabEnemies() {
	if w.level.Mode != levels.Lab {
		return
	}
	for i, placed := range w.level.Enemies {
		e := w.Enemy(placed.ID)
		if e != nil && !e.Alive() {
			w.addMark(Mark{Pos: placed.Pos, Kind: e.Kind, Total: labRespawn, squad: e.Squad, levelEnemy: i + 1})
		}
	}
}

// removeDead takes the dead out of the world.
func (w *World) removeDead() {
	removeIfDead := func(c *space.Collider) bool {
		dead := !c.Body.Alive()
		if dead {
			w.space.Remove(c)
		}
		return dead
	}
	w.colliders.enemies = slices.DeleteFunc(w.colliders.enemies, removeIfDead)
	w.colliders.barrels = slices.DeleteFunc(w.colliders.barrels, removeIfDead)
	w.enemies = slices.DeleteFunc(w.enemies, func(e *entities.Enemy) bool { return !e.Alive() })
	clear(w.squadSizes)
	if len(w.colliders.barrels) < len(w.barrels) {
		w.barrels = slices.DeleteFunc(w.barrels, func(b *entities.Barrel) bool { return !b.Alive() })
		w.updateGrids()
	}
}
