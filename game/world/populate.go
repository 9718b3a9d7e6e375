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
	w.layFixtures()

	stats := w.rules.Player
	stats.Health += w.difficulty.Health
	start, _ := w.around.Walls.NearestFit(w.level.Player.Pos, stats.Radius)
	w.player = entities.NewPlayer(arena{w}, start, stats)
	w.player.Ghost = w.script != ""
	for _, id := range upgrades {
		if err := w.upgrade(id); err != nil {
			return err
		}
	}
	w.seat()

	for _, e := range w.level.Enemies {
		if err := w.place(e); err != nil {
			return fmt.Errorf("enemy %d: %w", e.ID, err)
		}
	}
	return nil
}

// layFixtures makes the grids agree with the doors and barrels. They may overlap,
// so it lays them all afresh, and the result depends on nothing that went before.
// Paths lead through a door that opens for anyone.
func (w *World) layFixtures() {
	want := map[[2]int][2]geom.Cell{} // by tile: for the walls, and for the paths
	raise := func(x, y int, wall, path geom.Cell) {
		floor, was := w.level.Grid.At(x, y), want[[2]int{x, y}]
		want[[2]int{x, y}] = [2]geom.Cell{max(floor, was[0], wall), max(floor, was[1], path)}
	}
	for _, b := range w.level.Barrels {
		x, y := b.Pos.Tile()
		raise(x, y, geom.Floor, geom.Floor)
	}
	for _, b := range w.barrels {
		x, y := b.Pos.Tile()
		raise(x, y, geom.Floor, geom.Pit)
	}
	for _, d := range w.doors {
		wall, path := geom.Floor, geom.Floor
		if !d.Open {
			if wall = geom.Wall; d.Opens == levels.Key || d.Opens == levels.Cleared {
				path = geom.Wall
			}
		}
		for x, y := range d.Area.Tiles {
			raise(x, y, wall, path)
		}
	}
	for tile, cells := range want {
		w.around.Walls.Set(tile[0], tile[1], cells[0])
		w.around.Paths.Set(tile[0], tile[1], cells[1])
	}
}

// seat gives each entity a collider.
func (w *World) seat() {
	w.bodies.player = w.space.Add(w.player)
	for _, b := range w.barrels {
		w.bodies.barrels = append(w.bodies.barrels, w.space.Add(b))
	}
	for _, e := range w.enemies {
		c := w.space.Add(e)
		c.Head(e.Mind.Velocity())
		w.bodies.enemies = append(w.bodies.enemies, c)
	}
}

// place adds one of the level's enemies.
func (w *World) place(e levels.Enemy) error {
	kind := w.rules.Kind(e.Kind)
	if kind == nil {
		return fmt.Errorf("unknown kind %q", e.Kind)
	}
	p := w.usualProfile(kind, e.Hunt, e.Facing)
	if len(e.Patrol.Points) > 0 || cmp.Or(e.Speed, e.Sight, e.FOV, e.Leash, e.Range, e.Cooldown) != nil {
		p = w.tailor(*p, e)
	}
	if w.add(e.ID, kind, p, e.Tree, e.Squad, e.Pos) == nil {
		return fmt.Errorf("the level has no room for a %s", kind.Name)
	}
	return nil
}

// add puts an enemy as near to pos as it fits, and returns nil if it fits nowhere.
func (w *World) add(id int, kind *entities.Kind, p *ai.Profile, tree, squad string, pos geom.Vec) *entities.Enemy {
	pos, ok := w.around.Walls.NearestFit(pos, kind.Radius)
	if !ok {
		return nil
	}
	if tree == "" {
		tree = kind.Tree
	}
	if squad != "" && w.squads[squad] == nil {
		w.squads[squad] = ai.NewSquad()
	}
	e := entities.NewEnemy(arena{w}, id, kind, pos, ai.NewAgent(p, w.forest.trees[tree], w.squads[squad], w.random.Uint64()))
	e.Tree, e.Squad = tree, squad
	i, _ := w.enemyIndex(id)
	w.enemies = slices.Insert(w.enemies, i, e)
	w.bodies.enemies = slices.Insert(w.bodies.enemies, i, w.space.Add(e))
	e.Prev = e.Pos
	clear(w.roll)
	return e
}
