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
	return w.addEnemy(e.ID, kind, p, e.Tree, e.Squad, pos)
}

// addEnemy adds an enemy at a point where it fits.
func (w *World) addEnemy(id int, kind *entities.Kind, p *ai.Profile, tree, squad string, pos geom.Vec) *entities.Enemy {
	if tree == "" {
		tree = kind.Tree
	}
	if squad != "" && w.squads[squad] == nil {
		w.squads[squad] = ai.NewSquad()
	}
	mind := ai.NewAgent(p, w.trees.compiled[tree], w.squads[squad], w.random.Uint64())
	e := entities.NewEnemy(arena{w}, id, kind, pos, mind)
	e.Tree = tree
	e.Squad = squad
	i, _ := w.enemyIndex(id)
	w.enemies = slices.Insert(w.enemies, i, e)
	w.colliders.enemies = slices.Insert(w.colliders.enemies, i, w.space.Add(e))
	e.Prev = e.Pos
	clear(w.squadSizes)
	return e
}
