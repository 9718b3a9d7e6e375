package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// Door is one of the level's doors as it stands now.
type Door struct {
	levels.Door
	Open  bool
	Since int // ticks since it last opened or shut
	Dents int // the player's shots that have hit it, if it opens for enemies

	trapped       bool // its trigger has shut it
	cleared       bool // its squad has been defeated, so it stays open whoever comes later
	playerWasHere bool // on the last tick the player was at it without a key, or in its trigger
}

const (
	doorReach        = 1.3 // tiles from a body's edge
	doorMinOpenTicks = 45  // ticks that a door stays open at least
	longAgo          = 600 // ticks; a door starts as if it had last moved then, so that it is drawn at rest
)

func newDoor(d levels.Door) Door {
	return Door{Door: d, Open: d.Opens == levels.Cleared && d.Trigger != nil, Since: longAgo}
}

func doorAreas(doors []levels.Door) (areas []geom.Rect) {
	for _, d := range doors {
		areas = append(areas, d.Area)
	}
	return areas
}

func (w *World) stepDoors() {
	moved := false
	for i := range w.doors {
		d := &w.doors[i]
		d.Since++
		open := w.shouldBeOpen(d)
		if open == d.Open {
			continue
		}
		if !open && w.anyoneAt(d.Area, 0) {
			continue // it never shuts on anyone
		}
		d.Open = open
		d.Since = 0
		moved = true
		kind := entities.DoorShut
		if open {
			kind = entities.DoorOpened
		}
		w.emit(entities.Event{Kind: kind, Pos: d.Area.Centre()})
	}
	if moved {
		w.updateGrids()
	}
}

// shouldBeOpen runs a door's lock for one tick, and reports whether it lets the door open.
func (w *World) shouldBeOpen(d *Door) bool {
	switch d.Opens {
	case levels.Key:
		return d.Open || w.unlock(d)
	case levels.Cleared:
		d.cleared = d.cleared || w.squadDefeated(d.Squad)
		if d.cleared {
			return true
		}
		return d.Trigger != nil && !w.updateAmbush(d)
	case levels.Kin:
		return w.opensForKin(d)
	default:
		justOpened := d.Open && d.Since < doorMinOpenTicks
		return justOpened || w.anyoneAt(d.Area, doorReach)
	}
}

// opensForKin reports whether a door that knows only the foundry's own is open: one of them
// is at it, or was a moment ago, or the player's shots have forced it.
func (w *World) opensForKin(d *Door) bool {
	const (
		kinReach  = 2.2 // tiles from a body's edge
		openTicks = 4 * entities.TicksPerSecond
		dentReach = 0.1 // tiles
	)
	for i := range w.events {
		e := &w.events[i]
		if e.Kind == entities.Impact && e.Faction == entities.Mage && !d.Open && d.Area.Touches(e.Pos, dentReach) {
			d.Dents++
		}
	}
	forced := d.Dents >= w.rules.Rewiring.DoorHits
	heldOpen := d.Open && (d.Since < openTicks || w.anyoneAt(d.Area, doorReach))
	if forced || heldOpen || w.someoneAt(d.Area, kinReach, space.Of(entities.Foundry)) {
		return true
	}
	w.refusePlayer(d)
	return false
}

// anyoneAt reports whether the player or an enemy is within reach of an area.
func (w *World) anyoneAt(area geom.Rect, reach float64) bool {
	return w.someoneAt(area, reach, space.Of(entities.Mage, entities.Foundry))
}

func (w *World) someoneAt(area geom.Rect, reach float64, among space.Factions) bool {
	grow := geom.V(reach, reach)
	box := geom.Rect{Min: area.Min.Sub(grow), Max: area.Max.Add(grow)}
	for _, c := range w.space.Near(box, among) {
		if area.Touches(c.Body.Pos, c.Body.Radius+reach) {
			return true
		}
	}
	return false
}

// unlock spends a key if the player has come to the door with one.
func (w *World) unlock(d *Door) bool {
	p := w.player
	if p.Keys > 0 && d.Area.Touches(p.Pos, p.Radius+doorReach) {
		p.Keys--
		return true
	}
	w.refusePlayer(d)
	return false
}

// refusePlayer tells a player who has just come to a door that it is locked.
func (w *World) refusePlayer(d *Door) {
	there := d.Area.Touches(w.player.Pos, w.player.Radius+doorReach)
	if there && !d.playerWasHere {
		w.emit(entities.Event{Kind: entities.DoorLocked, Pos: d.Area.Centre()})
	}
	d.playerWasHere = there
}
