package levels

import (
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// Drawn reports whether the artwork shows what the tile at column x and row y is made of.
// Where it doesn't, a plain floor, wall or pit should be drawn, so that no wall is invisible.
func (a *Art) Drawn(x, y int) bool {
	size := a.source.Bounds.Size()
	return x >= 0 && y >= 0 && x < size.X && y < size.Y && a.drawn()[y*size.X+x]
}

// look is what the visible layers put on one tile.
type look struct {
	top  tiled.GID // the highest tile with a picture
	own  bool      // a tile that makes it a wall or a pit has a picture
	lost bool      // such a tile's picture is missing
}

func findDrawn(m *tiled.Map, grid *geom.Grid, cells map[*tiled.Tile]geom.Cell) []bool {
	w, _ := grid.Size()
	looks := findLooks(m, grid, cells)
	isFloor := func(i int) bool { return grid.Free(i%w, i/w) }

	// A hidden layer of walls may be a mask over walls that other layers paint, or the
	// designer may have left it hidden by mistake. Then most of them look like floor.
	onFloor := map[tiled.GID]bool{}
	for i, l := range looks {
		if isFloor(i) && !onFloor[l.top] {
			onFloor[l.top] = true
		}
	}
	masked, likeFloor := 0, 0
	for i, l := range looks {
		if !isFloor(i) && !l.own && l.top != 0 {
			masked++
			if onFloor[l.top] {
				likeFloor++
			}
		}
	}
	isMask := 4*likeFloor < 3*masked
	hasBackdrop := slices.ContainsFunc(m.Layers, func(l *tiled.Layer) bool { return l.Shows() && l.Image != nil && l.Image.Data != nil })

	drawn := make([]bool, len(looks))
	for i, l := range looks {
		switch {
		case l.own || l.lost:
			drawn[i] = l.own
		case l.top == 0:
			drawn[i] = hasBackdrop
		default:
			drawn[i] = isFloor(i) || isMask
		}
	}
	return drawn
}

func findLooks(m *tiled.Map, grid *geom.Grid, cells map[*tiled.Tile]geom.Cell) []look {
	w, h := grid.Size()
	looks := make([]look, w*h)
	for _, layer := range m.Layers {
		if !layer.Shows() {
			continue
		}
		least := layerCell(layer)
		var last tiled.GID
		var cell geom.Cell
		var hasPicture bool
		for at, gid := range m.Tiles(layer) {
			if !grid.Has(at.X, at.Y) {
				continue
			}
			if gid != last {
				last, cell, hasPicture = gid, least, false
				if set, id := m.Tilesets.Find(gid); set != nil {
					img, _ := set.Picture(id)
					cell, hasPicture = max(least, cells[set.Tiles[id]]), img != nil && img.Data != nil
				}
			}
			l := &looks[at.Y*w+at.X]
			if hasPicture {
				l.top = gid
			}
			if cell != geom.Floor && cell == grid.At(at.X, at.Y) {
				l.own, l.lost = l.own || hasPicture, l.lost || !hasPicture
			}
		}
	}
	return looks
}
