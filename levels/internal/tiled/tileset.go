package tiled

import (
	"cmp"
	"embed"
	"errors"
	"image"
	"slices"
	"sort"

	"github.com/rimefall/rimefall/levels/geom"
)

// Tileset is an image cut into tiles, or a collection of tiles that each have an image.
type Tileset struct {
	Place
	Name       string
	Properties Properties
	Broken     bool          // it could not be read, which has been reported
	Offset     geom.Vec      // of its tiles, when they are drawn
	Anchor     geom.Vec      // the point of a tile object that its position means, as fractions of its size
	FitGrid    bool          // on a tile layer, its tiles are drawn at the size of the map's
	KeepShape  bool          // a tile drawn at another size keeps its proportions
	Largest    image.Point   // the greatest width and height of its tiles
	Tiles      map[int]*Tile // those that have a class, properties, frames or an image of their own

	image           *Image
	tileSize        image.Point
	margin, spacing int
}

// Tile is what a tileset says about one tile.
type Tile struct {
	Place
	Class      string
	Properties Properties
	Frames     []Frame

	image  *Image
	area   image.Rectangle
	shapes string // its collision shapes as they were written: few maps need them parsed
}

// Frame is one step of an animation.
type Frame struct{ Tile, Milliseconds int }

// Picture returns the image that a tile is in, and its area there. The image is nil if there is no such tile.
func (s *Tileset) Picture(id int) (*Image, image.Rectangle) {
	if t := s.Tiles[id]; t != nil && t.image != nil {
		return t.image, t.area
	}
	if s.image == nil {
		return nil, image.Rectangle{}
	}
	if s.image.Data == nil {
		return s.image, image.Rectangle{Max: s.tileSize}
	}
	// Like Tiled, count the columns in the image as it is now, not as it was when the tileset was saved.
	step := s.tileSize.Add(image.Pt(s.spacing, s.spacing))
	columns := (s.image.Size.X - s.margin + s.spacing) / step.X
	rows := (s.image.Size.Y - s.margin + s.spacing) / step.Y
	if columns <= 0 || id/columns >= rows {
		return nil, image.Rectangle{}
	}
	corner := image.Pt(s.margin+id%columns*step.X, s.margin+id/columns*step.Y)
	return s.image, image.Rectangle{corner, corner.Add(s.tileSize)}
}

// Tilesets are those of a map or a template, in the order of their numbers.
type Tilesets []TilesetRef

// TilesetRef is a tileset with the number of its first tile.
type TilesetRef struct {
	*Tileset
	First GID
}

// Find returns the tileset that a tile's number belongs to, or nil, and the tile's id there.
func (all Tilesets) Find(gid GID) (*Tileset, int) {
	gid = gid.Tile()
	i := sort.Search(len(all), func(i int) bool { return all[i].First > gid }) - 1
	if i < 0 {
		return nil, 0
	}
	return all[i].Tileset, int(gid - all[i].First)
}

func (r *Reader) readTilesets(parent *element) (all Tilesets) {
	for e := range parent.all("tileset") {
		first := GID(r.integer(e, "firstgid", 1, 1, int(^allFlags)))
		if source := e.get("source"); source != "" {
			all = append(all, TilesetRef{r.tilesetFile(Resolve(e.File, source), e.Place), first})
		} else {
			all = append(all, TilesetRef{r.tileset(e), first})
		}
	}
	slices.SortStableFunc(all, func(a, b TilesetRef) int { return cmp.Compare(a.First, b.First) })
	return all
}

func (r *Reader) tilesetFile(name string, from Place) *Tileset {
	if s, ok := r.tilesets[name]; ok {
		return s
	}
	s := &Tileset{Broken: true}
	if e := r.open(name, "tileset", from); e != nil {
		if e.get("source") == "" {
			s = r.tileset(e)
		} else {
			r.Errorf(e.Place, "a tileset file must hold its tiles, and this one refers to %s", Quote(e.get("source")))
		}
	}
	r.tilesets[name] = s
	return s
}

var anchors = map[string]geom.Vec{
	"topleft": geom.V(0, 0), "top": geom.V(0.5, 0), "topright": geom.V(1, 0),
	"left": geom.V(0, 0.5), "center": geom.V(0.5, 0.5), "right": geom.V(1, 0.5),
	"bottomleft": geom.V(0, 1), "bottom": geom.V(0.5, 1), "bottomright": geom.V(1, 1),
}

func (r *Reader) tileset(e *element) *Tileset {
	s := &Tileset{
		Place:      e.Place,
		Name:       truncate(e.get("name")),
		Properties: properties(e),
		Anchor:     anchors["bottomleft"],
		FitGrid:    e.keyword("tilerendersize") == "grid",
		KeepShape:  e.keyword("fillmode") == "preserve-aspect-fit",
		Tiles:      map[int]*Tile{},
		image:      r.image(e.child("image")),
		margin:     r.integer(e, "margin", 0, 0, MaxImageSide),
		spacing:    r.integer(e, "spacing", 0, 0, MaxImageSide),
	}
	if anchor, ok := anchors[e.keyword("objectalignment")]; ok {
		s.Anchor = anchor
	}
	if offset := e.child("tileoffset"); offset != nil {
		s.Offset = geom.V(r.pixels(offset, "x", 0), r.pixels(offset, "y", 0))
	}
	if s.image != nil {
		var ok bool
		s.tileSize, ok = r.size(e, "tilewidth", "tileheight")
		if !ok {
			return &Tileset{Broken: true}
		}
		s.Largest = s.tileSize
	}
	for tile := range e.all("tile") {
		r.tile(s, tile)
	}
	return s
}

// CollisionShapes returns the shapes that were drawn on a tile in Tiled's collision editor,
// in the pixels of its picture. If they are damaged, it warns and returns none.
func (r *Reader) CollisionShapes(t *Tile) (shapes []*Object) {
	if t.shapes == "" {
		return nil
	}
	// A reader of their own keeps them from counting toward the map's limits.
	var noFiles embed.FS
	own := NewReader(noFiles)
	group, err := own.parse(t.File, []byte(t.shapes), "objectgroup")
	if err == nil {
		for e := range group.all("object") {
			shapes = append(shapes, own.object(e, nil, 0))
		}
		if len(own.Problems) > 0 {
			err = errors.New(own.Problems[0].Message)
		}
	}
	if err != nil {
		r.Warnf(t.Place, "the tile's collision shapes are ignored: %v", err)
		return nil
	}
	return shapes
}

func (r *Reader) tile(s *Tileset, e *element) {
	id := r.integer(e, "id", 0, 0, maxID)
	t := s.Tiles[id] // old JSON describes a tile in two places
	if t == nil {
		t = &Tile{Place: e.Place}
		s.Tiles[id] = t
	}
	t.shapes = cmp.Or(e.get("objectgroup"), t.shapes)
	t.Class = cmp.Or(class(e), t.Class)
	if p := properties(e); p != nil {
		t.Properties = p
	}
	for frame := range e.all("frame") {
		t.Frames = append(t.Frames, Frame{r.integer(frame, "tileid", 0, 0, maxID), r.integer(frame, "duration", 0, 0, maxID)})
	}
	if img := r.image(e.child("image")); img != nil {
		corner := image.Pt(r.integer(e, "x", 0, 0, MaxImageSide), r.integer(e, "y", 0, 0, MaxImageSide))
		size := image.Pt(r.integer(e, "width", img.Size.X, 0, maxID), r.integer(e, "height", img.Size.Y, 0, maxID))
		t.image, t.area = img, image.Rectangle{corner, corner.Add(size)}
		if img.Data != nil {
			t.area = t.area.Intersect(image.Rectangle{Max: img.Size})
		}
		s.Largest = image.Pt(max(s.Largest.X, t.area.Dx()), max(s.Largest.Y, t.area.Dy()))
	}
}
