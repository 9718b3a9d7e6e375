package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels"
)

// Outcome is how a run stands. The world goes on after it is won or lost, without the player's control.
type Outcome uint8

// The outcomes.
const (
	Running Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"running", "won", "lost"}[o] }

// labRespawn is the ticks after which one of the Lab's own enemies is back.
const labRespawn = 150

func (w *World) judge() {
	p := w.player
	switch {
	case w.outcome != Running || w.script != "":
	case !p.Alive():
		w.outcome = Lost
	case w.level.Mode == levels.Lab:
		p.Health = p.MaxHealth
	default:
		for _, exit := range w.level.Exits {
			if exit.Touches(p.Pos, p.Radius/2) {
				w.outcome, p.Ghost, p.Invisible = Won, true, true
				w.events = append(w.events, entities.Event{Kind: entities.Won, ID: p.ID, Faction: p.Faction, Pos: p.Pos})
				return
			}
		}
	}
}

func (w *World) clearDead() {
	if slices.ContainsFunc(w.events, func(e entities.Event) bool { return e.Kind == entities.Died || e.Kind == entities.BarrelBurst }) {
		w.revive()
		w.bury()
	}
}

// revive marks the return of the Lab's own enemies that have died.
func (w *World) revive() {
	if w.level.Mode != levels.Lab {
		return
	}
	for i, placed := range w.level.Enemies {
		if e := w.Enemy(placed.ID); e != nil && !e.Alive() {
			w.mark(Mark{Pos: placed.Pos, Kind: e.Kind, Total: labRespawn, squad: e.Squad, placed: i + 1})
		}
	}
}

// bury takes the dead out of the world.
func (w *World) bury() {
	gone := func(c *space.Collider) bool {
		dead := !c.Body.Alive()
		if dead {
			w.space.Remove(c)
		}
		return dead
	}
	w.bodies.enemies = slices.DeleteFunc(w.bodies.enemies, gone)
	w.bodies.barrels = slices.DeleteFunc(w.bodies.barrels, gone)
	w.enemies = slices.DeleteFunc(w.enemies, func(e *entities.Enemy) bool { return !e.Alive() })
	clear(w.roll)
	if len(w.bodies.barrels) < len(w.barrels) {
		w.barrels = slices.DeleteFunc(w.barrels, func(b *entities.Barrel) bool { return !b.Alive() })
		w.layFixtures()
	}
}
