package tiled

import (
	"cmp"
	"errors"
	"strings"

	"github.com/rimefall/rimefall/levels/geom"
)

// Shape is the form of an object. Ellipses, text and tiles count as the box around them.
type Shape uint8

// The shapes.
const (
	Box Shape = iota
	Point
	Polyline
	Polygon
)

// Object is an object with all that it inherits from its template and its tile.
type Object struct {
	Place    // Object is its id, or 0 in maps too old to have ids
	Name     string
	Class    string
	Shape    Shape
	Ellipse  bool     // its Box is the one around an ellipse
	Pos      geom.Vec // the point that it turns about
	Size     geom.Vec
	Rotation float64    // degrees, clockwise
	Points   []geom.Vec // from Pos
	Text     string
	Hidden   bool
	Opacity  float64

	Tileset *Tileset // nil unless it is a tile object
	Tile    int
	Flips   GID

	Properties Properties // its own
	Template   *Object
}

// Property returns the object's own property of a folded name, or else its template's, or else its tile's.
func (o *Object) Property(name string) Property {
	for from := o; from != nil; from = from.Template {
		if p, ok := from.Properties[name]; ok {
			return p
		}
	}
	if t := o.TileInfo(); t != nil {
		return t.Properties[name]
	}
	return Property{}
}

// TileInfo returns what a tile object's tileset says about its tile, or nil.
func (o *Object) TileInfo() *Tile {
	if o.Tileset == nil {
		return nil
	}
	return o.Tileset.Tiles[o.Tile]
}

// Outline returns the object's points on its layer. A box gives its corners, clockwise from the top left.
func (o *Object) Outline() []geom.Vec {
	points := o.Points
	switch o.Shape {
	case Point:
		points = []geom.Vec{{}}
	case Box:
		var from geom.Vec
		if o.Tileset != nil {
			from = geom.V(-float64(o.Size.X*o.Tileset.Anchor.X), -float64(o.Size.Y*o.Tileset.Anchor.Y))
		}
		to := from.Add(o.Size)
		points = []geom.Vec{from, geom.V(to.X, from.Y), to, geom.V(from.X, to.Y)}
	}
	outline := make([]geom.Vec, len(points))
	for i, p := range points {
		if o.Rotation != 0 {
			p = p.Rotate(o.Rotation)
		}
		outline[i] = o.Pos.Add(p)
	}
	return outline
}

var errTooManyPoints = errors.New("the map's lines and polygons have more points than the limit of 1,000,000")

// placedObject reads an object of a map.
func (r *Reader) placedObject(e *element, tilesets Tilesets) *Object {
	e.Object = r.integer(e, "id", 0, 0, maxID)
	o := r.object(e, tilesets, 0)
	if t := o.TileInfo(); t != nil {
		o.Class = cmp.Or(o.Class, t.Class)
	}
	if o.Tileset != nil {
		_, area := o.Tileset.Picture(o.Tile)
		o.Size = geom.V(cmp.Or(o.Size.X, float64(area.Dx())), cmp.Or(o.Size.Y, float64(area.Dy())))
	}
	// Counted here, not as they are parsed, because each use of a template has its points again.
	r.points += len(o.Points)
	if r.points > maxPoints {
		r.Errorf(Place{File: e.File}, "%v", errTooManyPoints)
		o.Points = o.Points[:min(len(o.Points), 2)]
	}
	return o
}

// object reads an object over its template. Depth counts the templates that led here.
func (r *Reader) object(e *element, tilesets Tilesets, depth int) *Object {
	o := &Object{Opacity: 1}
	if source := e.get("template"); source != "" {
		if base := r.template(Resolve(e.File, source), e.Place, depth); base != nil {
			*o = *base
			o.Template = base
		}
	}
	o.Place = e.Place
	o.Name = cmp.Or(truncate(e.get("name")), o.Name)
	o.Class = cmp.Or(class(e), o.Class)
	o.Pos = geom.V(r.pixels(e, "x", 0), r.pixels(e, "y", 0))
	o.Size = geom.V(cmp.Or(r.pixels(e, "width", 0), o.Size.X), cmp.Or(r.pixels(e, "height", 0), o.Size.Y))
	o.Rotation = r.pixels(e, "rotation", o.Rotation)
	o.Hidden = !r.Bool(e.attribute("visible"), !o.Hidden)
	o.Opacity = min(max(r.pixels(e, "opacity", o.Opacity), 0), 1)
	o.Properties = properties(e)

	gid, err := parseGID(cmp.Or(e.keyword("gid"), "0"))
	if err != nil {
		r.Errorf(e.Place, "gid: %v", err)
	} else if gid.Tile() != 0 {
		o.Shape = Box
		o.Flips = gid & allFlags
		o.Tileset, o.Tile = tilesets.Find(gid)
		if o.Tileset == nil {
			r.Warnf(e.Place, "its tile %d is in none of the tilesets", gid.Tile())
			o.Tileset = &Tileset{Broken: true, Anchor: anchors["bottomleft"]}
		}
	}
	for _, c := range e.children {
		switch c.name {
		case "point":
			o.Shape = Point
		case "ellipse", "capsule":
			o.Shape = Box
			o.Ellipse = c.name == "ellipse"
		case "text":
			o.Shape = Box
			o.Text = truncate(string(c.text))
		case "polyline":
			o.Shape = Polyline
			o.Points = r.readPoints(c, e.Place)
		case "polygon":
			o.Shape = Polygon
			o.Points = r.readPoints(c, e.Place)
		}
	}
	return o
}

// readPoints reads the points of a polyline or a polygon. It returns at least one.
func (r *Reader) readPoints(e *element, at Place) (points []geom.Vec) {
	errorsBefore := r.errors
	for pair := range strings.FieldsSeq(e.get("points")) {
		x, y, _ := strings.Cut(pair, ",")
		if x == "" || y == "" {
			r.Errorf(at, "the %s has the point %s, which is not a pair x,y", e.name, Quote(pair))
		}
		points = append(points, geom.V(
			r.Number(Property{Place: at, Name: "a point's x", Value: x}, 0, -maxPixels, maxPixels),
			r.Number(Property{Place: at, Name: "a point's y", Value: y}, 0, -maxPixels, maxPixels)))
		if r.errors > errorsBefore || len(points) > maxPoints {
			break
		}
	}
	if points == nil {
		return []geom.Vec{{}}
	}
	return points
}
