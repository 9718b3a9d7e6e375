package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// Mark is the warning that an enemy is about to appear.
type Mark struct {
	Pos         geom.Vec
	Kind        *entities.Kind
	Left, Total int // ticks

	squad  string
	placed int // one more than its index among the level's enemies, if it is one of them
}

// spawner is the progress of the level's spawner with the same index.
type spawner struct {
	triggered, alarmed, started bool
	sent, wait                  int
}

func (w *World) stepSpawns() {
	if w.level.Mode == levels.Horde {
		w.stepHorde()
	} else {
		for i := range w.spawners {
			w.stepSpawner(&w.spawners[i], &w.level.Spawners[i])
		}
	}
	for i := range w.marks {
		m := &w.marks[i]
		if m.Left--; m.Left == 0 {
			w.appear(m)
		}
	}
	w.marks = slices.DeleteFunc(w.marks, func(m Mark) bool { return m.Left == 0 })
}

func (w *World) stepSpawner(s *spawner, plan *levels.Spawner) {
	if !s.started {
		s.triggered = s.triggered || plan.Trigger == nil || plan.Trigger.Contains(w.player.Pos)
		s.started = s.triggered && (s.alarmed || !plan.Alarm) && (plan.After == "" || w.finished(plan.After))
		s.wait = entities.Ticks(plan.Delay)
		return
	}
	if s.wait--; s.wait < 0 && s.sent < plan.Count {
		s.sent++
		s.wait = entities.Ticks(plan.Every) - 1
		w.mark(Mark{Pos: w.somewhereIn(plan.Area), Kind: w.rules.Kind(plan.Kind), squad: plan.Squad})
	}
}

func (w *World) somewhereIn(area geom.Rect) geom.Vec {
	return geom.V(geom.Lerp(area.Min.X, area.Max.X, w.chance()), geom.Lerp(area.Min.Y, area.Max.Y, w.chance()))
}

func (w *World) mark(m Mark) {
	m.Pos, _ = w.around.Walls.NearestFit(m.Pos, m.Kind.Radius)
	m.Total = max(m.Total, entities.Ticks(w.rules.Hazards.SpawnMark), 1)
	m.Left = m.Total
	w.marks = append(w.marks, m)
	w.events = append(w.events, entities.Event{Kind: entities.Marked, Faction: entities.Foundry, Pos: m.Pos, Enemy: m.Kind})
	clear(w.roll)
}

func (w *World) appear(m *Mark) {
	clear(w.roll)
	if m.placed == 0 {
		w.spawn(m.Kind, m.Pos, m.squad, true)
	} else if e := w.level.Enemies[m.placed-1]; w.place(e) == nil {
		w.announce(w.Enemy(e.ID))
	}
}

// spawn adds an enemy with a new id, and returns nil if there is no room for it.
func (w *World) spawn(kind *entities.Kind, pos geom.Vec, squad string, hunt bool) *entities.Enemy {
	e := w.add(w.nextID, kind, w.usualProfile(kind, hunt, 0), "", squad, pos)
	if e == nil {
		return nil
	}
	w.nextID++
	if w.level.Mode == levels.Horde {
		e.MaxHealth *= w.rules.Horde.Health
		for range w.score.Wave - 1 {
			e.MaxHealth *= 1 + w.rules.Horde.Toughen
		}
		e.Health = e.MaxHealth
	}
	w.announce(e)
	return e
}

func (w *World) announce(e *entities.Enemy) {
	w.events = append(w.events, entities.Event{Kind: entities.Spawned, ID: e.ID, Faction: e.Faction, Pos: e.Pos, Enemy: e.Kind})
}

// finished reports whether a squad has nobody alive or still to come. The empty
// name stands for everyone. Those who come only on an alarm count once it is raised.
func (w *World) finished(squad string) bool {
	// The roll is emptied whenever someone comes or goes, and called again here.
	if len(w.roll) == 0 {
		w.roll[""] = 0
		count := func(squad string) {
			w.roll[squad]++
			w.roll[""]++
		}
		for _, e := range w.enemies {
			count(e.Squad)
		}
		for _, m := range w.marks {
			if m.Left > 0 {
				count(m.squad)
			}
		}
		for i, plan := range w.level.Spawners {
			if s := w.spawners[i]; s.sent < plan.Count && (s.alarmed || !plan.Alarm) {
				count(plan.Squad)
			}
		}
	}
	return w.roll[squad] == 0
}
