package levels

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// object is an object of the map, in the level's coordinates.
type object struct {
	*tiled.Object
	id      int
	outline []geom.Vec
	bounds  geom.Rect
	layer   *tiled.Layer

	referenced bool // a property refers to it
	isWall     bool // it was taken for a wall of another game
}

// gatherObjects lists the objects of all layers, hidden ones too, in the order of their ids.
func (b *builder) gatherObjects() {
	nextID := 1
	for _, l := range b.source.Layers {
		for _, source := range l.Objects {
			o := &object{Object: source, id: source.Object, outline: source.Outline(), layer: l}
			for i, p := range o.outline {
				o.outline[i] = inTiles(b.source, l, p)
			}
			o.bounds = boundsOf(o.outline)
			b.objects = append(b.objects, o)
			nextID = max(nextID, o.id+1)
		}
	}
	for _, o := range b.objects {
		if first := b.byID[o.id]; first != nil {
			b.Warnf(o.Place, "the object on line %d has the same id; this one becomes %d", first.Line, nextID)
			o.id = 0
		}
		if o.id == 0 {
			o.id = nextID
			nextID++
		}
		b.byID[o.id] = o
		if name := tiled.Fold(o.Name); b.byName[name] == nil {
			b.byName[name] = o
		}
	}
	slices.SortFunc(b.objects, func(p, q *object) int { return cmp.Compare(p.id, q.id) })
	b.level.NextID = nextID
}

func boundsOf(points []geom.Vec) geom.Rect {
	r := geom.Rect{Min: points[0], Max: points[0]}
	for _, p := range points {
		r.Min = geom.V(min(r.Min.X, p.X), min(r.Min.Y, p.Y))
		r.Max = geom.V(max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

// snap rounds to 1/4096 of a tile. Tiled saves the corner of a turned object to six digits,
// and without this the same centre would differ in its last bits from one shape to another.
func snap(p geom.Vec) geom.Vec {
	round := func(x float64) float64 { return float64(math.Floor(float64(x*4096)+0.5) / 4096) }
	return geom.V(round(p.X), round(p.Y))
}

func (o *object) centre() geom.Vec { return snap(o.bounds.Centre()) }

// area returns the object's bounds. A width or a height of 0, such as a point has, becomes one tile.
func (o *object) area() geom.Rect {
	r := geom.Rect{Min: snap(o.bounds.Min), Max: snap(o.bounds.Max)}
	if r.Min.X == r.Max.X {
		r.Min.X, r.Max.X = r.Min.X-0.5, r.Max.X+0.5
	}
	if r.Min.Y == r.Max.Y {
		r.Min.Y, r.Max.Y = r.Min.Y-0.5, r.Max.Y+0.5
	}
	return r
}

// offFloor says where a point is, such as "in a wall". For a point on a free tile it returns "".
func (b *builder) offFloor(p geom.Vec) string {
	w, h := b.level.Grid.Size()
	if p.X < 0 || p.Y < 0 || p.X >= float64(w) || p.Y >= float64(h) {
		return "off the map"
	}
	return [...]string{geom.Floor: "", geom.Pit: "in a pit", geom.Wall: "in a wall"}[b.level.Grid.At(p.Tile())]
}

// position returns an object's centre, moved to the nearest free tile if it is not on one.
func (b *builder) position(o *object) geom.Vec {
	p := o.centre()
	where := b.offFloor(p)
	if where == "" {
		return p
	}
	moved, ok := b.floor.nearest(p)
	if ok {
		b.Warnf(o.Place, "the %s at %s is %s; moved to the nearest free tile, %s",
			tiled.Fold(o.Class), formatPoint(p), where, formatPoint(moved))
	}
	return moved
}

// placeArea returns an object's area, moved onto the nearest free tile if no part of it is on one.
func (b *builder) placeArea(o *object) geom.Rect {
	r := o.area()
	if o.bounds.Size().IsZero() || !b.floor.overlaps(r) {
		by := b.position(o).Sub(o.centre())
		r = geom.Rect{Min: r.Min.Add(by), Max: r.Max.Add(by)}
	}
	return r
}

// placeTiles is placeArea for things that take up whole tiles.
func (b *builder) placeTiles(o *object) geom.Rect {
	const maxSide = 64
	r := b.placeArea(o)
	if size := r.Size(); size.X > maxSide || size.Y > maxSide {
		b.Errorf(o.Place, "the %s is %.6g × %.6g tiles, and the limit is 64 a side", tiled.Fold(o.Class), size.X, size.Y)
		return geom.Rect{}
	}
	span := func(from, to float64) (float64, float64) {
		if first, end := math.Floor(from+0.5), math.Floor(to+0.5); first < end {
			return first, end
		}
		middle := math.Floor((from + to) / 2)
		return middle, middle + 1
	}
	r.Min.X, r.Max.X = span(r.Min.X, r.Max.X)
	r.Min.Y, r.Max.Y = span(r.Min.Y, r.Max.Y)
	return r
}

func formatPoint(p geom.Vec) string {
	short := func(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }
	return "(" + short(p.X) + ", " + short(p.Y) + ")"
}

// lookUp returns the object that a property's value means, by its id or its name, or nil.
// It reports whether the value is set: an empty one and the id 0 are not.
func (b *builder) lookUp(value string) (target *object, isSet bool) {
	id, err := strconv.ParseFloat(value, 64)
	switch {
	case value == "" || err == nil && id == 0:
		return nil, false
	case err == nil && id == math.Trunc(id) && math.Abs(id) < math.MaxInt32:
		return b.byID[int(id)], true
	}
	return b.byName[tiled.Fold(value)], true
}

// referencedObject returns the object that a property refers to, or nil.
func (b *builder) referencedObject(o *object, name string) *object {
	value := o.Property(name).Value
	target, isSet := b.lookUp(value)
	if isSet && target == nil {
		b.Errorf(o.Place, "%s points at nothing: the map has no object %.40s", name, value)
	}
	return target
}

// findReferenced marks the objects that serve as a patrol or a trigger, or that any property of the type object refers to.
func (b *builder) findReferenced() {
	mark := func(p tiled.Property) {
		if target, _ := b.lookUp(p.Value); target != nil {
			target.referenced = true
		}
	}
	markAll := func(properties tiled.Properties) {
		for _, p := range properties {
			if p.IsObject {
				mark(p)
			}
		}
	}
	markAll(b.source.Properties)
	for _, l := range b.source.Layers {
		markAll(l.Properties)
	}
	for _, o := range b.objects {
		markAll(o.Properties)
		mark(o.Property("patrol"))
		mark(o.Property("trigger"))
		mark(o.Property("about"))
	}
}

// maxMovedPoints bounds the time spent on moving patrol points, since each costs a step a row of the map.
const maxMovedPoints = 50_000

// route returns the line that an object's patrol refers to, with its points on free tiles.
func (b *builder) route(o *object) Route {
	line := b.referencedObject(o, "patrol")
	if line == nil {
		return Route{}
	}
	if line.Shape != tiled.Polyline && line.Shape != tiled.Polygon {
		b.Errorf(o.Place, "patrol points at object %d, which is not a polyline or a polygon", line.id)
		return Route{}
	}
	if route, ok := b.routes[line]; ok {
		return route
	}
	const maxListed = 10 // for a line that is wholly off the floor, the first few say enough
	route := Route{Loop: line.Shape == tiled.Polygon}
	movedHere := 0
	for i, p := range line.outline {
		p = snap(p)
		if where := b.offFloor(p); where != "" {
			b.movedPoints++
			if b.movedPoints > maxMovedPoints {
				break
			}
			moved, ok := b.floor.nearest(p)
			movedHere++
			if ok && movedHere <= maxListed {
				b.Warnf(line.Place, "patrol point %d at %s can't be reached: it is %s; moved to the nearest free tile, %s",
					i+1, formatPoint(p), where, formatPoint(moved))
			}
			p = moved
		}
		route.Points = append(route.Points, p)
	}
	if len(route.Points) < len(line.outline) {
		b.Errorf(line.Place, "the map has more patrol points that are not on free tiles than the limit of 50,000")
	} else if movedHere > maxListed {
		b.Warnf(line.Place, "%d more of its points are not on free tiles, and were moved", movedHere-maxListed)
	}
	b.routes[line] = route
	return route
}

// trigger returns the area that an object's trigger refers to, or nil.
func (b *builder) trigger(o *object) *geom.Rect {
	target := b.referencedObject(o, "trigger")
	if target == nil {
		return nil
	}
	area := target.area()
	if !b.floor.overlaps(area) {
		b.Warnf(o.Place, "its trigger, object %d, covers no free tile, so the player can never enter it", target.id)
	} else {
		b.goals = append(b.goals, goal{at: o.Place, name: "trigger", area: area})
	}
	return &area
}
