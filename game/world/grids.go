package world

import (
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// fixtureCells are what doors and barrels make of the tiles that they are on.
type fixtureCells map[tile]cells

type tile struct{ x, y int }

// cells are one tile in the grid of walls and in the grid of paths.
type cells struct{ wall, path geom.Cell }

// updateGrids makes the grid of walls and the grid of paths agree with the doors and barrels.
func (w *World) updateGrids() {
	for t, c := range w.findFixtureCells(nil) {
		w.surroundings.Walls.Set(t.x, t.y, c.wall)
		w.surroundings.Paths.Set(t.x, t.y, c.path)
	}
}

// findFixtureCells returns the cells of every door and barrel, as if the door flipped, unless it is nil,
// had moved. These may overlap, so it works out all of them afresh, and the result
// depends on nothing that went before. It lasts until the next call.
func (w *World) findFixtureCells(flipped *Door) fixtureCells {
	if w.fixtureCells == nil {
		w.fixtureCells = fixtureCells{}
	}
	want := w.fixtureCells
	for t := range want {
		floor := w.level.Grid.At(t.x, t.y)
		want[t] = cells{wall: floor, path: floor} // so that the tile of a barrel that has burst is cleared
	}
	// Of all that is on a tile, the most solid counts.
	cover := func(x, y int, with cells) {
		floor := w.level.Grid.At(x, y)
		was := want[tile{x, y}]
		want[tile{x, y}] = cells{wall: max(floor, was.wall, with.wall), path: max(floor, was.path, with.path)}
	}
	for _, b := range w.barrels {
		x, y := b.Pos.Tile()
		cover(x, y, cells{wall: geom.Floor, path: geom.Pit})
	}
	for i := range w.doors {
		d := &w.doors[i]
		shut := d.Open == (d == flipped)
		door := cells{wall: geom.Floor, path: geom.Floor}
		if shut {
			door.wall = geom.Wall
		}
		// Paths lead through a door that opens for anyone.
		if shut && (d.Opens == levels.Key || d.Opens == levels.Cleared || d.Opens == levels.Kin) {
			door.path = geom.Wall
		}
		for x, y := range d.Area.Tiles {
			cover(x, y, door)
		}
	}
	return want
}
