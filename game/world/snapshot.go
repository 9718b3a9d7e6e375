package world

import (
	"errors"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

// Snapshot is a world's state at one tick. It never changes, and can be restored any number of times.
type Snapshot struct {
	level *levels.Level
	state state
}

// Tick returns the tick at which the snapshot was taken.
func (s *Snapshot) Tick() int { return s.state.tick }

// Snapshot copies the state.
func (w *World) Snapshot() *Snapshot { return &Snapshot{w.level, w.clone(nil)} }

// Restore goes back, or on, to a snapshot of this world or of another that was
// made from the same Config.
func (w *World) Restore(s *Snapshot) error {
	if s.level != w.level {
		return errors.New("the snapshot is of another level")
	}
	for _, c := range slices.Concat(w.colliders.enemies, w.colliders.barrels) {
		w.space.Remove(c)
	}
	w.space.Remove(w.colliders.player)
	w.colliders = colliders{}
	w.state = s.state.clone(arena{w})
	w.events = w.events[:0]
	w.rejected = nil
	clear(w.squadSizes)
	w.updateGrids()
	w.addColliders()
	w.targetPlayer()
	return nil
}

// clone returns a copy that shares no changing memory with s, and whose entities act on a.
func (s *state) clone(a entities.Arena) state {
	c := *s
	c.player = s.player.Clone(a)
	c.squads = make(map[string]*ai.Squad, len(s.squads))
	for name, squad := range s.squads {
		c.squads[name] = squad.Clone()
	}
	c.enemies = make([]*entities.Enemy, len(s.enemies))
	for i, e := range s.enemies {
		c.enemies[i] = e.Clone(a, c.squads[e.Squad])
	}
	c.barrels = make([]*entities.Barrel, len(s.barrels))
	for i, b := range s.barrels {
		c.barrels[i] = b.Clone(a)
	}
	c.shots = slices.Clone(s.shots)
	c.doors = slices.Clone(s.doors)
	c.pickups = slices.Clone(s.pickups)
	c.spawners = slices.Clone(s.spawners)
	c.marks = slices.Clone(s.marks)
	return c
}
