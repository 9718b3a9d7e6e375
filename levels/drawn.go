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

// tileArtwork is what the visible layers put on one tile.
type tileArtwork struct {
	top     tiled.GID // the highest tile with a picture
	own     bool      // a tile that makes it a wall or a pit has a picture
	missing bool      // such a tile's picture is missing
}

func findDrawn(m *tiled.Map, grid *geom.Grid, cells map[*tiled.Tile]geom.Cell) []bool {
	w, _ := grid.Size()
	artwork := findArtwork(m, grid, cells)
	isFloor := func(i int) bool { return grid.Free(i%w, i/w) }

	// Walls with no picture of their own, as on a hidden layer, may be a mask over walls that other
	// layers paint. But if three quarters of them show a tile that the floor has too, nothing paints them.
	onFloor := map[tiled.GID]bool{}
	for i, a := range artwork {
		if isFloor(i) {
			onFloor[a.top] = true
		}
	}
	masked, likeFloor := 0, 0
	for i, a := range artwork {
		if !isFloor(i) && !a.own && a.top != 0 {
			masked++
			if onFloor[a.top] {
				likeFloor++
			}
		}
	}
	isMask := 4*likeFloor < 3*masked
	hasBackdrop := slices.ContainsFunc(m.Layers, func(l *tiled.Layer) bool {
		return l.Visible() && l.Image != nil && l.Image.Data != nil
	})

	drawn := make([]bool, len(artwork))
	for i, a := range artwork {
		switch {
		case a.own || a.missing:
			drawn[i] = a.own
		case a.top == 0:
			drawn[i] = hasBackdrop
		default:
			drawn[i] = isFloor(i) || isMask
		}
	}
	return drawn
}

func findArtwork(m *tiled.Map, grid *geom.Grid, cells map[*tiled.Tile]geom.Cell) []tileArtwork {
	w, h := grid.Size()
	artwork := make([]tileArtwork, w*h)
	for _, layer := range m.Layers {
		if !layer.Visible() {
			continue
		}
		layerMakes := layerCell(layer)
		var last tiled.GID
		var cell geom.Cell
		var hasPicture bool
		for at, gid := range m.Tiles(layer) {
			if !grid.Has(at.X, at.Y) {
				continue
			}
			gid = gid.Tile()
			if gid != last {
				last = gid
				cell = layerMakes
				hasPicture = false
				if set, id := m.Tilesets.Find(gid); set != nil {
					img, _ := set.Picture(id)
					cell = max(layerMakes, cells[set.Tiles[id]])
					hasPicture = img != nil && img.Data != nil
				}
			}
			a := &artwork[at.Y*w+at.X]
			if hasPicture {
				a.top = gid
			}
			if cell != geom.Floor && cell == grid.At(at.X, at.Y) {
				a.own = a.own || hasPicture
				a.missing = a.missing || !hasPicture
			}
		}
	}
	return artwork
}
