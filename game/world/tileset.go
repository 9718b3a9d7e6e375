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

// has reports whether the tile at pos is in the set. None off the grid is.
func (s tileSet) has(pos geom.Vec) bool {
	if s.tiles == nil {
		return false
	}
	x, y := pos.Tile()
	i := y*s.width + x
	return uint(x) < uint(s.width) && uint(i) < uint(len(s.tiles)) && s.tiles[i]
}
