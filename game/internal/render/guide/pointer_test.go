package guide

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestPointersLeadToWhatTheLevelWantsNext(t *testing.T) {
	const drawing = `
		###########
		#P..#.g#..#
		#...#..#.E#
		#.........#
		###########`
	gate := geom.TileRect(7, 3)
	key := levels.Pickup{Pos: geom.TileCentre(3, 1), Item: levels.KeyItem}
	for name, c := range map[string]struct {
		lock levels.Lock
		keys int
		want geom.Vec
	}{
		"the exit":                       {levels.Near, 0, geom.TileCentre(9, 2)},
		"the key to a locked door":       {levels.Key, 0, key.Pos},
		"the door, once the key is held": {levels.Key, 1, geom.TileCentre(6, 3)},
		"the enemy that seals a door":    {levels.Cleared, 0, geom.TileCentre(6, 1)},
	} {
		level := scenetest.Level(drawing)
		level.Doors = []levels.Door{{Area: gate, Opens: c.lock}}
		if c.lock == levels.Key && c.keys == 0 {
			level.Pickups = []levels.Pickup{key}
		}
		w := scenetest.World(t, level)
		w.Player().Keys = c.keys
		if got := findGoals(w); len(got) != 1 || got[0].at != c.want {
			t.Errorf("%s: got %+v, want one goal at %v", name, got, c.want)
		}
	}
}

func TestPointersLeadToTheNearestOnFoot(t *testing.T) {
	const drawing = `
		#########
		#.#P....#
		#.#####.#
		#.......#
		#########`
	behindTheWall := geom.TileCentre(1, 1)
	downTheHall := geom.TileCentre(7, 1)
	keys := scenetest.Level(drawing)
	exits := scenetest.Level(drawing)
	for _, at := range []geom.Vec{behindTheWall, downTheHall} {
		keys.Pickups = append(keys.Pickups, levels.Pickup{Pos: at, Item: levels.KeyItem})
		exits.Exits = append(exits.Exits, geom.Square(at, 0.5))
	}
	for name, level := range map[string]*levels.Level{"keys": keys, "exits": exits} {
		got := findGoals(scenetest.World(t, level))
		if len(got) != 1 || got[0].at != downTheHall {
			t.Errorf("%s: got %+v, want one goal at %v", name, got, downTheHall)
		}
	}
}
