package world

import (
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// updateGrids makes the grid of walls and the grid of paths agree with the doors and
// barrels. These may overlap, so it sets the tiles of all of them afresh, and the
// result depends on nothing that went before.
func (w *World) updateGrids() {
	type tile struct{ x, y int }
	type cells struct{ wall, path geom.Cell }
	want := map[tile]cells{}
	// Of all that is on a tile, the most solid counts.
	cover := func(x, y int, with cells) {
		floor := w.level.Grid.At(x, y)
		was := want[tile{x, y}]
		want[tile{x, y}] = cells{wall: max(floor, was.wall, with.wall), path: max(floor, was.path, with.path)}
	}
	for _, b := range w.level.Barrels { // so that the tile of one that has burst is cleared
		x, y := b.Pos.Tile()
		cover(x, y, cells{wall: geom.Floor, path: geom.Floor})
	}
	for _, b := range w.barrels {
		x, y := b.Pos.Tile()
		cover(x, y, cells{wall: geom.Floor, path: geom.Pit})
	}
	for _, d := range w.doors {
		door := cells{wall: geom.Floor, path: geom.Floor}
		if !d.Open {
			door.wall = geom.Wall
		}
		// Paths lead through a door that opens for anyone.
		if !d.Open && (d.Opens == levels.Key || d.Opens == levels.Cleared) {
			door.path = geom.Wall
		}
		for x, y := range d.Area.Tiles {
			cover(x, y, door)
		}
	}
	for t, c := range want {
		w.surroundings.Walls.Set(t.x, t.y, c.wall)
		w.surroundings.Paths.Set(t.x, t.y, c.path)
	}
}
