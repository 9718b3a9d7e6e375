package world

import (
	"errors"
	"maps"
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
func (w *World) Snapshot() *Snapshot {
	s := &Snapshot{level: w.level}
	s.state.copyFrom(&w.state, nil, &spares{})
	return s
}

// Restore goes back, or on, to a snapshot of this world or of another that was
// made from the same Config.
func (w *World) Restore(s *Snapshot) error {
	if s.level != w.level {
		return errors.New("the snapshot is of another level")
	}
	w.load(&s.state, &spares{})
	return nil
}

// load makes the world's state a copy of another, and brings all that is derived from it up to date.
func (w *World) load(from *state, reuse *spares) {
	sameGrids := w.player != nil && w.hasDoorsAndBarrelsOf(from)
	w.copyFrom(from, arena{w}, reuse)
	w.events = w.events[:0]
	w.rejected = nil
	clear(w.squadSizes)
	if !sameGrids {
		w.updateGrids()
	}
	w.bindColliders()
	w.updateSurroundings()
}

func (s *state) hasDoorsAndBarrelsOf(other *state) bool {
	return slices.EqualFunc(s.doors, other.doors, func(a, b Door) bool { return a.Open == b.Open }) &&
		slices.EqualFunc(s.barrels, other.barrels, func(a, b *entities.Barrel) bool { return a.ID == b.ID })
}

// spares are the entities that copies of a state have been made in, for the next copy to overwrite.
// The state's own lists won't do, as they drop the dead.
type spares struct {
	player  []*entities.Player
	enemies []*entities.Enemy
	barrels []*entities.Barrel
}

// take returns the first count of some spares, and makes those that are missing.
func take[T any](spares *[]*T, count int) []*T {
	*spares = slices.Grow(*spares, max(count-len(*spares), 0))
	for len(*spares) < count {
		*spares = append(*spares, new(T))
	}
	return (*spares)[:count]
}

// copyFrom makes s a copy that shares no changing memory with from, and whose entities act on a.
func (s *state) copyFrom(from *state, a entities.Arena, reuse *spares) {
	old := *s
	*s = *from

	s.turns = old.turns
	s.turns.CopyFrom(&from.turns)
	s.shots = append(old.shots[:0], from.shots...)
	s.doors = append(old.doors[:0], from.doors...)
	s.pickups = append(old.pickups[:0], from.pickups...)
	s.spawners = append(old.spawners[:0], from.spawners...)
	s.marks = append(old.marks[:0], from.marks...)
	s.squads = copySquads(old.squads, from.squads)

	s.player = take(&reuse.player, 1)[0]
	s.player.CopyFrom(from.player, a)
	s.enemies = append(old.enemies[:0], take(&reuse.enemies, len(from.enemies))...)
	for i, e := range from.enemies {
		s.enemies[i].CopyFrom(e, a, s.squads[e.Squad])
	}
	s.barrels = append(old.barrels[:0], take(&reuse.barrels, len(from.barrels))...)
	for i, b := range from.barrels {
		s.barrels[i].CopyFrom(b, a)
	}
}

func copySquads(into, from map[string]*ai.Squad) map[string]*ai.Squad {
	if into == nil {
		into = make(map[string]*ai.Squad, len(from))
	}
	maps.DeleteFunc(into, func(name string, _ *ai.Squad) bool { return from[name] == nil })
	for name, squad := range from {
		if into[name] == nil {
			into[name] = ai.NewSquad()
		}
		into[name].CopyFrom(squad)
	}
	return into
}
