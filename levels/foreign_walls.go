package levels

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// foreignWalls finds the walls of a map that was made for another game.
type foreignWalls struct {
	*builder
	classDefaults func() map[string]tiled.Properties
	raster        rasterizer

	sources  []*wallSource // in the order they were found
	bySource map[string]*wallSource

	// What has been worked out already.
	layerMarks  map[*tiled.Layer]wallMark
	classMarks  map[string]wallMark
	objectMarks map[*tiled.Object]wallMark // of objects and templates
	tileMarks   map[tileKey]wallMark
	tileShapes  map[*tiled.Tile][]shape
}

// wallSource is one way in which the map marks walls, with the tiles that it marks.
type wallSource struct {
	wallMark
	tiles []int32 // row × the map's width + column
}

// addForeignWalls adds the walls that are marked as other games do it, says
// which marks it took, and reports whether it found a wall.
func (b *builder) addForeignWalls() (hasWalls bool) {
	f := &foreignWalls{
		builder:       b,
		classDefaults: sync.OnceValue(func() map[string]tiled.Properties { return b.ClassDefaults(b.source) }),
		bySource:      map[string]*wallSource{},
		layerMarks:    map[*tiled.Layer]wallMark{},
		classMarks:    map[string]wallMark{},
		objectMarks:   map[*tiled.Object]wallMark{},
		tileMarks:     map[tileKey]wallMark{},
		tileShapes:    map[*tiled.Tile][]shape{},
	}
	for _, l := range b.source.Layers {
		f.findOnTileLayer(l)
	}
	for _, o := range b.objects {
		f.findOnObject(o)
	}
	if f.raster.exhausted() {
		b.Warnf(b.source.Place, "the map's collision shapes are too many or too large, and some of them were left out")
	}
	return f.apply()
}

// apply puts each source's walls into the grid. It leaves out a source that would cover
// all the floor, as when every tile of a tileset has a collision shape.
func (f *foreignWalls) apply() (hasWalls bool) {
	grid := f.level.Grid
	width, height := grid.Size()
	floor := 0
	for i := range width * height {
		if grid.Free(i%width, i/width) {
			floor++
		}
	}
	for _, source := range f.sources {
		slices.Sort(source.tiles)
		marked := slices.Compact(source.tiles)
		count := len(marked)
		added := slices.DeleteFunc(marked, func(i int32) bool { return !grid.Free(int(i)%width, int(i)/width) })
		if len(added) == floor {
			f.Warnf(source.at, "%s is not taken for walls, since that would leave no floor", source.source)
			continue
		}
		for _, i := range added {
			grid.Set(int(i)%width, int(i)/width, geom.Wall)
		}
		floor -= len(added)
		hasWalls = true
		f.Warnf(source.at, `took the walls from %s (%d of the map's tiles), since no tile is on a layer "walls" or has the property "solid"`,
			source.source, count)
	}
	return hasWalls
}

// add notes that a mark makes a wall of a tile. Our own pits stay pits.
func (f *foreignWalls) add(mark wallMark, tile image.Point) {
	if !f.level.Grid.Free(tile.X, tile.Y) {
		return
	}
	source := f.bySource[mark.source]
	if source == nil {
		source = &wallSource{wallMark: mark}
		f.bySource[mark.source] = source
		f.sources = append(f.sources, source)
	}
	width, _ := f.level.Grid.Size()
	source.tiles = append(source.tiles, int32(tile.Y*width+tile.X))
}

// footprint is the walls that one tile of a tile layer makes, relative to its cell.
type footprint struct {
	mark  wallMark
	tiles []image.Point
}

func (f *foreignWalls) findOnTileLayer(l *tiled.Layer) {
	ofLayer := f.markOfLayer(l)
	if ofLayer.isSet && !ofLayer.isWall {
		return
	}
	footprints := map[tiled.GID]footprint{}
	for at, gid := range f.source.Tiles(l) {
		if ofLayer.isWall {
			f.add(ofLayer, at)
			continue
		}
		walls, ok := footprints[gid]
		if !ok {
			walls = f.footprintOf(gid)
			footprints[gid] = walls
		}
		if f.raster.spend(len(walls.tiles)) {
			for _, offset := range walls.tiles {
				f.add(walls.mark, at.Add(offset))
			}
		}
	}
}

func (f *foreignWalls) footprintOf(gid tiled.GID) footprint {
	set, id := f.source.Tilesets.Find(gid)
	if set == nil {
		return footprint{}
	}
	mark := f.markOfTile(set, id)
	switch {
	case mark.isWall:
		return footprint{mark, []image.Point{{}}}
	case mark.isSet || len(f.shapesOf(set, id)) == 0:
		return footprint{}
	}
	const maxOverhang = 64 // tiles from its cell
	nearCell := image.Rect(-maxOverhang, -maxOverhang, maxOverhang, maxOverhang)
	walls := footprint{mark: markOfShapes(set.Tiles[id])}
	stamp := f.level.Art.stampCell(Stamp{}, gid, geom.V(0, 1))
	for _, s := range f.shapesOf(set, id) {
		f.raster.cover(s.on(stamp), nearCell, func(tile image.Point) {
			walls.tiles = append(walls.tiles, tile)
		})
	}
	return walls
}

func (f *foreignWalls) findOnObject(o *object) {
	if isOurClass(o.Class) || o.referenced || o.Shape == tiled.Point || o.Text != "" {
		return
	}
	mark := cmp.Or(f.markOfObject(o.Object), f.markOfLayer(o.layer), f.markOfClass(o.Class, o.Place))
	if !mark.isSet && saysWall(o.Name) {
		mark = wallMark{isSet: true, isWall: true, at: o.Place, source: "the names of objects"}
	}
	if o.Tileset != nil {
		mark = cmp.Or(mark, f.markOfTile(o.Tileset, o.Tile))
	}
	shapes := []shape{shapeOf(o.Object, o.outline)}
	stamp, isTile := f.level.Art.stampObject(Stamp{}, o.layer, o.Object)
	if isTile && len(f.shapesOf(o.Tileset, o.Tile)) > 0 {
		mark = cmp.Or(mark, markOfShapes(o.TileInfo()))
		shapes = nil
		for _, s := range f.shapesOf(o.Tileset, o.Tile) {
			if f.raster.spend(len(s.points)) {
				shapes = append(shapes, s.on(stamp))
			}
		}
	}
	if !mark.isWall {
		return
	}
	o.isWall = true
	for _, s := range shapes {
		f.raster.cover(s, image.Rectangle{Max: f.source.Bounds.Size()}, func(tile image.Point) { f.add(mark, tile) })
	}
}

// markOfLayer returns the mark of a layer, or else of the groups that it is in.
func (f *foreignWalls) markOfLayer(l *tiled.Layer) wallMark {
	if l == nil {
		return wallMark{}
	}
	mark, ok := f.layerMarks[l]
	if !ok {
		mark = cmp.Or(
			markOfProperties("the layer property", l.Properties),
			markOfName("the layer", l.Name, l.Place),
			f.markOfClass(l.Class, l.Place),
			f.markOfLayer(l.Group),
		)
		f.layerMarks[l] = mark
	}
	return mark
}

// markOfObject returns the mark of an object's properties, or else of its template's.
func (f *foreignWalls) markOfObject(o *tiled.Object) wallMark {
	if o == nil {
		return wallMark{}
	}
	mark, ok := f.objectMarks[o]
	if !ok {
		mark = cmp.Or(markOfProperties("the object property", o.Properties), f.markOfObject(o.Template))
		f.objectMarks[o] = mark
	}
	return mark
}

// markOfClass returns the mark of a class's defaults in the Tiled project, or else of its name. At is where it is used.
func (f *foreignWalls) markOfClass(class string, at tiled.Place) wallMark {
	if class == "" || isOurClass(class) {
		return wallMark{}
	}
	mark, ok := f.classMarks[tiled.Fold(class)]
	if !ok {
		// A member that was left empty is only declared, unlike a property that was added to a tile.
		defaults := maps.Clone(f.classDefaults()[tiled.Fold(class)])
		maps.DeleteFunc(defaults, func(_ string, p tiled.Property) bool { return p.Value == "" })
		mark = markOfProperties("the default of", defaults)
		if mark.isSet {
			mark.source = fmt.Sprintf("the class %s, by %s in %s", tiled.Quote(class), mark.source, mark.at.File)
			mark.at = at
		}
		mark = cmp.Or(mark, markOfName("the class", class, at))
		f.classMarks[tiled.Fold(class)] = mark
	}
	return mark
}

// markOfTile returns the mark of a tile's properties, or else of its class, or else of its tileset.
func (f *foreignWalls) markOfTile(set *tiled.Tileset, id int) wallMark {
	const wholeTileset = -1
	t := set.Tiles[id]
	if t == nil {
		id = wholeTileset
	}
	mark, ok := f.tileMarks[tileKey{set, id}]
	if ok {
		return mark
	}
	if t != nil {
		mark = cmp.Or(
			markOfProperties("the tile property", t.Properties),
			f.markOfClass(t.Class, t.Place),
			f.markOfTile(set, wholeTileset),
		)
	} else {
		mark = markOfProperties("the tileset property", set.Properties)
		if saysCollision(set.Name) {
			mark = cmp.Or(mark, markOfName("the tileset", set.Name, set.Place))
		}
	}
	f.tileMarks[tileKey{set, id}] = mark
	return mark
}

func markOfShapes(t *tiled.Tile) wallMark {
	return wallMark{isSet: true, isWall: true, at: t.Place, source: "the tiles' collision shapes"}
}

// shapesOf returns a tile's collision shapes, in fractions of its picture's size.
func (f *foreignWalls) shapesOf(set *tiled.Tileset, id int) []shape {
	t := set.Tiles[id]
	_, picture := set.Picture(id)
	if t == nil || picture.Empty() {
		return nil
	}
	shapes, ok := f.tileShapes[t]
	if ok {
		return shapes
	}
	for _, o := range f.CollisionShapes(t) {
		mark := markOfProperties("", o.Properties)
		if o.Shape == tiled.Point || mark.isSet && !mark.isWall {
			continue
		}
		outline := o.Outline()
		for i, p := range outline {
			outline[i] = geom.V(p.X/float64(picture.Dx()), p.Y/float64(picture.Dy()))
		}
		shapes = append(shapes, shapeOf(o, outline))
	}
	f.tileShapes[t] = shapes
	return shapes
}
