package world

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// minMass keeps a knock from throwing a level's enemy across the map.
const minMass = 0.1

// populate puts the level's objects into the world.
func (w *World) populate(upgrades []string) error {
	for _, d := range w.level.Doors {
		w.doors = append(w.doors, newDoor(d))
	}
	for i, b := range w.level.Barrels {
		w.barrels = append(w.barrels, entities.NewBarrel(arena{w}, i, geom.TileCentre(b.Pos.Tile()), b.Frost))
	}
	w.pickups = slices.Clone(w.level.Pickups)
	w.spawners = make([]spawner, len(w.level.Spawners))
	for _, s := range w.level.Spawners {
		if w.rules.Kind(s.Kind) == nil {
			return fmt.Errorf("a spawner has the unknown kind %q", s.Kind)
		}
	}
	w.updateGrids()

	stats := w.rules.Player
	stats.Health += w.difficulty.Health
	start, _ := w.placeFixed(w.surroundings.Walls, w.level.Player.Pos, stats.Radius)
	w.player = entities.NewPlayer(arena{w}, start, stats)
	w.player.Ghost = w.script != ""
	for _, id := range upgrades {
		if err := w.upgrade(id); err != nil {
			return err
		}
	}
	w.bindColliders()

	for _, e := range w.level.Enemies {
		if w.rules.Kind(e.Kind) == nil {
			return fmt.Errorf("enemy %d: unknown kind %q", e.ID, e.Kind)
		}
		if err := w.checkHeldCogs(e); err != nil {
			return fmt.Errorf("enemy %d: %w", e.ID, err)
		}
		w.addLevelEnemy(e)
	}
	return nil
}

// addLevelEnemy adds one of the level's enemies. It returns nil if there is no room for it, which [Check] reports.
func (w *World) addLevelEnemy(e levels.Enemy) *entities.Enemy {
	kind := w.rules.Kind(e.Kind)
	pos, ok := w.placeFixed(w.surroundings.Walls, e.Pos, kind.Radius)
	if !ok {
		return nil
	}
	p := w.sharedProfile(kind, e.Hunt, e.Facing)
	if len(e.Patrol.Points) > 0 || cmp.Or(e.Speed, e.Sight, e.FOV, e.Leash, e.Range, e.Cooldown) != nil {
		p = w.customProfile(*p, e)
	}
	plan := enemyPlan{kind: kind, tree: cmp.Or(e.Tree, kind.Tree), base: p, rewiring: entities.Rewiring{Held: e.Cogs, Quirk: e.Quirk}}
	if e.Quirk == "" && e.Title == "" && len(e.Cogs) == 0 {
		plan.rewiring.Quirk = w.dealQuirk(kind)
	}
	added := w.addEnemy(e.ID, plan, e.Squad, pos)
	added.Armour += float32(e.Armour)
	added.MaxArmour = added.Armour
	added.Tempered = added.Tempered || e.Tempered
	added.FreezeTicks = int32(entities.Ticks(e.Thaw))
	if e.Mass > 0 {
		added.Mass = float32(max(e.Mass, minMass))
	}
	return added
}

// checkHeldCogs returns what is wrong with the cogs that a level gives one of its enemies.
func (w *World) checkHeldCogs(e levels.Enemy) error {
	if e.Quirk != "" {
		if _, err := w.rules.FindCog(e.Quirk); err != nil {
			return err
		}
	}
	for i, name := range e.Cogs {
		if _, err := w.rules.FindCog(name); err != nil {
			return err
		}
		if i == entities.MaxCogs || slices.Index(e.Cogs, name) != i || name == e.Quirk {
			return fmt.Errorf("it may hold at most %d cogs, each once", entities.MaxCogs)
		}
	}
	return nil
}

// addEnemy adds an enemy at a point where it fits.
func (w *World) addEnemy(id int, plan enemyPlan, squad string, pos geom.Vec) *entities.Enemy {
	wiring, err := w.trees.wire(w.rules, plan)
	if err != nil { // its tree has no room for the cogs that it should hold
		plan.rewiring = entities.Rewiring{}
		wiring, _ = w.trees.wire(w.rules, plan)
	}
	if squad != "" && w.squads[squad] == nil {
		w.squads[squad] = ai.NewSquad()
	}
	mind := ai.NewAgent(wiring.Profile, wiring.Tree, w.squads[squad], w.random.Uint64())
	e := entities.NewEnemy(arena{w}, id, plan.kind, pos, mind)
	e.Wire(wiring)
	e.Tree = plan.tree
	e.Squad = squad
	i, _ := w.enemyIndex(id)
	w.enemies = slices.Insert(w.enemies, i, e)
	w.colliders.enemies = slices.Insert(w.colliders.enemies, i, w.space.Add(e))
	e.Prev = e.Pos
	clear(w.squadSizes)
	return e
}
