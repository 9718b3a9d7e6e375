package world

import "github.com/rimefall/rimefall/levels/geom"

// tileSet is a set of a grid's tiles.
type tileSet struct {
	width int
	tiles []bool // nil for the empty set
}

func newTileSet(grid *geom.Grid, areas []geom.Rect) tileSet {
	if len(areas) == 0 {
		return tileSet{}
	}
	w, h := grid.Size()
	set := tileSet{width: w, tiles: make([]bool, w*h)}
	whole := geom.Rect{Max: geom.V(float64(w), float64(h))}
	for _, area := range areas {
		onGrid := geom.Rect{Min: whole.Clamp(area.Min), Max: whole.Clamp(area.Max)}
		for x, y := range onGrid.Tiles {
			set.tiles[y*w+x] = true
		}
	}
	return set
}

// has reports whether the tile at pos is in the set. pos must be on the grid, as a body always is.
func (s tileSet) has(pos geom.Vec) bool {
	return s.tiles != nil && s.tiles[int(pos.Y)*s.width+int(pos.X)]
}
