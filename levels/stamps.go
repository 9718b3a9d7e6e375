package levels

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// artLayer is a visible layer.
type artLayer struct {
	*tiled.Layer
	base    Stamp   // what all of its stamps share
	objects []Stamp // its decorations, in the order they are drawn
	picture *Tile   // of an image layer
}

func (b *builder) buildArt() {
	m := b.source
	a := &Art{
		Background: m.Background,
		source:     m,
		lights:     b.lights,
		tiles:      map[tileKey]*Tile{},
		images:     map[*tiled.Image]*Image{},
	}
	for _, s := range m.Tilesets {
		side := float64(max(s.Largest.X, s.Largest.Y)) // a tile may be turned
		over := a.scale(geom.V(side+math.Abs(s.Offset.X), side+math.Abs(s.Offset.Y)))
		a.overhang = geom.V(max(a.overhang.X, over.X), max(a.overhang.Y, over.Y))
	}
	for _, source := range m.Layers {
		if !source.Visible() {
			continue
		}
		l := artLayer{Layer: source, base: Stamp{Overhead: source.Named("overhead")}}
		for i, factor := range source.Tint {
			l.base.Tint[i] = float32(factor)
		}
		if img := a.image(source.Image); img != nil && !(image.Rectangle{Max: source.Image.Size}).Empty() {
			l.picture = &Tile{Frames: []Frame{{Image: img, Area: image.Rectangle{Max: source.Image.Size}}}}
		}
		l.objects = a.decorations(l)
		a.layers = append(a.layers, l)
	}
	grid, cells := b.level.Grid, b.cells
	a.drawn = sync.OnceValue(func() []bool { return findDrawn(a.source, grid, cells) })
	b.level.Art = a
}

// scale converts a length from the map's pixels to tiles.
func (a *Art) scale(v geom.Vec) geom.Vec {
	return geom.V(v.X/a.source.TileSize.X, v.Y/a.source.TileSize.Y)
}

// decorations returns a layer's tile objects, except those of our classes, which the game draws itself.
func (a *Art) decorations(l artLayer) (stamps []Stamp) {
	objects := slices.Clone(l.Objects)
	if !l.ByIndex {
		slices.SortStableFunc(objects, func(p, q *tiled.Object) int { return cmp.Compare(p.Pos.Y, q.Pos.Y) })
	}
	for _, o := range objects {
		if isOurClass(o.Class) || o.Hidden {
			continue
		}
		if s, ok := a.stampObject(l.base, l.Layer, o); ok {
			stamps = append(stamps, s)
		}
	}
	return stamps
}

// stampObject returns the stamp of a tile object, and false for any other object.
func (a *Art) stampObject(s Stamp, l *tiled.Layer, o *tiled.Object) (Stamp, bool) {
	if o.Tileset == nil || o.Shape != tiled.Box {
		return s, false
	}
	_, area := o.Tileset.Picture(o.Tile)
	if area.Empty() {
		return s, false
	}
	size, offset := fit(o.Tileset, area, o.Size)
	s.Tile = a.tile(o.Tileset, o.Tile)
	s.Tint[3] *= float32(o.Opacity)
	s.Origin = inTiles(a.source, l, o.Outline()[0].Add(offset.Rotate(o.Rotation)))
	s.Right = a.scale(geom.V(size.X, 0).Rotate(o.Rotation))
	s.Down = a.scale(geom.V(0, size.Y).Rotate(o.Rotation))
	return s.flipped(o.Flips &^ tiled.FlipDiagonal), true
}

// fit returns the size at which a picture fills a box, and its offset from the box's corner.
func fit(set *tiled.Tileset, picture image.Rectangle, box geom.Vec) (size, offset geom.Vec) {
	w, h := float64(picture.Dx()), float64(picture.Dy())
	x, y := box.X/w, box.Y/h
	if set.KeepShape {
		x, y = min(x, y), min(x, y)
	}
	size = geom.V(float64(w*x), float64(h*y))
	return size, box.Sub(size).Scale(0.5).Add(geom.V(float64(set.Offset.X*x), float64(set.Offset.Y*y)))
}

// flipped returns s with its picture flipped within the same area.
func (s Stamp) flipped(flags tiled.GID) Stamp {
	if flags&tiled.FlipX != 0 {
		s.Origin, s.Right = s.Origin.Add(s.Right), s.Right.Scale(-1)
	}
	if flags&tiled.FlipY != 0 {
		s.Origin, s.Down = s.Origin.Add(s.Down), s.Down.Scale(-1)
	}
	if flags&tiled.FlipDiagonal != 0 {
		s.Right, s.Down = s.Down, s.Right
	}
	return s
}

// Stamps yields what shows in an area, in the order it is drawn.
func (a *Art) Stamps(area geom.Rect) iter.Seq[Stamp] {
	return func(yield func(Stamp) bool) {
		yieldIfInArea := func(s Stamp) bool {
			r := s.Bounds()
			outside := r.Max.X <= area.Min.X || r.Min.X >= area.Max.X || r.Max.Y <= area.Min.Y || r.Min.Y >= area.Max.Y
			return outside || yield(s)
		}
		for _, l := range a.layers {
			if !a.stampTiles(l, area, yieldIfInArea) || !a.stampPicture(l, area, yieldIfInArea) {
				return
			}
			for _, s := range l.objects {
				if !yieldIfInArea(s) {
					return
				}
			}
		}
	}
}

func (a *Art) stampTiles(l artLayer, area geom.Rect, yield func(Stamp) bool) bool {
	corner := inTiles(a.source, l.Layer, geom.Vec{})
	from := area.Min.Sub(corner).Sub(a.overhang)
	to := area.Max.Sub(corner).Add(a.overhang)
	whole := func(x float64) int { return int(math.Floor(min(max(x, -2e9), 2e9))) }
	window := image.Rect(whole(from.X), whole(from.Y), whole(to.X)+1, whole(to.Y)+1)

	// Tiles larger than their cells overlap, so the order matters, and it runs across the chunks.
	type cell struct {
		x, y int
		gid  tiled.GID
	}
	var cells []cell
	for _, c := range l.Chunks {
		part := c.Area.Intersect(window)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for i, gid := range c.Row(y)[part.Min.X-c.Area.Min.X:][:part.Dx()] {
				if gid.Tile() != 0 {
					cells = append(cells, cell{part.Min.X + i, y, gid})
				}
			}
		}
	}
	slices.SortFunc(cells, func(p, q cell) int {
		if a.source.Leftward {
			p.x, q.x = q.x, p.x
		}
		if a.source.Upward {
			p.y, q.y = q.y, p.y
		}
		return cmp.Or(cmp.Compare(p.y, q.y), cmp.Compare(p.x, q.x))
	})
	for _, c := range cells {
		if !yield(a.stampCell(l.base, c.gid, corner.Add(geom.V(float64(c.x), float64(c.y+1))))) {
			return false
		}
	}
	return true
}

// stampCell returns the stamp of a tile, aligned with the bottom left corner of its cell.
func (a *Art) stampCell(s Stamp, gid tiled.GID, bottomLeft geom.Vec) Stamp {
	set, id := a.source.Tilesets.Find(gid)
	s.Tile = a.tile(set, id)
	box, size := a.source.TileSize, a.source.TileSize
	var offset geom.Vec
	if first := s.Frames[0]; first.Image != nil && !first.Area.Empty() {
		if !set.FitGrid {
			box = geom.V(float64(first.Area.Dx()), float64(first.Area.Dy()))
		}
		size, offset = fit(set, first.Area, box)
	}
	if gid&tiled.FlipDiagonal != 0 {
		box, size = geom.V(box.Y, box.X), geom.V(size.Y, size.X)
	}
	s.Origin = bottomLeft.Add(a.scale(offset.Sub(geom.V(0, box.Y))))
	s.Right, s.Down = a.scale(geom.V(size.X, 0)), a.scale(geom.V(0, size.Y))
	return s.flipped(gid)
}

func (a *Art) stampPicture(l artLayer, area geom.Rect, yield func(Stamp) bool) bool {
	if l.picture == nil {
		return true
	}
	size := a.scale(geom.V(float64(l.Image.Size.X), float64(l.Image.Size.Y)))
	first := inTiles(a.source, l.Layer, geom.Vec{})
	columns, rows := 1, 1
	if l.RepeatX {
		first.X, columns = repeats(first.X, size.X, area.Min.X, area.Max.X)
	}
	if l.RepeatY {
		first.Y, rows = repeats(first.Y, size.Y, area.Min.Y, area.Max.Y)
	}
	s := l.base
	s.Tile = l.picture
	s.Right, s.Down = geom.V(size.X, 0), geom.V(0, size.Y)
	for i := range columns * rows {
		s.Origin = first.Add(s.Right.Scale(float64(i % columns))).Add(s.Down.Scale(float64(i / columns)))
		if !yield(s) {
			return false
		}
	}
	return true
}

// repeats returns where the copies of a picture start, and how many it takes to cover from one coordinate to another.
func repeats(at, size, from, to float64) (first float64, count int) {
	first = at + float64(math.Floor((from-at)/size)*size)
	return first, int(min(math.Ceil((to-first)/size), 1024))
}
