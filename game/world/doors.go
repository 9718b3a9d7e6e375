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

	sprung bool // its trigger has shut it
	beaten bool // its squad has been finished, so it stays open whoever comes later
	tried  bool // on the last tick the player was at it without a key, or in its trigger
}

const (
	doorReach = 1.3 // tiles from a body's edge
	doorDwell = 45  // ticks that a door stays open at least
	longAgo   = 600 // ticks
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
		open := d.Open
		switch d.Opens {
		case levels.Key:
			open = open || w.unlock(d)
		case levels.Cleared:
			d.beaten = d.beaten || w.finished(d.Squad)
			open = d.beaten || d.Trigger != nil && !w.spring(d)
		default:
			open = w.anyoneAt(d.Area, doorReach) || open && d.Since < doorDwell
		}
		if open == d.Open || !open && w.anyoneAt(d.Area, 0) {
			continue
		}
		d.Open, d.Since, moved = open, 0, true
		kind := entities.DoorShut
		if open {
			kind = entities.DoorOpened
		}
		w.events = append(w.events, entities.Event{Kind: kind, Pos: d.Area.Centre()})
	}
	if moved {
		w.layFixtures()
	}
}

func (w *World) anyoneAt(area geom.Rect, reach float64) bool {
	grow := geom.V(reach, reach)
	for _, c := range w.space.Near(geom.Rect{Min: area.Min.Sub(grow), Max: area.Max.Add(grow)}, space.Of(entities.Mage, entities.Foundry)) {
		if area.Touches(c.Body.Pos, c.Body.Radius+reach) {
			return true
		}
	}
	return false
}

// unlock spends a key if the player has come to the door with one.
func (w *World) unlock(d *Door) bool {
	p := w.player
	there := d.Area.Touches(p.Pos, p.Radius+doorReach)
	if there && p.Keys > 0 {
		p.Keys--
		return true
	}
	if there && !d.tried {
		w.events = append(w.events, entities.Event{Kind: entities.DoorLocked, Pos: d.Area.Centre()})
	}
	d.tried = there
	return false
}
