package world

import (
	"cmp"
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

	squad      string
	tree       string // if it is not its kind's
	levelEnemy int    // one more than its index among the level's enemies, if it is one of them
	wrong      bool   // a rewired enemy has rebuilt or summoned it
}

// spawner is the progress of the level's spawner with the same index.
type spawner struct {
	triggered bool // the player has entered its trigger
	alarmed   bool // an alarm has rung near it
	started   bool // all its conditions have been met
	sent      int  // enemies
	wait      int  // ticks until the next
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
		m.Left--
		if m.Left == 0 {
			w.spawnMarked(m)
		}
	}
	w.marks = slices.DeleteFunc(w.marks, func(m Mark) bool { return m.Left == 0 })
}

func (w *World) stepSpawner(s *spawner, plan *levels.Spawner) {
	if !s.started {
		s.triggered = s.triggered || plan.Trigger == nil || plan.Trigger.Contains(w.player.Pos)
		s.started = s.triggered && (s.alarmed || !plan.Alarm) && (plan.After == "" || w.squadDefeated(plan.After))
		s.wait = entities.Ticks(plan.Delay)
		return
	}
	s.wait--
	if s.wait < 0 && s.sent < plan.Count {
		s.sent++
		s.wait = entities.Ticks(plan.Every) - 1
		w.addMark(Mark{Pos: w.randomPointIn(plan.Area), Kind: w.rules.Kind(plan.Kind), squad: plan.Squad, tree: plan.Tree})
	}
}

func (w *World) randomPointIn(area geom.Rect) geom.Vec {
	x := geom.Lerp(area.Min.X, area.Max.X, w.randomFloat())
	y := geom.Lerp(area.Min.Y, area.Max.Y, w.randomFloat())
	return geom.V(x, y)
}

// addMark announces an enemy, unless there is no room for it.
func (w *World) addMark(m Mark) {
	clear(w.squadSizes)
	var hasRoom bool
	if m.levelEnemy == 0 {
		m.Pos, hasRoom = w.placeSpawned(m.Pos, m.Kind.Radius)
	} else {
		m.Pos, hasRoom = w.placeFixed(w.surroundings.Walls, m.Pos, m.Kind.Radius)
	}
	if !hasRoom && !w.level.Release1 { // release 1 showed a mark from which nobody came
		return
	}
	m.Total = max(m.Total, entities.Ticks(w.rules.Hazards.SpawnMark), 1)
	m.Left = m.Total
	w.marks = append(w.marks, m)
	w.emit(entities.Event{Kind: entities.Marked, Faction: entities.Foundry, Pos: m.Pos, Enemy: m.Kind})
}

// spawnMarked adds the enemy of a mark whose time is up.
func (w *World) spawnMarked(m *Mark) {
	clear(w.squadSizes)
	if m.levelEnemy == 0 {
		e := w.spawnWithTree(m.Kind, cmp.Or(m.tree, m.Kind.Tree), m.Pos, m.squad, true)
		if e != nil && m.wrong {
			w.rebuildWrongly(e)
		}
		return
	}
	e := w.addLevelEnemy(w.level.Enemies[m.levelEnemy-1])
	if e != nil {
		w.emitSpawned(e)
	}
}

// spawn adds an enemy with a new id, and returns nil if there is no room for it.
func (w *World) spawn(kind *entities.Kind, pos geom.Vec, squad string, hunt bool) *entities.Enemy {
	return w.spawnWithTree(kind, kind.Tree, pos, squad, hunt)
}

func (w *World) spawnWithTree(kind *entities.Kind, tree string, pos geom.Vec, squad string, hunt bool) *entities.Enemy {
	pos, ok := w.placeSpawned(pos, kind.Radius)
	if !ok {
		return nil
	}
	plan := enemyPlan{kind: kind, tree: tree, base: w.sharedProfile(kind, hunt, 0)}
	plan.rewiring.Quirk = w.dealQuirk(kind)
	var e *entities.Enemy
	if w.level.Mode == levels.Horde {
		e = w.addHordeEnemy(plan, squad, pos)
	} else {
		e = w.addEnemy(w.nextID, plan, squad, pos)
	}
	w.nextID++
	w.emitSpawned(e)
	return e
}

func (w *World) emitSpawned(e *entities.Enemy) {
	w.emit(entities.Event{Kind: entities.Spawned, ID: e.ID, Faction: e.Faction, Pos: e.Pos, Enemy: e.Kind})
}
