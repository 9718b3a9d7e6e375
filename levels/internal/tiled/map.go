package tiled

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels/geom"
)

// Map is an orthogonal map, with the layers of all its groups in one list.
type Map struct {
	Place
	Bounds     image.Rectangle // in tiles; for an infinite map, the painted area
	TileSize   geom.Vec
	Leftward   bool // each row is drawn from right to left
	Upward     bool // the rows are drawn from the bottom up
	Background color.NRGBA
	Properties Properties
	Tilesets   Tilesets
	Layers     []*Layer // from the bottom up
}

// Layer holds tiles, objects or an image. Hidden, Offset and Tint include those of its groups.
type Layer struct {
	Place
	Name       string
	Class      string
	Properties Properties
	Group      *Layer // nil at the top level
	Hidden     bool
	Offset     geom.Vec
	Tint       [4]float64 // factors for red, green, blue and alpha; the opacity is in the last

	Chunks []*Chunk

	Objects []*Object
	ByIndex bool // objects are drawn in their order, not from north to south

	Image            *Image
	RepeatX, RepeatY bool
}

// Named reports whether the layer, or a group that it is in, has a name. Pass it through [Fold] first.
func (l *Layer) Named(name string) bool {
	return l != nil && (Fold(l.Name) == name || l.Group.Named(name))
}

// Visible reports whether the layer can be seen.
func (l *Layer) Visible() bool { return !l.Hidden && l.Tint[3] > 0 }

// Tiles yields the layer's tiles, each with its column and row from the map's top left corner.
func (m *Map) Tiles(l *Layer) iter.Seq2[image.Point, GID] {
	return func(yield func(image.Point, GID) bool) {
		shift := m.Shift(l).Sub(m.Bounds.Min)
		for _, c := range l.Chunks {
			for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
				for i, gid := range c.Row(y) {
					if gid.Tile() != 0 && !yield(image.Pt(c.Area.Min.X+i, y).Add(shift), gid) {
						return
					}
				}
			}
		}
	}
}

// Shift returns the layer's offset to the nearest whole tile.
func (m *Map) Shift(l *Layer) image.Point {
	whole := func(tiles float64) int { return int(min(max(math.Floor(tiles+0.5), -maxPixels), maxPixels)) }
	return image.Pt(whole(l.Offset.X/m.TileSize.X), whole(l.Offset.Y/m.TileSize.Y))
}

// Map reads a map. It returns nil if too little could be read to look for further problems.
func (r *Reader) Map(name string) *Map {
	e := r.open(name, "map", Place{File: name})
	if e == nil {
		return nil
	}
	if o := e.keyword("orientation"); o != "orthogonal" && o != "" {
		r.Errorf(e.Place, "the map is %.40s, and only orthogonal maps can be played: change Orientation in Map > Map Properties", o)
		return nil
	}
	m := &Map{
		Place:      e.Place,
		Leftward:   strings.HasPrefix(e.keyword("renderorder"), "left"),
		Upward:     strings.HasSuffix(e.keyword("renderorder"), "up"),
		Background: r.Color(e.attribute("backgroundcolor"), color.NRGBA{}),
		Properties: properties(e),
	}
	tile, ok := r.size(e, "tilewidth", "tileheight")
	m.TileSize = geom.V(float64(tile.X), float64(tile.Y))
	infinite := r.Bool(e.attribute("infinite"), false)
	if ok && !infinite {
		m.Bounds.Max, ok = r.size(e, "width", "height")
	}
	if !ok || !r.withinLimit(m, "the map") {
		return nil
	}

	m.Tilesets = r.readTilesets(e)
	r.layers(m, e, nil)
	if !r.unpack(m) {
		return nil
	}
	if infinite {
		m.Bounds = m.paintedArea()
		if m.Bounds.Empty() {
			r.Errorf(e.Place, "the map is infinite and has no tiles painted, so it has no size")
			return nil
		}
		if !r.withinLimit(m, "the painted area") {
			return nil
		}
	}
	return m
}

// size reads two attributes that must be there.
func (r *Reader) size(e *element, width, height string) (size image.Point, ok bool) {
	for _, name := range []string{width, height} {
		if e.keyword(name) == "" {
			r.Errorf(e.Place, "the %s has no %s", e.name, name)
		}
	}
	size = image.Pt(r.integer(e, width, 0, 1, maxID), r.integer(e, height, 0, 1, maxID))
	return size, size.X > 0 && size.Y > 0
}

func (r *Reader) withinLimit(m *Map, what string) bool {
	size := m.Bounds.Size()
	if size.X > MaxSide || size.Y > MaxSide {
		r.Errorf(m.Place, "%s is %d × %d tiles, and the limit is 1,024 × 1,024", what, size.X, size.Y)
		return false
	}
	return true
}

func (m *Map) paintedArea() (area image.Rectangle) {
	for _, l := range m.Layers {
		for _, c := range l.Chunks {
			area = area.Union(c.paintedArea().Add(m.Shift(l)))
		}
	}
	return area
}

var layerKinds = []string{"group", "layer", "objectgroup", "imagelayer"}

func (r *Reader) layers(m *Map, parent *element, group *Layer) {
	for _, e := range parent.children {
		if !slices.Contains(layerKinds, e.name) {
			continue
		}
		if e.name == "layer" && !slices.Contains([]string{"", "tilelayer"}, e.keyword("type")) && e.child("data") == nil {
			r.Errorf(e.Place, "layer %s has the unknown type %s", Quote(e.get("name")), Quote(e.get("type")))
		}
		l := r.layer(e, group)
		switch e.name {
		case "group":
			r.layers(m, e, l)
			continue
		case "layer":
			l.Chunks = r.chunks(e, m.Bounds.Size())
		case "objectgroup":
			l.ByIndex = e.keyword("draworder") == "index"
			for o := range e.all("object") {
				l.Objects = append(l.Objects, r.placedObject(o, m.Tilesets))
			}
		case "imagelayer":
			l.Image = r.image(e.child("image"))
			l.RepeatX = r.Bool(e.attribute("repeatx"), false)
			l.RepeatY = r.Bool(e.attribute("repeaty"), false)
			if e.get("offsetx") == "" { // as Tiled wrote it before 0.15
				l.Offset = l.Offset.Add(geom.V(r.pixels(e, "x", 0), r.pixels(e, "y", 0)))
			}
		}
		m.Layers = append(m.Layers, l)
	}
}

// layer reads what all kinds of layer have.
func (r *Reader) layer(e *element, group *Layer) *Layer {
	tint := r.Color(e.attribute("tintcolor"), color.NRGBA{255, 255, 255, 255})
	opacity := min(max(r.pixels(e, "opacity", 1), 0), 1)
	l := &Layer{
		Place:      e.Place,
		Name:       truncate(e.get("name")),
		Class:      truncate(e.get("class")),
		Properties: properties(e),
		Group:      group,
		Hidden:     !r.Bool(e.attribute("visible"), true),
		Offset:     geom.V(r.pixels(e, "offsetx", 0), r.pixels(e, "offsety", 0)),
		Tint:       [4]float64{float64(tint.R) / 255, float64(tint.G) / 255, float64(tint.B) / 255, float64(tint.A) / 255 * opacity},
	}
	if group != nil {
		l.Hidden = l.Hidden || group.Hidden
		l.Offset = l.Offset.Add(group.Offset)
		for i := range l.Tint {
			l.Tint[i] *= group.Tint[i]
		}
	}
	return l
}
