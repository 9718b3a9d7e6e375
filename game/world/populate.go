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
	start, _ := w.surroundings.Walls.NearestFit(w.level.Player.Pos, stats.Radius)
	w.player = entities.NewPlayer(arena{w}, start, stats)
	w.player.Ghost = w.script != ""
	for _, id := range upgrades {
		if err := w.upgrade(id); err != nil {
			return err
		}
	}
	w.addColliders()

	for _, e := range w.level.Enemies {
		if err := w.addLevelEnemy(e); err != nil {
			return fmt.Errorf("enemy %d: %w", e.ID, err)
		}
	}
	return nil
}

// addColliders gives each entity a collider.
func (w *World) addColliders() {
	w.colliders.player = w.space.Add(w.player)
	for _, b := range w.barrels {
		w.colliders.barrels = append(w.colliders.barrels, w.space.Add(b))
	}
	for _, e := range w.enemies {
		c := w.space.Add(e)
		c.ResetCrowd(e.Mind.Velocity())
		w.colliders.enemies = append(w.colliders.enemies, c)
	}
}

// addLevelEnemy adds one of the level's enemies.
func (w *World) addLevelEnemy(e levels.Enemy) error {
	kind := w.rules.Kind(e.Kind)
	if kind == nil {
		return fmt.Errorf("unknown kind %q", e.Kind)
	}
	p := w.sharedProfile(kind, e.Hunt, e.Facing)
	if len(e.Patrol.Points) > 0 || cmp.Or(e.Speed, e.Sight, e.FOV, e.Leash, e.Range, e.Cooldown) != nil {
		p = w.customProfile(*p, e)
	}
	added := w.addEnemy(e.ID, kind, p, e.Tree, e.Squad, e.Pos)
	if added == nil {
		return fmt.Errorf("the level has no room for a %s", kind.Name)
	}
	return nil
}

// addEnemy puts an enemy as near to pos as it fits, and returns nil if it fits nowhere.
func (w *World) addEnemy(id int, kind *entities.Kind, p *ai.Profile, tree, squad string, pos geom.Vec) *entities.Enemy {
	pos, ok := w.surroundings.Walls.NearestFit(pos, kind.Radius)
	if !ok {
		return nil
	}
	if tree == "" {
		tree = kind.Tree
	}
	if squad != "" && w.squads[squad] == nil {
		w.squads[squad] = ai.NewSquad()
	}
	mind := ai.NewAgent(p, w.trees.compiled[tree], w.squads[squad], w.random.Uint64())
	e := entities.NewEnemy(arena{w}, id, kind, pos, mind)
	e.Tree, e.Squad = tree, squad
	i, _ := w.enemyIndex(id)
	w.enemies = slices.Insert(w.enemies, i, e)
	w.colliders.enemies = slices.Insert(w.colliders.enemies, i, w.space.Add(e))
	e.Prev = e.Pos
	clear(w.squadSizes)
	return e
}
