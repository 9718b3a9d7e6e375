package levels

import (
	"maps"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// buildGrid finds the walls and pits that are marked our way, and reports whether there is a wall.
// Hidden layers count: hiding one is only a help while editing.
func (b *builder) buildGrid() (hasWalls bool) {
	m := b.source
	b.level.Grid = geom.NewGrid(m.Bounds.Dx(), m.Bounds.Dy())
	b.WithErrorsAsWarnings(b.readTileProperties) // a tileset made for another game may have a "light" of its own
	for _, l := range m.Layers {
		hasWalls = b.addWalls(l) || hasWalls
	}
	return hasWalls
}

// warnOfNoWalls says how to mark walls, or points at a layer that was probably meant to hold them.
func (b *builder) warnOfNoWalls() {
	for _, l := range b.source.Layers {
		_, isTypo := closestName(l.Name, []string{"walls"})
		if isTypo && !l.Named("walls") && l.Chunks != nil {
			b.Warnf(l.Place, `the map has no walls, and layer %s is only drawn; did you mean "walls"?`, tiled.Quote(l.Name))
			return
		}
	}
	b.Warnf(b.source.Place, `the map has no walls; paint them on a layer named "walls", or give their tiles the property "solid"`)
}

// findFloor prepares the search for free tiles, once all walls are known.
func (b *builder) findFloor() {
	b.floor = newFloorFinder(b.level.Grid)
	if _, ok := b.floor.nearest(geom.Vec{}); !ok {
		b.Errorf(b.source.Place, "the map has no floor to stand on: every tile is a wall or a pit")
	}
}

// readTileProperties notes what tiles are made of, and how they glow.
func (b *builder) readTileProperties() {
	b.cells = map[*tiled.Tile]geom.Cell{}
	seen := map[*tiled.Tileset]bool{}
	for _, s := range b.source.Tilesets {
		if seen[s.Tileset] {
			continue
		}
		seen[s.Tileset] = true
		for _, id := range slices.Sorted(maps.Keys(s.Tiles)) {
			t := s.Tiles[id]
			// A property that was added and left empty is meant as a mark.
			if p, ok := t.Properties["pit"]; ok && b.Bool(p, true) {
				b.cells[t] = geom.Pit
			}
			if p, ok := t.Properties["solid"]; ok && b.Bool(p, true) {
				b.cells[t] = geom.Wall
			}
			b.readLight(t)
			if !isOurClass(t.Class) {
				b.warnOfTypos(t.Properties, "tile", []string{"solid", "pit", "light", "light_radius"})
			}
		}
	}
}

// layerCell returns what a layer's name makes of all its tiles.
func layerCell(l *tiled.Layer) geom.Cell {
	switch {
	case l.Named("walls"):
		return geom.Wall
	case l.Named("pits"):
		return geom.Pit
	}
	return geom.Floor
}

// addWalls adds a layer's walls and pits to the grid, and reports whether it has a wall.
func (b *builder) addWalls(l *tiled.Layer) (hasWalls bool) {
	grid := b.level.Grid
	layerMakes := layerCell(l)
	warned := false
	var last tiled.GID // tiles come in runs, so remember the last one's cell
	var cell geom.Cell
	for at, gid := range b.source.Tiles(l) {
		if gid != last {
			last = gid
			cell = layerMakes
			set, id := b.source.Tilesets.Find(gid)
			if set != nil {
				cell = max(layerMakes, b.cells[set.Tiles[id]])
			}
			if !warned && !hasTile(set, id) {
				warned = true
				b.Warnf(l.Place, "layer %s: tile %d at (%d, %d) is in none of the tilesets; plain floor or wall is drawn instead",
					tiled.Quote(l.Name), gid.Tile(), at.X, at.Y)
			}
		}
		grid.Set(at.X, at.Y, max(cell, grid.At(at.X, at.Y)))
		hasWalls = hasWalls || cell == geom.Wall
	}
	return hasWalls
}

// hasTile reports whether a tileset has a tile. A broken tileset counts as having
// all of them, since it has been reported already.
func hasTile(set *tiled.Tileset, id int) bool {
	if set == nil {
		return false
	}
	img, _ := set.Picture(id)
	return img != nil || set.Broken
}
